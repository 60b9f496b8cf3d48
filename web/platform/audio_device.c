/* The browser's implementation of platform/audio_device.h. The page requests samples on the main
 * thread, between frames, so no lock is needed. */
#include "frontend-gl/platform/audio_device.h"

#include "web/platform/game.h"
#include "web/platform/page.h"

static const audio_device *open_device;

bool audio_device_open(audio_device *device, audio_render_function *render, void *user_data) {
    *device = (audio_device){.render = render, .user_data = user_data};
    open_device = device;
    return page_open_audio(AUDIO_SAMPLE_RATE);
}

void audio_device_close(audio_device *) {
    page_close_audio();
    open_device = nullptr;
}

void audio_device_lock(const audio_device *) {}

void audio_device_unlock(const audio_device *) {}

const float *game_render_audio(void) {
    static float samples[AUDIO_BLOCK_FRAMES * AUDIO_CHANNELS];
    open_device->render(open_device->user_data, samples, AUDIO_BLOCK_FRAMES);
    return samples;
}
