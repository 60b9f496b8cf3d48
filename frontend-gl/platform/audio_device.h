/* The default audio output device, fed with float samples by a callback. */
#ifndef PLATFORM_AUDIO_DEVICE_H
#define PLATFORM_AUDIO_DEVICE_H

#include <stdint.h>

enum { AUDIO_SAMPLE_RATE = 44100, AUDIO_CHANNELS = 2 };

/* Must write `frame_count` interleaved frames to `samples`. Runs on the device's thread. */
typedef void audio_render_function(void *user_data, float *samples, int frame_count);

/* Must not be moved while it is open. */
typedef struct audio_device {
    uint32_t id;
    audio_render_function *render;
    void *user_data;
} audio_device;

/* Opens the device and starts calling `render`. Returns false if there is no device. */
bool audio_device_open(audio_device *device, audio_render_function *render, void *user_data);
void audio_device_close(audio_device *device);

/* `render` does not run while the device is locked. */
void audio_device_lock(const audio_device *device);
void audio_device_unlock(const audio_device *device);

#endif
