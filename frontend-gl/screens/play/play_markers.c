/* Lists the markers that preview a throw or a pointer move, and that show a hint. */
#include "frontend-gl/screens/play/play.h"

static void add_marker(play_screen_state *play, scene_marker_type type, int slot, mb_kind kind) {
    play->markers[play->marker_count++] = (scene_marker){type, slot, kind};
}

static void add_throw_markers(play_screen_state *play, const throw_preview *preview) {
    bool has_target = preview->outcome.target != MB_NONE;
    scene_marker_type type = has_target ? SCENE_MARK_ACTS : SCENE_MARK_RESTS;
    add_marker(play, preview->bounces ? SCENE_MARK_BOUNCES : type, preview->slot, preview->kind);
    if (preview->bounces && (has_target || preview->outcome.type == MB_EVENT_REST)) {
        add_marker(play, type, preview->outcome.slot, preview->outcome.kind);
    }
}

static bool is_throw_planned(const pointer_plan *plan) {
    return plan->input_count > 0 && plan->has_step && plan->step.deed == MB_DEED_THROW &&
           plan->step.has_outcome;
}

/* Marks the route of `plan` from its index `first_index`, and the outcome of any throw. */
static void add_plan_markers(play_screen_state *play, const pointer_plan *plan, int first_index) {
    for (int i = first_index; i < plan->route_length; i++) {
        add_marker(play, i + 1 < plan->route_length ? SCENE_MARK_ROUTE : SCENE_MARK_DESTINATION,
                   plan->route[i], MB_NO_KIND);
    }
    if (is_throw_planned(plan)) {
        add_throw_markers(play, &(throw_preview){mb_slot_beneath(plan->step.slot),
                                                 mb_kind_opposite(plan->step.kind),
                                                 plan->step.bounced, plan->step.outcome});
    }
}

/* Returns the index in the route of `plan` that follows `slot`, or 0 if `slot` is not on it. */
static int find_next_route_index(const pointer_plan *plan, int slot) {
    for (int i = 0; i < plan->route_length; i++) {
        if (plan->route[i] == slot) {
            return i + 1;
        }
    }
    return 0;
}

static void add_hint_marker(play_screen_state *play) {
    const hint_system *hints = &play->hints;
    const mb_plan_step *step = hints->stage == HINT_ITEM ? &hints->lift_step : &hints->action_step;
    if ((hints->stage == HINT_ITEM || hints->stage == HINT_LOCATION) && step->slot != MB_NONE) {
        add_marker(play, SCENE_MARK_HINT, step->slot, MB_NO_KIND);
    }
}

void play_update_markers(play_screen_state *play) {
    const session *current_session = play->view.session;
    const mb_state *state = &current_session->history.state;
    const play_pointer *pointer = &play->pointer;
    play->marker_count = 0;
    play->has_throw_preview = preview_throw(&current_session->level, state, &play->throw_preview);
    if (pointer->is_plan_running) {
        add_plan_markers(play, &pointer->last_plan,
                         find_next_route_index(&pointer->last_plan, mb_slot_at(state->position)));
    } else if (pointer->plan.input_count > 0) {
        add_plan_markers(play, &pointer->plan, 0);
    } else if (play->has_throw_preview) {
        add_throw_markers(play, &play->throw_preview);
    }
    if (pointer->target.slot != MB_NONE && !pointer->target.is_ufo) {
        add_marker(play, SCENE_MARK_CURSOR, pointer->target.slot, MB_NO_KIND);
    }
    add_hint_marker(play);
}
