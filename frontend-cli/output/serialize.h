/* Converts levels, states and events to JSON and to text. */
#ifndef FRONTEND_CLI_OUTPUT_SERIALIZE_H
#define FRONTEND_CLI_OUTPUT_SERIALIZE_H

#include "frontend-cli/output/report.h"

void serialize_level(cJSON *json, const mb_description *description, const mb_level *level);
void serialize_state(cJSON *json, const mb_level *level, const mb_state *state);
/* Appends `event` as an object to the JSON array `list`. */
void serialize_event(cJSON *list, const mb_event *event, int64_t tick);

/* Returns a one-line description of `event`: its type, the kinds involved and the slot number. */
message_buffer format_event(const mb_event *event);
/* Returns a one-line description of the player: position in units, slot number and held item. */
message_buffer format_player_state(const mb_level *level, const mb_state *state);
/* Appends the changes from `before` to `after`: added and removed objects with their slot numbers,
 * and changed settings. */
void append_level_difference(text_buffer *text, const mb_level *before, const mb_level *after);

#endif
