/* libmobyrinth: the rules, file formats and solver of Mobyrinth.
 *
 * Fill in or read an mb_description, validate its layout with mb_level_init, initialize an mb_state
 * with mb_state_start, and call mb_step once per tick. Only the file readers and writers allocate
 * memory. The library has no global state, so any function may run on any thread, and threads may
 * share an mb_level. Every enum has the size of an int. "man" in an identifier means the player
 * character. */
#ifndef MOBYRINTH_H
#define MOBYRINTH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MB_VERSION "0.1.0"
/* Incremented when a struct or a function signature in this header changes. */
#define MB_ABI_VERSION 1
/* Incremented only when the same inputs produce a different outcome. */
#define MB_RULES_VERSION 1

/* Accessors for MB_VERSION, MB_ABI_VERSION and the sizes in bytes of mb_description, mb_level and
 * mb_state as the library was compiled, for bindings that cannot read macros or use sizeof. */
const char *mb_version(void);
int mb_abi_version(void);
size_t mb_description_size(void);
size_t mb_level_size(void);
size_t mb_state_size(void);

/* ---- Time, track and kinds ---- */

enum {
    MB_TICKS_PER_SECOND = 60,
    MB_TRACK_UNITS = 19200, /* positions are 0 to MB_TRACK_UNITS - 1, increasing rightward */
    MB_SLOTS = 96,
    MB_SLOT_UNITS = 200,
    MB_BACK_FIRST_SLOT = 24,
    MB_BACK_LAST_SLOT = 71,
    MB_NONE = -1, /* no slot, item or obstacle */

    MB_MAX_ITEMS = 32,
    MB_MAX_OBSTACLES = 32,
    MB_DEFAULT_CAPACITY = 5,
    MB_MAX_CAPACITY = 64,
    MB_DEFAULT_SWITCH_SECONDS = 10,
    MB_MAX_SWITCH_SECONDS = 600,

    MB_WALK_UNITS = 16, /* all speeds are in units per tick */
    MB_DASH_UNITS = 48,
    MB_LIFT_TICKS = 27,
    MB_FLIGHT_TICKS = 30, /* the duration of a throw, bounce or hop */
    MB_STUN_TICKS = 90,
    MB_KNOCK_TICKS = 30,
    MB_KNOCK_UNITS = 20,
    MB_FLAME_LIVES = 3,
    MB_WALL_RISE_TICKS = 180,
    MB_WALL_RISE_UNITS = 600,
    MB_WALL_CLEAR_UNITS = 150, /* a wall blocks below this height */
    MB_UFO_UNITS = 20,
    MB_BEAM_TICKS = 90, /* the duration of each off and on phase of the beam */
    MB_BEAM_REACH_UNITS = 55,
    /* The period of the UFO: after three laps its position and beam repeat, and the beam has passed
     * over every position. */
    MB_UFO_CYCLE_TICKS = 3 * MB_TRACK_UNITS / MB_UFO_UNITS,
    MB_RIDE_TICKS = 240
};

typedef enum mb_side { MB_FRONT, MB_BACK } mb_side;

/* The id of a kind is part of level hashes, so it never changes. A new kind, item or obstacle,
 * takes the next id and a line in one of the two lists below. */
typedef enum mb_kind {
    MB_NO_KIND = -1,
    MB_WATER = 0,
    MB_FIRE = 1,
    MB_HAMMER = 2,
    MB_NAIL = 3,
    MB_KEY = 4,
    MB_LOCK = 5,
    MB_RUN = 6,
    MB_STOP = 7,
    MB_LEFT = 8,
    MB_RIGHT = 9,
    MB_GOAL = 10,
    MB_BOX = 11,
    MB_PADLOCK = 12,
    MB_FLAME = 13,
    MB_WALL = 14,
    MB_ONEWAY_LEFT = 15,
    MB_ONEWAY_RIGHT = 16,
    MB_MIRROR = 17,
    MB_SWITCH = 18,
    MB_UFO = 19,
    MB_KIND_COUNT,
    /* The number of consecutive item ids that start at 0. Use mb_kind_is_item to classify a
     * kind. */
    MB_ITEM_KIND_COUNT = MB_GOAL
} mb_kind;

/* Each list expands X(constant, name) for its kinds in order of id. `name` is the kind's name in
 * level files, as a token, so that a table of `name##_descriptor` fails to compile if one is
 * missing. MB_FOR_EACH_KIND lists the items, then the obstacles. */
/* clang-format off */
#define MB_FOR_EACH_ITEM_KIND(X) \
    X(MB_WATER, water) \
    X(MB_FIRE, fire) \
    X(MB_HAMMER, hammer) \
    X(MB_NAIL, nail) \
    X(MB_KEY, key) \
    X(MB_LOCK, lock) \
    X(MB_RUN, run) \
    X(MB_STOP, stop) \
    X(MB_LEFT, left) \
    X(MB_RIGHT, right)
#define MB_FOR_EACH_OBSTACLE_KIND(X) \
    X(MB_GOAL, goal) \
    X(MB_BOX, box) \
    X(MB_PADLOCK, padlock) \
    X(MB_FLAME, flame) \
    X(MB_WALL, wall) \
    X(MB_ONEWAY_LEFT, oneway_left) \
    X(MB_ONEWAY_RIGHT, oneway_right) \
    X(MB_MIRROR, mirror) \
    X(MB_SWITCH, switch) \
    X(MB_UFO, ufo)
/* clang-format on */
#define MB_FOR_EACH_KIND(X) MB_FOR_EACH_ITEM_KIND(X) MB_FOR_EACH_OBSTACLE_KIND(X)

/* A kind mask is a uint32_t with the bit `1 << kind` set for each kind in it. */
enum { MB_MAX_KINDS = 32 };
#define MB_OR_KIND_BIT(constant, name) | 1U << (constant)
#define MB_ITEM_KIND_MASK (0U MB_FOR_EACH_ITEM_KIND(MB_OR_KIND_BIT))
#define MB_OBSTACLE_KIND_MASK (0U MB_FOR_EACH_OBSTACLE_KIND(MB_OR_KIND_BIT))
#define MB_GATE_KIND_MASK (1U << MB_ONEWAY_LEFT | 1U << MB_ONEWAY_RIGHT)

/* Returns whether `kind` is in `kind_mask`; false if `kind` is out of range. */
static inline bool mb_kind_is_in_mask(mb_kind kind, uint32_t kind_mask) {
    return (unsigned)kind < (unsigned)MB_KIND_COUNT && (kind_mask >> kind & 1U) != 0;
}

/* Returns whether `kind` is an item, which the player can lift. */
static inline bool mb_kind_is_item(mb_kind kind) {
    return mb_kind_is_in_mask(kind, MB_ITEM_KIND_MASK);
}

/* Returns whether `kind` is a one-way gate of either direction. */
static inline bool mb_kind_is_gate(mb_kind kind) {
    return mb_kind_is_in_mask(kind, MB_GATE_KIND_MASK);
}

/* The dimensions of a collision box, in units. */
typedef struct mb_size {
    int32_t along, high, across;
} mb_size;

typedef struct mb_kind_info {
    char name[16]; /* the key used in level files */
    mb_size size;
    /* The number of slots covered on each side of its slot; -1 if it covers none. */
    int32_t cover_radius;
    uint32_t acts_on; /* the kind mask of the targets that a landing item acts on */
    int32_t lives;    /* the number of hits that remove it; 0 if it is unbreakable */
    bool is_item;
    bool can_be_ghost;
    bool blocks;     /* its collision box stops the player */
    bool stops_hops; /* a repelled item never passes its centre */
} mb_kind_info;

