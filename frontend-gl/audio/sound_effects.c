#include "frontend-gl/audio/sound_effects.h"

#include <math.h>
#include <stddef.h>
#include <stdlib.h>

enum {
    HALF_GAIN_UNITS = 900,
    EDGE_PATH_UNITS = 400, /* distance in units that is added for a source on the opposite face */
    WALK_STEP_UNITS = 160,
    DASH_STEP_UNITS = 320,
    CRACKLE_TICKS = 47,
    RATCHET_TICKS = 15,
    HUM_TICKS = 30,
    URGENT_SECONDS = 3 /* the countdown's final seconds, which tick twice as fast */
};
/* Minimum gain at which an ambient sound is played. */
static constexpr float MIN_AMBIENT_GAIN = 0.08F;

static const char *const NAMES[] = {
    [AUDIO_MOVE] = "move",
    [AUDIO_CONFIRM] = "confirm",
    [AUDIO_BACK] = "back",
    [AUDIO_REJECT] = "refuse",
    [AUDIO_WIPE] = "wipe",
    [AUDIO_UNDO] = "undo",
    [AUDIO_REDO] = "redo",
    [AUDIO_HINT] = "hint",
    [AUDIO_NOTICE] = "notice",
    [AUDIO_MEDAL] = "medal",
    [AUDIO_PLACE] = "place",
    [AUDIO_ERASE] = "erase",
    [SOUND_LIFT] = "lift",
    [SOUND_THROW] = "throw",
    [SOUND_FLIP] = "flip",
    [SOUND_BOUNCE] = "bounce",
    [SOUND_REST] = "rest",
    [SOUND_DROP] = "drop",
    [SOUND_REPEL] = "repel",
    [SOUND_KEEP] = "keep",
    [SOUND_STEAM] = "steam",
    [SOUND_TURN] = "turn",
    [SOUND_MIRROR] = "mirror",
    [SOUND_BURN] = "burn",
    [SOUND_SQUASH] = "squash",
    [SOUND_SWITCH_ON] = "switch_on",
    [SOUND_SWITCH_OFF] = "switch_off",
    [SOUND_CAPTURE] = "capture",
    [SOUND_RELEASE] = "release",
    [SOUND_WIN] = "win",
    [SOUND_STEP_FRONT] = "step_front",
    [SOUND_STEP_BACK] = "step_back",
    [SOUND_COUNTDOWN] = "countdown",
    [SOUND_CRACKLE] = "crackle",
    [SOUND_RATCHET] = "ratchet",
    [SOUND_HUM] = "hum",
};
static_assert(sizeof NAMES / sizeof *NAMES == SOUND_FIRST_IMPACT);

/* The switch has no default, so an event type without a sound fails to compile. */
static audio_effect get_event_sound(const mb_event *event) {
    switch (event->type) {
    case MB_EVENT_CLEAR:
        return (audio_effect)(SOUND_FIRST_IMPACT + (int)event->target_kind);
    case MB_EVENT_LATCH:
        return (audio_effect)(SOUND_FIRST_IMPACT + (int)event->kind);
    case MB_EVENT_LIFT:
        return SOUND_LIFT;
    case MB_EVENT_THROW:
        return SOUND_THROW;
    case MB_EVENT_FLIP:
        return SOUND_FLIP;
    case MB_EVENT_BOUNCE:
        return SOUND_BOUNCE;
    case MB_EVENT_REST:
        return SOUND_REST;
    case MB_EVENT_DROP:
        return SOUND_DROP;
    case MB_EVENT_REPEL:
        return SOUND_REPEL;
    case MB_EVENT_KEEP:
        return SOUND_KEEP;
    case MB_EVENT_CANCEL:
    case MB_EVENT_HIT:
        return SOUND_STEAM;
    case MB_EVENT_TURN:
        return SOUND_TURN;
    case MB_EVENT_MIRROR:
        return SOUND_MIRROR;
    case MB_EVENT_BURN:
        return SOUND_BURN;
    case MB_EVENT_SQUASH:
        return SOUND_SQUASH;
    case MB_EVENT_SWITCH_ON:
        return SOUND_SWITCH_ON;
    case MB_EVENT_SWITCH_OFF:
        return SOUND_SWITCH_OFF;
    case MB_EVENT_CAPTURE:
        return SOUND_CAPTURE;
    case MB_EVENT_RELEASE:
        return SOUND_RELEASE;
    case MB_EVENT_WIN:
        return SOUND_WIN;
    case MB_EVENT_TYPE_COUNT:
        break;
    }
    unreachable();
}

