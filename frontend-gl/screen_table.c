#include "frontend-gl/screen_table.h"

#include "frontend-gl/screens/editor/editor_screens.h"
#include "frontend-gl/screens/menus/menu_screens.h"
#include "frontend-gl/screens/play/play_screens.h"

const screen_table GAME_SCREENS = {
    .constructors = {[ROUTE_TITLE] = title_create_screen,
                     [ROUTE_LEVEL_SELECT] = level_select_create_screen,
                     [ROUTE_PACKS] = packs_create_screen,
                     [ROUTE_DAILY] = daily_create_screen,
                     [ROUTE_SHARE] = share_create_screen,
                     [ROUTE_ENDLESS] = endless_create_screen,
                     [ROUTE_GENERATING] = generating_create_screen,
                     [ROUTE_SETTINGS] = settings_create_screen,
                     [ROUTE_ENDING] = ending_create_screen,
                     [ROUTE_PLAY] = play_create_screen,
                     [ROUTE_VIEWER] = viewer_create_screen,
                     [ROUTE_EDITOR] = editor_screen_create},
    .create_recovery_screen = editor_create_recovery_screen,
};
