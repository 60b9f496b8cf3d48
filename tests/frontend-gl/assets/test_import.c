/* Tests the import of valid and invalid glTF files. */
#include "tests/frontend-gl/assets/gltf_fixture.h"

#include "base/text_buffer.h"
#include "os/file.h"

#include <stdlib.h>

enum { READ_LIMIT = 1 << 24, MUTATION_COUNT = 600 };
static error_info error;
static render_model model;

static bool load_model(const render_fixture *fixture, const char *members) {
    model_free(&model);
    return model_load(&model, gltf_write_file(fixture, members), &error);
}

static void test_parts_and_materials_are_read_in_game_units(void **state) {
    render_fixture *fixture = *state;
    assert_true(load_model(fixture, "'scenes':[{'nodes':[0,1]}],'nodes':[{'name':'base','mesh':0},"
                                    "{'name':'lid','translation':[0,0,3],'children':[2]},"
                                    "{'mesh':0,'scale':[2,1,1]}]"));
    assert_int_equal(model_find_part(&model, "lid"), 1);
    assert_int_equal(model_find_part(&model, "hinge"), MODEL_NONE);
    assert_vector_near(model.parts[1].pivot, XYZ(0, 0, 300));
    assert_vector_near(model.bounds_max, XYZ(200, 200, 300));
    const render_material *material = &model.primitives[0].material;
    assert_int_equal(material->shader, SHADER_UNLIT);
    assert_float_equal(material->colour.w, 0.25F, 0);
    assert_vector_near(material->emission, XYZ(0, 0.5, 0));
    const render_vertex *corner = &model.primitives[0].mesh.vertices[0];
    assert_float_equal(corner->uv.y, 1, 0);
    assert_vector_near(glms_vec3(corner->tangent), GLMS_XUP);
    assert_float_equal(corner->tangent.w, 1, 0);
    draw_list_add_part(&fixture->list, &model, 1, &(draw_style){});
    assert_int_equal(fixture->list.command_count, 1);
    assert_ptr_equal(fixture->list.commands[0].mesh, &model.primitives[1].mesh);

    assert_true(load_model(fixture, "'scenes':[{'nodes':[0]}],'nodes':[{'name':'body','mesh':0}]"));
    assert_int_equal(model_find_part(&model, "body"), 0);
    assert_true(
        load_model(fixture, "'scenes':[{'nodes':[0]}],'nodes':[{'mesh':0,'scale':[-1,1,1]}]"));
    assert_float_equal(model.primitives[0].mesh.vertices[0].tangent.w, -1, 0);
}

static void test_strips_and_fans_become_triangle_lists(void **state) {
    assert_true(load_model(*state, GLTF_SINGLE_NODE
                           ",'meshes':[{'primitives':["
                           "{'attributes':{'POSITION':10},'mode':5},"
                           "{'attributes':{'POSITION':10},'indices':11,'mode':6}]}]"));
    static const uint32_t EXPECTED_INDICES[2][6] = {{0, 1, 2, 1, 3, 2}, {0, 1, 3, 0, 3, 2}};
    for (int i = 0; i < 2; i++) {
        const render_mesh *mesh = &model.primitives[i].mesh;
        assert_int_equal(mesh->index_count, 6);
        assert_memory_equal(mesh->indices, EXPECTED_INDICES[i], sizeof EXPECTED_INDICES[i]);
        assert_vector_near(mesh->vertices[3].normal, GLMS_ZUP);
        assert_vector_near(mesh->vertices[3].colour, GLMS_VEC3_ONE);
    }
}

static void test_escaped_names_and_vec4_colours_are_read(void **state) {
    assert_true(load_model(
        *state, "'scenes':[{'nodes':[0]}],'nodes':[{'name':'\\u84cb','mesh':0}],"
                "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'COLOR_0':2}}]}]"));
    assert_int_equal(model_find_part(&model, "蓋"), 0);
    assert_vector_near(model.primitives[0].mesh.vertices[1].colour, XYZ(1, 0, 0));
}

