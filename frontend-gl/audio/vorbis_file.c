#include "frontend-gl/audio/vorbis_file.h"

#include "os/file.h"

#include <SDL_audio.h>
#include <stdlib.h>

enum { DECODE_BUFFER_BYTES = 8192 };

static bool set_format_error(error_info *error, const char *path) {
    return ERROR_SET_AT(error, path, 0,
                        MESSAGE("audio.not_vorbis", "the file is missing or is not Ogg Vorbis"));
}

bool vorbis_open_stream(OggVorbis_File *stream, const char *path, error_info *error) {
    FILE *file = file_open_for_reading(path);
    if (file && ov_open(file, stream, nullptr, 0) == 0) {
        return true; /* ov_clear closes `file` */
    }
    if (file) {
        fclose(file);
    }
    return set_format_error(error, path);
}

/* Decodes `stream` into `converter` until the end of the file or the first damaged page. */
static bool decode_stream(OggVorbis_File *stream, SDL_AudioStream *converter) {
    char buffer[DECODE_BUFFER_BYTES];
    for (;;) {
        long byte_count = ov_read(stream, buffer, sizeof buffer, /*bigendianp=*/0, sizeof(int16_t),
                                  /*sgned=*/1, nullptr);
        if (byte_count <= 0) {
            return SDL_AudioStreamFlush(converter) == 0;
        }
        if (SDL_AudioStreamPut(converter, buffer, (int)byte_count) != 0) {
            return false;
        }
    }
}

bool vorbis_load_clip(sound_clip *clip, const char *path, error_info *error) {
    OggVorbis_File stream;
    if (!vorbis_open_stream(&stream, path, error)) {
        return false;
    }
    const vorbis_info *info = ov_info(&stream, 0);
    SDL_AudioStream *converter =
        SDL_NewAudioStream(AUDIO_S16LSB, (Uint8)info->channels, (int)info->rate, AUDIO_F32SYS,
                           AUDIO_CHANNELS, AUDIO_SAMPLE_RATE);
    int byte_count =
        converter && decode_stream(&stream, converter) ? SDL_AudioStreamAvailable(converter) : 0;
    *clip = (sound_clip){.samples = byte_count > 0 ? malloc((size_t)byte_count) : nullptr};
    if (clip->samples) {
        clip->sample_count =
            SDL_AudioStreamGet(converter, clip->samples, byte_count) / (int)sizeof(float);
    }
    SDL_FreeAudioStream(converter);
    ov_clear(&stream);
    return clip->samples ||
           (byte_count > 0 ? error_set_out_of_memory(error) : set_format_error(error, path));
}
