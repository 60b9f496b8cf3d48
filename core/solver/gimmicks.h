/* The solver's descriptor of each obstacle kind. Items need none: what an item acts on, and its
 * opposite, come from the kind table of the rules. */
#ifndef CORE_SOLVER_GIMMICKS_H
#define CORE_SOLVER_GIMMICKS_H

#include "mobyrinth.h"

/* The relaxation abstracts the state of each obstacle to a value of this many bits. */
enum { OBSTACLE_VALUE_BITS = 2, MAX_OBSTACLE_VALUE = (1 << OBSTACLE_VALUE_BITS) - 1 };

/* The effect of the player's crossing of the obstacle's centre. */
typedef enum crossing_rule {
    CROSSING_FREE,
    CROSSING_BLOCKED, /* impassable while solid with a nonzero value, which counts the hits left */
    CROSSING_ONE_WAY, /* passable leftwards with value 0, and rightwards with value 1 */
    CROSSING_FLIPS_ITEMS
} crossing_rule;

typedef struct solver_gimmick {
    crossing_rule crossing;
    /* True if the obstacle covers no slot and stops no hop when its value is 0. */
    bool is_removed_at_zero;
    int load; /* the obstacle's contribution to the load of its side */
    /* Returns the abstract value of `obstacle`; null if the value is always 0. */
    int (*get_value)(const mb_obstacle *obstacle);
    /* Returns the value after `item` acts on an obstacle with `value`; null if no item does. */
    int (*apply_hit)(int value, mb_kind item);
} solver_gimmick;

/* Returns the descriptor of `kind`, which must be an obstacle kind. */
const solver_gimmick *mbi_get_solver_gimmick(mb_kind kind);

#endif
