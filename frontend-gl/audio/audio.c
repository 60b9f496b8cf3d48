#include "frontend-gl/audio/audio.h"

#include "frontend-gl/audio/music.h"
#include "frontend-gl/audio/sound_effects.h"
#include "frontend-gl/audio/vorbis_file.h"
#include "os/download.h"
#include "os/task.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PERCENT = 100, FANFARE_FRAMES = 2 * AUDIO_SAMPLE_RATE };
/* Multiplies the music's volume while the win fanfare plays. */
static constexpr float FANFARE_DUCKING = 0.2F;

struct audio_system {
    audio_desc desc;
    audio_device device;
    float effects_volume;
    bool is_load_started;

    /* The loading task owns the fields of this group until it sets `is_loaded` or finishes. */
    background_task load_task;
    int next_effect;
    sound_clip clips[SOUND_COUNT];
    music_player *music;
    error_info load_error;
    atomic_bool is_loaded;

    /* Shared with the device's thread. `mixer` is guarded by the device's lock. */
    atomic_int track_index, side, music_percent, fanfare_frames;
    atomic_bool is_suspended;
    audio_mixer mixer;
};

/* The gain is quadratic in `percent`, so that a slider's steps sound evenly spaced. */
static float convert_percent_to_gain(int percent) {
    float fraction = (float)SDL_clamp(percent, 0, MAX_PERCENT) / MAX_PERCENT;
    return fraction * fraction;
}

static void render_output(void *user_data, float *samples, int frame_count) {
    audio_system *audio = user_data;
    if (!audio->is_loaded) {
        memset(samples, 0, sizeof *samples * AUDIO_CHANNELS * (size_t)frame_count);
        return;
    }
    music_target target = {
        .track_index = audio->track_index,
        .back_weight = (float)(audio->side == MB_BACK),
        .volume = audio->is_suspended ? 0 : convert_percent_to_gain(audio->music_percent)};
    if (audio->fanfare_frames > 0) {
        audio->fanfare_frames -= frame_count;
        target.volume *= FANFARE_DUCKING;
    }
    music_render_frames(audio->music, target, samples, frame_count);
    mixer_render_frames(&audio->mixer, samples, frame_count);
}

/* Returns an empty path if `effect` has no file. */
static file_path get_effect_path(const audio_system *audio, int effect) {
    const char *name = effect < SOUND_FIRST_IMPACT
                           ? audio_get_effect_name(effect)
                           : audio->desc.get_impact_sound((mb_kind)(effect - SOUND_FIRST_IMPACT));
    return name ? file_path_format("%s/%s.ogg", audio->desc.directory.text, name) : (file_path){};
}

static bool load_effect(audio_system *audio, int effect) {
    file_path path = get_effect_path(audio, effect);
    return !*path.text || vorbis_load_clip(&audio->clips[effect], path.text, &audio->load_error);
}

/* A task_step_function. The first step opens the music, and each later step loads one effect. */
static bool load_next_file(void *user_data) {
    audio_system *audio = user_data;
    if (!audio->music) {
        audio->music = music_open(audio->desc.directory.text, audio->desc.track_names,
                                  audio->desc.track_count, &audio->load_error);
        return !audio->music;
    }
    if (!load_effect(audio, audio->next_effect++)) {
        return true;
    }
    audio->is_loaded = audio->next_effect == SOUND_COUNT;
    return audio->is_loaded;
}

static bool request_effect_files(const audio_system *audio) {
    bool has_all = true;
    for (int effect = 0; effect < SOUND_COUNT && has_all; effect++) {
        has_all = download_request_file(get_effect_path(audio, effect).text);
    }
    return has_all;
}

void audio_load_downloaded_files(audio_system *audio) {
    if (audio && !audio->is_load_started && request_effect_files(audio)) {
        audio->is_load_started = true;
        task_start(&audio->load_task, load_next_file, audio);
    } else if (audio && audio->is_loaded && audio->music_percent > 0) {
        music_open_next_track(audio->music, &audio->load_error);
    }
}

audio_system *audio_open(audio_desc desc) {
    audio_system *audio = calloc(1, sizeof *audio);
    if (!audio || !audio_device_open(&audio->device, render_output, audio)) {
        free(audio);
        return nullptr;
    }
    audio->desc = desc;

    audio_set_volumes(audio, MAX_PERCENT, MAX_PERCENT);
    audio_load_downloaded_files(audio);
    return audio;
}

void audio_close(audio_system *audio) {
    if (!audio) {
        return;
    }
    task_stop(&audio->load_task);
    audio_device_close(&audio->device);
    for (int effect = 0; effect < SOUND_COUNT; effect++) {
        free(audio->clips[effect].samples);
    }
    music_close(audio->music);
    free(audio);
}

bool audio_poll_error(audio_system *audio, error_info *error) {
    if (!audio || !task_poll(&audio->load_task) || !error_is_set(&audio->load_error)) {
        return false;
    }
    *error = audio->load_error;
    audio->load_error = (error_info){};
    return true;
}

void audio_wait_until_loaded(audio_system *audio) {
    if (audio) {
        task_wait(&audio->load_task);
    }
}

void audio_set_volumes(audio_system *audio, int music_percent, int effects_percent) {
    if (audio) {
        audio->music_percent = music_percent;
        audio->effects_volume = convert_percent_to_gain(effects_percent);
    }
}

static void play_effect(audio_system *audio, int effect, float gain) {
    gain *= audio->effects_volume;
    if (gain > 0 && audio->is_loaded && !audio->is_suspended) {
        audio_device_lock(&audio->device);
        mixer_start_clip(&audio->mixer, &audio->clips[effect], gain);
        audio_device_unlock(&audio->device);
    }
}

void audio_play_cue(audio_system *audio, audio_cue cue) {
    if (audio) {
        play_effect(audio, (int)cue, 1);
    }
}

void audio_play_tick_sounds(audio_system *audio, const mb_level *level, const mb_state *state,
                            const mb_events *events) {
    if (!audio) {
        return;
    }
    audio_set_listener_position(audio, state->position);
    tick_sounds sounds = audio_list_tick_sounds(level, state, events);
    for (int index = 0; index < sounds.count; index++) {
        play_effect(audio, (int)sounds.list[index].effect, sounds.list[index].gain);
        if (sounds.list[index].effect == SOUND_WIN && audio->effects_volume > 0) {
            audio->fanfare_frames = FANFARE_FRAMES;
        }
    }
}

void audio_set_listener_position(audio_system *audio, int position) {
    if (audio) {
        audio->side = (int)mb_slot_side(mb_slot_at(position));
    }
}

void audio_set_music_track(audio_system *audio, int track_index) {
    if (audio) {
        int count = audio->desc.track_count;
        audio->track_index = (track_index % count + count) % count;
    }
}

void audio_set_suspended(audio_system *audio, bool is_suspended) {
    if (audio) {
        audio->is_suspended = is_suspended;
    }
}
