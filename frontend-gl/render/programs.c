#include "frontend-gl/render/programs.h"

#include "base/text_buffer.h"
#include "frontend-gl/render/gl_api.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_MIB = 1, LOG_SIZE = 512, FLAT_CONSTANT_COMPONENTS = 120 };

enum {
    SHADING = FEATURE_POINT_LIGHTS | FEATURE_RIM | FEATURE_IBL,
    LIGHTING = SHADING | FEATURE_SHADOWS | FEATURE_OUTLINE | FEATURE_FLAT_CONSTANTS |
               FEATURE_PACKED_MOMENTS,
    RESOLVING = FEATURE_BLOOM | FEATURE_ANTIALIAS,
    SURFACE = FEATURE_SKINNED | FEATURE_TEXTURED,
    OUTLINED_SKY = FEATURE_SKY | FEATURE_OUTLINE | FEATURE_FLAT_CONSTANTS
};

static const struct {
    const char *vertex, *fragment;
    unsigned features;
    unsigned initial_features; /* the variant that programs_load builds */
} PROGRAMS[PROGRAM_COUNT] = {
    [PROGRAM_SHADOW] = {"shadow.vert", "shadow.frag", FEATURE_SKINNED | FEATURE_PACKED_MOMENTS,
                        FEATURE_PACKED_MOMENTS},
    [PROGRAM_OPAQUE] = {"opaque.vert", "opaque.frag", SURFACE | FEATURE_NORMAL_MAPPED, 0},
    [PROGRAM_LIGHT] = {"deferred.vert", "light.frag", LIGHTING | FEATURE_DEBUG_VIEW, LIGHTING},
    [PROGRAM_SKY] = {"deferred.vert", "sky.frag", OUTLINED_SKY, OUTLINED_SKY},
    [PROGRAM_TRANSLUCENT] = {"forward.vert", "translucent.frag", SURFACE | SHADING, SHADING},
    [PROGRAM_GHOST] = {"forward.vert", "ghost.frag", FEATURE_SKINNED | SHADING, SHADING},
    [PROGRAM_QUAD] = {"quad.vert", "quad.frag", 0, 0},
    [PROGRAM_DOWNSAMPLE] = {"screen.vert", "downsample.frag",
                            FEATURE_EXTRACT | FEATURE_WIDE_KERNEL | FEATURE_PACKED_MOMENTS, 0},
    [PROGRAM_BLOOM] = {"screen.vert", "bloom.frag", 0, 0},
    [PROGRAM_RESOLVE] = {"screen.vert", "resolve.frag", RESOLVING | FEATURE_FAST_ANTIALIAS,
                         RESOLVING},
    [PROGRAM_WIPE] = {"screen.vert", "wipe.frag", 0, 0},
};

static const char *const FEATURE_NAMES[] = {"SKINNED",
                                            "TEXTURED",
                                            "NORMAL_MAPPED",
                                            "SHADOWS",
                                            "POINT_LIGHTS",
                                            "RIM",
                                            "IBL",
                                            "OUTLINE",
                                            "SKY",
                                            "DEBUG_VIEW",
                                            "EXTRACT",
                                            "WIDE_KERNEL",
                                            "BLOOM",
                                            "ANTIALIAS",
                                            "FAST_ANTIALIAS",
                                            "FLAT_CONSTANTS",
                                            "PACKED_MOMENTS"};
static const char *const UNIFORM_NAMES[UNIFORM_COUNT] = {
    "u_to_clip",  "u_to_view", "u_normal_matrix", "u_colour",
    "u_emission", "u_bones",   "u_parameters",    "u_is_glow_pass"};
static const char *const SAMPLER_NAMES[UNIT_COUNT] = {
    "u_texture",     "u_normal_map", "u_surface", "u_geometry", "u_detail", "u_shadow_map", "u_sky",
    "u_environment", "u_bloom",      "u_level0",  "u_level1",   "u_level2", "u_level3"};