/* Returns the properties of `kind`, or NULL if `kind` is out of range. */
const mb_kind_info *mb_kind_about(mb_kind kind);
/* Returns the name of `kind` in level files, or "none" if `kind` is out of range. */
const char *mb_kind_name(mb_kind kind);
/* Returns the kind that `item` flips into, or MB_NO_KIND if `item` is not an item. */
mb_kind mb_kind_opposite(mb_kind item);
/* Returns the dimensions of the player's collision box. */
mb_size mb_man_size(void);

/* Returns the slot nearest to `position`, which is reduced modulo MB_TRACK_UNITS. */
int mb_slot_at(int position);
/* Returns the slot on the reverse face from `slot`, which is reduced modulo MB_SLOTS. */
int mb_slot_beneath(int slot);
/* Returns the side that contains `slot`, which is reduced modulo MB_SLOTS. */
mb_side mb_slot_side(int slot);
/* Returns `position` modulo MB_TRACK_UNITS, in the range 0 to MB_TRACK_UNITS - 1. */
int mb_position_wrap(int position);
/* Returns the shortest signed offset, in units, from position `from` to position `to`. Positive is
 * rightward, which also wins a tie. */
int mb_position_offset(int from, int to);

/* The inclusive range of player positions that touch an object, as offsets in units from the centre
 * of the object's slot. */
typedef struct mb_reach {
    int16_t first, last;
} mb_reach;

/* Returns the contact range of `kind` on `slot`, precomputed from the geometry. The range is empty
 * (first > last) for MB_UFO, which has no collision box, and for an invalid `kind`. */
mb_reach mb_kind_reach(mb_kind kind, int slot);

/* ---- Errors ---- */

/* The comment after each code lists the fields of mb_error that the code sets. */
typedef enum mb_error_code {
    MB_OK,
    /* Errors from mb_level_init. `object` and `other` are indices into mb_layout.objects. */
    MB_ERROR_NO_GOAL,
    MB_ERROR_BAD_KIND,           /* sets `object` */
    MB_ERROR_BAD_SLOT,           /* sets `object`, `kind`, `slot` */
    MB_ERROR_BAD_START,          /* sets `slot` */
    MB_ERROR_BAD_CAPACITY,       /* sets `number`, `limit` */
    MB_ERROR_BAD_SWITCH_SECONDS, /* sets `number`, `limit` */
    MB_ERROR_TOO_MANY_ITEMS,     /* sets `object`, `limit` */
    MB_ERROR_TOO_MANY_OBSTACLES, /* sets `object`, `limit` */
    MB_ERROR_SECOND_UFO,         /* sets `object`, `other` */
    MB_ERROR_CANNOT_BE_GHOST,    /* sets `object` */
    MB_ERROR_NO_SWITCH,          /* sets `object` to the first ghost */
    MB_ERROR_TOO_CLOSE,          /* sets `object`, `other`, `limit` (minimum slot distance) */
    MB_ERROR_SHARED_SLOT,        /* sets `object`, `other` */
    MB_ERROR_COVERED,            /* sets `object` (an item or the pad), `other` */
    MB_ERROR_START_COVERED,      /* sets `slot`, `other` */
    MB_ERROR_OVER_CAPACITY,      /* sets `object` (first excess), `number` (load), `limit` */
    /* Errors from mb_generate. */
    MB_ERROR_BAD_THROWS,        /* sets `number`, `limit` */
    MB_ERROR_TOO_FEW_THROWS,    /* sets `number` (requested), `limit` (the kinds' minimum) */
    MB_ERROR_NO_LEVEL_FOUND,    /* sets `limit` to the number of attempts */
    MB_ERROR_TOO_LITTLE_MEMORY, /* sets `limit` to the required size in bytes */
    /* Errors from the readers, which also return those of mb_level_init. Each sets `line` or
     * `offset`. */
    MB_ERROR_OUT_OF_MEMORY,
    MB_ERROR_FILE_TOO_LARGE, /* sets `limit`, in MiB */
    MB_ERROR_NOT_TEXT,
    MB_ERROR_BAD_LINE,
    MB_ERROR_LONG_KEY,
    MB_ERROR_NEWER_FORMAT,       /* sets `number`, `limit` */
    MB_ERROR_NO_SECTION,         /* sets `key` */
    MB_ERROR_UNKNOWN_SECTION,    /* sets `word`, `suggestion` */
    MB_ERROR_UNKNOWN_KEY,        /* sets `word`, `suggestion` */
    MB_ERROR_UNKNOWN_KIND,       /* sets `word`, `suggestion` */
    MB_ERROR_UNKNOWN_BUTTON,     /* sets `word`, `suggestion` */
    MB_ERROR_WRONG_SECTION,      /* sets `key`, `suggestion` (the correct section) */
    MB_ERROR_REPEATED_KEY,       /* sets `key`, `number` (the earlier line) */
    MB_ERROR_NOT_A_NUMBER,       /* sets `key`, `word`, `number` (minimum), `limit` (maximum) */
    MB_ERROR_NOT_A_SLOT,         /* sets `word` */
    MB_ERROR_NO_SLOTS,           /* sets `key` */
    MB_ERROR_TEXT_TOO_LONG,      /* sets `key`, `limit` (in bytes) */
    MB_ERROR_BAD_LANGUAGE,       /* sets `word` */
    MB_ERROR_TOO_MANY_LANGUAGES, /* sets `limit` */
    MB_ERROR_NO_LEVEL,           /* the file has only [inputs], but a level is required */
    MB_ERROR_NOT_A_TICK,         /* sets `word`, `limit` */
    MB_ERROR_TICK_NOT_RISING,    /* sets `number`, `limit` (the previous tick) */
    MB_ERROR_NO_END,
    MB_ERROR_END_NOT_ALONE,
    MB_ERROR_AFTER_END,
    MB_ERROR_NOT_A_RESULT, /* sets `word` */
    MB_ERROR_NOT_A_HASH,   /* sets `word` */
    MB_ERROR_TKL_VERSION,  /* sets `number`, `limit` */
    MB_ERROR_TKL_CUT_SHORT,
    MB_ERROR_TKL_BAD_COUNT, /* sets `number` */
    MB_ERROR_TKL_BAD_NAME,
    MB_ERROR_TKL_BAD_POSE, /* sets `word` */
    MB_ERROR_TKL_EXTRA_BYTES,
    MB_ERROR_TKL_NO_WAYPOINTS,
    MB_ERROR_TKL_MISSING_WAYPOINT, /* sets `number` */
    MB_ERROR_TKL_REPEATED_NODE,    /* sets `word` */
    MB_ERROR_TKL_UNKNOWN_NODE,     /* sets `word` */
    /* Errors from reading a share code. Each sets `line`. */
    MB_ERROR_CODE_CUT_SHORT,
    MB_ERROR_CODE_DAMAGED,   /* the checksum does not match */
    MB_ERROR_CODE_MALFORMED, /* the checksum matches, but a record is invalid */
    MB_ERROR_CODE_NEWER,     /* the code uses a version, kind or required key of a later release */
    MB_ERROR_SEVERAL_CODES,
    /* Warnings, from mb_description_list_warnings. The file is still read. */
    MB_WARNING_DATA_IN_COMMENT, /* sets `key`, `word` (the comment) */
    MB_ERROR_CODE_COUNT
} mb_error_code;

/* Fields that `code` does not use are MB_NONE, except `line` (0) and the strings (empty). */
typedef struct mb_error {
    mb_error_code code;
    int32_t line;   /* the 1-based line number in a text file */
    int64_t offset; /* the byte offset in a .tkl file */
    int32_t object, slot;
    mb_kind kind;
    int32_t other, other_slot;
    mb_kind other_kind;
    int64_t number, limit;
    char word[64];       /* the offending text, truncated and escaped for printing */
    char key[32];        /* the key on that line, truncated and escaped */
    char suggestion[32]; /* the most similar valid keyword */
} mb_error;

