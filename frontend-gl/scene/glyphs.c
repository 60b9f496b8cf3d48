/* Meshes of digits and symbols, built from strokes with round caps. */
#include "frontend-gl/scene/ease.h"
#include "frontend-gl/scene/shapes.h"

enum { GRID = 8, PEN_STEPS = 4, DISC_STEPS = 14, MAX_VERTICES = 256 };
static constexpr float PEN_RADIUS = 0.13F;

/* Each pair of digits is a grid point (x, y upwards); a slash starts a new polyline. */
static const char *const STROKES[GLYPH_COUNT] = {
    "30 21 27 38 58 67 61 50 30",
    "36 58 50",
    "27 38 58 67 65 21 20 60",
    "27 38 58 67 65 54 44/54 63 61 50 30 21",
    "48 23 22 62/55 50",
    "68 28 25 55 64 61 50 30 21",
    "58 48 25 21 30 50 61 63 54 24",
    "28 68 67 30",
    "34 25 27 38 58 67 65 54 34 23 21 30 50 61 63 54",
    "30 40 63 67 58 38 27 25 34 64",
    [GLYPH_DISC] = "44 44",
    [GLYPH_CROSS] = "11 77/17 71",
    [GLYPH_TICK] = "04 31 87",
    [GLYPH_ARROW] = "48 40/13 40 73",
    [GLYPH_QUESTION] = "27 38 58 67 66 44 43/40 40",
    [GLYPH_EXCLAMATION] = "48 43/40 40",
};

typedef struct glyph_builder {
    render_vertex vertices[MAX_VERTICES];
    uint32_t indices[3 * MAX_VERTICES];
    int vertex_count, index_count;
} glyph_builder;

static vec3s parse_grid_point(const char *digits) {
    return make_vec3((float)(digits[0] - '0') / GRID - 0.5F, (float)(digits[1] - '0') / GRID - 0.5F,
                     0);
}

/* Appends `position` to the triangle fan that starts at the vertex index `first`. */
static void add_fan_vertex(glyph_builder *shape, uint32_t first, vec3s position) {
    uint32_t index = (uint32_t)shape->vertex_count++;
    shape->vertices[index] = (render_vertex){
        .position = position, .normal = make_vec3(0, 0, 1), .colour = make_vec3(1, 1, 1)};
    if (index >= first + 2) {
        shape->indices[shape->index_count++] = first;
        shape->indices[shape->index_count++] = index - 1;
        shape->indices[shape->index_count++] = index;
    }
}

/* Adds a capsule from `from` to `to` as a triangle fan. */
static void add_stroke(glyph_builder *shape, vec3s from, vec3s to, float radius, int steps) {
    float heading = atan2f(to.y - from.y, to.x - from.x);
    uint32_t first = (uint32_t)shape->vertex_count;
    for (int corner = 0; corner < 2 * (steps + 1); corner++) {
        bool behind = corner > steps;
        float angle = heading + ((float)(corner - behind) / (float)steps - 0.5F) * FULL_TURN / 2;
        add_fan_vertex(
            shape, first,
            glms_vec3_muladds(make_vec3(cosf(angle), sinf(angle), 0), radius, behind ? from : to));
    }
}

bool glyph_create_mesh(render_mesh *mesh, glyph symbol) {
    glyph_builder shape = {};
    bool disc = symbol == GLYPH_DISC;
    for (const char *point = STROKES[symbol]; point[2]; point += 3) {
        if (point[2] == ' ') {
            add_stroke(&shape, parse_grid_point(point), parse_grid_point(point + 3),
                       disc ? 1 : PEN_RADIUS, disc ? DISC_STEPS : PEN_STEPS);
        }
    }
    return mesh_create(mesh, shape.vertices, shape.vertex_count, shape.indices, shape.index_count);
}

bool panel_create_mesh(render_mesh *mesh, float aspect) {
    enum { CORNER_POINTS = 7 };
    const float radius = 0.1F; /* corner radius, as a fraction of the height */
    glyph_builder shape = {};
    for (int index = 0; index < 4 * CORNER_POINTS; index++) {
        int corner = index / CORNER_POINTS;
        float angle =
            ((float)corner + (float)(index % CORNER_POINTS) / (CORNER_POINTS - 1)) * FULL_TURN / 4;
        float x = (corner % 3 == 0 ? 1.0F : -1.0F) * (aspect / 2 - radius) + radius * cosf(angle);
        float y = (corner < 2 ? 1.0F : -1.0F) * (0.5F - radius) + radius * sinf(angle);
        add_fan_vertex(&shape, 0, make_vec3(x / aspect, y, 0));
    }
    return mesh_create(mesh, shape.vertices, shape.vertex_count, shape.indices, shape.index_count);
}
