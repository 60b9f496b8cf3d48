#include "frontend-gl/ui/font_set.h"

#include "os/download.h"
#include "os/error.h"

#include <hb-ot.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* MAX_FACES exceeds the number of Unicode scripts, each of which may request one face. */
enum { PRIMARY_COUNT = 2, MAX_FACES = 256, MAX_FONT_BYTES = 32 << 20 };

struct font_set {
    file_path data_directory;
    FT_Library library;
    int generation, face_count;
    font_face faces[MAX_FACES]; /* regular, bold, then the fallbacks in request order */
};

static file_path get_font_path(const font_set *fonts, const font_face *face) {
    return file_path_format("%s/fonts/%s.otf", fonts->data_directory.text, face->name);
}

static void unload_face(font_face *face) {
    FT_Done_Face(face->outlines);
    hb_font_destroy(face->shaper);
    file_content_free(&face->content);
}

/* Reads the file of `face` and replaces its data. Returns nullptr, or the cause of a failure, which
 * leaves `face` unchanged. */
static const char *load_face(const font_set *fonts, font_face *face) {
    font_face loaded = *face;
    int error = file_read(get_font_path(fonts, face).text, MAX_FONT_BYTES, &loaded.content);
    if (error) {
        return os_get_error_message(error);
    }
    hb_blob_t *blob = hb_blob_create(loaded.content.bytes, (unsigned)loaded.content.length,
                                     HB_MEMORY_MODE_READONLY, nullptr, nullptr);
    hb_face_t *tables = hb_face_create(blob, 0);
    loaded.shaper = hb_font_create(tables);
    loaded.outlines = nullptr;
    loaded.status = FONT_LOADED;
    bool is_valid = hb_ot_color_has_png(tables) ||
                    FT_New_Memory_Face(fonts->library, (const FT_Byte *)loaded.content.bytes,
                                       (FT_Long)loaded.content.length, 0, &loaded.outlines) == 0;
    hb_face_destroy(tables);
    hb_blob_destroy(blob);
    if (!is_valid) {
        unload_face(&loaded);
        return "not an OpenType font";
    }
    unload_face(face);
    *face = loaded;
    return nullptr;
}

font_set *font_set_create(const char *data_directory, error_info *error) {
    font_set *fonts = calloc(1, sizeof *fonts);
    if (!fonts || FT_Init_FreeType(&fonts->library) != 0) {
        free(fonts);
        ERROR_SET(error, MESSAGE("ui.text_renderer", "the text renderer could not be started"));
        return nullptr;
    }
    fonts->data_directory = file_path_format("%s", data_directory);
    fonts->faces[0] = (font_face){.name = "Mplus1-Medium"};
    fonts->faces[1] = (font_face){.name = "Mplus1-ExtraBold"};
    fonts->face_count = PRIMARY_COUNT;
    for (int i = 0; i < PRIMARY_COUNT; i++) {
        const char *cause = load_face(fonts, &fonts->faces[i]);
        if (cause) {
            ERROR_SET_AT(error, get_font_path(fonts, &fonts->faces[i]).text, 0,
                         MESSAGE("ui.font", "the font cannot be loaded ({cause})"), "cause", cause);
            font_set_destroy(fonts);
            return nullptr;
        }
    }
    return fonts;
}

void font_set_destroy(font_set *fonts) {
    if (!fonts) {
        return;
    }
    for (int i = 0; i < fonts->face_count; i++) {
        unload_face(&fonts->faces[i]);
    }
    FT_Done_FreeType(fonts->library);
    free(fonts);
}

font_face *font_set_get_primary(font_set *fonts, bool is_bold) {
    return &fonts->faces[is_bold];
}

bool font_set_request_complete_primary(font_set *fonts, font_face *face) {
    if (face->status == FONT_LOADED && !download_request_file(get_font_path(fonts, face).text)) {
        face->status = FONT_DOWNLOADING;
    }
    return face->status == FONT_LOADED;
}

static font_face *find_or_add_fallback(font_set *fonts, const char *name) {
    font_face requested = {.is_fallback = true};
    snprintf(requested.name, sizeof requested.name, "fallback/%s", name);
    for (int i = PRIMARY_COUNT; i < fonts->face_count; i++) {
        if (strcmp(fonts->faces[i].name, requested.name) == 0) {
            return &fonts->faces[i];
        }
    }
    if (fonts->face_count < MAX_FACES) {
        fonts->faces[fonts->face_count++] = requested;
    }
    return &fonts->faces[fonts->face_count - 1];
}

font_face *font_set_request_fallback(font_set *fonts, const char *name) {
    font_face *face = find_or_add_fallback(fonts, name);
    if (face->status == FONT_UNLOADED) {
        face->status = !download_request_file(get_font_path(fonts, face).text) ? FONT_DOWNLOADING
                       : load_face(fonts, face)                                ? FONT_MISSING
                                                                               : FONT_LOADED;
    }
    return face;
}

int font_set_count_loaded_fallbacks(const font_set *fonts) {
    int count = 0;
    for (int i = PRIMARY_COUNT; i < fonts->face_count; i++) {
        count += fonts->faces[i].status == FONT_LOADED;
    }
    return count;
}

void font_set_poll_downloads(font_set *fonts) {
    for (int i = 0; i < fonts->face_count; i++) {
        font_face *face = &fonts->faces[i];
        if (face->status == FONT_DOWNLOADING &&
            download_request_file(get_font_path(fonts, face).text)) {
            /* A primary face that fails to reload keeps its subset. */
            bool is_missing = load_face(fonts, face) && face->is_fallback;
            face->status = is_missing ? FONT_MISSING : FONT_LOADED;
            fonts->generation++;
        }
    }
}

int font_set_get_generation(const font_set *fonts) {
    return fonts->generation;
}

bool font_has_glyph(const font_face *face, uint32_t code_point) {
    hb_codepoint_t glyph = 0;
    return face->shaper && hb_font_get_nominal_glyph(face->shaper, code_point, &glyph);
}
