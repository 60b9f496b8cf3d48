#include "frontend-gl/game/preview.h"

#include <stdlib.h>

enum {
    NEAREST_OBJECT_RANGE_UNITS = 420,
    SAFE_IDLE_TICKS = 3 * MB_TICKS_PER_SECOND,
    MAX_FLIGHT_TICKS = 4 * MB_FLIGHT_TICKS /* exceeds a throw, a bounce and a hop together */
};

static mb_event_type apply_act_input(const mb_level *level, mb_state *state) {
    static const mb_event_type ACTIONS[] = {MB_EVENT_SWITCH_ON, MB_EVENT_THROW, MB_EVENT_LIFT};
    uint32_t event_mask = mb_step(level, state, MB_INPUT_ACT, nullptr);
    for (size_t i = 0; i < sizeof ACTIONS / sizeof *ACTIONS; i++) {
        if (event_mask & (1U << ACTIONS[i])) {
            return ACTIONS[i];
        }
    }
    return MB_EVENT_TYPE_COUNT;
}

mb_event_type preview_action(const mb_level *level, const mb_state *state) {
    mb_state copy = *state;
    return apply_act_input(level, &copy);
}

static void record_item_events(throw_preview *result, const mb_events *events, int item_index) {
    for (int i = 0; i < events->count; i++) {
        const mb_event *event = &events->list[i];
        if (event->item == item_index || event->type == MB_EVENT_SWITCH_OFF) {
            result->bounces |= event->type == MB_EVENT_BOUNCE;
            result->outcome = *event;
        }
    }
}

bool preview_throw(const mb_level *level, const mb_state *state, throw_preview *result) {
    mb_man player = mb_state_man(level, state);
    mb_state copy = *state;
    if (player.held == MB_NONE || apply_act_input(level, &copy) != MB_EVENT_THROW) {
        return false;
    }
    *result = (throw_preview){.slot = mb_state_item(level, &copy, player.held).slot,
                              .kind = mb_kind_opposite(player.held_kind)};
    for (int tick = 0; tick < MAX_FLIGHT_TICKS; tick++) {
        if (mb_state_item(level, &copy, player.held).flight_left == 0) {
            break;
        }
        mb_events events;
        mb_step(level, &copy, 0, &events);
        record_item_events(result, &events, player.held);
    }
    return true;
}

bool is_safe_to_idle(const mb_level *level, const mb_state *state) {
    mb_state copy = *state;
    return !state->won && mb_state_switch_left(state) == 0 &&
           mb_hold(level, &copy, 0, SAFE_IDLE_TICKS, nullptr) == 0;
}

uint32_t get_covering_gates(const mb_level *level, const mb_state *state) {
    uint32_t gates = 0;
    for (mb_kind kind = 0; kind < MB_KIND_COUNT; kind++) {
        gates |= mb_kind_is_gate(kind) ? level->obstacles_of_kind[kind] : 0;
    }
    return level->covering[mb_slot_at(state->position)] & gates;
}

typedef struct nearest_object_search {
    nearest_object result;
    int player_position, min_distance;
} nearest_object_search;

static void update_nearest_object(nearest_object_search *search, mb_kind kind, int slot,
                                  bool is_intangible) {
    int distance = abs(mb_position_offset(search->player_position, slot * MB_SLOT_UNITS));
    if (distance < search->min_distance) {
        search->min_distance = distance;
        search->result = (nearest_object){kind, is_intangible};
    }
}

nearest_object find_nearest_object(const mb_level *level, const mb_state *state) {
    mb_man player = mb_state_man(level, state);
    if (player.held != MB_NONE) {
        return (nearest_object){.kind = player.held_kind};
    }
    nearest_object_search search = {.result.kind = MB_NO_KIND,
                                    .player_position = player.position,
                                    .min_distance = NEAREST_OBJECT_RANGE_UNITS};
    for (int i = 0; i < level->item_count; i++) {
        mb_item item = mb_state_item(level, state, i);
        if (item.place == MB_RESTING) {
            update_nearest_object(&search, item.kind, item.slot, item.ghost && !item.solid);
        }
    }
    for (int i = 0; i < level->obstacle_count; i++) {
        mb_obstacle obstacle = mb_state_obstacle(level, state, i);
        if (!obstacle.gone) {
            update_nearest_object(&search, obstacle.kind, obstacle.slot,
                                  obstacle.ghost && !obstacle.solid);
        }
    }
    return search.result;
}

static void add_slot_object(slot_objects *objects, mb_kind kind, bool is_intangible) {
    if (objects->count < MAX_SLOT_OBJECTS) {
        objects->list[objects->count++] = (nearest_object){kind, is_intangible};
    }
}

slot_objects list_slot_objects(const mb_level *level, const mb_state *state, int slot) {
    slot_objects objects = {};
    for (int i = 0; i < level->item_count; i++) {
        mb_item item = mb_state_item(level, state, i);
        if (item.place == MB_RESTING && item.slot == slot) {
            add_slot_object(&objects, item.kind, item.ghost && !item.solid);
        }
    }
    for (int i = 0; i < level->obstacle_count; i++) {
        mb_obstacle obstacle = mb_state_obstacle(level, state, i);
        if (!obstacle.gone && obstacle.slot == slot) {
            add_slot_object(&objects, obstacle.kind, obstacle.ghost && !obstacle.solid);
        }
    }
    return objects;
}