const char *audio_get_effect_name(int effect) {
    return NAMES[effect];
}

static void add_sound(tick_sounds *sounds, audio_effect effect, float gain) {
    sounds->list[sounds->count].effect = effect;
    sounds->list[sounds->count++].gain = gain;
}

/* Returns the gain of a source at `position`, whose distance from the player is the shorter of the
 * paths along the track and around the edge. */
static float get_distance_gain(const mb_state *state, int position) {
    int along = abs(mb_position_offset(state->position, position));
    float units = fminf((float)along, MB_TRACK_UNITS / 2.0F - (float)along + EDGE_PATH_UNITS);
    return 1 / (1 + powf(units / HALF_GAIN_UNITS, 2));
}

static void add_footstep(tick_sounds *sounds, mb_man player) {
    int step = abs(player.stride) > MB_WALK_UNITS ? DASH_STEP_UNITS : WALK_STEP_UNITS;
    int foot = player.position / step;
    if (foot != mb_position_wrap(player.position - player.stride) / step) {
        add_sound(sounds, mb_slot_side(player.slot) == MB_BACK ? SOUND_STEP_BACK : SOUND_STEP_FRONT,
                  foot % 2 ? 1.0F : 0.7F);
    }
}

static void add_countdown(tick_sounds *sounds, int ticks_left) {
    bool is_urgent = ticks_left <= URGENT_SECONDS * MB_TICKS_PER_SECOND;
    if (ticks_left > 0 && ticks_left % (MB_TICKS_PER_SECOND / (is_urgent ? 2 : 1)) == 0) {
        add_sound(sounds, SOUND_COUNTDOWN, is_urgent ? 1.0F : 0.45F);
    }
}

/* Ambient sounds are short clips that are retriggered, so they stop when the game is paused. */
static void add_ambient_sound(tick_sounds *sounds, audio_effect effect, bool is_due, float gain) {
    if (is_due && gain > MIN_AMBIENT_GAIN) {
        add_sound(sounds, effect, gain);
    }
}

static void add_ambient_sounds(tick_sounds *sounds, const mb_level *level, const mb_state *state) {
    float flame = 0;
    float wall = 0;
    for (int index = 0; index < level->obstacle_count; index++) {
        mb_obstacle obstacle = mb_state_obstacle(level, state, index);
        float gain = get_distance_gain(state, obstacle.slot * MB_SLOT_UNITS);
        flame = obstacle.kind == MB_FLAME && obstacle.solid ? fmaxf(flame, gain) : flame;
        wall = obstacle.latched == MB_RUN ? fmaxf(wall, gain) : wall;
    }
    mb_ufo ufo = mb_state_ufo(level, state);
    add_ambient_sound(sounds, SOUND_CRACKLE, state->tick % CRACKLE_TICKS == 0, flame);
    add_ambient_sound(sounds, SOUND_RATCHET, state->tick % RATCHET_TICKS == 0, wall);
    add_ambient_sound(sounds, SOUND_HUM, ufo.present && state->tick % HUM_TICKS == 0,
                      get_distance_gain(state, ufo.position) * (ufo.beam ? 1.0F : 0.5F));
}

tick_sounds audio_list_tick_sounds(const mb_level *level, const mb_state *state,
                                   const mb_events *events) {
    tick_sounds sounds = {};
    for (int index = 0; index < events->count; index++) {
        const mb_event *event = &events->list[index];
        add_sound(&sounds, get_event_sound(event),
                  get_distance_gain(state, event->slot * MB_SLOT_UNITS));
    }
    if (!state->won) {
        add_footstep(&sounds, mb_state_man(level, state));
        add_countdown(&sounds, mb_state_switch_left(state));
        add_ambient_sounds(&sounds, level, state);
    }
    return sounds;
}