#define TEXTURED_MATERIAL                                                                          \
    GLTF_SINGLE_NODE ",'textures':[{'source':0}],'materials':[{'normalTexture':{'index':0},"       \
                     "'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}]"

static void test_embedded_texture_is_decoded_once(void **state) {
    assert_true(load_model(*state,
                           TEXTURED_MATERIAL ",'images':[{'uri':'data:image/png;base64,"
                                             "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAA"
                                             "DElEQVR4nGPgEpEDAABoAD1UCKP3AAAAAElFTkSuQmCC'}]"));
    const render_material *material = &model.primitives[0].material;
    assert_memory_equal(material->texture->pixels, ((uint8_t[]){10, 20, 30, 255}), IMAGE_CHANNELS);
    assert_ptr_equal(material->normal_map, material->texture);
    assert_float_equal(material->colour.x, 1, 0);
}

static void assert_model_rejected(const render_fixture *fixture, const char *members,
                                  const char *cause) {
    assert_false(load_model(fixture, members));
    assert_error_contains(error, "test.glb: ");
    assert_error_contains(error, cause);
}

static void test_model_beyond_a_limit_is_rejected(void **state) {
    text_buffer nodes = {};
    text_buffer_append_string(&nodes, "'scenes':[{'nodes':[0]}],'nodes':[");
    for (int i = 1; i < 100'000; i++) {
        text_buffer_append_format(&nodes, "{'children':[%d]},", i);
    }
    text_buffer_append_string(&nodes, "{'mesh':0}]");
    assert_model_rejected(*state, nodes.bytes, "more than 512 nodes");
    text_buffer_free(&nodes);
    assert_model_rejected(*state,
                          "'accessors':[{'count':900000}],"
                          "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}]",
                          "more than 200000 triangles");
}

#define POSITION_ACCESSOR(members)                                                                 \
    GLTF_SINGLE_NODE ",'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],"                 \
                     "'accessors':[{'bufferView':0,'componentType':5126,'type':'VEC3'," members    \
                     "}]"
#define HIP_ROTATION(sampler)                                                                      \
    GLTF_RIG ",'animations':[{'samplers':[{" sampler "}],"                                         \
             "'channels':[{'sampler':0,'target':{'node':1,'path':'rotation'}}]}]"

static void test_inconsistent_model_is_rejected_with_its_cause(void **state) {
    static const char *const CASES[][2] = {
        {"'scenes':[{'nodes':[0]}],'nodes':[{'mesh':2}]", "only triangles"},
        {"'scenes':[{'nodes':[0]}],'nodes':[{}]", "no mesh"},
        {"'scenes':[{'nodes':[0]}],'nodes':[{'mesh':0,'children':[0]}]", "damaged"},
        {"'scenes':[{'nodes':[0]}],'nodes':[{'children':[1,1]},{'mesh':0}]", "damaged"},
        {GLTF_RIG_NODES ",'skins':[{'joints':[1]}]", "damaged"},
        {GLTF_RIG_NODES ",'skins':[{'joints':[0,1,2],'inverseBindMatrices':6}]",
         "inverse bind matrices"},
        {HIP_ROTATION("'input':0,'output':5"), "damaged"},
        {HIP_ROTATION("'input':7,'output':0"), "damaged"},
        {HIP_ROTATION("'input':4,'output':5,'interpolation':'CUBICSPLINE'"), "damaged"},
        {"'meshes':[{'primitives':[{'attributes':{'POSITION':0,'NORMAL':4}}]}]", "damaged"},
        {POSITION_ACCESSOR("'count':0"), "damaged"},
        {POSITION_ACCESSOR("'count':300"), "damaged"},
        {POSITION_ACCESSOR("'count':3,'byteOffset':-12"), "damaged"},
        {POSITION_ACCESSOR("'count':3,'byteOffset':1"), "damaged"},
        {GLTF_SINGLE_NODE ",'bufferViews':[{'buffer':0,'byteOffset':-8,'byteLength':520}]",
         "damaged"},
        {"'buffers':[{'uri':'other.bin'}]", "data is in another file"},
        {TEXTURED_MATERIAL ",'images':[{'uri':'other.png'}]", "texture is in another file"},
        {TEXTURED_MATERIAL ",'images':[{'bufferView':0}]", "not a PNG or JPEG"},
        {"'extensionsRequired':['KHR_draco_mesh_compression']",
         "requires KHR_draco_mesh_compression"},
        {GLTF_RIG ",'meshes':[{},{'primitives':[{'attributes':{'POSITION':0,'JOINTS_0':3,"
                  "'WEIGHTS_0':2,'JOINTS_1':3,'WEIGHTS_1':2}}]}]",
         "more than 4 bones on a vertex"}};
    assert_true(load_model(*state, POSITION_ACCESSOR("'count':3")));
    assert_true(load_model(*state, HIP_ROTATION("'input':4,'output':5")));
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_model_rejected(*state, CASES[i][0], CASES[i][1]);
    }
}

