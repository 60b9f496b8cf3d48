#include "core/solver/gimmicks.h"

/* Clamping underestimates the hits that are needed, which keeps the relaxation sound. */
static int get_breakable_value(const mb_obstacle *obstacle) {
    return obstacle->lives < MAX_OBSTACLE_VALUE ? obstacle->lives : MAX_OBSTACLE_VALUE;
}
static_assert((unsigned)MB_FLAME_LIVES <= MAX_OBSTACLE_VALUE,
              "a flame's lives must fit in its value");

static int hit_breakable(int value, mb_kind) {
    return value - 1;
}

/* A running wall is abstracted as open, because the player can wait for it. */
static int get_wall_value(const mb_obstacle *obstacle) {
    return obstacle->latched == MB_STOP && obstacle->blocking;
}

/* MB_STOP leaves the value unchanged, because a running wall can be frozen while it is open. */
static int hit_wall(int value, mb_kind item) {
    return item == MB_RUN ? 0 : value;
}

static int get_gate_value(const mb_obstacle *obstacle) {
    return obstacle->kind == MB_ONEWAY_RIGHT;
}

static int hit_gate(int, mb_kind item) {
    return item == MB_RIGHT;
}

#define PASSIVE {.crossing = CROSSING_FREE}
#define BREAKABLE                                                                                  \
    {.crossing = CROSSING_BLOCKED,                                                                 \
     .is_removed_at_zero = true,                                                                   \
     .get_value = get_breakable_value,                                                             \
     .apply_hit = hit_breakable}
#define GATE {.crossing = CROSSING_ONE_WAY, .get_value = get_gate_value, .apply_hit = hit_gate}

static const solver_gimmick goal_descriptor = PASSIVE;
static const solver_gimmick box_descriptor = BREAKABLE;
static const solver_gimmick padlock_descriptor = BREAKABLE;
static const solver_gimmick flame_descriptor = BREAKABLE;
static const solver_gimmick wall_descriptor = {
    .crossing = CROSSING_BLOCKED, .load = 1, .get_value = get_wall_value, .apply_hit = hit_wall};
static const solver_gimmick oneway_left_descriptor = GATE;
static const solver_gimmick oneway_right_descriptor = GATE;
static const solver_gimmick mirror_descriptor = {.crossing = CROSSING_FLIPS_ITEMS};
static const solver_gimmick switch_descriptor = PASSIVE;
static const solver_gimmick ufo_descriptor = PASSIVE;

const solver_gimmick *mbi_get_solver_gimmick(mb_kind kind) {
#define LIST_DESCRIPTOR(constant, name) [constant] = &name##_descriptor,
    static const solver_gimmick *const descriptors[MB_KIND_COUNT] = {
        MB_FOR_EACH_OBSTACLE_KIND(LIST_DESCRIPTOR)};
    return descriptors[kind];
}
