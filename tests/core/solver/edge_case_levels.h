/* Levels whose par requires a technique that a relaxation could easily omit. */
#ifndef TESTS_CORE_SOLVER_EDGE_CASE_LEVELS_H
#define TESTS_CORE_SOLVER_EDGE_CASE_LEVELS_H

typedef struct edge_case_level {
    const char *technique, *layout_text;
    int par;
} edge_case_level;

/* Padlocks without a key only confine the player. */
static const edge_case_level EDGE_CASE_LEVELS[] = {
    {"a bounce off an obstacle", "hammer 0, padlock 93 10, box 4, mirror 51, goal 7", 1},
    {"a bounce off an item thrown there", "hammer 0, run 1, padlock 93 10, box 4, goal 7", 2},
    {"a bounce off a full side", "capacity 1, hammer 0, run 30, padlock 93 10, box 4, goal 7", 1},
    {"destroying items to free capacity",
     "capacity 2, nail 0, fire 1, water 30, fire 32, box 48, padlock 54, goal 51", 2},
    {"throwing an item to fetch it flipped", "hammer 0, box 54, padlock 60, goal 57", 2},
    {"a mirror's parity", "hammer 0, mirror 3, box 54, padlock 60 93 10, goal 57, ufo 50", 1},
    {"a wall left running", "stop 0, wall 48, padlock 54, goal 51", 1},
    {"using an item up on a wall to free capacity",
     "capacity 2, start 20, stop 20, run 30, nail 32, wall 75, box 10, padlock 16, goal 13", 2},
    {"carrying an item through a gate",
     "hammer 0, padlock 93 14, oneway_right 3, box 8, mirror 55, goal 11", 1},
    {"carrying an item on a ride",
     "hammer 0, oneway_right 3, run 5, padlock 93 7 30 46, box 40, mirror 87, goal 43, ufo 35", 1},
    {"a mirror before a ride",
     "mirror 3, padlock 93 6 30 44, nail 34, box 39, mirror 86, goal 42, ufo 33", 1},
    {"carrying an item to the switch",
     "capacity 1, hammer 0, ghost run 30, padlock 93 14, ghost box 4, switch 6, box 8, goal 11", 1},
    {"several presses", "seconds 2, switch 2, ghost fire 3 4 5, flame 52, padlock 58, goal 55", 3},
    {"a bounce that lands after the switch is off",
     "capacity 1, seconds 1, hammer 0, switch 2, ghost run 30 90, padlock 93 11, box 5, goal 8", 1},
    {"a walk within the switch timer",
     "seconds 2, switch 2, ghost nail 17, box 65, padlock 71, goal 68", 1},
};

#endif
