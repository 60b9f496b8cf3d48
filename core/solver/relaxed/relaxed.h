/* The relaxation: an abstract game whose states are sets of concrete states. Every concrete play
 * maps to a relaxed path with no more throws, so the shortest relaxed plan is a lower bound, and a
 * relaxed dead end is a concrete dead end. docs/solver.md describes the abstraction. */
#ifndef CORE_SOLVER_RELAXED_RELAXED_H
#define CORE_SOLVER_RELAXED_RELAXED_H

#include "core/solver/gimmicks.h"
#include "core/solver/relaxed/zones.h"

/* An item packed as a face and the id of the set of slots where it may rest. Faces number the item
 * kinds so that opposites differ only in the lowest bit; face / 2 is the item pair. */
typedef uint16_t relaxed_item;
enum {
    /* The face that replaces those of each item pair with no remaining target. */
    INERT_FACE = __builtin_popcount(MB_ITEM_KIND_MASK),
    PAIR_COUNT = INERT_FACE / 2,
    NO_PAIR = PAIR_COUNT + 1,
    FACE_SHIFT = 12,
    MAX_SETS = 1 << FACE_SHIFT,
    ITEM_GONE = UINT16_MAX,
    SET_ANYWHERE = 0,
    SET_EMPTY = 1,
    SET_FIRST_HOME = 2 /* + the index of a ghost among the ghosts */
};

enum { REGION_CACHE_SIZE = 256, MAX_ROUTES = 6, DEAD_END = UINT8_MAX };

static_assert(MB_MAX_OBSTACLES * OBSTACLE_VALUE_BITS <= 64, "world must fit in a uint64_t");
static_assert(MB_MAX_OBSTACLES <= 32 && MB_MAX_ITEMS <= 32, "object masks must fit in a uint32_t");
static_assert(INERT_FACE < ITEM_GONE >> FACE_SHIFT, "a face must fit above FACE_SHIFT");

/* The precision with which play is modelled while the switch is on. Each level is tighter than the
 * previous one and has more states. The timed levels partition the slots on which an item can come
 * to rest into successively smaller cells. */
typedef enum timer_precision {
    UNTIMED,       /* the switch expires whenever the player chooses */
    TIMED_REGIONS, /* one cell per side of the player's region */
    TIMED_ZONES,   /* one cell per zone, and for a ghost one per backboard slot */
    TIMED_SLOTS,   /* one cell per backboard slot, and per slot for a ghost that can act */
    PRECISION_COUNT
} timer_precision;

/* The part of a state that exists only while the switch timer is tracked. */
typedef struct timer_state {
    interval window; /* the coordinates at which the player may be */
    int elapsed;     /* ticks since the press */
    /* True if tick `elapsed` still allows a step, but no second button press. */
    bool has_used_button;
    int drop_count; /* number of drops since the press, counted only up to the limit that uses it */
    int opening_wall; /* a wall that was started and is still closed, or MB_NONE */
    int opening_end;  /* the value of `elapsed` at which `opening_wall` opens */
} timer_state;

typedef struct relaxed_state {
    /* The obstacles' abstract values, OBSTACLE_VALUE_BITS for each; see solver_gimmick. */
    uint64_t world;
    /* The player's zone; the items' faces are those that they show with the player in this zone. */
    int zone;
    bool is_switch_on;
    /* Index in `items` of the held item, or MB_NONE; that item keeps its slot set from before the
     * lift. */
    int held;
    int resting_count;    /* the number of solid items that are not held */
    interval front_count; /* bounds on the number of resting solid items on the front */
    timer_state timer;
    relaxed_item items[MB_MAX_ITEMS]; /* ordinary items, then ghosts in the level's order */
} relaxed_state;

/* A count of hits for each item pair, one per byte, with their sum in the top byte. */
typedef uint64_t hit_counts;
enum { TOTAL_HITS_SHIFT = 56 };
static_assert(PAIR_COUNT * 8 <= TOTAL_HITS_SHIFT, "hit_counts must have a byte for each pair");
static_assert(MB_MAX_OBSTACLES * MAX_OBSTACLE_VALUE <= INT8_MAX, "a hit count must fit in 7 bits");

/* The zones that the player can walk to and return from, and the other data that depends only on
 * `world`, the switch and the player's zone. Index [1] of a pair is for an odd number of mirror
 * crossings. */
typedef struct reachable_region {
    uint64_t world;
    int zone;
    bool is_switch_on;

    uint32_t solid, blocking; /* masks of the solid obstacles and of the blocking obstacles */
    uint32_t inert_faces;
    slot_set uncovered; /* the slots of the whole track that no obstacle covers */

    uint64_t zones[2];
    slot_set standable[2];
    slot_set slots;     /* the union of `standable` */
    int canonical_zone; /* the lowest zone index, which identifies the region */

    int route_count; /* number of `routes`; MB_NONE until the heuristic needs them */
    hit_counts routes[MAX_ROUTES];
} reachable_region;

