#ifndef SCREEN_TABLE_H
#define SCREEN_TABLE_H

#include "frontend-gl/app/route.h"

/* The constructor for each route_id, which main() and the tests pass to the shell. */
extern const screen_table GAME_SCREENS;

#endif
