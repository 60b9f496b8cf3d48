#include "frontend-gl/assets/asset_file.h"
#include "frontend-gl/assets/import.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

/* Appends `source` and its descendants to `import->nodes`. cgltf has rejected cycles, so the array
 * can overflow only if the scene lists a node twice. */
/* NOLINTNEXTLINE(misc-no-recursion): MODEL_MAX_NODES bounds the depth. */
static bool collect_nodes(model_import *import, const cgltf_node *source, mat4s parent_to_model) {
    if (import->node_count == MODEL_MAX_NODES) {
        return import_report_damage(import);
    }
    mat4s to_model = glms_mat4_mul(parent_to_model, import_get_local_transform(source));
    import->nodes[import->node_count++] =
        (scene_node){source, import->model->part_count - 1, to_model};
    for (size_t i = 0; i < source->children_count; i++) {
        if (!collect_nodes(import, source->children[i], to_model)) {
            return false;
        }
    }
    return true;
}

static bool read_parts(model_import *import) {
    const cgltf_data *gltf = import->gltf;
    const cgltf_scene *scene = gltf->scene || !gltf->scenes_count ? gltf->scene : gltf->scenes;
    size_t part_count = scene ? scene->nodes_count : 0;
    render_model *model = import->model;
    model->parts = import_allocate_array(import, part_count, sizeof *model->parts);
    bool valid = model->parts != nullptr;
    for (size_t i = 0; valid && i < part_count; i++) {
        model_part *part = &model->parts[model->part_count++];
        part->pivot = glms_vec3(import_get_local_transform(scene->nodes[i]).col[3]);
        valid = import_copy_name(import, part->name, scene->nodes[i]->name) &&
                collect_nodes(import, scene->nodes[i], glms_mat4_identity());
    }
    return valid;
}

/* A mesh counts once for each node that instantiates it. */
static bool allocate_primitives(const model_import *import) {
    size_t primitive_count = 0;
    uint64_t triangle_count = 0;
    for (int i = 0; i < import->node_count; i++) {
        const cgltf_mesh *mesh = import->nodes[i].source->mesh;
        primitive_count += mesh ? mesh->primitives_count : 0;
        triangle_count += mesh ? import_count_triangles(mesh) : 0;
    }
    if (triangle_count > MODEL_MAX_TRIANGLES || primitive_count > MODEL_MAX_TRIANGLES) {
        return import_report_triangle_limit(import);
    }
    if (primitive_count == 0) {
        return IMPORT_FAIL(import, MESSAGE("model.no_mesh", "the model has no mesh"));
    }
    render_model *model = import->model;
    model->primitives = import_allocate_array(import, primitive_count, sizeof *model->primitives);
    model->images =
        import_allocate_array(import, import->gltf->images_count, sizeof *model->images);
    model->image_count = model->images ? (int)import->gltf->images_count : 0;
    return model->primitives && model->images;
}

static bool read_primitives(const model_import *import) {
    render_model *model = import->model;
    bool valid = allocate_primitives(import);
    for (int i = 0; valid && i < import->node_count; i++) {
        const scene_node *node = &import->nodes[i];
        const cgltf_mesh *mesh = node->source->mesh;
        for (size_t index = 0; valid && mesh && index < mesh->primitives_count; index++) {
            const cgltf_primitive *source = &mesh->primitives[index];
            model_primitive *primitive = &model->primitives[model->primitive_count++];
            primitive->part = node->part;
            valid = import_read_mesh(import, node, source, &primitive->mesh) &&
                    import_read_material(import, source->material, &primitive->material);
        }
    }
    return valid;
}

static void compute_bounds(render_model *model) {
    model->bounds_min = glms_vec3_broadcast(FLT_MAX);
    model->bounds_max = glms_vec3_broadcast(-FLT_MAX);
    for (int primitive = 0; primitive < model->primitive_count; primitive++) {
        const render_mesh *mesh = &model->primitives[primitive].mesh;
        for (int i = 0; i < mesh->vertex_count; i++) {
            model->bounds_min = glms_vec3_minv(model->bounds_min, mesh->vertices[i].position);
            model->bounds_max = glms_vec3_maxv(model->bounds_max, mesh->vertices[i].position);
        }
    }
}

bool model_load(render_model *model, const char *path, error_info *error) {
    *model = (render_model){};
    model_import import = {.path = path, .model = model, .error = error};
    file_content file = {};
    bool loaded = asset_file_read(path, MODEL_MAX_FILE_MIB, &file, error) &&
                  import_parse_file(&import, &file) && read_parts(&import) &&
                  import_read_skeleton(&import) && read_primitives(&import) &&
                  import_read_clips(&import);
    cgltf_free(import.gltf);
    file_content_free(&file);
    if (loaded) {
        compute_bounds(model);
    } else {
        model_free(model);
    }
    return loaded;
}

void model_free(render_model *model) {
    for (int i = 0; i < model->primitive_count; i++) {
        mesh_free(&model->primitives[i].mesh);
    }
    for (int i = 0; i < model->image_count; i++) {
        image_free(&model->images[i]);
    }
    for (int i = 0; i < model->clip_count; i++) {
        free(model->clips[i].frames);
    }
    free(model->parts);
    free(model->primitives);
    free(model->images);
    free(model->clips);
    *model = (render_model){};
}

/* The first member of each element of `array` must be its name. */
static int find_element_by_name(const void *array, int count, size_t element_size,
                                const char *name) {
    for (int i = 0; i < count; i++) {
        if (strcmp((const char *)array + (size_t)i * element_size, name) == 0) {
            return i;
        }
    }
    return MODEL_NONE;
}

int model_find_part(const render_model *model, const char *name) {
    return find_element_by_name(model->parts, model->part_count, sizeof *model->parts, name);
}

int model_find_bone(const render_model *model, const char *name) {
    return find_element_by_name(model->bones, model->bone_count, sizeof *model->bones, name);
}

int model_find_clip(const render_model *model, const char *name) {
    return find_element_by_name(model->clips, model->clip_count, sizeof *model->clips, name);
}