/* The slots from which an item can be thrown while the switch is on: [0] for one flight, and [1]
 * for a bounce. */
typedef struct throw_range {
    slot_set slots[2];
    /* For a ghost: the minimum dash distance, in units, from a press to its initial slot. */
    int home_units;
} throw_range;

/* Restrictions of timed play that make plans easier to execute. If any is set, the search proves no
 * bound. */
typedef struct timer_limits {
    int pause_ticks; /* idle ticks before each button press */
    int max_drops;   /* the limit on drops per press, or 0 for none */
} timer_limits;

typedef struct relaxed_model {
    const mb_level *level;
    timer_precision precision;
    timer_limits limits;
    bool is_saturating; /* whether a drop allows every arrangement; see mbi_emit_timed_releases */
    uint32_t unstarted_walls; /* obstacle mask of the walls that take their full time to open */

    int ordinary_count; /* the number of items that are not ghosts */
    /* The level's item index for each index in relaxed_state.items. */
    int level_items[MB_MAX_ITEMS];
    int item_limits[2];           /* for each side, the capacity minus the load of its obstacles */
    uint8_t faces[MB_KIND_COUNT]; /* the face of each item kind */
    mb_kind kinds[INERT_FACE];    /* the item kind of each face */
    uint32_t cancels[INERT_FACE + 1]; /* for each face, a mask of the faces that it destroys */
    uint32_t targets[INERT_FACE + 1]; /* for each face, a mask of the obstacles that it acts on */
    /* For each obstacle, the item pair that acts on it, or NO_PAIR. */
    uint8_t obstacle_pairs[MB_MAX_OBSTACLES];
    slot_set covers[MB_MAX_OBSTACLES];
    slot_set ghost_goal_slots; /* a superset of the slots from which a ghost goal can be touched */
    /* Masks of the obstacles of each category. */
    uint32_t blockers, breakables, gates, mirrors, hop_stoppers;
    bool has_border_wall; /* true if a closing wall can push the player across a side border */
    hit_counts item_totals;
    throw_range ranges[MB_MAX_ITEMS];
    uint32_t
        suppliers[MB_MAX_OBSTACLES]; /* for each obstacle, a mask of the items that may act on it */
    uint32_t useful_items;           /* the union of `suppliers` */
    uint32_t distant_ghosts; /* mask of the ghost items that cannot be reached before the switch
                                expires */
    uint32_t set_generation;
    bool is_region_cached[REGION_CACHE_SIZE];

    zone_graph graph;
    int pad_zone;
    int set_count;
    slot_set sets[MAX_SETS];
    uint8_t set_sizes[MAX_SETS][2]; /* the number of slots of each set on each side */
    uint16_t set_buckets[2 * MAX_SETS];
    reachable_region regions[REGION_CACHE_SIZE];
} relaxed_model;

static inline int get_obstacle_value(uint64_t world, int obstacle) {
    return (int)(world >> (OBSTACLE_VALUE_BITS * obstacle) & MAX_OBSTACLE_VALUE);
}

static inline uint64_t replace_obstacle_value(uint64_t world, int obstacle, int value) {
    const int change = get_obstacle_value(world, obstacle) ^ value;
    return world ^ (uint64_t)change << (OBSTACLE_VALUE_BITS * obstacle);
}

static inline relaxed_item make_relaxed_item(int face, int set_id) {
    return (relaxed_item)(face << FACE_SHIFT | set_id);
}

static inline int get_item_face(relaxed_item item) {
    return item >> FACE_SHIFT;
}

static inline int get_item_set_id(relaxed_item item) {
    return item == ITEM_GONE ? SET_EMPTY : item % MAX_SETS;
}

static inline slot_set get_item_slots(const relaxed_model *model, relaxed_item item) {
    return model->sets[get_item_set_id(item)];
}

static inline int flip_face_if(int face, bool condition) {
    return face < INERT_FACE ? face ^ (int)condition : face;
}

static inline int get_ghost_home(const relaxed_model *model, int item) {
    return model->level->items[model->level_items[item]].slot;
}

/* Items below the returned index are solid in `state`, unless they are gone. */
static inline int count_solid_items(const relaxed_model *model, const relaxed_state *state) {
    return state->is_switch_on ? model->level->item_count : model->ordinary_count;
}

static inline bool is_timer_tracked(const relaxed_model *model, const relaxed_state *state) {
    return model->precision != UNTIMED && state->is_switch_on;
}

