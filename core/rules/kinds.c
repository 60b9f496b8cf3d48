/* One descriptor for each kind in the lists of mobyrinth.h, named `<kind>_kind`. */
#include "core/rules/kinds.h"

#define ITEM(kind_name, opposite_kind, target_mask)                                                \
    {.info = {kind_name,                                                                           \
              {200, 200, 600},                                                                     \
              .cover_radius = -1,                                                                  \
              .acts_on = (target_mask),                                                            \
              .is_item = true,                                                                     \
              .can_be_ghost = true},                                                               \
     .opposite = (opposite_kind)}
/* The variable arguments initialize mb_kind_info. */
#define OBSTACLE(behaviour, ...)                                                                   \
    {.info = {__VA_ARGS__}, .opposite = MB_NO_KIND, .gimmick = (behaviour)}
#define BREAKABLE(behaviour, kind_name, side_units, across_units, hit_count)                       \
    OBSTACLE(behaviour, kind_name, {side_units, side_units, across_units}, .cover_radius = 1,      \
             .lives = (hit_count), .can_be_ghost = true, .blocks = true, .stops_hops = true)
#define GATE(kind_name)                                                                            \
    OBSTACLE(GIMMICK_GATE, kind_name, {300, 300, 400}, .cover_radius = 1, .stops_hops = true)

static constexpr kind_descriptor water_kind =
    ITEM("water", MB_FIRE, 1U << MB_FLAME | 1U << MB_FIRE);
static constexpr kind_descriptor fire_kind = ITEM("fire", MB_WATER, 1U << MB_WATER);
static constexpr kind_descriptor hammer_kind = ITEM("hammer", MB_NAIL, 1U << MB_BOX);
static constexpr kind_descriptor nail_kind = ITEM("nail", MB_HAMMER, 0);
static constexpr kind_descriptor key_kind = ITEM("key", MB_LOCK, 1U << MB_PADLOCK);
static constexpr kind_descriptor lock_kind = ITEM("lock", MB_KEY, 0);
static constexpr kind_descriptor run_kind = ITEM("run", MB_STOP, 1U << MB_WALL);
static constexpr kind_descriptor stop_kind = ITEM("stop", MB_RUN, 1U << MB_WALL);
static constexpr kind_descriptor left_kind = ITEM("left", MB_RIGHT, MB_GATE_KIND_MASK);
static constexpr kind_descriptor right_kind = ITEM("right", MB_LEFT, MB_GATE_KIND_MASK);

static constexpr kind_descriptor goal_kind =
    OBSTACLE(GIMMICK_GOAL, "goal", {100, 100, 100}, .can_be_ghost = true);
static constexpr kind_descriptor box_kind = BREAKABLE(GIMMICK_BREAKABLE, "box", 250, 250, 1);
static constexpr kind_descriptor padlock_kind =
    BREAKABLE(GIMMICK_BREAKABLE, "padlock", 300, 300, 1);
static constexpr kind_descriptor flame_kind =
    BREAKABLE(GIMMICK_FLAME, "flame", 300, 400, MB_FLAME_LIVES);
static constexpr kind_descriptor wall_kind = OBSTACLE(
    GIMMICK_WALL, "wall", {360, 1000, 400}, .cover_radius = 1, .blocks = true, .stops_hops = true);
static constexpr kind_descriptor oneway_left_kind = GATE("oneway_left");
static constexpr kind_descriptor oneway_right_kind = GATE("oneway_right");
static constexpr kind_descriptor mirror_kind =
    OBSTACLE(GIMMICK_MIRROR, "mirror", {10, 400, 400}, .cover_radius = 0);
static constexpr kind_descriptor switch_kind =
    OBSTACLE(GIMMICK_SWITCH, "switch", {100, 200, 600}, .cover_radius = 0);
static constexpr kind_descriptor ufo_kind =
    OBSTACLE(GIMMICK_UFO, "ufo", {0, 0, 0}, .cover_radius = -1);

/* MB_ITEM_KIND_MASK cannot be expanded inside MB_FOR_EACH_KIND, whose list it uses. */
static constexpr uint32_t ITEM_MASK = MB_ITEM_KIND_MASK;

#define CHECK_KIND(constant, kind_name)                                                            \
    static_assert(sizeof #kind_name <= sizeof kind_name##_kind.info.name,                          \
                  "the name " #kind_name " must fit in mb_kind_info.name");                        \
    static_assert(kind_name##_kind.info.is_item == (ITEM_MASK >> (constant) & 1U),                 \
                  #constant " is in the wrong list in mobyrinth.h");                               \
    static_assert(kind_name##_kind.info.is_item == (kind_name##_kind.gimmick == GIMMICK_NONE),     \
                  #constant " must have a gimmick if and only if it is an obstacle");              \
    static_assert(kind_name##_kind.info.lives <= UINT8_MAX,                                        \
                  "the lives of " #constant " must fit in one byte of the state key");             \
    static_assert(kind_name##_kind.info.cover_radius <= 1,                                         \
                  "validation and landing require a cover_radius of at most 1 for " #constant);
MB_FOR_EACH_KIND(CHECK_KIND)

static_assert(MB_KIND_COUNT - MB_MAX_KINDS <= 0 && MB_MAX_KINDS <= UINT32_WIDTH,
              "a kind mask must fit in a uint32_t");
static_assert((MB_ITEM_KIND_MASK ^ MB_OBSTACLE_KIND_MASK) == (UINT64_C(1) << MB_KIND_COUNT) - 1,
              "each mb_kind must be in exactly one of the kind lists in mobyrinth.h");

#define TABLE_ROW(constant, kind_name) [constant] = kind_name##_kind,
const kind_descriptor mbi_kinds[MB_KIND_COUNT] = {MB_FOR_EACH_KIND(TABLE_ROW)};

const mb_kind_info *mb_kind_about(mb_kind kind) {
    return is_valid_kind(kind) ? get_kind_info(kind) : nullptr;
}

const char *mb_kind_name(mb_kind kind) {
    return is_valid_kind(kind) ? get_kind_info(kind)->name : "none";
}

mb_kind mb_kind_opposite(mb_kind item) {
    return is_valid_kind(item) ? mbi_kinds[item].opposite : MB_NO_KIND;
}

mb_size mb_man_size(void) {
    return (mb_size){100, 200, 200};
}
