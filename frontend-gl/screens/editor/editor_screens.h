/* The editor's constructors, for the screen table. */
#ifndef SCREENS_EDITOR_EDITOR_SCREENS_H
#define SCREENS_EDITOR_EDITOR_SCREENS_H

#include "frontend-gl/app/route.h"

screen_constructor editor_screen_create;
/* Returns a dialog that offers the recovery copies of editors that are no longer running, or
 * nullptr if there are none. */
screen *editor_create_recovery_screen(application *app);

#endif