/* Returns an error with `code` and every other field unset. */
mb_error mb_error_of(mb_error_code code);
/* Returns the stable identifier of `code`, such as "too_close", for translations and scripts. */
const char *mb_error_name(mb_error_code code);
/* Writes the English message for `error`, without file name or line number, to `text`, which has
 * `size` bytes. Returns the untruncated length, as snprintf does. */
int mb_error_text(const mb_error *error, char *text, size_t size);

/* ---- Levels ---- */

enum {
    MB_MAX_OBJECTS = MB_MAX_ITEMS + MB_MAX_OBSTACLES,
    MB_MAX_LANGUAGES = 16,
    MB_LANGUAGE_BYTES = 16, /* each size includes the terminating NUL */
    MB_NAME_BYTES = 512,
    MB_TIP_BYTES = 2048,
    MB_SKY_BYTES = 128
};

typedef struct mb_object {
    mb_kind kind;
    int32_t slot;
    bool ghost;
} mb_object;

/* The name and tip of a level in one language, in UTF-8. */
typedef struct mb_wording {
    char language[MB_LANGUAGE_BYTES]; /* the language code; empty for keys without a suffix */
    char name[MB_NAME_BYTES];
    char tip[MB_TIP_BYTES];
} mb_wording;

/* The part of a level that affects play. A field that is 0 takes its default. The order of
 * `objects` has no effect. */
typedef struct mb_layout {
    mb_object objects[MB_MAX_OBJECTS];
    int32_t object_count;
    int32_t start; /* the player's starting slot */
    int32_t capacity;
    int32_t switch_seconds;
} mb_layout;

/* The contents of a level file: the layout and the display-only metadata. A field that is 0 takes
 * its default. */
typedef struct mb_description {
    mb_layout layout;
    bool has_par;
    bool spoiler; /* the tip reveals the solution's idea, and is shown only as a hint */
    int32_t par;
    int32_t brightness; /* a percentage of the sky's own brightness */
    char sky[MB_SKY_BYTES];
    char author[MB_NAME_BYTES];
    mb_wording wordings[MB_MAX_LANGUAGES];
    int32_t wording_count;
} mb_description;

/* Appends an object of `kind` on `slot` to `layout`, as a ghost if `ghost` is set. Returns false if
 * `layout` already has MB_MAX_OBJECTS objects. */
bool mb_layout_add(mb_layout *layout, mb_kind kind, int slot, bool ghost);
/* Returns layout->capacity, or MB_DEFAULT_CAPACITY if that is 0. */
int mb_layout_get_capacity(const mb_layout *layout);
/* Returns layout->switch_seconds, or MB_DEFAULT_SWITCH_SECONDS if that is 0. */
int mb_layout_get_switch_seconds(const mb_layout *layout);
/* Returns whether `a` and `b` have the same kind, slot and ghost flag. */
bool mb_object_is_equal(mb_object a, mb_object b);
/* Returns whether `a` and `b` have the same objects, in any order, and the same settings once
 * defaults are applied. Neither layout needs to be valid. */
bool mb_layout_is_equivalent(const mb_layout *a, const mb_layout *b);
/* As mb_layout_is_equivalent, but each object must also have the same index in `a` and `b`. */
bool mb_layout_is_identical(const mb_layout *a, const mb_layout *b);

/* A validated layout; callers must not modify it. `items` and `obstacles` are each sorted by slot,
 * then kind. Events and queries refer to them by index, and masks have the bit `1 << index`. */
typedef struct mb_level {
    int32_t item_count, obstacle_count;
    mb_object items[MB_MAX_ITEMS];
    mb_object obstacles[MB_MAX_OBSTACLES];
    int32_t start, capacity, switch_ticks;
    int32_t pad; /* the slot of the UFO's pad, or MB_NONE */
    uint32_t ghost_items, ghost_obstacles;
    uint32_t obstacles_of_kind[MB_KIND_COUNT];
    uint32_t covering[MB_SLOTS]; /* the mask of obstacles that initially cover each slot */
    uint64_t hash;               /* the level hash, equal for layouts that play identically */

    /* Private lookup tables of the rules. */
    uint32_t nearby[MB_SLOTS];
    uint8_t next_far[2][MB_SLOTS];
    int8_t ghost_home[MB_SLOTS];
    uint8_t side_walls[2];
} mb_level;

/* Validates `layout` and builds `level` from it. On failure, returns false and fills `error`, which
 * may be NULL. */
bool mb_level_init(mb_level *level, const mb_layout *layout, mb_error *error);

/* ---- States and ticks ---- */

/* The buttons of one tick, as MB_INPUT_ bits. LEFT with RIGHT cancels out; ACT overrides DROP. */
typedef uint8_t mb_input;
enum {
    MB_INPUT_LEFT = 1,
    MB_INPUT_RIGHT = 2,
    MB_INPUT_DASH = 4,
    MB_INPUT_ACT = 8,
    MB_INPUT_DROP = 16,
    MB_INPUT_ALL = 31
};

/* The mutable state of a game; assignment makes a snapshot. `tick`, `throws`, `position` and `won`
 * are public. Read the other fields through the mb_state_ query functions. */
typedef struct mb_state {
    int64_t tick; /* the number of ticks played, and the index of the next tick */
    int32_t throws;
    int16_t position;
    bool won;

    int8_t facing, stride, knock;
    int8_t held, flying;
    uint8_t fast_path_buttons, fast_path_wakers;
    int16_t fast_path_first, fast_path_last, stop_first, stop_last;
    int64_t fast_path_end, lift_end, flight_end, stun_end, ride_end, switch_end, ufo_start;
    uint64_t solid_items[2];
    uint32_t flipped_items, gone_obstacles, running_walls;
    uint8_t item_places[MB_MAX_ITEMS];
    uint16_t obstacle_values[MB_MAX_OBSTACLES];
    uint8_t flight, flight_from, flight_to;
} mb_state;

/* The comment after each type lists the fields of mb_event that the type sets. */
typedef enum mb_event_type {
    MB_EVENT_LIFT,       /* sets `item`, `kind`, `slot` */
    MB_EVENT_THROW,      /* sets `item`, `kind`, `slot` (the origin of the throw) */
    MB_EVENT_FLIP,       /* sets `item`, `kind` (the new kind); occurs in mid-flight */
    MB_EVENT_BOUNCE,     /* sets `item`, `kind`, `slot` (where the landing failed) */
    MB_EVENT_REST,       /* sets `item`, `kind`, `slot` (the end of a throw, bounce or hop) */
    MB_EVENT_DROP,       /* sets `item`, `kind`, `slot` */
    MB_EVENT_REPEL,      /* sets `item`, `kind`, `slot` (the destination of the hop) */
    MB_EVENT_KEEP,       /* sets `item`, `kind`; no slot was free, so the player keeps the item */
    MB_EVENT_CANCEL,     /* sets `item`, `kind`, `slot`, `target` (an item); both are destroyed */
    MB_EVENT_HIT,        /* sets `item`, `kind`, `slot`, `target` (a damaged obstacle) */
    MB_EVENT_CLEAR,      /* sets `item`, `kind`, `slot`, `target` (a removed obstacle) */
    MB_EVENT_LATCH,      /* sets `item`, `kind`, `slot`, `target` (a started or frozen wall) */
    MB_EVENT_TURN,       /* sets `item`, `kind`, `slot`, `target` (a redirected gate) */
    MB_EVENT_MIRROR,     /* sets `target` */
    MB_EVENT_BURN,       /* sets `target` to the flame that the player stepped into */
    MB_EVENT_SQUASH,     /* sets `target` to the wall that descended on the player */
    MB_EVENT_SWITCH_ON,  /* sets `target` */
    MB_EVENT_SWITCH_OFF, /* ghost items have returned to their initial slots */
    MB_EVENT_CAPTURE,    /* sets `slot` */
    MB_EVENT_RELEASE,    /* sets `slot` to the pad's slot */
    MB_EVENT_WIN,        /* sets `target` */
    MB_EVENT_TYPE_COUNT
} mb_event_type;

