/* The strip's geometry: its waypoints, its mesh, and the pose at a position. */
#include "core/geometry/fixed.h"
#include "core/geometry/mesh.h"

enum {
    WAYPOINT_UNITS = MB_TRACK_UNITS / MB_WAYPOINTS,
    /* The ray's half length; a chord between waypoints is up to 30 units from the surface. */
    SNAP_UNITS = 100
};

/* Returns the pose at `position` on the circle at the core of the strip. One lap is a full turn and
 * a half twist. */
static mb_pose get_centreline_pose(int position) {
    const mb_rotation turn =
        mbi_make_axis_rotation((mb_vector){0, 0, -MB_ONE}, 2 * position, LAP_UNITS);
    const mb_rotation twist =
        mbi_make_axis_rotation((mb_vector){MB_ONE, 0, 0}, position, LAP_UNITS);
    const mb_vector origin = {0, 0, 0};
    const mb_vector point =
        vector_translate(origin, mbi_make_pose(origin, turn).up, MB_STRIP_RADIUS);
    return mbi_make_pose(point, mbi_rotation_multiply(turn, twist));
}

static void compute_ring_vertices(mb_vector *ring, const mb_pose *centreline) {
    ring[TOP_MIDDLE] = vector_translate(centreline->point, centreline->up, MB_STRIP_THICKNESS / 2);
    ring[BOTTOM_MIDDLE] =
        vector_translate(centreline->point, centreline->up, -MB_STRIP_THICKNESS / 2);
    ring[TOP_NEAR] = vector_translate(ring[TOP_MIDDLE], centreline->across, MB_STRIP_WIDTH / 2);
    ring[TOP_FAR] = vector_translate(ring[TOP_MIDDLE], centreline->across, -MB_STRIP_WIDTH / 2);
    ring[BOTTOM_NEAR] =
        vector_translate(ring[BOTTOM_MIDDLE], centreline->across, MB_STRIP_WIDTH / 2);
    ring[BOTTOM_FAR] =
        vector_translate(ring[BOTTOM_MIDDLE], centreline->across, -MB_STRIP_WIDTH / 2);
}

static void compute_section_bounds(mb_track *track, int section) {
    mb_vector low = track->corners[section][0], high = low;
    for (int ring = section; ring <= section + 1; ring++) {
        for (int corner = 0; corner < MB_RING_CORNERS; corner++) {
            low = vector_compute_min(low, track->corners[ring][corner]);
            high = vector_compute_max(high, track->corners[ring][corner]);
        }
    }
    track->section_low[section] = low;
    track->section_high[section] = high;
}

void mb_track_init(mb_track *track) {
    for (int i = 0; i < MB_WAYPOINTS; i++) {
        mb_pose pose = get_centreline_pose(i * WAYPOINT_UNITS);
        pose.point = vector_translate(pose.point, pose.up, MB_STRIP_THICKNESS / 2);
        track->waypoints[i] = pose;
    }
    for (int ring = 0; ring <= MB_STRIP_SECTIONS; ring++) {
        const mb_pose centreline = get_centreline_pose(ring * SECTION_UNITS);
        compute_ring_vertices(track->corners[ring], &centreline);
    }
    for (int section = 0; section < MB_STRIP_SECTIONS; section++) {
        compute_section_bounds(track, section);
    }
}

mb_pose mb_track_pose(const mb_track *track, int position) {
    position = mb_position_wrap(position);
    const int offset = position % WAYPOINT_UNITS;
    const mb_pose *before = &track->waypoints[position / WAYPOINT_UNITS];
    const mb_pose *after = &track->waypoints[(position / WAYPOINT_UNITS + 1) % MB_WAYPOINTS];
    const mb_vector chord = vector_subtract(after->point, before->point);
    mb_pose pose = mbi_make_pose(
        vector_add(before->point, vector_scale(chord, offset, WAYPOINT_UNITS)),
        mbi_rotation_slerp(before->rotation, after->rotation, offset, WAYPOINT_UNITS));
    mb_hit ground = {.point = pose.point};
    mb_track_cast(track, vector_translate(pose.point, pose.up, SNAP_UNITS),
                  vector_translate(pose.point, pose.up, -SNAP_UNITS), &ground);
    pose.point = ground.point;
    return pose;
}
