#include "frontend-cli/output/serialize.h"

#include "frontend-cli/output/json.h"

#include <stdio.h>

static const char *convert_empty_to_null(const char *text) {
    return *text ? text : nullptr;
}

static cJSON *add_object_entry(cJSON *list, mb_kind kind, int slot) {
    cJSON *json_object = json_add_object(list, nullptr);
    json_add_kind(json_object, "kind", kind);
    json_add_count(json_object, "slot", slot);
    return json_object;
}

static void serialize_objects(cJSON *list, const mb_object *objects, int count) {
    for (const mb_object *object = objects; object < objects + count; object++) {
        cJSON *json_object = add_object_entry(list, object->kind, object->slot);
        json_add_bool(json_object, "ghost", object->ghost);
        mb_reach reach = mb_kind_reach(object->kind, object->slot);
        if (reach.first > reach.last) {
            json_add_string(json_object, "touch", nullptr);
            continue;
        }
        cJSON *touch = json_add_array(json_object, "touch");
        json_add_count(touch, nullptr,
                       mb_position_wrap(object->slot * MB_SLOT_UNITS + reach.first));
        json_add_count(touch, nullptr, mb_position_wrap(object->slot * MB_SLOT_UNITS + reach.last));
    }
}

void serialize_level(cJSON *json, const mb_description *description, const mb_level *level) {
    json_add_string(json, "name", convert_empty_to_null(mb_description_name(description, nullptr)));
    json_add_string(json, "tip", convert_empty_to_null(mb_description_tip(description, nullptr)));
    cJSON *translations = json_add_array(json, "translations");
    for (int i = 0; i < description->wording_count; i++) {
        const mb_wording *wording = &description->wordings[i];
        cJSON *translation = *wording->language ? json_add_object(translations, nullptr) : nullptr;
        json_add_string(translation, "language", wording->language);
        json_add_string(translation, "name", convert_empty_to_null(wording->name));
        json_add_string(translation, "tip", convert_empty_to_null(wording->tip));
    }
    json_add_string(json, "author", convert_empty_to_null(description->author));
    json_add_string(json, "sky", convert_empty_to_null(description->sky));
    json_add_count(json, "brightness", description->brightness ? description->brightness : MB_NONE);
    json_add_count(json, "par", description->has_par ? description->par : MB_NONE);
    json_add_count(json, "start", level->start);
    json_add_count(json, "capacity", level->capacity);
    json_add_count(json, "switch_seconds", level->switch_ticks / MB_TICKS_PER_SECOND);
    serialize_objects(json_add_array(json, "items"), level->items, level->item_count);
    serialize_objects(json_add_array(json, "obstacles"), level->obstacles, level->obstacle_count);
    json_add_hash(json, "hash", level->hash);
}

static void serialize_items(cJSON *json, const mb_level *level, const mb_state *state) {
    static const char *const FLIGHTS[] = {
        [MB_THROWN] = "throw", [MB_BOUNCING] = "bounce", [MB_HOPPING] = "hop"};
    cJSON *resting = json_add_array(json, "items");
    cJSON *ghosts = json_add_array(json, "ghost_items");
    cJSON *flying = nullptr;
    for (int i = 0; i < level->item_count; i++) {
        mb_item item = mb_state_item(level, state, i);
        if (item.place == MB_RESTING) {
            add_object_entry(resting, item.kind, item.slot);
            add_object_entry(item.ghost ? ghosts : nullptr, item.kind, item.slot);
        } else if (item.place != MB_HELD && item.place != MB_GONE) {
            flying = json_add_object(json, "flying");
            json_add_kind(flying, "kind", item.kind);
            json_add_string(flying, "flight", FLIGHTS[item.place]);
            json_add_count(flying, "from", item.from_slot);
            json_add_count(flying, "to", item.slot);
            json_add_count(flying, "ticks_left", item.flight_left);
        }
    }
    if (!flying) {
        json_add_string(json, "flying", nullptr);
    }
}

static void serialize_obstacles(cJSON *list, const mb_level *level, const mb_state *state) {
    for (int i = 0; i < level->obstacle_count; i++) {
        mb_obstacle obstacle = mb_state_obstacle(level, state, i);
        cJSON *json_object =
            add_object_entry(obstacle.gone ? nullptr : list, obstacle.kind, obstacle.slot);
        json_add_bool(json_object, "ghost", obstacle.ghost);
        json_add_bool(json_object, "blocking", obstacle.blocking);
        if (obstacle.kind == MB_FLAME) {
            json_add_count(json_object, "lives", obstacle.lives);
        } else if (obstacle.kind == MB_WALL) {
            json_add_count(json_object, "height", obstacle.height);
            json_add_count(json_object, "phase", obstacle.phase);
            json_add_kind(json_object, "latched", obstacle.latched);
        } else if (obstacle.kind == MB_UFO) {
            mb_ufo ufo = mb_state_ufo(level, state);
            json_add_count(json_object, "position", ufo.position);
            json_add_bool(json_object, "beam", ufo.beam);
        }
    }
}

static const char *get_activity_name(mb_activity activity) {
    static const char *const NAMES[] = {"free",    "lifting",  "watching",
                                        "stunned", "captured", "won"};
    return NAMES[activity];
}

