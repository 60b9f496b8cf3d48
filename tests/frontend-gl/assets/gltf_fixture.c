#include "tests/frontend-gl/assets/gltf_fixture.h"

#include "base/text_buffer.h"

#include <string.h>

enum { GLB_ALIGNMENT = 4, GLB_HEADER_BYTES = 28 };

static const struct {
    float positions[3][3], uvs[3][2], weights[3][4];
    uint8_t joints[3][4];
    float times[2], rotations[2][4], inverse_binds[2][16];
    float uneven_times[3], cubic_translations[6][3], cubic_rotations[6][4], square[4][3];
    uint8_t indices[4];
} BINARY = {{{0, 0, 0}, {1, 0, 0}, {0, 2, 0}},
            {{0, 1}, {1, 1}, {0, 0}},
            {{1}, {1}, {1}},
            {{}, {}, {1}},
            {0, 2},
            {{0, 0, 0, 1}, {0, 0, GLM_SQRT1_2f, GLM_SQRT1_2f}},
            {{1, [5] = 1, [10] = 1, [15] = 1}, {1, [5] = 1, [10] = 1, [13] = -1, [15] = 1}},
            {0, 0.1F, 2},
            /* The in-tangent, the value and the out-tangent of each key. */
            {{9}, {0}, {1}, {0.5F}, {1}, {9}},
            {[1] = {0, 0, 0, 1}, [4] = {0, 0, GLM_SQRT1_2f, GLM_SQRT1_2f}},
            {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}},
            {0, 1, 3, 2}};
static_assert(sizeof BINARY == 520, "DEFAULT_MEMBERS states the size and offsets of BINARY");

static const char *const DEFAULT_MEMBERS[][2] = {
    {"'buffers':", "[{'byteLength':520}]"},
    {"'bufferViews':", "[{'buffer':0,'byteLength':520}]"},
    {"'accessors':",
     "[{'bufferView':0,'componentType':5126,'count':3,'type':'VEC3'},"
     "{'bufferView':0,'byteOffset':36,'componentType':5126,'count':3,'type':'VEC2'},"
     "{'bufferView':0,'byteOffset':60,'componentType':5126,'count':3,'type':'VEC4'},"
     "{'bufferView':0,'byteOffset':108,'componentType':5121,'count':3,'type':'VEC4'},"
     "{'bufferView':0,'byteOffset':120,'componentType':5126,'count':2,'type':'SCALAR'},"
     "{'bufferView':0,'byteOffset':128,'componentType':5126,'count':2,'type':'VEC4'},"
     "{'bufferView':0,'byteOffset':160,'componentType':5126,'count':2,'type':'MAT4'},"
     "{'bufferView':0,'byteOffset':288,'componentType':5126,'count':3,'type':'SCALAR'},"
     "{'bufferView':0,'byteOffset':300,'componentType':5126,'count':6,'type':'VEC3'},"
     "{'bufferView':0,'byteOffset':372,'componentType':5126,'count':6,'type':'VEC4'},"
     "{'bufferView':0,'byteOffset':468,'componentType':5126,'count':4,'type':'VEC3'},"
     "{'bufferView':0,'byteOffset':516,'componentType':5121,'count':4,'type':'SCALAR'}]"},
    {"'materials':", "[{'name':'unlit.glass','emissiveFactor':[0,0.5,0],"
                     "'pbrMetallicRoughness':{'baseColorFactor':[1,0,0,0.25]}}]"},
    {"'meshes':", "[{'primitives':[{'attributes':{'POSITION':0,'TEXCOORD_0':1},'material':0}]},"
                  "{'primitives':[{'attributes':{'POSITION':0,'WEIGHTS_0':2,'JOINTS_0':3}}]},"
                  "{'primitives':[{'attributes':{'POSITION':0},'mode':0}]}]"}};

static void append_uint32(text_buffer *file, size_t value) {
    for (int shift = 0; shift < 32; shift += 8) {
        text_buffer_append_bytes(file, &(char){(char)(value >> shift)}, 1);
    }
}

const char *gltf_write_file(const render_fixture *fixture, const char *members) {
    text_buffer json = {};
    text_buffer_append_format(&json, "{'asset':{'version':'2.0'},%s", members);
    for (size_t i = 0; i < sizeof DEFAULT_MEMBERS / sizeof *DEFAULT_MEMBERS; i++) {
        if (!strstr(members, DEFAULT_MEMBERS[i][0])) {
            text_buffer_append_format(&json, ",%s%s", DEFAULT_MEMBERS[i][0], DEFAULT_MEMBERS[i][1]);
        }
    }
    text_buffer_append_string(&json, "}   ");
    size_t length = json.length - json.length % GLB_ALIGNMENT;
    for (size_t i = 0; i < length; i++) {
        json.bytes[i] = (char)(json.bytes[i] == '\'' ? '"' : json.bytes[i]);
    }
    text_buffer file = {};
    text_buffer_append_string(&file, "glTF");
    append_uint32(&file, 2);
    append_uint32(&file, GLB_HEADER_BYTES + length + sizeof BINARY);
    append_uint32(&file, length);
    text_buffer_append_string(&file, "JSON");
    text_buffer_append_bytes(&file, json.bytes, length);
    append_uint32(&file, sizeof BINARY);
    text_buffer_append_bytes(&file, "BIN", 4);
    text_buffer_append_bytes(&file, (const char *)&BINARY, sizeof BINARY);
    const char *path = fixture_write_file(fixture, "test.glb", file.bytes, file.length);
    text_buffer_free(&json);
    text_buffer_free(&file);
    return path;
}

void assert_vector_near(vec3s actual, vec3s expected) {
    for (int i = 0; i < 3; i++) {
        assert_true(isfinite(actual.raw[i]));
        assert_float_equal(actual.raw[i], expected.raw[i], 0.05F);
    }
}