/* Unused fields are MB_NONE, except that `slot` defaults to the player's slot. */
typedef struct mb_event {
    mb_event_type type;
    int32_t item;
    mb_kind kind;
    int32_t slot;
    int32_t target; /* an obstacle index, or an item index for MB_EVENT_CANCEL */
    mb_kind target_kind;
    int32_t target_slot;
} mb_event;

enum { MB_MAX_EVENTS = 12 }; /* exceeds the event count of any tick */

/* The events of one tick, in order of occurrence. */
typedef struct mb_events {
    int32_t count;
    mb_event list[MB_MAX_EVENTS];
} mb_events;

/* Returns the stable identifier of `type`, such as "switch_on", or "none" if it is out of range. */
const char *mb_event_name(mb_event_type type);

/* Sets `state` to the initial state of `level`. */
void mb_state_start(const mb_level *level, mb_state *state);

/* Advances `state` by one tick of `level` with `input`; a won state is not changed. Returns an
 * event mask, with the bit `1 << type` for each event, and stores the events in `events` unless it
 * is NULL. */
uint32_t mb_step(const mb_level *level, mb_state *state, mb_input input, mb_events *events);

/* Equivalent to at most `ticks` calls of mb_step with the same `input`, but skips ticks without
 * events in constant time. Stops after the first tick that has an event, stores that tick's events
 * in `events` unless it is NULL, and returns their mask. state->tick shows how far it advanced. */
uint32_t mb_hold(const mb_level *level, mb_state *state, mb_input input, int64_t ticks,
                 mb_events *events);

/* Advances `state` by one tick for each of the `count` elements of `inputs`, stopping early at a
 * win. Returns the union of the event masks. */
uint32_t mb_play(const mb_level *level, mb_state *state, const mb_input *inputs, size_t count);

/* For each i below `count`, advances states[i] by `ticks` ticks with inputs[i]. Stores the union of
 * the event masks in happened[i] unless `happened` is NULL. */
void mb_step_many(const mb_level *level, mb_state *states, const mb_input *inputs, size_t count,
                  int32_t ticks, uint32_t *happened);

/* ---- Reading a state ---- */

/* The player's current activity. If several values apply, the highest is reported. */
typedef enum mb_activity {
    MB_FREE,
    MB_LIFTING,
    MB_WATCHING, /* an item is in the air */
    MB_STUNNED,
    MB_CAPTURED,
    MB_WON
} mb_activity;

typedef struct mb_man {
    int32_t position; /* during a UFO ride, the position of the capture */
    int32_t slot;
    mb_activity activity;
    int32_t lift_left, stun_left, ride_left; /* the remaining ticks of each activity */
    int32_t knock; /* the knock-back direction, -1 or 1; 0 if there is none */
    int32_t held;  /* the held item's index from the start of its lift, or MB_NONE */
    mb_kind held_kind;
    int32_t facing; /* -1 or 1; display only, and not part of any hash or key */
    int32_t stride; /* the signed distance moved in the last tick; display only */
} mb_man;

typedef enum mb_place {
    MB_RESTING,
    MB_HELD,
    MB_THROWN,   /* flying from `from_slot` around the strip's edge to `slot` */
    MB_BOUNCING, /* flying as for MB_THROWN, after a failed landing */
    MB_HOPPING,  /* hopping from `from_slot` along the track to `slot` */
    MB_GONE
} mb_place;

typedef struct mb_item {
    mb_kind kind; /* the current kind, after any flips */
    mb_place place;
    int32_t slot; /* the player's slot when held; MB_NONE when gone */
    int32_t from_slot;
    int32_t flight_left; /* the remaining ticks of the flight */
    bool ghost;
    bool solid;
} mb_item;

typedef struct mb_obstacle {
    mb_kind kind; /* for a gate, the kind of its current direction */
    int32_t slot;
    int32_t lives;
    int32_t height; /* a wall's height above the track, in units */
    int32_t phase;  /* the number of ticks into a wall's rise and fall cycle */
    mb_kind latched;
    bool ghost;
    bool gone;
    bool solid;
    bool blocking;
} mb_obstacle;

typedef struct mb_ufo {
    bool present;
    bool beam;
    int32_t position; /* during a ride, the position of the capture */
    int32_t phase;    /* ticks since the UFO left its pad, modulo MB_UFO_CYCLE_TICKS */
} mb_ufo;

/* Returns the player's properties in `state`. */
mb_man mb_state_man(const mb_level *level, const mb_state *state);
/* Returns the item with index `item`; if `item` is out of range, MB_NO_KIND and MB_GONE. */
mb_item mb_state_item(const mb_level *level, const mb_state *state, int item);
/* Returns the obstacle with index `obstacle`; if it is out of range, MB_NO_KIND and `gone`. */
mb_obstacle mb_state_obstacle(const mb_level *level, const mb_state *state, int obstacle);
/* Returns the UFO's properties in `state`; `present` is false if `level` has no UFO. */
mb_ufo mb_state_ufo(const mb_level *level, const mb_state *state);
/* Returns the number of ticks for which ghosts remain solid in `state`; 0 if the switch is off. */
int mb_state_switch_left(const mb_state *state);
/* Returns the number of items and walls that count against the capacity of `side` in `state`. */
int mb_state_load(const mb_level *level, const mb_state *state, mb_side side);
/* Returns whether the item with index `item`, or a new item for MB_NONE, could rest on `slot`. */
bool mb_state_slot_free(const mb_level *level, const mb_state *state, int slot, int item);

/* Encodes `state`, without its tick and throw counters, into `key`, which needs at most
 * MB_MAX_KEY_BYTES bytes. The encoding is the same on every machine, and equal for states that play
 * identically. Returns its length, which depends only on `level`. */
enum { MB_MAX_KEY_BYTES = 128 };
size_t mb_state_key(const mb_level *level, const mb_state *state, uint8_t *key);
/* Writes the keys of the `count` `states` consecutively to `keys`. Returns the length of one
 * key. */
size_t mb_state_keys(const mb_level *level, const mb_state *states, size_t count, uint8_t *keys);
/* Decodes `key`, which mb_state_key must have made for `level`, into `state`. The tick and throw
 * counters are set to 0. */
void mb_state_from_key(const mb_level *level, const uint8_t *key, mb_state *state);
/* Returns whether the states `a` and `b` of `level` have the same key. */
bool mb_state_equal(const mb_level *level, const mb_state *a, const mb_state *b);
/* Returns the hash of the counters and the key of `state`, as stored in replays. */
uint64_t mb_state_hash(const mb_level *level, const mb_state *state);

/* ---- Geometry ----
 *
 * Coordinates are right-handed. The strip's circle lies in the XY plane, centred on the origin. At
 * position 0 the player stands on top of the strip with +Y up, +X to the right, and the strip's
 * near edge towards +Z. */

enum {
    MB_STRIP_RADIUS = 1530,
    MB_STRIP_WIDTH = 600,
    MB_STRIP_THICKNESS = 120,
    MB_WAYPOINTS = 32,
    MB_STRIP_SECTIONS = 128,
    MB_RING_CORNERS = 6,
    MB_UNIT = 256,        /* one unit of length, in fixed point */
    MB_ONE = 1 << 30,     /* 1.0 in a direction, a rotation or a fraction */
    MB_WORLD_UNITS = 8000 /* the maximum absolute coordinate of a segment's endpoints */
};

typedef struct mb_vector {
    int32_t x, y, z;
} mb_vector;

typedef struct mb_rotation {
    int32_t x, y, z, w;
} mb_rotation;

/* `rotation` is a unit quaternion that maps +X, +Y and +Z to `along`, `up` and `across`. */
typedef struct mb_pose {
    mb_vector point;
    mb_rotation rotation;
    mb_vector along, up, across;
} mb_pose;