/* Returns the index of `name` in `set->files`, reading the file on first use, or -1 on failure. */
static int find_or_load_file(program_set *set, const char *name) {
    for (int i = 0; i < set->file_count; i++) {
        if (strcmp(set->files[i].name, name) == 0) {
            return i;
        }
    }
    file_path path = file_path_join(set->directory, name);
    if (set->file_count == PROGRAMS_MAX_FILES) {
        ERROR_SET_AT(&set->error, path.text, 0,
                     MESSAGE("shader.too_many_files", "there are too many shader files"));
        return -1;
    }
    shader_file *file = &set->files[set->file_count];
    snprintf(file->name, sizeof file->name, "%s", name);
    if (!asset_file_read(path.text, MAX_FILE_MIB, &file->content, &set->error)) {
        return -1;
    }
    if (file->content.length == 0) {
        file_content_free(&file->content);
        ERROR_SET_AT(&set->error, path.text, 0, MESSAGE("shader.empty", "the shader is empty"));
        return -1;
    }
    return set->file_count++;
}

/* The driver then prefixes its diagnostics with `file` and a line number in that file. */
static void append_line_directive(text_buffer *source, int file, int line) {
    text_buffer_append_format(source, "\n#line %d %d\n", line, file);
}

static const char *get_source_text(const shader_file *file) {
    static const char BOM[] = "\xEF\xBB\xBF";
    const char *text = file->content.bytes;
    return strncmp(text, BOM, strlen(BOM)) == 0 ? text + strlen(BOM) : text;
}

/* Expands #include directives one level deep, because GLSL has none. */
static bool append_with_includes(program_set *set, text_buffer *source, int file) {
    append_line_directive(source, file, 1);
    const char *line = get_source_text(&set->files[file]);
    for (int number = 1; *line; number++) {
        size_t length = strcspn(line, "\n");
        length += line[length] == '\n';
        char name[PROGRAMS_FILE_NAME_SIZE];
        if (line[0] == '#' && sscanf(line, "#include \"%31[^\"\n]", name) == 1) {
            int included = find_or_load_file(set, name);
            if (included < 0) {
                return false;
            }
            append_line_directive(source, included, 1);
            text_buffer_append_string(source, get_source_text(&set->files[included]));
            append_line_directive(source, file, number + 1);
        } else {
            text_buffer_append_bytes(source, line, length);
        }
        line += length;
    }
    return true;
}

static bool report_compile_error(program_set *set, GLuint shader, int file) {
    char log[LOG_SIZE] = "";
    glGetShaderInfoLog(shader, sizeof log, nullptr, log);
    log[strcspn(log, "\n")] = '\0';
    long file_index = strtol(log + strcspn(log, "0123456789"), nullptr, 10);
    const char *name = set->files[file].name;
    const char *failing_name =
        file_index > 0 && file_index < set->file_count ? set->files[file_index].name : name;
    return ERROR_SET_AT(
        &set->error, file_path_join(set->directory, failing_name).text, 0,
        MESSAGE("shader.compile_failed", "the shader does not compile (as part of {stage}): {log}"),
        "stage", name, "log", log);
}

