#include "frontend-gl/game/attract_mode.h"

#include "frontend-gl/game/preview.h"

enum { TICKS_AFTER_LIFT = 130, TICKS_AFTER_THROW = 260 };

/* No object blocks the player. The goal is a ghost, and the switch is never pressed. */
static const mb_object TITLE_OBJECTS[] = {
    {MB_HAMMER, 3, false}, {MB_FIRE, 6, false},    {MB_KEY, 16, false},  {MB_MIRROR, 22, false},
    {MB_RUN, 29, false},   {MB_WATER, 37, false},  {MB_LOCK, 46, false}, {MB_NAIL, 50, false},
    {MB_RIGHT, 59, false}, {MB_SWITCH, 66, false}, {MB_GOAL, 70, true},  {MB_STOP, 78, false},
    {MB_FIRE, 86, false},  {MB_WATER, 93, false}};

static const mb_object ENDING_OBJECTS[] = {
    {MB_WATER, 3, false}, {MB_FIRE, 5, false},   {MB_HAMMER, 8, false}, {MB_NAIL, 10, false},
    {MB_KEY, 13, false},  {MB_LOCK, 15, false},  {MB_RUN, 18, false},   {MB_STOP, 20, false},
    {MB_LEFT, 23, false}, {MB_RIGHT, 25, false}, {MB_GOAL, 32, false}};

void attract_mode_start_walk(attract_mode *mode, bool is_ending) {
    const mb_object *objects = is_ending ? ENDING_OBJECTS : TITLE_OBJECTS;
    size_t count = (is_ending ? sizeof ENDING_OBJECTS : sizeof TITLE_OBJECTS) / sizeof *objects;
    mb_layout layout = {.capacity = MB_MAX_CAPACITY};
    for (size_t i = 0; i < count; i++) {
        mb_layout_add(&layout, objects[i].kind, objects[i].slot, objects[i].ghost);
    }
    *mode = (attract_mode){.next_action_tick = is_ending ? INT64_MAX : TICKS_AFTER_LIFT};
    mb_level_init(&mode->level, &layout, nullptr);
    mb_state_start(&mode->level, &mode->state);
}

void attract_mode_play_tick(attract_mode *mode) {
    if (mode->state.won) {
        return;
    }
    mb_input input = MB_INPUT_RIGHT;
    if (mode->state.tick >= mode->next_action_tick) {
        mb_event_type action = preview_action(&mode->level, &mode->state);
        if (action == MB_EVENT_LIFT || action == MB_EVENT_THROW) {
            input = MB_INPUT_ACT;
            mode->next_action_tick =
                mode->state.tick + (action == MB_EVENT_LIFT ? TICKS_AFTER_LIFT : TICKS_AFTER_THROW);
        }
    }
    mb_events events;
    mb_step(&mode->level, &mode->state, input, &events);
    if (mode->on_tick) {
        mode->on_tick(mode->listener_user, mode, &events);
    }
}

void attract_mode_advance_time(attract_mode *mode, int64_t elapsed_nanos) {
    int tick_count = tick_clock_add_time(&mode->clock, elapsed_nanos, FULL_SPEED_PERCENT);
    for (int i = 0; i < tick_count; i++) {
        attract_mode_play_tick(mode);
    }
}
