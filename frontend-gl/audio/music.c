#include "frontend-gl/audio/music.h"

#include "frontend-gl/audio/vorbis_file.h"
#include "mobyrinth.h"
#include "os/download.h"
#include "os/path.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE_COUNT = 2, BLOCK_FRAMES = 256, SELECTED_TRACK_REPEATS = 2 };
static constexpr float CROSS_FADE_SECONDS = 1.2F;
static constexpr float VOLUME_FADE_SECONDS = 0.5F;

static const char *const SIDE_NAMES[SIDE_COUNT] = {[MB_FRONT] = "front", [MB_BACK] = "back"};

typedef struct music_track {
    enum { TRACK_PENDING, TRACK_OPEN, TRACK_INVALID } status;
    OggVorbis_File streams[SIDE_COUNT];
} music_track;

struct music_player {
    file_path directory;
    const char *const *track_names;
    /* Number of tracks whose download is pending. It is nonzero only in a browser, where
     * music_render_frames runs on the main thread. */
    int pending_count;
    music_target current;
    int selected_track;
    /* Playlist position; even positions play `selected_track`, and odd ones cycle through the other
     * tracks. */
    int playlist_index;
    int64_t played_frames; /* number of frames played from the current track */
    int track_count;
    music_track tracks[];
};

static bool open_arrangement(OggVorbis_File streams[static SIDE_COUNT], int side, const char *path,
                             error_info *error) {
    OggVorbis_File *stream = &streams[side];
    if (!vorbis_open_stream(stream, path, error)) {
        return false;
    }
    const vorbis_info *info = ov_info(stream, 0);
    if (ov_streams(stream) != 1 || info->rate != AUDIO_SAMPLE_RATE ||
        info->channels != AUDIO_CHANNELS || ov_pcm_total(stream, 0) < AUDIO_SAMPLE_RATE) {
        return ERROR_SET_AT(
            error, path, 0,
            MESSAGE("audio.music_format",
                    "music must be stereo at 44,100 Hz, and at least one second long"));
    }
    if (ov_pcm_total(stream, 0) != ov_pcm_total(&streams[MB_FRONT], 0)) {
        return ERROR_SET_AT(error, path, 0,
                            MESSAGE("audio.music_length",
                                    "the file is not as long as the front side's arrangement"));
    }
    return true;
}

static file_path get_arrangement_path(const music_player *player, int track, int side) {
    return file_path_format("%s/%s_%s.ogg", player->directory.text, player->track_names[track],
                            SIDE_NAMES[side]);
}

/* Returns true if `predicate` returns `expected` for both files of `track`. `predicate` is always
 * called for both files. */
static bool check_track_files(const music_player *player, int track,
                              bool (*predicate)(const char *path), bool expected) {
    bool matches = true;
    for (int side = 0; side < SIDE_COUNT; side++) {
        matches &= predicate(get_arrangement_path(player, track, side).text) == expected;
    }
    return matches;
}

static bool open_track(music_player *player, int track, error_info *error) {
    music_track *target = &player->tracks[track];
    bool is_open = true;
    for (int side = 0; side < SIDE_COUNT && is_open; side++) {
        is_open = open_arrangement(target->streams, side,
                                   get_arrangement_path(player, track, side).text, error);
    }
    target->status = is_open ? TRACK_OPEN : TRACK_INVALID;
    player->pending_count--;
    return is_open;
}

music_player *music_open(const char *directory, const char *const *track_names, int track_count,
                         error_info *error) {
    music_player *player = calloc(1, sizeof *player + (size_t)track_count * sizeof *player->tracks);
    if (!player) {
        error_set_out_of_memory(error);
        return nullptr;
    }
    player->directory = file_path_format("%s", directory);
    player->track_names = track_names;
    player->track_count = player->pending_count = track_count;
    for (int track = 0; track < track_count; track++) {
        if (check_track_files(player, track, download_is_pending, false) &&
            !open_track(player, track, error)) {
            music_close(player);
            return nullptr;
        }
    }
    return player;
}

void music_close(music_player *player) {
    for (int index = 0; player && index < player->track_count * SIDE_COUNT; index++) {
        ov_clear(&player->tracks[index / SIDE_COUNT].streams[index % SIDE_COUNT]);
    }
    free(player);
}

/* Adds the next `frame_count` frames of `stream` to `samples`, looping at the end of the stream,
 * with a gain that ramps linearly from `from` to `to`. */
