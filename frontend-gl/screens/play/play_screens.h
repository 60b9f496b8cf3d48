/* The constructors of the screens that show a level. route.h lists the arguments of each. */
#ifndef SCREENS_PLAY_PLAY_SCREENS_H
#define SCREENS_PLAY_PLAY_SCREENS_H

#include "frontend-gl/app/app.h"

screen_constructor play_create_screen;
screen_constructor viewer_create_screen;

#endif