static void test_missing_or_truncated_model_error_has_its_path(void **state) {
    render_fixture *fixture = *state;
    model_free(&model);
    assert_false(model_load(&model, fixture_get_path(fixture, "absent.glb"), &error));
    assert_error_contains(error, "absent.glb: cannot be read: No such file");
    assert_false(
        model_load(&model, fixture_write_file(fixture, "text.glb", "v 0 0 0\n", 8), &error));
    assert_error_contains(error, "text.glb: the file is not a binary glTF");
    file_content player = {};
    assert_int_equal(file_read("assets/models/man.glb", READ_LIMIT, &player), 0);
    for (size_t length = 4; length < player.length; length = 2 * length + 1) {
        assert_false(model_load(
            &model, fixture_write_file(fixture, "cut.glb", player.bytes, length), &error));
        assert_error_contains(error, "cut.glb: ");
    }
    file_content_free(&player);
}

static void test_mutated_file_is_rejected_or_safe_to_pose(void **state) {
    render_fixture *fixture = *state;
    assert_true(load_model(fixture, GLTF_ANIMATED_RIG));
    file_content file = {};
    assert_int_equal(file_read(fixture_get_path(fixture, "test.glb"), READ_LIMIT, &file), 0);
    unsigned seed = 1;
    int rejected_count = 0;
    for (int i = 0; i < MUTATION_COUNT; i++) {
        char *byte = &file.bytes[(size_t)rand_r(&seed) % file.length];
        char original = *byte;
        *byte =
            (char)(original >= '0' && original <= '9' ? '0' + rand_r(&seed) % 10 : rand_r(&seed));
        model_free(&model);
        if (model_load(&model, fixture_write_file(fixture, "changed.glb", file.bytes, file.length),
                       &error)) {
            model_pose pose;
            draw_list_clear(&fixture->list);
            pose_sample_clip(&pose, &model, 0, 0.3F);
            draw_list_add_model(&fixture->list, &model, &pose, &(draw_style){});
        } else {
            assert_error_contains(error, "changed.glb: ");
            rejected_count++;
        }
        *byte = original;
    }
    assert_in_range(rejected_count, 1, MUTATION_COUNT - 1);
    file_content_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(test_parts_and_materials_are_read_in_game_units),
        FIXTURE_TEST(test_strips_and_fans_become_triangle_lists),
        FIXTURE_TEST(test_escaped_names_and_vec4_colours_are_read),
        FIXTURE_TEST(test_embedded_texture_is_decoded_once),
        FIXTURE_TEST(test_model_beyond_a_limit_is_rejected),
        FIXTURE_TEST(test_inconsistent_model_is_rejected_with_its_cause),
        FIXTURE_TEST(test_missing_or_truncated_model_error_has_its_path),
        FIXTURE_TEST(test_mutated_file_is_rejected_or_safe_to_pose),
    };
    int failure_count = cmocka_run_group_tests(tests, nullptr, nullptr);
    model_free(&model);
    return failure_count;
}
