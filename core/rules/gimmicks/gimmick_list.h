/* The list of gimmicks. A gimmick is the behaviour of one or more obstacle kinds. */
#ifndef CORE_RULES_GIMMICKS_GIMMICK_LIST_H
#define CORE_RULES_GIMMICKS_GIMMICK_LIST_H

/* Expands X(id, descriptor, ...) for each gimmick. Hooks run in this order, and global state is
 * encoded in this order, so a new gimmick must be appended. */
#define FOR_EACH_GIMMICK(X, ...)                                                                   \
    X(GIMMICK_GOAL, goal_gimmick, __VA_ARGS__)                                                     \
    X(GIMMICK_BREAKABLE, breakable_gimmick, __VA_ARGS__)                                           \
    X(GIMMICK_FLAME, flame_gimmick, __VA_ARGS__)                                                   \
    X(GIMMICK_WALL, wall_gimmick, __VA_ARGS__)                                                     \
    X(GIMMICK_GATE, gate_gimmick, __VA_ARGS__)                                                     \
    X(GIMMICK_MIRROR, mirror_gimmick, __VA_ARGS__)                                                 \
    X(GIMMICK_SWITCH, switch_gimmick, __VA_ARGS__)                                                 \
    X(GIMMICK_UFO, ufo_gimmick, __VA_ARGS__)

#define GIMMICK_ENUMERATOR(id, ...) id,
typedef enum gimmick_id {
    GIMMICK_NONE,
    FOR_EACH_GIMMICK(GIMMICK_ENUMERATOR, ) GIMMICK_ID_COUNT
} gimmick_id;

#endif
