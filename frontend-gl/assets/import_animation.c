/* Resamples each glTF animation into a clip of evenly spaced frames. */
#include "frontend-gl/assets/import.h"

#include <stdlib.h>
#include <string.h>

enum { FRAMES_PER_SECOND = 60, MAX_TOTAL_SECONDS = 300 };
/* The elements that a CUBICSPLINE sampler stores for each key, in order. */
enum { IN_TANGENT, KEY_VALUE, OUT_TANGENT, CUBIC_ELEMENTS_PER_KEY };
/* A STEP key within STEP_TOLERANCE_SECONDS after a frame applies to that frame, because key times
 * are rounded floats. */
static constexpr double STEP_TOLERANCE_SECONDS = 1e-4;

typedef struct key_curve {
    cgltf_interpolation_type interpolation;
    bool is_rotation;
    size_t key_count;
    float *times, *values;
} key_curve;

/* `element` matters only for CUBICSPLINE. w is 0 unless the curve is a rotation. */
static vec4s get_key_element(const key_curve *curve, size_t key, size_t element) {
    bool is_cubic = curve->interpolation == cgltf_interpolation_type_cubic_spline;
    size_t index = is_cubic ? key * CUBIC_ELEMENTS_PER_KEY + element : key;
    size_t component_count = curve->is_rotation ? 4 : 3;
    vec4s value = {};
    memcpy(value.raw, &curve->values[index * component_count], component_count * sizeof(float));
    return value;
}

/* Evaluates the cubic Hermite spline from `key` to the next key at `t`, from 0 to 1. */
static vec4s interpolate_cubic(const key_curve *curve, size_t key, float t) {
    float seconds = curve->times[key + 1] - curve->times[key];
    vec4s value = glms_vec4_lerp(get_key_element(curve, key, KEY_VALUE),
                                 get_key_element(curve, key + 1, KEY_VALUE), t * t * (3 - 2 * t));
    value = glms_vec4_muladds(get_key_element(curve, key, OUT_TANGENT),
                              seconds * t * (1 - t) * (1 - t), value);
    return glms_vec4_muladds(get_key_element(curve, key + 1, IN_TANGENT), seconds * t * t * (t - 1),
                             value);
}

/* Spherical linear interpolation along the shorter arc. */
static vec4s interpolate_rotation(vec4s start, vec4s end, float t) {
    vec4s nearer_end = glms_vec4_dot(start, end) < 0 ? glms_vec4_negate(end) : end;
    vec4s result = {};
    glm_quat_slerp(start.raw, nearer_end.raw, t, result.raw);
    return result;
}

/* `*key` caches the last key at or before `time`, which must not decrease between calls. */
static vec4s evaluate_curve(const key_curve *curve, double time, size_t *key) {
    bool is_step = curve->interpolation == cgltf_interpolation_type_step;
    time += is_step ? STEP_TOLERANCE_SECONDS : 0;
    while (*key + 1 < curve->key_count && curve->times[*key + 1] <= time) {
        ++*key;
    }
    vec4s start = get_key_element(curve, *key, KEY_VALUE);
    double start_time = curve->times[*key];
    if (is_step || *key + 1 == curve->key_count || time <= start_time) {
        return start;
    }
    float t = (float)((time - start_time) / (curve->times[*key + 1] - start_time));
    if (curve->interpolation == cgltf_interpolation_type_cubic_spline) {
        return interpolate_cubic(curve, *key, t);
    }
    vec4s end = get_key_element(curve, *key + 1, KEY_VALUE);
    return curve->is_rotation ? interpolate_rotation(start, end, t) : glms_vec4_lerp(start, end, t);
}

static void resample_curve(const key_curve *curve, cgltf_animation_path_type path, int bone,
                           animation_clip *clip) {
    size_t key = 0;
    for (int frame = 0; frame < clip->frame_count; frame++) {
        double time = (double)clip->duration_seconds * frame / (clip->frame_count - 1);
        vec4s value = evaluate_curve(curve, time, &key);
        bone_pose *pose = &clip->frames[frame].bones[bone];
        if (path == cgltf_animation_path_type_rotation) {
            pose->rotation = glms_quat_normalize((versors){{value.x, value.y, value.z, value.w}});
        } else if (path == cgltf_animation_path_type_translation) {
            pose->translation = glms_vec3_scale(glms_vec3(value), MODEL_UNITS_PER_GLTF_UNIT);
        } else {
            pose->scale = glms_vec3(value);
        }
    }
}

