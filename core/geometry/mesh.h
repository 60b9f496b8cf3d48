/* The vertex order within one ring of the mesh. Each face has a vertex on its centre line;
 * otherwise the twist would create a ridge across the player's path in every section. */
#ifndef CORE_GEOMETRY_MESH_H
#define CORE_GEOMETRY_MESH_H

#include "mobyrinth.h"

enum { TOP_NEAR, TOP_MIDDLE, TOP_FAR, BOTTOM_FAR, BOTTOM_MIDDLE, BOTTOM_NEAR };
enum { LAP_UNITS = MB_TRACK_UNITS / 2, SECTION_UNITS = LAP_UNITS / MB_STRIP_SECTIONS };

static inline mb_vector vector_compute_min(mb_vector a, mb_vector b) {
    return (mb_vector){a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y, a.z < b.z ? a.z : b.z};
}

static inline mb_vector vector_compute_max(mb_vector a, mb_vector b) {
    return (mb_vector){a.x > b.x ? a.x : b.x, a.y > b.y ? a.y : b.y, a.z > b.z ? a.z : b.z};
}

#endif
