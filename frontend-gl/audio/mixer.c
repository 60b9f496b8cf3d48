#include "frontend-gl/audio/mixer.h"

#include <math.h>

/* The fraction of the gain reduction that the limiter releases per sample. */
static constexpr float LIMITER_RELEASE = 0.0001F;

void mixer_start_clip(audio_mixer *mixer, const sound_clip *clip, float gain) {
    mixer_voice *voice = &mixer->voices[0];
    for (int i = 1; i < MIXER_VOICE_COUNT && voice->clip; i++) {
        if (!mixer->voices[i].clip || mixer->voices[i].next_sample > voice->next_sample) {
            voice = &mixer->voices[i];
        }
    }
    *voice = (mixer_voice){.clip = clip, .gain = gain};
}

static void add_voice(mixer_voice *voice, float *samples, int sample_count) {
    const sound_clip *clip = voice->clip;
    for (int i = 0; i < sample_count && voice->next_sample < clip->sample_count; i++) {
        samples[i] += voice->gain * clip->samples[voice->next_sample++];
    }
    if (voice->next_sample >= clip->sample_count) {
        *voice = (mixer_voice){};
    }
}

static void apply_limiter(audio_mixer *mixer, float *samples, int sample_count) {
    float gain = 1 - mixer->gain_reduction;
    for (int i = 0; i < sample_count; i++) {
        gain += (1 - gain) * LIMITER_RELEASE;
        if (fabsf(samples[i]) * gain > MIXER_CEILING) {
            gain = MIXER_CEILING / fabsf(samples[i]);
        }
        samples[i] *= gain;
    }
    mixer->gain_reduction = 1 - gain;
}

void mixer_render_frames(audio_mixer *mixer, float *samples, int frame_count) {
    for (int i = 0; i < MIXER_VOICE_COUNT; i++) {
        if (mixer->voices[i].clip) {
            add_voice(&mixer->voices[i], samples, frame_count * AUDIO_CHANNELS);
        }
    }
    apply_limiter(mixer, samples, frame_count * AUDIO_CHANNELS);
}