/* Returns nullptr if `path` is not a property of a bone_pose. */
static bone_set *get_stepped_bones(animation_clip *clip, cgltf_animation_path_type path) {
    return path == cgltf_animation_path_type_rotation      ? &clip->stepped_rotations
           : path == cgltf_animation_path_type_translation ? &clip->stepped_translations
           : path == cgltf_animation_path_type_scale       ? &clip->stepped_scales
                                                           : nullptr;
}

/* Ignores a channel that animates morph weights, or a node that is not a bone. */
static bool read_channel(const model_import *import, const cgltf_animation_channel *channel,
                         animation_clip *clip) {
    int bone = import_find_bone(import, channel->target_node);
    bone_set *stepped_bones = get_stepped_bones(clip, channel->target_path);
    if (bone == MODEL_NONE || !stepped_bones) {
        return true;
    }
    const cgltf_animation_sampler *sampler = channel->sampler;
    bool is_rotation = channel->target_path == cgltf_animation_path_type_rotation;
    key_curve curve = {.interpolation = sampler->interpolation,
                       .is_rotation = is_rotation,
                       .key_count = sampler->input->count,
                       .times = import_read_floats(import, sampler->input, cgltf_type_scalar),
                       .values =
                           import_read_floats(import, sampler->output,
                                              is_rotation ? cgltf_type_vec4 : cgltf_type_vec3)};
    bool valid = curve.times && curve.values;
    if (valid) {
        resample_curve(&curve, channel->target_path, bone, clip);
        *stepped_bones |= sampler->interpolation == cgltf_interpolation_type_step ? 1U << bone : 0;
    }
    free(curve.times);
    free(curve.values);
    return valid;
}

/* Sets `clip->duration_seconds` to the time of the last key. Fails if key times decrease. */
static bool read_duration(const model_import *import, const cgltf_animation *animation,
                          animation_clip *clip) {
    bool valid = true;
    for (size_t i = 0; valid && i < animation->channels_count; i++) {
        const cgltf_accessor *input = animation->channels[i].sampler->input;
        float *times = import_read_floats(import, input, cgltf_type_scalar);
        valid = times != nullptr;
        for (size_t key = 0; valid && key < input->count; key++) {
            clip->duration_seconds = fmaxf(clip->duration_seconds, times[key]);
            valid = key == 0 || times[key] >= times[key - 1] || import_report_damage(import);
        }
        free(times);
    }
    return valid;
}

static bool read_frames(const model_import *import, const cgltf_animation *animation,
                        animation_clip *clip) {
    clip->frame_count = 1 + (int)fmaxf(1, roundf(clip->duration_seconds * FRAMES_PER_SECOND));
    clip->frames = import_allocate_array(import, (size_t)clip->frame_count, sizeof *clip->frames);
    bool valid = clip->frames != nullptr;
    for (int frame = 0; valid && frame < clip->frame_count; frame++) {
        pose_sample_clip(&clip->frames[frame], import->model, MODEL_NONE, 0);
    }
    for (size_t i = 0; valid && i < animation->channels_count; i++) {
        valid = read_channel(import, &animation->channels[i], clip);
    }
    return valid;
}

bool import_read_clips(const model_import *import) {
    render_model *model = import->model;
    size_t clip_count = import->gltf->animations_count;
    model->clips = import_allocate_array(import, clip_count, sizeof *model->clips);
    bool valid = model->clips != nullptr;
    double total_seconds = 0;
    for (size_t i = 0; valid && i < clip_count; i++) {
        const cgltf_animation *animation = &import->gltf->animations[i];
        animation_clip *clip = &model->clips[model->clip_count++];
        if (!import_copy_name(import, clip->name, animation->name) ||
            !read_duration(import, animation, clip)) {
            return false;
        }
        /* Even a clip without duration stores a frame interval. */
        total_seconds += fmax(clip->duration_seconds, 1.0 / FRAMES_PER_SECOND);
        valid =
            total_seconds <= MAX_TOTAL_SECONDS
                ? read_frames(import, animation, clip)
                : IMPORT_FAIL_LIMIT(import,
                                    MESSAGE("model.animation_too_long",
                                            "the model has more than {limit} seconds of animation"),
                                    MAX_TOTAL_SECONDS);
    }
    return valid;
}
