/* Sums sound clips and limits the result. Nothing is clamped before the limiter. */
#ifndef AUDIO_MIXER_H
#define AUDIO_MIXER_H

#include "frontend-gl/platform/audio_device.h"

enum { MIXER_VOICE_COUNT = 24 };
/* The limiter's maximum output amplitude. */
static constexpr float MIXER_CEILING = 0.95F;

/* Interleaved samples in the device's format. */
typedef struct sound_clip {
    float *samples;
    int sample_count;
} sound_clip;

typedef struct mixer_voice {
    const sound_clip *clip; /* playing clip; nullptr if the voice is free */
    int next_sample;
    float gain;
} mixer_voice;

/* Initialise with {}. */
typedef struct audio_mixer {
    mixer_voice voices[MIXER_VOICE_COUNT];
    float gain_reduction; /* limiter's gain reduction, from 0 to 1 */
} audio_mixer;

/* Starts `clip` on a free voice, or else on the voice that has played longest. */
void mixer_start_clip(audio_mixer *mixer, const sound_clip *clip, float gain);
/* Adds the next `frame_count` frames of every voice to `samples`, then applies the limiter. */
void mixer_render_frames(audio_mixer *mixer, float *samples, int frame_count);

#endif
