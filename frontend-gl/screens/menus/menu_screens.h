/* The constructors of the menu screens. route.h lists the arguments of each. */
#ifndef SCREENS_MENUS_MENU_SCREENS_H
#define SCREENS_MENUS_MENU_SCREENS_H

#include "frontend-gl/app/app.h"

screen_constructor title_create_screen;
screen_constructor ending_create_screen;
screen_constructor level_select_create_screen;
screen_constructor packs_create_screen;
screen_constructor endless_create_screen;
screen_constructor daily_create_screen;
screen_constructor share_create_screen;
screen_constructor generating_create_screen;
screen_constructor settings_create_screen;

/* Returns the world name and page number that the level select screen `self` shows. */
string_buffer level_select_format_heading(const application *app, const screen *self);

#endif
