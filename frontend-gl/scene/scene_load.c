/* Creates and destroys the scene's resources: generated meshes, models and textures. */
#include "frontend-gl/scene/draw_context.h"

#include <string.h>

/* Approximate aspect ratio of an overview panel when there is one row. */
static constexpr float SINGLE_ROW_ASPECT = 12;
static constexpr float OVERLAY_OFFSET_UNITS = 4.0F;

static const char *const TEXTURE_NAMES[TEXTURE_COUNT] = {[TEXTURE_STRIP] = "strip",
                                                         [TEXTURE_STRIP_NORMALS] = "strip_normal",
                                                         [TEXTURE_PARTICLES] = "particles"};

static const char *get_model_name(int model) {
    static const char *const NAMES[MODEL_COUNT] = {
        [MODEL_PLAYER] = "man", [MODEL_SAUCER] = "ufo", [MODEL_BEAM] = "beam"};
    if (model >= MB_KIND_COUNT) {
        return NAMES[model];
    }
    const char *name = scene_get_kind_descriptor((mb_kind)model)->model;
    return name ? name : mb_kind_name((mb_kind)model);
}

/* Points models[model] at the file's data, which is loaded once however many kinds name it. */
static bool load_model(scene_loader *loader, int model) {
    const char *name = get_model_name(model);
    int owner = 0;
    while (strcmp(get_model_name(owner), name) != 0) {
        owner++;
    }
    render_model *storage = &loader->scene->model_storage[owner];
    loader->scene->models[model] = storage;
    return owner != model ||
           model_load(storage,
                      file_path_format("%s/models/%s.glb", loader->directory.text, name).text,
                      &loader->error);
}

static bool load_texture(scene_loader *loader, int texture) {
    file_path path =
        file_path_format("%s/textures/%s.png", loader->directory.text, TEXTURE_NAMES[texture]);
    return image_load(&loader->scene->textures[texture], path.text, &loader->error);
}

static bool build_meshes(scene *scene_data) {
    const int piece_slots = MB_SLOTS / STRIP_PIECES;
    bool is_built = true;
    for (int piece = 0; piece < STRIP_PIECES; piece++) {
        is_built &= strip_create_mesh(&scene_data->strip[piece], &scene_data->spline,
                                      piece * piece_slots, piece_slots, 0);
    }
    for (int slot = 0; slot < MB_SLOTS; slot++) {
        is_built &= strip_create_mesh(&scene_data->slot_overlays[slot], &scene_data->spline, slot,
                                      1, OVERLAY_OFFSET_UNITS);
    }
    for (int piece = 0; piece < FLEXIBLE_PIECES; piece++) {
        is_built &= strip_create_skinned_mesh(&scene_data->flexible_strip[piece], piece);
    }
    is_built &=
        strip_create_mesh(&scene_data->flat_slot_overlay, nullptr, 0, 1, OVERLAY_OFFSET_UNITS);
    for (int index = 0; index < UNROLL_MAX_ROWS; index++) {
        is_built &= panel_create_mesh(&scene_data->row_panels[index],
                                      SINGLE_ROW_ASPECT / (float)(index + 1));
    }
    for (int symbol = 0; symbol < GLYPH_COUNT; symbol++) {
        is_built &= glyph_create_mesh(&scene_data->glyphs[symbol], (glyph)symbol);
    }
    return is_built;
}

static bool allocate_scene(scene_loader *loader) {
    scene *scene_data = loader->scene = calloc(1, sizeof *scene_data);
    if (!scene_data) {
        return error_set_out_of_memory(&loader->error);
    }
    spline_init(&scene_data->spline);
    scene_data->strip_material =
        (render_material){.shader = SHADER_NORMALMAPPED,
                          .texture = &scene_data->textures[TEXTURE_STRIP],
                          .normal_map = &scene_data->textures[TEXTURE_STRIP_NORMALS]};
    scene_data->flexible_strip_material = scene_data->strip_material;
    scene_data->flexible_strip_material.two_sided = true;
    return build_meshes(scene_data) || error_set_out_of_memory(&loader->error);
}

bool scene_load_next_asset(void *user_data) {
    enum { FIRST_MODEL_STEP = 1, FIRST_TEXTURE_STEP = FIRST_MODEL_STEP + MODEL_COUNT };
    scene_loader *loader = user_data;
    int step = loader->next_step++;
    bool is_loaded = step < FIRST_MODEL_STEP     ? allocate_scene(loader)
                     : step < FIRST_TEXTURE_STEP ? load_model(loader, step - FIRST_MODEL_STEP)
                                                 : load_texture(loader, step - FIRST_TEXTURE_STEP);
    if (!is_loaded) {
        scene_destroy(loader->scene);
        loader->scene = nullptr;
    }
    return !is_loaded || loader->next_step == FIRST_TEXTURE_STEP + TEXTURE_COUNT;
}

scene *scene_create(const char *assets_directory, error_info *error) {
    scene_loader loader = {.directory = file_path_format("%s", assets_directory)};
    while (!scene_load_next_asset(&loader)) {
    }
    if (!loader.scene) {
        *error = loader.error;
    }
    return loader.scene;
}

static void free_meshes(render_mesh *meshes, int count) {
    for (int index = 0; index < count; index++) {
        mesh_free(&meshes[index]);
    }
}

void scene_destroy(scene *scene_data) {
    if (!scene_data) {
        return;
    }
    for (int model = 0; model < MODEL_COUNT; model++) {
        model_free(&scene_data->model_storage[model]);
    }
    free_meshes(scene_data->strip, STRIP_PIECES);
    free_meshes(scene_data->slot_overlays, MB_SLOTS);
    free_meshes(scene_data->flexible_strip, FLEXIBLE_PIECES);
    free_meshes(scene_data->row_panels, UNROLL_MAX_ROWS);
    mesh_free(&scene_data->flat_slot_overlay);
    free_meshes(scene_data->glyphs, GLYPH_COUNT);
    for (int texture = 0; texture < TEXTURE_COUNT; texture++) {
        image_free(&scene_data->textures[texture]);
    }
    free(scene_data);
}