void serialize_state(cJSON *json, const mb_level *level, const mb_state *state) {
    mb_man player = mb_state_man(level, state);
    json_add_string(json, "result", state->won ? "won" : "playing");
    json_add_count(json, "ticks", state->tick);
    json_add_count(json, "throws", state->throws);
    json_add_count(json, "position", player.position);
    json_add_count(json, "slot", player.slot);
    json_add_string(json, "activity", get_activity_name(player.activity));
    json_add_count(json, "lift_left", player.lift_left);
    json_add_count(json, "stun_left", player.stun_left);
    json_add_count(json, "ride_left", player.ride_left);
    json_add_count(json, "switch_left", mb_state_switch_left(state));
    json_add_kind(json, "holding", player.held_kind);
    serialize_items(json, level, state);
    serialize_obstacles(json_add_array(json, "obstacles"), level, state);
    json_add_count(json, "front_load", mb_state_load(level, state, MB_FRONT));
    json_add_count(json, "back_load", mb_state_load(level, state, MB_BACK));
    json_add_hash(json, "hash", mb_state_hash(level, state));
}

void serialize_event(cJSON *list, const mb_event *event, int64_t tick) {
    cJSON *json = json_add_object(list, nullptr);
    json_add_count(json, "tick", tick);
    json_add_string(json, "event", mb_event_name(event->type));
    json_add_kind(json, "kind", event->kind);
    json_add_count(json, "slot", event->slot);
    json_add_kind(json, "target", event->target_kind);
    json_add_count(json, "target_slot", event->target_slot);
}

message_buffer format_event(const mb_event *event) {
    message_buffer message;
    const char *name = mb_event_name(event->type);
    const char *item = mb_kind_name(event->kind);
    const char *target = mb_kind_name(event->target_kind);
    if (event->kind != MB_NO_KIND && event->target_kind != MB_NO_KIND) {
        snprintf(message.text, sizeof message.text, "%s: %s on the %s at %d", name, item, target,
                 event->target_slot);
    } else if (event->target_kind != MB_NO_KIND) {
        snprintf(message.text, sizeof message.text, "%s: the %s at %d", name, target,
                 event->target_slot);
    } else if (event->type == MB_EVENT_FLIP) {
        snprintf(message.text, sizeof message.text, "%s: into %s", name, item);
    } else {
        snprintf(message.text, sizeof message.text, "%s: %s at %d", name,
                 event->kind != MB_NO_KIND ? item : "he is", event->slot);
    }
    return message;
}

message_buffer format_player_state(const mb_level *level, const mb_state *state) {
    mb_man player = mb_state_man(level, state);
    bool is_busy = player.activity != MB_FREE && player.activity != MB_WON;
    message_buffer message;
    snprintf(message.text, sizeof message.text, "at %d (slot %d), %s%sholding %s%s",
             player.position, player.slot, is_busy ? get_activity_name(player.activity) : "",
             is_busy ? ", " : "", player.held == MB_NONE ? "" : "the ",
             player.held == MB_NONE ? "nothing" : mb_kind_name(player.held_kind));
    return message;
}

static int count_equal_objects(const mb_object *objects, int count, mb_object target) {
    int equal_count = 0;
    for (const mb_object *object = objects; object < objects + count; object++) {
        equal_count += object->kind == target.kind && object->slot == target.slot &&
                       object->ghost == target.ghost;
    }
    return equal_count;
}

static void append_missing_objects(text_buffer *text, const mb_object *objects, int count,
                                   const mb_level *other_level, const char *status) {
    for (int i = 0; i < count; i++) {
        mb_object object = objects[i];
        if (count_equal_objects(objects, i + 1, object) >
            count_equal_objects(other_level->items, other_level->item_count, object) +
                count_equal_objects(other_level->obstacles, other_level->obstacle_count, object)) {
            text_buffer_append_format(text, "; the %s%s at %d is %s", object.ghost ? "ghost " : "",
                                      mb_kind_name(object.kind), object.slot, status);
        }
    }
}

static void append_changed_setting(text_buffer *text, const char *key, int before, int after) {
    if (before != after) {
        text_buffer_append_format(text, "; %s is %d, not %d", key, after, before);
    }
}

void append_level_difference(text_buffer *text, const mb_level *before, const mb_level *after) {
    text_buffer list = {};
    append_missing_objects(&list, before->items, before->item_count, after, "gone");
    append_missing_objects(&list, before->obstacles, before->obstacle_count, after, "gone");
    append_missing_objects(&list, after->items, after->item_count, before, "new");
    append_missing_objects(&list, after->obstacles, after->obstacle_count, before, "new");
    append_changed_setting(&list, "start", before->start, after->start);
    append_changed_setting(&list, "capacity", before->capacity, after->capacity);
    append_changed_setting(&list, "switch_seconds", before->switch_ticks / MB_TICKS_PER_SECOND,
                           after->switch_ticks / MB_TICKS_PER_SECOND);
    text_buffer_append_string(text, list.length ? list.bytes + sizeof "; " - 1 : "");
    text_buffer_free(&list);
}