/* The waypoints and the collision mesh, which consists of rings of vertices joined by triangles. */
typedef struct mb_track {
    mb_pose waypoints[MB_WAYPOINTS];
    mb_vector corners[MB_STRIP_SECTIONS + 1][MB_RING_CORNERS];
    mb_vector section_low[MB_STRIP_SECTIONS], section_high[MB_STRIP_SECTIONS];
} mb_track;

typedef struct mb_box {
    mb_vector centre;
    mb_vector axes[3];
    int32_t half[3];
} mb_box;

typedef struct mb_hit {
    mb_vector point;
    int32_t fraction; /* the distance along the segment, from 0 to MB_ONE */
    int32_t position; /* the track position, on the nearer face */
} mb_hit;

/* Computes the waypoints and the collision mesh of `track`. */
void mb_track_init(mb_track *track);
/* Returns the pose at `position`, interpolated between two waypoints of `track` and projected onto
 * its mesh. Takes a few microseconds. */
mb_pose mb_track_pose(const mb_track *track, int position);
/* Intersects the segment from `from` to `to` with the mesh of `track`. Returns whether they
 * intersect, and if so stores the intersection nearest to `from` in `hit`. */
bool mb_track_cast(const mb_track *track, mb_vector from, mb_vector to, mb_hit *hit);
/* Returns the oriented box of `size` whose base is centred on `pose`. */
mb_box mb_box_on(const mb_pose *pose, mb_size size);
/* Returns whether the boxes `a` and `b` intersect, by the separating axis test. */
bool mb_boxes_touch(const mb_box *a, const mb_box *b);

/* ---- Files ----
 *
 * A reader takes `length` bytes at `bytes`, which need no terminating NUL. On failure it returns
 * false and fills `error`, which may be NULL. Text without a level file's section headings may
 * hold a share code, alone or in a link or message, and is then read as that level or replay. */

enum {
    MB_MAX_LEVEL_BYTES = 1 << 20,
    MB_MAX_REPLAY_BYTES = 64 << 20,
    MB_MAX_REPLAY_TICKS = 24 * 60 * 60 * MB_TICKS_PER_SECOND
};

/* The NUL-terminated output of a writer. `bytes` is NULL if memory ran out or if the text would
 * exceed the readers' size limit. */
typedef struct mb_text {
    char *bytes;
    size_t length;
} mb_text;

/* Frees text->bytes and clears `text`. */
void mb_text_free(mb_text *text);

/* Returns the kind whose name is the `length` bytes at `name`, ignoring letter case. If there is
 * none, returns MB_NO_KIND and fills `error`, which may be NULL, with a suggestion. */
mb_kind mb_kind_named(const char *name, size_t length, mb_error *error);

/* Reads the level of a level file, a replay or a .tkl stage into `description`, and validates
 * it. */
bool mb_description_read(mb_description *description, const void *bytes, size_t length,
                         mb_error *error);
/* Lists the ambiguous lines of the level file or replay in `bytes`, such as `nail = 6; fire = 8`.
 * Stores the first `capacity` warnings in `warnings`, in order of line, and returns the total
 * count. Show them to the user after a successful read; mb_error_text formats each one. */
size_t mb_description_list_warnings(const void *bytes, size_t length, mb_error *warnings,
                                    size_t capacity);
/* Lists the errors of the file `bytes`, starting with that of mb_replay_read: those of every line
 * or, if all lines are valid, those of the layout. Stops when `errors` holds `capacity` errors.
 * Returns the number stored, which is 0 for a valid file. */
size_t mb_description_list_errors(const void *bytes, size_t length, mb_error *errors,
                                  size_t capacity);
/* Returns the share code of `description`: "mb1." followed by letters and digits, with no line
 * ending. `bytes` is also NULL if the level is invalid. */
mb_text mb_description_write_code(const mb_description *description);
/* Returns the level file for `description`, which need not be valid. */
mb_text mb_description_write(const mb_description *description);
/* Returns the level file `original`, of `length` bytes, updated to `description`. Only the lines
 * that differ are changed, so comments are preserved. If `original` cannot be parsed, all of it is
 * kept as comments below the new text; if it is not UTF-8, the comments spell each byte outside
 * printable ASCII, and the backslash, as \xNN. A valid .tkl stage is replaced, not kept. */
mb_text mb_description_rewrite(const mb_description *description, const char *original,
                               size_t length);
/* mb_description_name and mb_description_tip return the text of `description` in `language`, which
 * may be NULL. Both fall back to the base language ("pt" for "pt-BR"), then to the key without a
 * suffix, then to "". */
const char *mb_description_name(const mb_description *description, const char *language);
const char *mb_description_tip(const mb_description *description, const char *language);

/* The expected mb_state_hash after `tick` ticks. */
typedef struct mb_check {
    int64_t tick;
    uint64_t hash;
} mb_check;

typedef struct mb_replay {
    bool has_level;     /* whether the file has a level, rather than only [inputs] */
    bool is_share_code; /* whether the text was read as a share code; also set after a failure */
    mb_description description;
    mb_input *inputs; /* the input of each tick */
    size_t input_count;
    bool has_outcome; /* whether `won` was recorded */
    int32_t rules;    /* the recorded rules version; defaults to MB_RULES_VERSION */
    bool won;
    int64_t ticks;       /* the recorded tick count, or MB_NONE */
    int32_t throws;      /* the recorded throw count, or MB_NONE */
    uint64_t level_hash; /* the hash of the recorded level; 0 if not recorded */
    mb_check *checks;    /* the recorded state hashes, sorted by tick */
    size_t check_count;
} mb_replay;

/* Reads a replay into `replay`. For a level file or a .tkl stage, replay->inputs is NULL. After a
 * failure there is nothing to free. If a text file fails only mb_level_init's validation,
 * replay->description is still complete, so that an editor can open an unfinished level. */
bool mb_replay_read(mb_replay *replay, const void *bytes, size_t length, mb_error *error);
/* Frees the inputs and checks of `replay`. */
void mb_replay_free(mb_replay *replay);
/* Plays the `count` `inputs` on the level of `description`, and returns a replay file with the
 * level, the inputs up to any win, the outcome and the checks. `bytes` is also NULL if the level is
 * invalid. */
mb_text mb_replay_write(const mb_description *description, const mb_input *inputs, size_t count);
/* As mb_replay_write, but returns a share code, whose only check is the final state. */
mb_text mb_replay_write_code(const mb_description *description, const mb_input *inputs,
                             size_t count);
/* Returns the replay file `original`, of `length` bytes, with its level updated to `description`
 * and its outcome and checks recomputed. Comments and [inputs] are preserved. `bytes` is also NULL
 * if `original` is not a replay. For a share code, the result is a share code. */
mb_text mb_replay_rewrite(const mb_description *description, const char *original, size_t length);

/* How a playback differs from its recording. If several values apply, the lowest is reported. */
typedef enum mb_mismatch {
    MB_MATCHES,
    MB_MISMATCH_RULES, /* the replay was recorded under another MB_RULES_VERSION */
    MB_MISMATCH_LEVEL, /* the replay was recorded on another level */
    MB_MISMATCH_CHECK,
    MB_MISMATCH_RESULT,
    MB_MISMATCH_TICKS,
    MB_MISMATCH_THROWS
} mb_mismatch;

typedef struct mb_playback {
    mb_state state; /* the final state, even after a mismatch */
    mb_mismatch mismatch;
    int64_t good_tick; /* the tick of the last check that passed before any failure, or 0 */
    int64_t bad_tick;  /* the tick of the first failed check or outcome, or MB_NONE */
} mb_playback;

/* Plays the inputs of `replay` on `level`, and compares the result with every recorded value. */
mb_playback mb_replay_play(const mb_replay *replay, const mb_level *level);
/* Advances `state` with inputs[state->tick] until a tick has an event, the level is won, or
 * state->tick reaches `end`. Sets `events` and returns the event mask as mb_step does; the mask is
 * 0 only if `state` was already won or has reached `end`. */
