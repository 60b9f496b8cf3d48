#include "tests/core/rules/scenario.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TIMEOUT_TICKS = 4000 };

scenario create_scenario(const char *level) {
    scenario game = {.level = parse_test_level(level)};
    mb_state_start(&game.level, &game.state);
    return game;
}

static void log_object(scenario *game, mb_kind kind, int slot) {
    const size_t used = strlen(game->event_log);
    if (kind != MB_NO_KIND) {
        snprintf(game->event_log + used, EVENT_LOG_BYTES - used, " %s %d", mb_kind_name(kind),
                 slot);
    }
}

static uint32_t run_tick(scenario *game, mb_input input) {
    mb_events events;
    const uint32_t event_mask = mb_step(&game->level, &game->state, input, &events);
    for (int i = 0; i < events.count; i++) {
        const mb_event *event = &events.list[i];
        const size_t used = strlen(game->event_log);
        snprintf(game->event_log + used, EVENT_LOG_BYTES - used, "%s%s", used ? ", " : "",
                 mb_event_name(event->type));
        log_object(game, event->kind, event->slot);
        log_object(game, event->target_kind, event->target_slot);
    }
    return event_mask;
}

void hold_input(scenario *game, mb_input input, int ticks) {
    for (int i = 0; i < ticks; i++) {
        run_tick(game, input);
    }
}

int run_until_event(scenario *game, mb_input input, mb_event_type type) {
    int ticks = 1;
    for (; !(run_tick(game, input) >> type & 1U); ticks++) {
        assert_true(ticks < TIMEOUT_TICKS);
    }
    return ticks;
}

void set_player_position(scenario *game, int position) {
    game->state.position = (int16_t)mb_position_wrap(position);
    game->state.fast_path_end = 0;
}

static void walk_to_slot(scenario *game, int slot, int direction) {
    int units = mb_position_wrap(direction * (slot * MB_SLOT_UNITS - game->state.position));
    while (units > MB_WALK_UNITS / 2 && get_player(game).activity == MB_FREE) {
        run_tick(game, (direction > 0 ? RIGHT : LEFT) | (units >= MB_DASH_UNITS ? DASH : NO_INPUT));
        const int stride = abs(get_player(game).stride);
        units = stride == 0 ? 0 : units - stride;
    }
}

static void run_command(scenario *game, const char *command) {
    const int number = (int)strtol(command + 1, nullptr, 10);
    if (*command == '>' || *command == '<') {
        walk_to_slot(game, number, *command == '>' ? 1 : -1);
    } else if (*command == '@') {
        set_player_position(game, number);
    } else if (*command == '+') {
        hold_input(game, NO_INPUT, number);
    } else {
        run_tick(game, *command == 'a' ? ACT : DROP);
    }
}

void run_script(scenario *game, const char *script) {
    for (const char *command = script; command; command = strchr(command, ' ')) {
        command += *command == ' ';
        run_command(game, command);
        for (int i = 0; get_player(game).activity != MB_FREE && !game->state.won; i++) {
            assert_true(i < TIMEOUT_TICKS);
            run_tick(game, NO_INPUT);
        }
    }
}

mb_man get_player(const scenario *game) {
    return mb_state_man(&game->level, &game->state);
}

static int find_last_object_on_slot(const mb_object *objects, int count, int slot) {
    int index = MB_NONE;
    for (int i = 0; i < count; i++) {
        index = objects[i].slot == slot ? i : index;
    }
    assert_int_not_equal(index, MB_NONE);
    return index;
}

mb_item get_item_by_initial_slot(const scenario *game, int slot) {
    const mb_level *level = &game->level;
    return mb_state_item(level, &game->state,
                         find_last_object_on_slot(level->items, level->item_count, slot));
}

mb_obstacle get_obstacle_on_slot(const scenario *game, int slot) {
    const mb_level *level = &game->level;
    return mb_state_obstacle(
        level, &game->state,
        find_last_object_on_slot(level->obstacles, level->obstacle_count, slot));
}

int get_side_load(const scenario *game, mb_side side) {
    return mb_state_load(&game->level, &game->state, side);
}

int get_left_contact(mb_kind kind, int slot) {
    return mb_position_wrap(slot * MB_SLOT_UNITS + mb_kind_reach(kind, slot).first);
}

int get_right_contact(mb_kind kind, int slot) {
    return mb_position_wrap(slot * MB_SLOT_UNITS + mb_kind_reach(kind, slot).last);
}
