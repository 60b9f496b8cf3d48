/* A floating-point reference for the geometry, using different algorithms. Lengths are in units. */
#ifndef TESTS_CORE_GEOMETRY_REFERENCE_H
#define TESTS_CORE_GEOMETRY_REFERENCE_H

#include "mobyrinth.h"

typedef struct vector {
    double x, y, z;
} vector;

/* A coordinate frame whose axes are along the track, up, and across the track. */
typedef struct frame {
    vector point, axes[3];
} frame;

typedef struct oriented_box {
    frame centre;
    double half[3];
} oriented_box;

/* Returns a + b * factor. */
vector add_scaled_vector(vector a, vector b, double factor);
double compute_dot(vector a, vector b);
vector convert_point(mb_vector point);
vector convert_direction(mb_vector direction);

/* Returns the frame at `position` on the exact Möbius strip. */
frame compute_analytic_frame(double position);
/* Returns the frame at `position`, interpolated between waypoints and projected onto the exact
 * strip. */
frame compute_reference_frame(int position);
/* Returns the fraction of the segment at its first intersection with `track`; above 1 if there is
 * none. */
double cast_reference_segment(const mb_track *track, vector from, vector to);

oriented_box make_box_on_frame(frame ground, mb_size size);
oriented_box convert_box(const mb_box *box, double margin_units);
/* Returns whether `a` and `b` overlap, by clipping the edges of each against the other. */
bool has_reference_overlap(oriented_box a, oriented_box b);

#endif
