/* Converts a .tkl stage to a layout. The first pass reads the waypoints; the second adds the
 * objects. */
#include "core/formats/kind_text.h"
#include "core/formats/parser.h"
#include "core/formats/tkl_nodes.h"
#include "core/geometry/fixed.h"

#include <string.h>

enum { WAYPOINT_SLOTS = MB_SLOTS / MB_WAYPOINTS, WAYPOINT_DIGITS = 3 };
static_assert(MB_WAYPOINTS == UINT32_WIDTH,
              "found_waypoints must have exactly one bit per waypoint");

static const char WAYPOINT_PREFIX[] = "waypoint";
static const char GHOST_SUFFIX[] = "_switch";
static const char START_NODE[] = "player_kari";
static const char STRIP_NODE[] = "Mobius";

typedef struct tkl_importer {
    mb_vector waypoints[MB_WAYPOINTS];
    uint32_t found_waypoints;
    mb_tkl_hook hook;
    void *user;
    mb_layout *layout;
    bool has_start;
    int64_t object_offsets[MB_MAX_OBJECTS];
} tkl_importer;

static int parse_waypoint_index(const char *name) {
    size_t prefix = strlen(WAYPOINT_PREFIX);
    uint64_t index = 0;
    bool is_waypoint =
        strncmp(name, WAYPOINT_PREFIX, prefix) == 0 && strlen(name + prefix) == WAYPOINT_DIGITS &&
        string_view_parse_unsigned(string_view_from_string(name + prefix), 10, &index) &&
        index < MB_WAYPOINTS;
    return is_waypoint ? (int)index : MB_NONE;
}

static bool collect_waypoint(void *user, mb_tkl_node *node, mb_error *error) {
    tkl_importer *importer = user;
    int index = parse_waypoint_index(node->name);
    if (index == MB_NONE) {
        return true;
    }
    if (importer->found_waypoints >> index & 1U) {
        return mbi_set_token_error(error, MB_ERROR_TKL_REPEATED_NODE,
                                   string_view_from_string(node->name));
    }
    importer->found_waypoints |= 1U << index;
    importer->waypoints[index] = node->position;
    return true;
}

static bool check_track(const tkl_importer *importer, mb_error *error) {
    uint32_t missing = ~importer->found_waypoints;
    if (!importer->found_waypoints) {
        return mbi_set_error(error, MB_ERROR_TKL_NO_WAYPOINTS);
    }
    return !missing || mbi_set_number_error(error, MB_ERROR_TKL_MISSING_WAYPOINT,
                                            __builtin_ctz(missing), MB_NONE);
}

static mb_vector get_waypoint(const tkl_importer *importer, int index) {
    return importer->waypoints[(index + MB_WAYPOINTS) % MB_WAYPOINTS];
}

static int64_t get_squared_distance(mb_vector a, mb_vector b) {
    return vector_compute_dot(vector_subtract(a, b), vector_subtract(a, b));
}

/* Returns the slot nearest to `point`. Waypoint indices increase leftward, and slots rightward. */
static int find_nearest_slot(const tkl_importer *importer, mb_vector point) {
    int nearest = 0;
    for (int i = 1; i < MB_WAYPOINTS; i++) {
        if (get_squared_distance(point, get_waypoint(importer, i)) <
            get_squared_distance(point, get_waypoint(importer, nearest))) {
            nearest = i;
        }
    }
    bool lies_left = get_squared_distance(point, get_waypoint(importer, nearest + 1)) <
                     get_squared_distance(point, get_waypoint(importer, nearest - 1));
    int left_end = nearest + lies_left;
    mb_vector from = get_waypoint(importer, left_end);
    mb_vector segment = vector_subtract(get_waypoint(importer, left_end - 1), from);
    int64_t squared_length = vector_compute_dot(segment, segment);
    int64_t projection = vector_compute_dot(vector_subtract(point, from), segment);
    projection = projection < 0 ? 0 : projection > squared_length ? squared_length : projection;
    int slots =
        squared_length
            ? (int)((2 * projection * WAYPOINT_SLOTS + squared_length) / (2 * squared_length))
            : 0;
    return mb_slot_at((slots - WAYPOINT_SLOTS * left_end) * MB_SLOT_UNITS);
}

static bool import_node_by_name(tkl_importer *importer, const mb_tkl_node *node, mb_error *error) {
    if (parse_waypoint_index(node->name) != MB_NONE || strcmp(node->name, STRIP_NODE) == 0) {
        return true;
    }
    if (strcmp(node->name, START_NODE) == 0) {
        if (importer->has_start) {
            return mbi_set_token_error(error, MB_ERROR_TKL_REPEATED_NODE,
                                       string_view_from_string(node->name));
        }
        importer->has_start = true;
        importer->layout->start = node->slot;
        return true;
    }
    for (int kind = 0; kind < MB_KIND_COUNT; kind++) {
        const char *node_name = mbi_get_kind_text((mb_kind)kind).tkl_node_name;
        size_t length = strlen(node_name);
        const char *suffix =
            strncmp(node->name, node_name, length) == 0 ? node->name + length : nullptr;
        if (suffix && (!*suffix || strcmp(suffix, GHOST_SUFFIX) == 0)) {
            return mbi_add_object(importer->layout,
                                  (mb_object){(mb_kind)kind, node->slot, *suffix != '\0'}, error);
        }
    }
    return mbi_set_token_error(error, MB_ERROR_TKL_UNKNOWN_NODE,
                               string_view_from_string(node->name));
}

static bool import_node(void *user, mb_tkl_node *node, mb_error *error) {
    tkl_importer *importer = user;
    node->slot = find_nearest_slot(importer, node->position);
    /* Record this node's offset for every object that the hook or the default may add. */
    for (int i = importer->layout->object_count; i >= 0 && i < MB_MAX_OBJECTS; i++) {
        importer->object_offsets[i] = node->offset;
    }
    return (importer->hook && importer->hook(importer->user, node, importer->layout)) ||
           import_node_by_name(importer, node, error);
}

bool mb_tkl_read(mb_description *description, const void *bytes, size_t length, mb_tkl_hook hook,
                 void *user, mb_error *error) {
    mb_error ignored_error;
    error = error ? error : &ignored_error;
    mb_layout layout = {};
    tkl_importer importer = {.hook = hook, .user = user, .layout = &layout};
    mb_level level;
    if (mbi_visit_tkl_nodes(bytes, length, collect_waypoint, &importer, error) &&
        check_track(&importer, error) &&
        mbi_visit_tkl_nodes(bytes, length, import_node, &importer, error) &&
        mb_level_init(&level, &layout, error)) {
        *description = (mb_description){.layout = layout};
        return true;
    }
    /* An error that refers to no object is reported at the end of the file. */
    int object = error->object != MB_NONE ? error->object : error->other;
    if (error->offset == MB_NONE) {
        error->offset = object != MB_NONE ? importer.object_offsets[object] : (int64_t)length;
    }
    return false;
}
