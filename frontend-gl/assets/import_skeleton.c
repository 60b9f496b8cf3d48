/* Makes a bone of each scene node that is a joint of a skin. */
#include "frontend-gl/assets/import.h"

#include <stdlib.h>
#include <string.h>

int import_find_bone(const model_import *import, const cgltf_node *node) {
    for (int i = 0; i < import->model->bone_count; i++) {
        if (import->bone_nodes[i] == node) {
            return i;
        }
    }
    return MODEL_NONE;
}

static bone_pose get_rest_pose(const cgltf_node *node) {
    mat4s transform = import_get_local_transform(node);
    bone_pose pose = {.translation = glms_vec3(transform.col[3])};
    if (node->has_matrix) {
        pose.scale = glms_decompose_scalev(transform);
        pose.scale.x *= glms_mat4_det(transform) < 0 ? -1.0F : 1.0F;
        pose.rotation =
            glms_mat4_quat(glms_scale(transform, glms_vec3_div(glms_vec3_one(), pose.scale)));
    } else {
        memcpy(pose.rotation.raw, node->rotation, sizeof pose.rotation.raw);
        memcpy(pose.scale.raw, node->scale, sizeof pose.scale.raw);
    }
    return pose;
}

/* The first skin that lists a node as a joint. `skin` is nullptr if the node is no joint. */
typedef struct joint_reference {
    const cgltf_skin *skin;
    size_t index;
} joint_reference;

/* Fills `joints`, which is indexed as the file's nodes are, from the skins that the scene uses. */
static void find_joints(const model_import *import, joint_reference joints[MODEL_MAX_NODES]) {
    for (int i = 0; i < import->node_count; i++) {
        const cgltf_skin *skin = import->nodes[i].source->skin;
        for (size_t index = 0; skin && index < skin->joints_count; index++) {
            joint_reference *joint = &joints[skin->joints[index] - import->gltf->nodes];
            *joint = joint->skin ? *joint : (joint_reference){skin, index};
        }
    }
}

/* glTF defines the matrix as the identity if the skin has none. */
static bool read_inverse_bind(const model_import *import, joint_reference joint, mat4s *matrix) {
    const cgltf_accessor *accessor = joint.skin->inverse_bind_matrices;
    *matrix = glms_mat4_identity();
    if (!accessor) {
        return true;
    }
    if (accessor->count < joint.skin->joints_count) {
        return IMPORT_FAIL(import, MESSAGE("model.missing_inverse_binds",
                                           "a skin has fewer inverse bind matrices than joints"));
    }
    float *elements = import_read_floats(import, accessor, cgltf_type_mat4);
    if (!elements) {
        return false;
    }
    *matrix = import_convert_matrix(&elements[16 * joint.index]);
    free(elements);
    return true;
}

static bool add_bone(model_import *import, const scene_node *node, joint_reference joint) {
    render_model *model = import->model;
    if (model->bone_count == MODEL_MAX_BONES) {
        return IMPORT_FAIL_LIMIT(
            import, MESSAGE("model.too_many_bones", "the model has more than {limit} bones"),
            MODEL_MAX_BONES);
    }
    model_bone *bone = &model->bones[model->bone_count];
    *bone = (model_bone){
        .parent = MODEL_NONE, .base = glms_mat4_identity(), .rest = get_rest_pose(node->source)};
    for (const cgltf_node *ancestor = node->source->parent; ancestor; ancestor = ancestor->parent) {
        bone->parent = import_find_bone(import, ancestor);
        if (bone->parent != MODEL_NONE) {
            break;
        }
        bone->base = glms_mat4_mul(import_get_local_transform(ancestor), bone->base);
    }
    import->bone_nodes[model->bone_count++] = node->source;
    return import_copy_name(import, bone->name, node->source->name) &&
           read_inverse_bind(import, joint, &bone->inverse_bind);
}

bool import_read_skeleton(model_import *import) {
    joint_reference joints[MODEL_MAX_NODES] = {};
    find_joints(import, joints);
    for (int i = 0; i < import->node_count; i++) {
        const scene_node *node = &import->nodes[i];
        joint_reference joint = joints[node->source - import->gltf->nodes];
        if (joint.skin && !add_bone(import, node, joint)) {
            return false;
        }
    }
    return true;
}
