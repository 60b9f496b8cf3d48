#include "frontend-gl/scene/history_query.h"

/* The filter's length in multiples of `lag`; the remaining weight is below 0.001. */
static constexpr int SPRING_LAGS = 5;

player_sample cursor_get_sample(history_cursor cursor, int ticks_ago) {
    const scene_history *history = cursor.history;
    int64_t target = (int64_t)ceil(cursor.now) - ticks_ago;
    int64_t oldest = history->state.tick - SCENE_HISTORY_TICKS + 1;
    oldest = oldest > history->first_tick ? oldest : history->first_tick;
    int64_t tick = target < oldest                ? oldest
                   : target > history->state.tick ? history->state.tick
                                                  : target;
    player_sample sample = history->samples[tick % SCENE_HISTORY_TICKS];
    sample.stride = (int8_t)(tick == target ? sample.stride : 0);
    return sample;
}

static float get_remaining_tick_fraction(history_cursor cursor) {
    return (float)(ceil(cursor.now) - cursor.now);
}

float cursor_get_position(history_cursor cursor, int ticks_ago) {
    int later = cursor_get_sample(cursor, ticks_ago).position;
    int earlier = cursor_get_sample(cursor, ticks_ago + 1).position;
    return (float)later +
           (float)mb_position_offset(later, earlier) * get_remaining_tick_fraction(cursor);
}

/* The spring's impulse response. Convolving with it needs no state from earlier frames. */
static float get_impulse_response(int ticks_ago, float lag) {
    float age = (float)ticks_ago + 0.5F;
    return age * expf(-2 * age / lag);
}

float cursor_smooth_value(history_cursor cursor, float (*get_value)(player_sample), float lag) {
    float sum = 0;
    float weights = 0;
    float later = get_value(cursor_get_sample(cursor, 0));
    for (int ago = 0; ago < (int)(SPRING_LAGS * lag); ago++) {
        float earlier = get_value(cursor_get_sample(cursor, ago + 1));
        float weight = get_impulse_response(ago, lag);
        sum += weight * glm_lerp(later, earlier, get_remaining_tick_fraction(cursor));
        weights += weight;
        later = earlier;
    }
    return sum / weights;
}

float cursor_smooth_position(history_cursor cursor, float lag) {
    float here = cursor_get_position(cursor, 0);
    float sum = 0;
    float weights = 0;
    for (int ago = 0; ago < (int)(SPRING_LAGS * lag); ago++) {
        float weight = get_impulse_response(ago, lag);
        sum += weight * remainderf(cursor_get_position(cursor, ago) - here, MB_TRACK_UNITS);
        weights += weight;
    }
    return here + sum / weights;
}

aged_event cursor_get_event(history_cursor cursor, int index) {
    const scene_history *history = cursor.history;
    if (index < history->event_count && index < SCENE_HISTORY_EVENTS) {
        const event_record *record =
            &history->events[(history->event_count - 1 - index) % SCENE_HISTORY_EVENTS];
        /* An event's age is 0 at the start of the interpolation from the preceding state. */
        float age = (float)(cursor.now - (double)(record->tick - 1));
        if (age < EXPIRED_AGE) {
            return (aged_event){age, *record};
        }
    }
    return (aged_event){.age = EXPIRED_AGE};
}

aged_event cursor_find_event(history_cursor cursor, uint32_t types, int item, int target) {
    for (int index = 0;; index++) {
        aged_event found = cursor_get_event(cursor, index);
        const mb_event *event = &found.record.event;
        if (found.age >= EXPIRED_AGE ||
            ((types >> event->type & 1U) && (item == MB_NONE || item == event->item) &&
             (target == MB_NONE || target == event->target))) {
            return found;
        }
    }
}

float cursor_get_event_age(history_cursor cursor, mb_event_type type) {
    return cursor_find_event(cursor, 1U << type, MB_NONE, MB_NONE).age;
}

float cursor_get_bounce_age(history_cursor cursor, int slot, int radius) {
    aged_event bounce = cursor_find_event(cursor, 1U << MB_EVENT_BOUNCE, MB_NONE, MB_NONE);
    int units = mb_position_offset(slot * MB_SLOT_UNITS, bounce.record.event.slot * MB_SLOT_UNITS);
    return abs(units) <= radius * MB_SLOT_UNITS ? bounce.age : EXPIRED_AGE;
}
