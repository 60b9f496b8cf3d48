/* Opens and decodes Ogg Vorbis files. */
#ifndef AUDIO_VORBIS_FILE_H
#define AUDIO_VORBIS_FILE_H

#include "base/error.h"
#include "frontend-gl/audio/mixer.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

/* On success, the caller closes `stream` with ov_clear. */
bool vorbis_open_stream(OggVorbis_File *stream, const char *path, error_info *error);
/* Decodes a whole file and converts it to the device's format. The caller frees `clip->samples`. */
bool vorbis_load_clip(sound_clip *clip, const char *path, error_info *error);

#endif
