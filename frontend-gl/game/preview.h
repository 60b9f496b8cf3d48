/* Queries about a state for the HUD and the hints. None of them changes `state`. */
#ifndef GAME_PREVIEW_H
#define GAME_PREVIEW_H

#include "mobyrinth.h"

typedef struct throw_preview {
    int32_t slot; /* the slot beneath the player */
    mb_kind kind; /* the item's kind when it arrives at `slot` */
    bool bounces;
    mb_event outcome; /* the item's last event */
} throw_preview;

/* Simulates a throw from `state`. Returns false if the act button would not throw. */
bool preview_throw(const mb_level *level, const mb_state *state, throw_preview *result);
/* Returns the event that the act button would cause, or MB_EVENT_TYPE_COUNT if there is none. */
mb_event_type preview_action(const mb_level *level, const mb_state *state);

/* Returns true if no switch is active and three seconds without input would cause no event. */
bool is_safe_to_idle(const mb_level *level, const mb_state *state);

/* Returns the obstacle mask of the gates that cover the player's slot. The core reports no event
 * for passing a gate, so callers compare this mask between ticks. */
uint32_t get_covering_gates(const mb_level *level, const mb_state *state);

typedef struct nearest_object {
    mb_kind kind;       /* the object's kind; MB_NO_KIND if no object is in range */
    bool is_intangible; /* true for a ghost that is not solid */
} nearest_object;

/* Returns the held item or, if there is none, the nearest object within a few slots. */
nearest_object find_nearest_object(const mb_level *level, const mb_state *state);

/* Maximum objects on one slot: a goal, an obstacle that covers it, and a ghost item. */
enum { MAX_SLOT_OBJECTS = 3 };

typedef struct slot_objects {
    int count;
    nearest_object list[MAX_SLOT_OBJECTS];
} slot_objects;

/* Returns the resting items and then the obstacles whose own slot is `slot`. */
slot_objects list_slot_objects(const mb_level *level, const mb_state *state, int slot);

#endif
