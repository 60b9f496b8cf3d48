/* The commands that export and import the player's saves. Each shows its result as a notification.
 */
#ifndef APP_SAVE_TRANSFER_H
#define APP_SAVE_TRANSFER_H

#include "frontend-gl/app/app.h"

/* Downloads the file in a browser. A desktop writes it to ~/Downloads, or else to the home
 * directory. */
void app_export_saves(application *app);
/* Opens the file picker in a browser. A desktop imports the newest export in the directory that
 * app_export_saves writes to. */
void app_import_saves(application *app);
/* Imports `path` if it has the suffix of exported saves. Returns false if it has another suffix. */
bool app_try_import_saves(application *app, const char *path);

#endif
