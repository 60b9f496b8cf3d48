#ifndef CORE_SOLVER_MOVES_MOVES_H
#define CORE_SOLVER_MOVES_MOVES_H

#include "core/solver/containers/input_log.h"
#include "core/solver/interval.h"
#include "core/track/slots.h"

enum { MAX_RUNS_PER_MOVE = 24 };

static const mb_reach WHOLE_SLOT = {-HALF_SLOT_UNITS, HALF_SLOT_UNITS - 1};

/* The details of a move beyond an mb_move. Zero is the default for each field. */
typedef struct move_timing {
    int16_t delay_ticks; /* ticks to wait before walking */
    bool has_window;
    /* If `has_window`: the range of positions to stop in, as offsets from the slot's centre. */
    mb_reach window;
    int8_t step_direction; /* direction (-1 or 1) of a dash in the tick of a press or a drop */
    bool outlasts_switch; /* true to delay the throw so that the switch expires during the bounce */
} move_timing;

/* Like mb_move_play, but waits for `pause_ticks` before a button press and appends the inputs to
 * `log`. `outcome` receives the last event for which is_outcome_event is true. */
bool mbi_execute_move(const mb_level *level, mb_state *state, mb_move move, move_timing timing,
                      int pause_ticks, input_log *log, mb_event *outcome);

/* Returns the default window of `move`. If `avoids_switches`, a lift or throw is out of their
 * reach. */
mb_reach mbi_get_move_window(const mb_level *level, const mb_state *state, mb_move move,
                             bool avoids_switches);

void mbi_wait_until_free(const mb_level *level, mb_state *state, input_log *log);

/* Returns the units from `position` to the nearest position on `slot` in `direction`. */
int mbi_get_distance_to_slot(int position, int slot, int direction);

/* Returns whether `type` reports the final result of a throw or a drop. */
static inline bool is_outcome_event(mb_event_type type) {
    const uint32_t outcomes = 1U << MB_EVENT_REST | 1U << MB_EVENT_DROP | 1U << MB_EVENT_KEEP |
                              1U << MB_EVENT_CANCEL | 1U << MB_EVENT_HIT | 1U << MB_EVENT_CLEAR |
                              1U << MB_EVENT_LATCH | 1U << MB_EVENT_TURN;
    return (outcomes >> type & 1U) != 0;
}

#endif
