/* Sound effects and music. Every function does nothing if `audio` is nullptr, so the game runs
 * silently without an audio device. */
#ifndef AUDIO_AUDIO_H
#define AUDIO_AUDIO_H

#include "base/error.h"
#include "mobyrinth.h"
#include "os/path.h"

typedef struct audio_system audio_system;

/* Sounds of the user interface, as opposed to sounds of game events. */
typedef enum audio_cue {
    AUDIO_MOVE, /* the focus or a slider moved */
    AUDIO_CONFIRM,
    AUDIO_BACK,
    AUDIO_REJECT, /* the player chose a locked level or made an invalid edit */
    AUDIO_WIPE,
    AUDIO_UNDO,
    AUDIO_REDO,
    AUDIO_HINT,
    AUDIO_NOTICE, /* the position is unwinnable, or a file was reloaded */
    AUDIO_MEDAL,  /* par was met, or a world was unlocked */
    AUDIO_PLACE,  /* the editor added an object */
    AUDIO_ERASE,
    AUDIO_CUE_COUNT
} audio_cue;

typedef struct audio_desc {
    file_path directory; /* path of the assets/sound directory */
    /* Each music track is NAME_front.ogg and NAME_back.ogg. The array must outlive the system. */
    const char *const *track_names;
    int track_count; /* number of music tracks, at least 2 */
    /* Returns the name of the effect for clearing an obstacle, or latching an item, of `kind`, or
     * nullptr if `kind` has none. Called from the loading task. */
    const char *(*get_impact_sound)(mb_kind kind);
} audio_desc;

/* Opens the device and starts a background task that loads the files. The output is silent until
 * the task has succeeded. Returns nullptr if there is no device. */
audio_system *audio_open(audio_desc desc);
void audio_close(audio_system *audio);
/* Call once per frame. Requests the files that a browser downloads on demand, and loads those that
 * have arrived. Never blocks. */
void audio_load_downloaded_files(audio_system *audio);
/* Returns true, once, if loading has failed, and stores the cause in `error`. Never blocks. */
bool audio_poll_error(audio_system *audio, error_info *error);
/* Blocks until loading has succeeded or failed. */
void audio_wait_until_loaded(audio_system *audio);

/* `music_percent` and `effects_percent` are from 0 to 100. */
void audio_set_volumes(audio_system *audio, int music_percent, int effects_percent);
void audio_play_cue(audio_system *audio, audio_cue cue);

/* Plays the sounds of `events`, the player's footsteps and nearby ambient sounds. Call after each
 * tick of forward playback at an audible speed, and not while seeking. */
void audio_play_tick_sounds(audio_system *audio, const mb_level *level, const mb_state *state,
                            const mb_events *events);
/* Selects the music arrangement of the side that contains `position`. Call when the player moves
 * without audio_play_tick_sounds, as after a seek or a change of level. */
void audio_set_listener_position(audio_system *audio, int position);
/* Fades to the music track `track_index`, which is reduced modulo the track count. The default is
 * track 0. */
void audio_set_music_track(audio_system *audio, int track_index);
/* While suspended, the music fades out and stops decoding, and no effect starts. */
void audio_set_suspended(audio_system *audio, bool is_suspended);

#endif