uint32_t mb_replay_advance(const mb_level *level, mb_state *state, const mb_input *inputs,
                           int64_t end, mb_events *events);

/* ---- The original game's .tkl stages ---- */

typedef struct mb_tkl_node {
    const char *name;   /* the node name as stored in the file; may not be UTF-8 */
    int64_t offset;     /* the byte offset of the node in the file */
    mb_vector position; /* the position in the file's coordinates; MB_UNIT is 1.0 */
    mb_vector axes[3];  /* the rotated X, Y and Z axes; MB_ONE is 1.0 */
    mb_vector scale;    /* the scale along each of `axes`; MB_UNIT is 1.0 */
    int32_t slot;       /* the slot nearest to `position` */
} mb_tkl_node;

/* Returns true if it has handled `node`, possibly by changing `layout`. If it returns false, a node
 * with a known name is added as its kind, and any other node is an error. `user` is the pointer
 * that was passed to mb_tkl_read. */
typedef bool (*mb_tkl_hook)(void *user, const mb_tkl_node *node, mb_layout *layout);

/* Reads a .tkl stage into `description` and validates it. Calls `hook`, which may be NULL, with
 * `user` for each object in file order. Waypoints are passed too, but define the track regardless
 * of the hook's result. */
bool mb_tkl_read(mb_description *description, const void *bytes, size_t length, mb_tkl_hook hook,
                 void *user, mb_error *error);

/* ---- Moves ----
 *
 * Multi-tick actions, for third-party solvers. A move is executed with real ticks, so every state
 * that it produces is reachable. Moves try only a few timings, so a failed search over moves does
 * not prove a level unsolvable. */

typedef enum mb_verb {
    MB_MOVE_GO,    /* walk to `slot`, stopping early at a win */
    MB_MOVE_LIFT,  /* lift the item on `slot` */
    MB_MOVE_THROW, /* throw the held item from `slot` */
    MB_MOVE_DROP,  /* drop the held item on `slot` */
    MB_MOVE_PRESS, /* press the switch on `slot` */
    MB_MOVE_WAIT,  /* wait until the player is free; if already free, until the switch is off */
    MB_MOVE_RIDE   /* wait on `slot` until the UFO has captured and released the player */
} mb_verb;

typedef struct mb_move {
    mb_verb verb;
    int32_t slot;
    int32_t direction; /* the walking direction to `slot`: -1 or 1 */
} mb_move;

enum { MB_MAX_MOVES = 640 };

/* Stores the moves whose slots the player can walk to from `state` in `moves`, which must have
 * MB_MAX_MOVES elements. Returns the move count. */
size_t mb_moves_list(const mb_level *level, const mb_state *state, mb_move *moves);
/* Executes `move` on `state` until the player is free again, waiting for walls as needed. Stores
 * the first `capacity` inputs in `inputs` and returns the number of ticks played. If the move is
 * interrupted, for example by the UFO, returns MB_NONE and leaves `state` unchanged. */
int64_t mb_move_play(const mb_level *level, mb_state *state, mb_move move, mb_input *inputs,
                     size_t capacity);
/* Executes every move of mb_moves_list on a copy of `state`. Stores the successful moves in `moves`
 * and their resulting states in `results`, which must each have MB_MAX_MOVES elements. Returns the
 * number stored. */
size_t mb_moves_expand(const mb_level *level, const mb_state *state, mb_move *moves,
                       mb_state *results);

/* ---- Search tools ----
 *
 * Building blocks for third-party solvers. A state in which the player is busy is first played on,
 * on a copy, until the player is free. */

/* As mb_moves_expand, but executes only the first `count` elements of `moves`, so that a search can
 * prune the list first. `results` must have `count` elements. */
size_t mb_moves_expand_selected(const mb_level *level, const mb_state *state, mb_move *moves,
                                size_t count, mb_state *results);

enum { MB_DEAD_END = 255 };

/* Returns a lower bound on the throws that any win from `state` still needs, or MB_DEAD_END if it
 * proves that there is no win. It counts the hits that the obstacles before a goal need, and takes
 * a few microseconds. */
int mb_state_estimate_throws(const mb_level *level, const mb_state *state);
/* Stores mb_state_estimate_throws of each of the `count` `states` in `estimates`. It is several
 * times faster per state. */
void mb_states_estimate_throws(const mb_level *level, const mb_state *states, size_t count,
                               uint8_t *estimates);
/* Returns true only if no input wins from `state`. A result of false proves nothing. */
bool mb_state_is_dead_end(const mb_level *level, const mb_state *state);

/* Stores in ticks[slot], for each of the MB_SLOTS slots, the ticks that the player needs to dash to
 * it from `state`, or MB_NONE if the current obstacles block both directions. The time includes
 * becoming free, but no delay by a running wall, the UFO or a full side. */
void mb_state_get_walk_ticks(const mb_level *level, const mb_state *state, int32_t *ticks);
/* Stores the slots for which mb_state_get_walk_ticks is not MB_NONE in `slots`, which must have
 * MB_SLOTS elements, in increasing order. Returns their count. */
size_t mb_state_list_reachable_slots(const mb_level *level, const mb_state *state, int32_t *slots);

/* As mb_state_key, but also equal for states that differ only by an exchange of equal items. Such
 * states play identically, so an exact search may merge them. mb_state_from_key decodes the key. */
size_t mb_state_get_canonical_key(const mb_level *level, const mb_state *state, uint8_t *key);
/* Returns a hash that groups states for an inexact search. It ignores timers, phases, the order of
 * equal items, and where the player stands between two blockers, gates or mirrors. It does not
 * distinguish items on slots that have the same value in `slot_classes`, of MB_SLOTS elements. */
uint64_t mb_state_get_coarse_hash(const mb_level *level, const mb_state *state,
                                  const uint8_t *slot_classes);
/* Stores mb_state_get_coarse_hash of each of the `count` `states` in `hashes`. */
void mb_states_get_coarse_hashes(const mb_level *level, const mb_state *states, size_t count,
                                 const uint8_t *slot_classes, uint64_t *hashes);

/* ---- Environments ----
 *
 * A batch of reinforcement-learning episodes on different levels, stepped by one call.
 * docs/environments.md describes the observation, the actions and the rewards. */

enum {
    /* Values of mb_observed_item.location, besides a slot. */
    MB_OBSERVED_HELD = MB_SLOTS,
    MB_OBSERVED_IN_AIR,
    MB_OBSERVED_CONSUMED,
    /* Bits of mb_observed_obstacle.flags. */
    MB_OBSERVED_GHOST = 1,
    MB_OBSERVED_RUNNING = 2,
    MB_OBSERVED_REMOVED = 4,
    MB_OBSERVED_RESERVED_FIELDS = 15
};

typedef struct mb_observed_item {
    int16_t kind; /* the current kind; MB_NO_KIND once consumed */
    int16_t location;
    int16_t ghost_kind, ghost_slot; /* a ghost's initial kind and slot; otherwise MB_NONE */
} mb_observed_item;

typedef struct mb_observed_obstacle {
    int16_t kind, slot, flags;
    int16_t value; /* lives left, a wall's phase, or 1 for a gate that points right */
} mb_observed_obstacle;

/* A level and the key of one of its states, as consecutive int16_t values. Every field of an unused
 * item or obstacle is MB_NONE. */
typedef struct mb_observation {
    int16_t position;
    int16_t lift_left, stun_left, ride_left, flight_left;
    int16_t switch_ticks_left; /* mb_state_switch_left modulo MB_TICKS_PER_SECOND */
    int16_t ufo_phase, ufo_position;
    int16_t ufo_beam;
    int16_t switch_seconds_left; /* mb_state_switch_left divided by MB_TICKS_PER_SECOND */
    int16_t knock, held_kind, won;
    int16_t flight,
        flight_slot; /* the mb_place and destination of the item in the air, or MB_NONE */
    int16_t capacity, switch_seconds;
    int16_t reserved[MB_OBSERVED_RESERVED_FIELDS]; /* currently 0; reserved for future kinds */
    mb_observed_item items[MB_MAX_ITEMS];
    mb_observed_obstacle obstacles[MB_MAX_OBSTACLES];
} mb_observation;

