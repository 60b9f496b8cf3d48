#include "frontend-gl/assets/import.h"

#include <stdlib.h>
#include <string.h>

static const char *const SHADER_NAMES[SHADER_COUNT] = {[SHADER_BASIC] = "basic",
                                                       [SHADER_SIMPLE] = "simple",
                                                       [SHADER_UNLIT] = "unlit",
                                                       [SHADER_NORMALMAPPED] = "normalmapped"};

/* Returns the shader whose name is a prefix of `material_name`, or SHADER_BASIC if none is. */
static render_shader find_shader(const char *material_name) {
    for (int i = 0; material_name && i < SHADER_COUNT; i++) {
        if (strncmp(material_name, SHADER_NAMES[i], strlen(SHADER_NAMES[i])) == 0) {
            return (render_shader)i;
        }
    }
    return SHADER_BASIC;
}

static bool decode_base64_image(const model_import *import, char *base64, render_image *image) {
    cgltf_decode_string(base64);
    size_t size = strcspn(base64, "=") * 3 / 4;
    void *bytes = nullptr;
    bool decoded =
        cgltf_load_buffer_base64(&(cgltf_options){}, size, base64, &bytes) == cgltf_result_success
            ? image_decode(image, import->path, bytes, size, import->error)
            : import_report_damage(import);
    free(bytes);
    return decoded;
}

static bool decode_image(const model_import *import, const cgltf_image *source,
                         render_image *image) {
    static const char BASE64_MARKER[] = ";base64,";
    const cgltf_buffer_view *view = source->buffer_view;
    if (view && view->buffer->data) {
        return image_decode(image, import->path, (const char *)view->buffer->data + view->offset,
                            view->size, import->error);
    }
    char *marker = source->uri ? strstr(source->uri, BASE64_MARKER) : nullptr;
    if (marker) {
        return decode_base64_image(import, marker + strlen(BASE64_MARKER), image);
    }
    return IMPORT_FAIL(import,
                       MESSAGE("model.external_texture", "a texture is in another file; embed it"));
}

/* Leaves `*result` unchanged if `view` has no image. Materials that share an image decode it once.
 */
static bool read_texture(const model_import *import, const cgltf_texture_view *view,
                         const render_image **result) {
    const cgltf_image *source = view->texture ? view->texture->image : nullptr;
    if (!source) {
        return true;
    }
    render_image *image = &import->model->images[source - import->gltf->images];
    *result = image;
    return image->pixels || decode_image(import, source, image);
}

bool import_read_material(const model_import *import, const cgltf_material *source,
                          render_material *material) {
    *material = (render_material){.colour = glms_vec4_one()};
    if (!source) {
        return true;
    }
    const cgltf_pbr_metallic_roughness *pbr = &source->pbr_metallic_roughness;
    material->shader = find_shader(source->name);
    material->two_sided = source->double_sided;
    memcpy(material->colour.raw, pbr->base_color_factor, sizeof material->colour.raw);
    memcpy(material->emission.raw, source->emissive_factor, sizeof material->emission.raw);
    return read_texture(import, &pbr->base_color_texture, &material->texture) &&
           read_texture(import, &source->normal_texture, &material->normal_map);
}