static bool compile_and_attach_shader(program_set *set, GLuint program, GLenum stage,
                                      const char *name, unsigned features) {
    text_buffer source = {};
    text_buffer_append_format(&source, "%s#define %s\n", gl_get_shader_preamble(),
                              stage == GL_FRAGMENT_SHADER ? "FRAGMENT" : "VERTEX");
    for (size_t bit = 0; bit < sizeof FEATURE_NAMES / sizeof *FEATURE_NAMES; bit++) {
        if (features >> bit & 1U) {
            text_buffer_append_format(&source, "#define %s\n", FEATURE_NAMES[bit]);
        }
    }
    int file = find_or_load_file(set, name);
    bool built = file >= 0 && append_with_includes(set, &source, file);
    if (built) {
        const char *text = text_buffer_get_string(&source);
        GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        GLint status = GL_FALSE;
        glGetShaderiv(shader, GL_COMPILE_STATUS, &status);
        built = status == GL_TRUE || report_compile_error(set, shader, file);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    text_buffer_free(&source);
    return built;
}

static bool link_program(program_set *set, GLuint program, program_id id) {
    GLint status = GL_FALSE;
    char log[LOG_SIZE] = "";
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &status);
    glGetProgramInfoLog(program, sizeof log, nullptr, log);
    log[strcspn(log, "\n")] = '\0';
    return status == GL_TRUE ||
           ERROR_SET_AT(
               &set->error, file_path_join(set->directory, PROGRAMS[id].fragment).text, 0,
               MESSAGE("shader.link_failed", "the shader does not link with {stage}: {log}"),
               "stage", PROGRAMS[id].vertex, "log", log);
}

static render_program build_program(program_set *set, program_id id, unsigned features) {
    render_program program = {.id = id, .features = features, .name = glCreateProgram()};
    if (!compile_and_attach_shader(set, program.name, GL_VERTEX_SHADER, PROGRAMS[id].vertex,
                                   features) ||
        !compile_and_attach_shader(set, program.name, GL_FRAGMENT_SHADER, PROGRAMS[id].fragment,
                                   features) ||
        !link_program(set, program.name, id)) {
        glDeleteProgram(program.name);
        program.name = 0;
        return program;
    }
    glUseProgram(program.name);
    for (int i = 0; i < UNIFORM_COUNT; i++) {
        program.uniforms[i] = glGetUniformLocation(program.name, UNIFORM_NAMES[i]);
    }
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        glUniform1i(glGetUniformLocation(program.name, SAMPLER_NAMES[unit]), unit);
    }
    return program;
}

static void delete_variants(program_set *set) {
    glUseProgram(0);
    while (set->variant_count > 0) {
        glDeleteProgram(set->variants[--set->variant_count].name);
    }
}

static const render_program *find_or_build_variant(program_set *set, program_id id,
                                                   unsigned features) {
    features &= PROGRAMS[id].features & set->supported_features;
    for (int i = 0; i < set->variant_count; i++) {
        if (set->variants[i].id == id && set->variants[i].features == features) {
            return &set->variants[i];
        }
    }
    if (set->variant_count == PROGRAMS_MAX_VARIANTS) {
        delete_variants(set);
    }
    set->variants[set->variant_count] = build_program(set, id, features);
    return &set->variants[set->variant_count++];
}

const render_program *programs_use_variant(program_set *set, program_id id, unsigned features) {
    int previous_count = set->variant_count;
    const render_program *program =
        find_or_build_variant(set, id, features | FEATURE_FLAT_CONSTANTS);
    if (!program->name && set->variant_count != previous_count) {
        fprintf(stderr, "%s\n", error_format_english(&set->error).text);
    }
    glUseProgram(program->name);
    return program;
}

bool programs_load(program_set *set, const char *directory) {
    GLint components = 0;
    glGetIntegerv(GL_MAX_VERTEX_OUTPUT_COMPONENTS, &components);
    set->supported_features =
        components >= FLAT_CONSTANT_COMPONENTS ? UINT_MAX : ~(unsigned)FEATURE_FLAT_CONSTANTS;
    set->supported_features &=
        gl_has_float_targets() ? ~(unsigned)FEATURE_PACKED_MOMENTS : UINT_MAX;
    set->directory = strdup(directory);
    if (!set->directory) {
        return error_set_out_of_memory(&set->error);
    }
    for (int id = 0; id < PROGRAM_COUNT; id++) {
        if (!find_or_build_variant(set, (program_id)id, PROGRAMS[id].initial_features)->name) {
            return false;
        }
    }
    return true;
}

void programs_free(program_set *set) {
    delete_variants(set);
    for (int i = 0; i < set->file_count; i++) {
        file_content_free(&set->files[i].content);
    }
    free(set->directory);
}