/* Stores the observation of each of the `count` `states` of `level` in `observations`. */
void mb_states_observe(const mb_level *level, const mb_state *states, size_t count,
                       mb_observation *observations);

typedef enum mb_action_mode {
    MB_ACTION_TICK, /* an action is an mb_input, played for one tick */
    MB_ACTION_MOVE  /* an action is mb_move_to_action of a move */
} mb_action_mode;

enum { MB_TICK_ACTIONS = MB_INPUT_ALL + 1, MB_MOVE_ACTIONS = (MB_MOVE_RIDE + 1) * MB_SLOTS * 2 };

/* Conversions between a listed `move` and its `action` index, which is less than
 * MB_MOVE_ACTIONS. */
int mb_move_to_action(mb_move move);
mb_move mb_move_from_action(int action);

typedef struct mb_environment_options {
    mb_action_mode action_mode;
    int32_t max_steps; /* an episode is truncated after this many steps; 0 means never */
    /* If false, the step after an episode's last ignores its action and starts the next episode. If
     * true, a finished episode stays unchanged until mb_environments_reset. */
    bool has_manual_reset;
    float win_reward, throw_reward, step_reward; /* the rewards for each win, throw and step */
} mb_environment_options;

/* The caller's output arrays, each with one element per environment. A step writes only what has
 * changed, so the caller must not modify them. */
typedef struct mb_environment_buffers {
    mb_observation *observations; /* writes are fastest if this array is aligned to 64 bytes */
    float *rewards;
    bool *terminations; /* the level is won */
    bool *truncations;
    int32_t *level_indices;
    /* With MB_ACTION_MOVE, MB_MOVE_ACTIONS values per environment: 1 for each listed move, or for
     * MB_MOVE_WAIT if none is listed, and otherwise 0. Unused with MB_ACTION_TICK. */
    int8_t *action_masks;
} mb_environment_buffers;

/* The complete state of one environment. */
typedef struct mb_episode {
    mb_state state;
    uint64_t random_state; /* the generator state that selects later episodes' levels */
    int64_t step_count;
    int32_t level_index;
} mb_episode;

typedef struct mb_environments mb_environments;

/* Returns the bytes of memory that mb_environments_init needs for `count` environments. */
size_t mb_environments_get_size(int32_t count);
/* Creates `count` environments in `memory`, which has `bytes` bytes, and resets environment i with
 * seed i. `options` and `buffers` are copied; the `level_count` `levels` and the arrays of
 * `buffers` must outlive the result. Returns NULL if `bytes` is too small, `count` or `level_count`
 * is less than 1, an option is out of range, or a required buffer is NULL. */
mb_environments *mb_environments_init(void *memory, size_t bytes, int32_t count,
                                      const mb_level *levels, int32_t level_count,
                                      const mb_environment_options *options,
                                      const mb_environment_buffers *buffers);
/* Starts a new episode in environment `index`, on level `level_index` or, for MB_NONE, a uniformly
 * random level. Unless `seed` is NULL, first seeds that environment's generator with it. Returns
 * false and changes nothing if an index is out of range. */
bool mb_environments_reset(mb_environments *environments, int32_t index, const uint64_t *seed,
                           int32_t level_index);
/* Applies actions[i] to environment i and updates the buffers. A move that is not in the mask, or
 * that fails, leaves the state unchanged but counts as a step. Returns false and changes nothing if
 * an action is out of range. */
bool mb_environments_step(mb_environments *environments, const int64_t *actions);
/* Copies the episode of environment `index` to `episode`; false if `index` is out of range. */
bool mb_environments_get_episode(const mb_environments *environments, int32_t index,
                                 mb_episode *episode);
/* Continues environment `index` from `episode`, whose state must belong to its level. Returns false
 * and changes nothing if `index`, episode->level_index or episode->step_count is out of range. */
bool mb_environments_set_episode(mb_environments *environments, int32_t index,
                                 const mb_episode *episode);

/* ---- Plans ---- */

/* The comment after each action lists the fields of mb_plan_step that the action sets. */
typedef enum mb_deed {
    MB_DEED_LIFT,   /* sets `kind`, `slot` */
    MB_DEED_THROW,  /* sets `kind`, `slot` (the origin of the throw), `bounced`, `outcome` */
    MB_DEED_DROP,   /* sets `kind`, `slot`, `outcome`; includes a drop forced by a full side */
    MB_DEED_PRESS,  /* sets `slot` */
    MB_DEED_MIRROR, /* sets `slot` */
    MB_DEED_BURN,   /* sets `slot` to the flame's slot */
    MB_DEED_RIDE,   /* sets `slot` (the capture slot), and `outcome` if an item was held */
    MB_DEED_WAIT,   /* sets no fields; the player waits for the switch timer to expire */
    MB_DEED_WIN     /* sets `slot` to the goal's slot */
} mb_deed;

typedef struct mb_plan_step {
    mb_deed deed;
    mb_kind kind;
    int32_t item;
    int32_t slot;
    int64_t tick;     /* the step's first tick, as an index into the inputs */
    int64_t end_tick; /* the first tick on which the next step can begin */
    bool bounced;
    bool has_outcome;
    mb_event
        outcome; /* the item's final event: rest, drop, keep, cancel, hit, clear, latch, turn */
} mb_plan_step;

/* Converts the `count` `inputs`, played on `level` from the state `from` (NULL for the initial
 * state), to plan steps. Stores the first `capacity` in `steps` and returns the total count. */
size_t mb_plan_of(const mb_level *level, const mb_state *from, const mb_input *inputs, size_t count,
                  mb_plan_step *steps, size_t capacity);
/* Writes `step` in English, such as "throw from 35: the hammer breaks the box at 83", to `text`,
 * which has `size` bytes. Returns the untruncated length, as snprintf does. */
int mb_plan_step_text(const mb_plan_step *step, char *text, size_t size);

/* ---- The solver ----
 *
 * A solver uses only memory that the caller provides, and runs only inside mb_solver_work. To
 * cancel it, stop calling mb_solver_work. */

typedef struct mb_solver mb_solver;

typedef enum mb_verdict {
    MB_UNKNOWN,
    MB_SOLVED,    /* the solution's inputs have been replayed to a win */
    MB_UNSOLVABLE /* no input sequence wins */
} mb_verdict;

typedef enum mb_reason {
    MB_REASON_NONE,
    MB_REASON_LACKS_ITEMS, /* an obstacle blocks the goal, and too few items can act on it */
    MB_REASON_NO_WAY,      /* no sequence of actions opens a path to a goal */
} mb_reason;

/* A field that is 0 takes its default. */
typedef struct mb_solver_options {
    bool any_win;        /* stop at the first solution, without minimizing throws */
    int32_t pause_ticks; /* idle ticks before each button press, to model a human player */
    int32_t max_throws;  /* stop when the lower bound on throws exceeds this value */
} mb_solver_options;

/* The solver's result. `throws` and `ticks` count from the state passed to mb_solver_begin. */
typedef struct mb_answer {
    mb_verdict verdict;
    bool finished; /* further calls of mb_solver_work would not change the result */
    bool optimal;  /* no input sequence wins with fewer throws */
    bool out_of_memory;
    int32_t throws;
    int32_t lower_bound;
    int64_t ticks;
    uint64_t states; /* the number of states visited */
    uint64_t stored; /* the number of visited states kept in memory */
    uint64_t bytes;  /* the memory in use */
    mb_reason reason;
    mb_kind reason_kind; /* the blocking obstacle, for MB_REASON_LACKS_ITEMS */
    int32_t reason_slot;
} mb_answer;

