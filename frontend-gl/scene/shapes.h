/* Procedurally generated meshes. */
#ifndef SCENE_SHAPES_H
#define SCENE_SHAPES_H

#include "frontend-gl/assets/mesh.h"
#include "frontend-gl/scene/track_spline.h"

enum {
    STRIP_PIECES = 16,
    FLEXIBLE_PIECE_SLOTS = 4,
    FLEXIBLE_PIECES = MB_SLOTS / FLEXIBLE_PIECE_SLOTS,
    FLEXIBLE_PIECE_BONES = 2 * FLEXIBLE_PIECE_SLOTS + 1, /* one bone for each half-slot boundary */
    FLEXIBLE_PIECES_PER_SKIN = 3
};

/* Flat symbols in the XY plane, about 1 high and centred on the origin. 0 to 9 are the digits. */
typedef enum glyph {
    GLYPH_DISC = 10,
    GLYPH_CROSS,
    GLYPH_TICK,
    GLYPH_ARROW, /* an arrow that points down */
    GLYPH_QUESTION,
    GLYPH_EXCLAMATION,
    GLYPH_COUNT
} glyph;

/* Builds one face of the strip and its half of both edges for `slots` slots from `first_slot`,
 * offset by `swell` units along the normals. If `spline` is nullptr, every slot is straight and
 * centred on the origin. */
bool strip_create_mesh(render_mesh *mesh, const track_spline *spline, int first_slot, int slots,
                       float swell);
/* Builds the skinned strip segment with index `piece`. Each bone is the frame of one cross-section,
 * relative to the segment's centre. FLEXIBLE_PIECES_PER_SKIN consecutive segments use consecutive
 * bones of a skin. */
bool strip_create_skinned_mesh(render_mesh *mesh, int piece);
/* Builds a unit square in the XY plane whose rounded corners are circular once the square is scaled
 * to the width-to-height ratio `aspect`. */
bool panel_create_mesh(render_mesh *mesh, float aspect);
bool glyph_create_mesh(render_mesh *mesh, glyph symbol);

#endif
