/* The strip's mesh. docs/art.md gives the layout of its texture. */
#include "frontend-gl/scene/shapes.h"

enum {
    CORNER_UNITS = 20,
    HALF_WIDTH = MB_STRIP_WIDTH / 2,
    HALF_THICKNESS = MB_STRIP_THICKNESS / 2,
    FLAT_HALF_WIDTH = HALF_WIDTH - CORNER_UNITS,
    TEXTURE_UNITS = MB_STRIP_WIDTH + MB_STRIP_THICKNESS,
    TILES = 8,
    SIDE_SLOTS = MB_SLOTS / 2,
    RINGS = 3, /* vertex rings per slot */
    PROFILE_POINTS = 7,
    SLOT_VERTICES = RINGS * PROFILE_POINTS,
    SLOT_INDICES = (RINGS - 1) * (PROFILE_POINTS - 1) * 6,
    MAX_MESH_SLOTS = MB_SLOTS / STRIP_PIECES
};
/* A fraction of a tile, which keeps texture filtering from sampling the adjacent tile. */
static constexpr float TILE_INSET = 0.002F;

/* The cross-section, from the middle of the far edge across the face to the middle of the near
 * edge. */
static const struct {
    float up, across, normal_up, normal_across, texture_units;
} PROFILE[PROFILE_POINTS] = {
    {-HALF_THICKNESS, -HALF_WIDTH, 0, -1, 0},
    {-CORNER_UNITS, -HALF_WIDTH, 0, -1, HALF_THICKNESS - CORNER_UNITS},
    {0, -FLAT_HALF_WIDTH, 1, 0, HALF_THICKNESS + CORNER_UNITS},
    {0, 0, 1, 0, HALF_THICKNESS + HALF_WIDTH},
    {0, FLAT_HALF_WIDTH, 1, 0, TEXTURE_UNITS - HALF_THICKNESS - CORNER_UNITS},
    {-CORNER_UNITS, HALF_WIDTH, 0, 1, TEXTURE_UNITS - HALF_THICKNESS + CORNER_UNITS},
    {-HALF_THICKNESS, HALF_WIDTH, 0, 1, TEXTURE_UNITS},
};

static int get_tile_index(int slot) {
    int side_index = (slot + MB_BACK_FIRST_SLOT) % SIDE_SLOTS;
    int tile = side_index == 0 ? 0 : side_index == SIDE_SLOTS - 1 ? 3 : 2 - side_index % 2;
    return tile + (mb_slot_side(slot) == MB_BACK ? TILES / 2 : 0);
}

static vec3s get_profile_point(track_frame frame, int index) {
    return frame_transform_point(frame, make_vec3(0, PROFILE[index].up, PROFILE[index].across));
}

static void fill_ring(render_vertex *ring, const track_spline *spline, int slot, float fraction,
                      float swell) {
    float position = get_slot_position(slot) + (fraction - 0.5F) * MB_SLOT_UNITS;
    const track_frame straight = {make_vec3(position - get_slot_position(slot), 0, 0), GLMS_XUP,
                                  GLMS_YUP, GLMS_ZUP};
    track_frame frame = spline ? spline_get_frame(spline, position) : straight;
    float u =
        ((float)get_tile_index(slot) + glm_lerp(TILE_INSET, 1 - TILE_INSET, fraction)) / TILES;
    for (int index = 0; index < PROFILE_POINTS; index++) {
        vec3s normal =
            glms_vec3_muladds(frame.up, PROFILE[index].normal_up,
                              glms_vec3_scale(frame.across, PROFILE[index].normal_across));
        vec3s point = get_profile_point(frame, index);
        if (spline && (index == 0 || index == PROFILE_POINTS - 1)) {
            track_frame beneath = spline_get_frame(spline, position + MB_TRACK_UNITS / 2.0F);
            /* Averaging with the opposite face's vertex makes the seam watertight. */
            point = glms_vec3_center(point, get_profile_point(beneath, PROFILE_POINTS - 1 - index));
        }
        float v = PROFILE[index].texture_units / TEXTURE_UNITS;
        ring[index] = (render_vertex){.position = glms_vec3_muladds(normal, swell, point),
                                      .normal = normal,
                                      .colour = make_vec3(1, 1, 1),
                                      .uv = {{u, glm_clamp(v, TILE_INSET, 1 - TILE_INSET)}},
                                      .tangent = glms_vec4(frame.along, 1)};
    }
}

bool strip_create_mesh(render_mesh *mesh, const track_spline *spline, int first_slot, int slots,
                       float swell) {
    static const uint32_t QUAD[] = {
        0, 1, PROFILE_POINTS + 1, 0, PROFILE_POINTS + 1, PROFILE_POINTS};
    render_vertex vertices[MAX_MESH_SLOTS * SLOT_VERTICES];
    uint32_t indices[MAX_MESH_SLOTS * SLOT_INDICES];
    int index_count = 0;
    for (int ring = 0; ring < slots * RINGS; ring++) {
        fill_ring(&vertices[ring * PROFILE_POINTS], spline, first_slot + ring / RINGS,
                  (float)(ring % RINGS) / (RINGS - 1), swell);
        for (int point = 0; ring % RINGS < RINGS - 1 && point < PROFILE_POINTS - 1; point++) {
            for (size_t corner = 0; corner < sizeof QUAD / sizeof *QUAD; corner++) {
                indices[index_count++] = (uint32_t)(ring * PROFILE_POINTS + point) + QUAD[corner];
            }
        }
    }
    return mesh_create(mesh, vertices, slots * SLOT_VERTICES, indices, index_count);
}

bool strip_create_skinned_mesh(render_mesh *mesh, int piece) {
    if (!strip_create_mesh(mesh, nullptr, piece * FLEXIBLE_PIECE_SLOTS, FLEXIBLE_PIECE_SLOTS, 0)) {
        return false;
    }
    int first_bone = piece % FLEXIBLE_PIECES_PER_SKIN * FLEXIBLE_PIECE_BONES;
    for (int index = 0; index < mesh->vertex_count; index++) {
        render_vertex *vertex = &mesh->vertices[index];
        int ring = index / PROFILE_POINTS;
        vertex->position.x = 0;
        vertex->bones[0] = (uint8_t)(first_bone + ring / RINGS * (RINGS - 1) + ring % RINGS);
        vertex->weights[0] = 1;
    }
    mesh->skinned = true;
    mesh->radius = FLEXIBLE_PIECE_SLOTS * MB_SLOT_UNITS / 2.0F;
    return true;
}