enum { MB_SOLVER_MIN_BYTES = 1 << 20 };

/* Creates a solver for `level` in `memory`, which has `bytes` bytes, is aligned as by malloc and
 * need not be cleared; pages are touched only as needed. `level`, the start state `from` and
 * `options` are copied, and the last two may be NULL. Returns NULL if `bytes` is less than
 * MB_SOLVER_MIN_BYTES. */
mb_solver *mb_solver_begin(void *memory, size_t bytes, const mb_level *level, const mb_state *from,
                           const mb_solver_options *options);
/* Searches about `states` more states, a few thousand of which take a millisecond. The result after
 * a given total is the same on every machine. Returns whether `solver` has finished. */
bool mb_solver_work(mb_solver *solver, uint64_t states);
/* Returns the best result that `solver` has found so far. */
mb_answer mb_solver_answer(const mb_solver *solver);
/* Stores the first `capacity` inputs of the best solution of `solver` in `inputs`. Returns the
 * total input count of that solution. */
size_t mb_solver_inputs(const mb_solver *solver, mb_input *inputs, size_t capacity);

/* The game mechanic that prevents the solver from reaching a verdict. */
typedef enum mb_mechanic {
    MB_MECHANIC_NONE,
    MB_MECHANIC_COMBINATIONS, /* the state space of items and obstacles is too large */
    MB_MECHANIC_SWITCH,       /* whether a plan fits within the switch time */
    MB_MECHANIC_CAPACITY,     /* whether the items can be arranged within capacity */
    MB_MECHANIC_WALLS,        /* whether running walls are open at the right ticks */
    MB_MECHANIC_UFO,          /* whether the UFO can be reached or avoided at the required ticks */
    MB_MECHANIC_COUNT
} mb_mechanic;

/* Returns the mechanic that has blocked the proof of `solver` so far, or MB_MECHANIC_NONE if its
 * answer is decided. */
mb_mechanic mb_solver_get_blocking_mechanic(const mb_solver *solver);
/* Returns a stable name for `mechanic`, such as "switch". */
const char *mb_mechanic_get_name(mb_mechanic mechanic);
/* Returns `mechanic` as an English noun phrase, such as "the timing of the UFO". */
const char *mb_mechanic_get_text(mb_mechanic mechanic);

typedef enum mb_cause {
    MB_CAUSE_NONE,
    MB_CAUSE_TOO_FEW_ITEMS,    /* `item_count` is less than `required_count` */
    MB_CAUSE_ITEM_UNREACHABLE, /* a required item, at `item_slot`, is behind the barrier */
    MB_CAUSE_NO_THROW,         /* enough items are reachable, but the obstacle cannot be passed */
    MB_CAUSE_NO_SWITCH,    /* the goal or a required item is a ghost, and no switch is reachable */
    MB_CAUSE_GOAL_TIMEOUT, /* the goal is a ghost, and is unreachable while the switch is on */
    MB_CAUSE_EXHAUSTED,    /* every sequence of throws fails, with no simpler cause found */
    MB_CAUSE_COUNT
} mb_cause;

/* The explanation of an unsolvable state. Unused kinds are MB_NO_KIND, and unused slots MB_NONE. */
typedef struct mb_explanation {
    mb_cause cause;
    mb_kind obstacle_kind; /* an impassable obstacle between the player and a goal */
    int32_t obstacle_slot;
    mb_kind item_kind;      /* the item kind that opens `obstacle_kind` */
    int32_t required_count; /* the number of hits by `item_kind` needed to reach and pass it */
    int32_t item_count;     /* the number of remaining items of `item_kind` or its opposite */
    int32_t item_slot;
    mb_kind barrier_kind;
    int32_t barrier_slot;
    /* For MB_CAUSE_NO_THROW and MB_CAUSE_EXHAUSTED: MB_MECHANIC_SWITCH or MB_MECHANIC_CAPACITY if a
     * plan appears to exist without that limit, and otherwise MB_MECHANIC_NONE. */
    mb_mechanic limit;
} mb_explanation;

/* Fills `explanation` and returns true if the verdict of `solver` is MB_UNSOLVABLE. Searches at
 * most about 25,000 states. */
bool mb_solver_explain_verdict(mb_solver *solver, mb_explanation *explanation);
/* Returns a stable name for `cause`, such as "too_few_items". */
const char *mb_cause_get_name(mb_cause cause);
/* Writes `explanation` in English to `text`, which has `size` bytes, as snprintf does. */
int mb_explanation_format_text(const mb_explanation *explanation, char *text, size_t size);

/* A level's difficulty, measured on the plans of a simulated player with no lookahead. */
typedef struct mb_rating {
    int32_t score; /* the overall difficulty; 1 for a level with a single obvious throw */
    int32_t plan_count;
    int32_t failed_plan_count; /* the number of simulated plans that do not win at par */
    int32_t mistake_delay;     /* the mean throw count from a plan's mistake to its failure */
    /* The number of the solution's throws that bounce or hit no obstacle. */
    int32_t indirect_throws;
} mb_rating;

/* Fills `rating` and returns true if the answer of `solver` is optimal, in which case `solver` is
 * finished afterwards. The result is the same on every machine, and takes a few milliseconds. */
bool mb_solver_rate_level(mb_solver *solver, mb_rating *rating);

/* ---- The generator ---- */

enum { MB_GENERATOR_VERSION = 2, MB_GENERATOR_MAX_THROWS = 20, MB_GENERATOR_BYTES = 16 << 20 };

/* A flag in mb_recipe.kinds that is not a kind bit: the level must contain a ghost. */
#define MB_RECIPE_GHOST (1U << (MB_MAX_KINDS - 1))

typedef struct mb_recipe {
    uint64_t seed;
    int32_t throws; /* the required par */
    uint32_t kinds; /* the kind mask of the kinds that the level must contain */
} mb_recipe;

/* Generates a `layout` for `recipe` whose par is proved, in bounded time and identically on every
 * machine. `memory` has `bytes` bytes, at least MB_GENERATOR_BYTES. On failure, returns false and
 * fills `error`, which may be NULL. */
bool mb_generate(const mb_recipe *recipe, void *memory, size_t bytes, mb_layout *layout,
                 mb_error *error);

/* The resumable form of mb_generate, with the same result. */
typedef struct mb_generator mb_generator;

/* Starts generating in `memory`, which has `bytes` bytes (at least MB_GENERATOR_BYTES) and is
 * aligned as by malloc; `recipe` is copied. Returns NULL and fills `error`, which may be NULL, if
 * the recipe is invalid or `bytes` is too small. To cancel, stop calling mb_generator_work. */
mb_generator *mb_generator_begin(void *memory, size_t bytes, const mb_recipe *recipe,
                                 mb_error *error);
/* Searches about `states` more states, a few thousand of which take a millisecond. The result does
 * not depend on how the work is sliced. Returns whether `generator` has finished. */
bool mb_generator_work(mb_generator *generator, uint64_t states);
/* Stores the result of the finished `generator` in `layout` and returns true. If there is none,
 * returns false and fills `error`, which may be NULL, with MB_ERROR_NO_LEVEL_FOUND. */
bool mb_generator_get_layout(const mb_generator *generator, mb_layout *layout, mb_error *error);

/* Returns the lowest mb_rating.score that a level generated for `recipe` has. */
int mb_recipe_get_min_rating(const mb_recipe *recipe);
/* Returns the name of the lowest bit of the nonzero mb_recipe.kinds `kinds`: a kind, or "ghost". */
const char *mb_recipe_get_kind_name(uint32_t kinds);

/* Sets the par and name of `description` from `recipe`, and records `recipe` as its author. */
void mb_recipe_describe(const mb_recipe *recipe, mb_description *description);

#ifdef __cplusplus
}
#endif

#endif