static inline bool is_mirror_boundary(const relaxed_model *model, int zone, int direction) {
    const int obstacle = model->graph.zones[zone].boundaries[direction];
    return obstacle != MB_NONE && (model->mirrors >> obstacle & 1U);
}

static inline int count_dash_ticks(int units) {
    return (units + MB_DASH_UNITS - 1) / MB_DASH_UNITS;
}

/* Declarations for relaxed.c. */
void mbi_init_relaxed_model(relaxed_model *model, const mb_level *level);
/* Resets the set ids if few remain, which invalidates every existing relaxed_item. */
void mbi_reclaim_set_ids(relaxed_model *model);
/* Replaces the set of `state->items[item]` with `slots`, or with a superset if no id is left. */
void mbi_set_item_slots(relaxed_model *model, relaxed_state *state, int item, slot_set slots);
uint64_t mbi_encode_world(const mb_level *level, const mb_state *real);
/* Returns the smallest relaxed state that contains `real`, in which the player must be free. It is
 * not canonical. Also sets `model->unstarted_walls`. */
relaxed_state mbi_make_relaxed_state(relaxed_model *model, const mb_state *real);

/* Declarations for ranges.c. */
/* Sets `ranges` and the item masks that follow it in `model`. */
void mbi_compute_ranges(relaxed_model *model);

/* Declarations for regions.c. */
/* Returns the player's region in `state`. The result is valid until the next call. */
reachable_region *mbi_get_region(relaxed_model *model, const relaxed_state *state);
/* Returns whether the player can walk from `zone` into its neighbor in `direction`. */
bool mbi_can_cross(const relaxed_model *model, const reachable_region *region, int zone,
                   int direction);
/* Returns the slots to which an item can hop from `zone`, including covered ones. */
slot_set mbi_get_hop_slots(const relaxed_model *model, const reachable_region *region, int zone);

/* Declarations for load.c. Each function narrows `state->front_count`, and returns false if no
 * value remains. */
/* Applies the bounds that follow from the items' slot sets. */
bool mbi_clamp_load(const relaxed_model *model, relaxed_state *state);
/* Requires the number of resting items on `side` to be within `count`. */
bool mbi_require_count(relaxed_state *state, int side, interval count);
bool mbi_require_space(const relaxed_model *model, relaxed_state *state, int side);
bool mbi_require_full_side(const relaxed_model *model, relaxed_state *state, int side);
/* Removes `item` from the resting items of `side`; the caller makes it held or gone. */
bool mbi_remove_resting_item(const relaxed_model *model, relaxed_state *state, int item, int side);
/* Puts the held item to rest on one of `slots`, which are all on one side. */
void mbi_place_held_item(relaxed_model *model, relaxed_state *state, slot_set slots);
/* Like mbi_place_held_item, but the set also keeps the slots of `region` that it had before the
 * lift. The load stays exact, and drops that gain nothing lead to the same state. */
void mbi_drop_held_item(relaxed_model *model, relaxed_state *state, const reachable_region *region,
                        slot_set slots);

/* Declarations for canonicalize.c. */
void mbi_flip_items(const relaxed_model *model, relaxed_state *state);
/* Turns the switch on or off, which returns the ghosts to their initial slots. */
void mbi_set_switch(relaxed_model *model, relaxed_state *state, bool is_on);
/* Returns the slots on which `item` could rest if no other item were there. */
slot_set mbi_get_open_slots(const relaxed_model *model, const relaxed_state *state,
                            const reachable_region *region, int item);
/* Closes the empty-handed `state` under carrying items within `region`. */
void mbi_spread_items(relaxed_model *model, relaxed_state *state, const reachable_region *region);
/* Returns an item outside `region` whose side the precision requires to be chosen, or MB_NONE. */
int mbi_find_unsided_item(const relaxed_model *model, const relaxed_state *state,
                          const reachable_region *region);
/* Without a tracked timer, closes `state` under walking and carrying items within its region. */
void mbi_canonicalize_state(relaxed_model *model, relaxed_state *state);

/* Declarations for heuristic.c. */
/* Returns a lower bound on the remaining throws, or DEAD_END. */
int mbi_estimate_throws(relaxed_model *model, const relaxed_state *state);
/* Returns a mask of the zones to which the reachable items could open a route. */
uint64_t mbi_find_supplied_zones(const relaxed_model *model, const relaxed_state *state);
/* Returns an obstacle that separates the player from every goal and that too few reachable items
 * can act on, or MB_NONE. */
int mbi_find_unsupplied_barrier(const relaxed_model *model, const relaxed_state *state);

#endif
