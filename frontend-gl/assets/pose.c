#include "frontend-gl/assets/model.h"

static bone_pose interpolate_bone(const bone_pose *start, const bone_pose *end, float weight) {
    /* q and -q are the same rotation; the one nearer to `start` gives the shorter arc. */
    float sign = glms_quat_dot(start->rotation, end->rotation) < 0 ? -1.0F : 1.0F;
    versors rotation = start->rotation;
    for (int i = 0; i < 4; i++) {
        rotation.raw[i] = glm_lerp(rotation.raw[i], sign * end->rotation.raw[i], weight);
    }
    return (bone_pose){.rotation = glms_quat_normalize(rotation),
                       .translation = glms_vec3_lerp(start->translation, end->translation, weight),
                       .scale = glms_vec3_lerp(start->scale, end->scale, weight)};
}

/* Returns 0 if `value` is NaN. */
static float clamp_to_unit_range(float value) {
    return fminf(fmaxf(value, 0), 1);
}

/* Copies the properties that have STEP interpolation in `clip` from `frame` to `pose`. */
static void copy_stepped_properties(model_pose *pose, const animation_clip *clip,
                                    const model_pose *frame) {
    bone_set stepped = clip->stepped_rotations | clip->stepped_translations | clip->stepped_scales;
    for (int i = 0; stepped; i++, stepped >>= 1) {
        if (clip->stepped_rotations >> i & 1U) {
            pose->bones[i].rotation = frame->bones[i].rotation;
        }
        if (clip->stepped_translations >> i & 1U) {
            pose->bones[i].translation = frame->bones[i].translation;
        }
        if (clip->stepped_scales >> i & 1U) {
            pose->bones[i].scale = frame->bones[i].scale;
        }
    }
}

void pose_sample_clip(model_pose *pose, const render_model *model, int clip_index, float phase) {
    if (clip_index < 0 || clip_index >= model->clip_count) {
        for (int i = 0; i < model->bone_count; i++) {
            pose->bones[i] = model->bones[i].rest;
        }
        return;
    }
    const animation_clip *clip = &model->clips[clip_index];
    float position = clamp_to_unit_range(phase) * (float)(clip->frame_count - 1);
    int frame = (int)position;
    *pose = clip->frames[frame];
    if (frame + 1 < clip->frame_count) {
        pose_blend_bones(pose, model, &clip->frames[frame + 1], position - (float)frame, ALL_BONES);
        copy_stepped_properties(pose, clip, &clip->frames[frame]);
    }
}

void pose_blend_bones(model_pose *pose, const render_model *model, const model_pose *target,
                      float weight, bone_set bones) {
    for (int i = 0; i < model->bone_count; i++) {
        if (bones >> i & 1U) {
            pose->bones[i] =
                interpolate_bone(&pose->bones[i], &target->bones[i], clamp_to_unit_range(weight));
        }
    }
}

bone_set model_get_bone_subtree(const render_model *model, int bone) {
    if (bone < 0 || bone >= model->bone_count) {
        return 0;
    }
    bone_set subtree = 1U << bone;
    for (int i = bone + 1; i < model->bone_count; i++) {
        int parent = model->bones[i].parent;
        if (parent != MODEL_NONE && (subtree >> parent & 1U)) {
            subtree |= 1U << i;
        }
    }
    return subtree;
}

static mat4s get_bone_to_parent_matrix(const model_pose *pose, const render_model *model,
                                       int bone) {
    const bone_pose *posed = &pose->bones[bone];
    mat4s local = glms_scale(glms_quat_mat4(posed->rotation), posed->scale);
    local.col[3] = glms_vec4(posed->translation, 1);
    return glms_mat4_mul(model->bones[bone].base, local);
}

mat4s pose_get_bone_transform(const model_pose *pose, const render_model *model, int bone) {
    mat4s transform = glms_mat4_identity();
    for (int i = bone; i >= 0 && i < model->bone_count; i = model->bones[i].parent) {
        transform = glms_mat4_mul(get_bone_to_parent_matrix(pose, model, i), transform);
    }
    return transform;
}

void pose_compute_skin_matrices(const model_pose *pose, const render_model *model,
                                mat4s *matrices) {
    for (int i = 0; i < model->bone_count; i++) {
        int parent = model->bones[i].parent;
        mat4s local = get_bone_to_parent_matrix(pose, model, i);
        matrices[i] = parent == MODEL_NONE ? local : glms_mat4_mul(matrices[parent], local);
    }
    for (int i = 0; i < model->bone_count; i++) {
        matrices[i] = glms_mat4_mul(matrices[i], model->bones[i].inverse_bind);
    }
}
