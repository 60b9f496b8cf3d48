/* Tests the import of skeletons and clips, and the poses sampled from them. */
#include "tests/frontend-gl/assets/gltf_fixture.h"

static error_info error;
static render_model model;

static bool load_model(const render_fixture *fixture, const char *members) {
    model_free(&model);
    return model_load(&model, gltf_write_file(fixture, members), &error);
}

static vec3s get_tip_position(const model_pose *pose) {
    mat4s skin[MODEL_MAX_BONES];
    pose_compute_skin_matrices(pose, &model, skin);
    const render_vertex *tip = &model.primitives[0].mesh.vertices[2];
    return glms_mat4_mulv3(skin[tip->bones[0]], tip->position, 1);
}

static void test_clips_are_sampled_and_blended_by_bone(void **state) {
    assert_true(load_model(*state, GLTF_ANIMATED_RIG));
    int arm = model_find_bone(&model, "arm");
    int bend = model_find_clip(&model, "bend");
    assert_float_equal(model.clips[bend].duration_seconds, 2, 1e-6F);
    model_pose bent;
    model_pose pose;
    pose_sample_clip(&bent, &model, bend, 7);
    assert_vector_near(get_tip_position(&bent), XYZ(-100, -100, 0));
    assert_vector_near(glms_vec3(pose_get_bone_transform(&bent, &model, arm).col[3]),
                       XYZ(-100, 0, 0));
    pose_sample_clip(&pose, &model, bend, 0.5F);
    assert_vector_near(get_tip_position(&pose), XYZ(-170.71, 70.71, 0));
    pose_sample_clip(&pose, &model, MODEL_NONE, 0);
    assert_vector_near(get_tip_position(&pose), XYZ(0, 200, 0));
    /* The negated quaternion is the same rotation. */
    glm_vec4_negate(bent.bones[arm].rotation.raw);
    pose_blend_bones(&pose, &model, &bent, 0.5F, model_get_bone_subtree(&model, arm));
    assert_vector_near(get_tip_position(&pose), XYZ(-70.71, 170.71, 0));
    assert_int_equal(model_get_bone_subtree(&model, model_find_bone(&model, "hip")), 3);
}

/* Loads the rig with one clip, in which `sampler` animates the property `path` of the bone "hip".
 */
static void load_hip_clip(const render_fixture *fixture, const char *path, const char *sampler) {
    assert_true(
        load_model(fixture, FORMAT(GLTF_RIG ",'animations':[{'samplers':[{%s}],'channels':["
                                            "{'sampler':0,'target':{'node':1,'path':'%s'}}]}]",
                                   sampler, path)));
}

static vec3s sample_tip_position(float phase) {
    model_pose pose;
    pose_sample_clip(&pose, &model, 0, phase);
    return get_tip_position(&pose);
}

static void test_step_keys_hold_until_the_next_key(void **state) {
    load_hip_clip(*state, "translation", "'input':7,'output':0,'interpolation':'STEP'");
    assert_vector_near(sample_tip_position(0.049F), XYZ(0, 200, 0));
    assert_vector_near(sample_tip_position(0.051F), XYZ(100, 200, 0));
    assert_vector_near(sample_tip_position(0.999F), XYZ(100, 200, 0));
    assert_vector_near(sample_tip_position(1), XYZ(0, 400, 0));
    load_hip_clip(*state, "rotation", "'input':4,'output':5,'interpolation':'STEP'");
    assert_vector_near(sample_tip_position(0.999F), XYZ(0, 200, 0));
    assert_vector_near(sample_tip_position(1), XYZ(-200, 0, 0));
    load_hip_clip(*state, "scale", "'input':7,'output':0,'interpolation':'STEP'");
    assert_vector_near(sample_tip_position(0.999F), XYZ(0, 0, 0));
    assert_vector_near(sample_tip_position(1), XYZ(0, 400, 0));
}

static void test_linear_keys_interpolate_at_constant_speed(void **state) {
    load_hip_clip(*state, "translation", "'input':7,'output':0,'interpolation':'LINEAR'");
    assert_vector_near(sample_tip_position(0.025F), XYZ(50, 200, 0));
    assert_vector_near(sample_tip_position(0.525F), XYZ(50, 300, 0));
    /* At a quarter of the clip the rotation is 22.5 degrees; a normalized lerp would give 21.6
     * degrees. */
    load_hip_clip(*state, "rotation", "'input':4,'output':5");
    assert_vector_near(sample_tip_position(0.25F), XYZ(-76.537, 184.776, 0));
}

static void test_cubic_spline_keys_follow_their_tangents(void **state) {
    load_hip_clip(*state, "translation", "'input':4,'output':8,'interpolation':'CUBICSPLINE'");
    assert_vector_near(sample_tip_position(0), XYZ(0, 200, 0));
    assert_vector_near(sample_tip_position(0.25F), XYZ(39.0625, 200, 0));
    assert_vector_near(sample_tip_position(0.5F), XYZ(62.5, 200, 0));
    assert_vector_near(sample_tip_position(1), XYZ(100, 200, 0));
    load_hip_clip(*state, "rotation", "'input':4,'output':9,'interpolation':'CUBICSPLINE'");
    assert_vector_near(sample_tip_position(0), XYZ(0, 200, 0));
    assert_vector_near(sample_tip_position(0.5F), XYZ(-141.42, 141.42, 0));
    assert_vector_near(sample_tip_position(1), XYZ(-200, 0, 0));
}

static void test_omitted_inverse_bind_matrices_are_the_identity(void **state) {
    assert_true(load_model(*state, GLTF_RIG_NODES ",'skins':[{'joints':[1,2]}]"));
    assert_vector_near(sample_tip_position(0), XYZ(0, 300, 0));
}

static void test_bones_inherit_matrices_and_non_bone_ancestors(void **state) {
    assert_true(load_model(
        *state, "'scenes':[{'nodes':[0,3]}],'nodes':[{'mesh':1,'skin':0,'translation':[7,0,0]},"
                "{'children':[2],'matrix':[0,2,0,0,-2,0,0,0,0,0,2,0,0,0,0,1]},"
                "{'translation':[0,1,0]},{'children':[1],'translation':[0,0,3]}],"
                "'skins':[{'joints':[1,2],'inverseBindMatrices':6}]"));
    assert_vector_near(sample_tip_position(0), XYZ(-400, 0, 300));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(test_clips_are_sampled_and_blended_by_bone),
        FIXTURE_TEST(test_step_keys_hold_until_the_next_key),
        FIXTURE_TEST(test_linear_keys_interpolate_at_constant_speed),
        FIXTURE_TEST(test_cubic_spline_keys_follow_their_tangents),
        FIXTURE_TEST(test_omitted_inverse_bind_matrices_are_the_identity),
        FIXTURE_TEST(test_bones_inherit_matrices_and_non_bone_ancestors),
    };
    int failure_count = cmocka_run_group_tests(tests, nullptr, nullptr);
    model_free(&model);
    return failure_count;
}
