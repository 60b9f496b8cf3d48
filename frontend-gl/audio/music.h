/* Streams the two arrangements of a music track in sync and cross-fades them. Needs no device. */
#ifndef AUDIO_MUSIC_H
#define AUDIO_MUSIC_H

#include "base/error.h"

typedef struct music_player music_player;

/* The state that the player fades towards. */
typedef struct music_target {
    int track_index;
    /* cross-fade weight: 0 plays the front side's arrangement, and 1 the back side's. */
    float back_weight;
    float volume; /* linear gain, from 0 to 1 */
} music_target;

/* Opens NAME_front.ogg and NAME_back.ogg in `directory` for each of `track_names`. `track_count`
 * must be at least 2, and `track_names` must outlive the player. Skips the tracks whose download is
 * pending. Returns nullptr on failure. */
music_player *music_open(const char *directory, const char *const *track_names, int track_count,
                         error_info *error);
/* If music_open skipped the playlist's next track, requests its download, and opens the track once
 * the download has ended. Until then the current track continues. Sets `error` if the track is
 * invalid. */
void music_open_next_track(music_player *player, error_info *error);
void music_close(music_player *player);
/* Overwrites `samples` with the next `frame_count` interleaved frames. */
void music_render_frames(music_player *player, music_target target, float *samples,
                         int frame_count);

#endif