static void mix_stream(OggVorbis_File *stream, float from, float to, float *samples,
                       int frame_count) {
    bool has_rewound = false;
    for (int done = 0; done < frame_count;) {
        float **channels = nullptr;
        int count = (int)ov_read_float(stream, &channels, frame_count - done, nullptr);
        /* ov_pcm_seek_lap smooths the discontinuity that the codec leaves at the loop point. */
        if (count <= 0 && (has_rewound || ov_pcm_seek_lap(stream, 0) != 0)) {
            return;
        }
        has_rewound = count <= 0;
        for (int frame = 0; frame < count; frame++, done++) {
            float gain = from + (to - from) * (float)done / (float)frame_count;
            for (int channel = 0; channel < AUDIO_CHANNELS; channel++) {
                samples[done * AUDIO_CHANNELS + channel] += gain * channels[channel][frame];
            }
        }
    }
}

/* An equal-power cross-fade: the squares of the two sides' gains sum to `mix.volume` squared. */
static float get_side_gain(music_target mix, int side) {
    return mix.volume *
           sinf((side == MB_BACK ? mix.back_weight : 1 - mix.back_weight) * (float)M_PI_2);
}

static float step_value_towards_target(float value, float target, float step) {
    return fminf(fmaxf(target, value - step), value + step);
}

static int get_playlist_track(const music_player *player) {
    int offset =
        player->playlist_index % 2 ? 1 + player->playlist_index / 2 % (player->track_count - 1) : 0;
    return (player->selected_track + offset) % player->track_count;
}

void music_open_next_track(music_player *player, error_info *error) {
    int track = player->pending_count > 0 ? get_playlist_track(player) : -1;
    if (track >= 0 && player->tracks[track].status == TRACK_PENDING &&
        check_track_files(player, track, download_request_file, true)) {
        open_track(player, track, error);
    }
}

/* Returns the track to play. The other tracks alternate with `selected_track`, because one level
 * can take an hour. */
static int advance_playlist(music_player *player, int selected_track) {
    int64_t repeats = player->playlist_index % 2 ? 1 : SELECTED_TRACK_REPEATS;
    int64_t end = repeats * ov_pcm_total(player->tracks[player->current.track_index].streams, 0);
    if (selected_track != player->selected_track) {
        player->selected_track = selected_track;
        player->playlist_index = 0;
    } else if (player->current.track_index == get_playlist_track(player) &&
               player->played_frames > 0 &&
               player->played_frames >= end - (int64_t)(VOLUME_FADE_SECONDS * AUDIO_SAMPLE_RATE)) {
        player->playlist_index++;
    }
    return get_playlist_track(player);
}

static void render_block(music_player *player, music_target target, float *samples,
                         int frame_count) {
    target.track_index = advance_playlist(player, target.track_index);
    if (player->tracks[target.track_index].status != TRACK_OPEN) {
        target.track_index = player->current.track_index;
    }
    if (player->tracks[target.track_index].status != TRACK_OPEN) {
        return;
    }
    if (player->current.volume == 0 && player->current.track_index != target.track_index) {
        player->current =
            (music_target){.track_index = target.track_index, .back_weight = target.back_weight};
        player->played_frames = 0;
        ov_raw_seek(&player->tracks[target.track_index].streams[MB_FRONT], 0);
        ov_raw_seek(&player->tracks[target.track_index].streams[MB_BACK], 0);
    }
    music_target previous = player->current;
    float seconds = (float)frame_count / AUDIO_SAMPLE_RATE;
    player->current.back_weight = step_value_towards_target(
        previous.back_weight, target.back_weight, seconds / CROSS_FADE_SECONDS);
    player->current.volume = step_value_towards_target(
        previous.volume, previous.track_index == target.track_index ? target.volume : 0,
        seconds / VOLUME_FADE_SECONDS);
    for (int side = 0; side < SIDE_COUNT && previous.volume + player->current.volume > 0; side++) {
        mix_stream(&player->tracks[previous.track_index].streams[side],
                   get_side_gain(previous, side), get_side_gain(player->current, side), samples,
                   frame_count);
        player->played_frames += side == MB_FRONT ? frame_count : 0;
    }
}

void music_render_frames(music_player *player, music_target target, float *samples,
                         int frame_count) {
    memset(samples, 0, sizeof *samples * AUDIO_CHANNELS * (size_t)frame_count);
    for (int done = 0; done < frame_count; done += BLOCK_FRAMES) {
        int count = frame_count - done < BLOCK_FRAMES ? frame_count - done : BLOCK_FRAMES;
        render_block(player, target, samples + done * AUDIO_CHANNELS, count);
    }
}
