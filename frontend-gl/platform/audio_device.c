#include "frontend-gl/platform/audio_device.h"

#include <SDL.h>

enum { BUFFER_FRAMES = 1024 };

static void handle_buffer_request(void *user_data, Uint8 *bytes, int byte_count) {
    const audio_device *device = user_data;
    device->render(device->user_data, (void *)bytes,
                   byte_count / (int)(AUDIO_CHANNELS * sizeof(float)));
}

bool audio_device_open(audio_device *device, audio_render_function *render, void *user_data) {
    *device = (audio_device){.render = render, .user_data = user_data};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    const SDL_AudioSpec spec = {.freq = AUDIO_SAMPLE_RATE,
                                .format = AUDIO_F32SYS,
                                .channels = AUDIO_CHANNELS,
                                .samples = BUFFER_FRAMES,
                                .callback = handle_buffer_request,
                                .userdata = device};
    device->id = SDL_OpenAudioDevice(nullptr, false, &spec, nullptr, 0);
    if (!device->id) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    SDL_PauseAudioDevice(device->id, false);
    return true;
}

void audio_device_close(audio_device *device) {
    SDL_CloseAudioDevice(device->id);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void audio_device_lock(const audio_device *device) {
    SDL_LockAudioDevice(device->id);
}

void audio_device_unlock(const audio_device *device) {
    SDL_UnlockAudioDevice(device->id);
}
