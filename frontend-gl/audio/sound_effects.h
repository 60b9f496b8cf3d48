/* Maps one tick of play to sound effects and their gains. Needs no device. */
#ifndef AUDIO_SOUND_EFFECTS_H
#define AUDIO_SOUND_EFFECTS_H

#include "frontend-gl/audio/audio.h"

/* The values continue from audio_cue, so that one array holds the clips of both. */
typedef enum audio_effect {
    SOUND_LIFT = AUDIO_CUE_COUNT,
    SOUND_THROW,
    SOUND_FLIP,
    SOUND_BOUNCE,
    SOUND_REST,
    SOUND_DROP,
    SOUND_REPEL,
    SOUND_KEEP,
    SOUND_STEAM,
    SOUND_TURN,
    SOUND_MIRROR,
    SOUND_BURN,
    SOUND_SQUASH,
    SOUND_SWITCH_ON,
    SOUND_SWITCH_OFF,
    SOUND_CAPTURE,
    SOUND_RELEASE,
    SOUND_WIN,
    SOUND_STEP_FRONT,
    SOUND_STEP_BACK,
    SOUND_COUNTDOWN,
    SOUND_CRACKLE,
    SOUND_RATCHET,
    SOUND_HUM,
    /* SOUND_FIRST_IMPACT + kind is the sound that audio_desc.get_impact_sound names for that
     * kind. */
    SOUND_FIRST_IMPACT,
    SOUND_COUNT = SOUND_FIRST_IMPACT + MB_KIND_COUNT
} audio_effect;

enum { AUDIO_MAX_TICK_SOUNDS = MB_MAX_EVENTS + SOUND_FIRST_IMPACT - SOUND_STEP_FRONT };

typedef struct tick_sounds {
    int count;
    struct {
        audio_effect effect;
        float gain; /* linear gain, from 0 to 1 */
    } list[AUDIO_MAX_TICK_SOUNDS];
} tick_sounds;

/* Returns the file name, without its extension, of a cue or of an effect below
 * SOUND_FIRST_IMPACT. */
const char *audio_get_effect_name(int effect);
tick_sounds audio_list_tick_sounds(const mb_level *level, const mb_state *state,
                                   const mb_events *events);

#endif
