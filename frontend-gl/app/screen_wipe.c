/* The wipe transition between screens, and the background loading of its images. */
#include "frontend-gl/app/app_private.h"

#include "os/download.h"

/* Duration of each half of a wipe: closing and opening. */
static constexpr float WIPE_SECONDS = 0.3F;
/* Limits one frame's progress, so that a slow frame does not skip the wipe. */
static constexpr float MAX_WIPE_STEP_SECONDS = 0.05F;
enum { WIPE_IMAGE_COUNT = 5, FULL_TURN_DEGREES = 360 };

static bool load_next_image(void *user_data) {
    wipe_state *wipe = user_data;
    image_load(&wipe->next_image, wipe->next_image_path.text, &wipe->load_error);
    return true;
}

static void prefetch_next_image(application *app) {
    wipe_state *wipe = &app->shell->wipe;
    if (wipe->is_load_started || options_is_headless(&app->options)) {
        return;
    }
    if (!*wipe->next_image_path.text) {
        wipe->next_image_path = file_path_format("%s/assets/wipes/%u.png", app->data_directory.text,
                                                 1 + app_generate_random(app) % WIPE_IMAGE_COUNT);
    }
    if (download_request_file(wipe->next_image_path.text)) {
        wipe->is_load_started = true;
        task_start(&wipe->load_task, load_next_image, wipe);
    }
}

/* Keeps the previous image, or none, if the next one is still loading. */
static void switch_to_next_image(application *app) {
    wipe_state *wipe = &app->shell->wipe;
    if (!wipe->is_load_started || !task_poll(&wipe->load_task)) {
        return;
    }
    wipe->is_load_started = false;
    wipe->next_image_path = (file_path){};
    image_free(&wipe->image);
    wipe->image = wipe->next_image;
    wipe->next_image = (render_image){};
    if (!wipe->image.pixels) {
        app_show_error(app, nullptr, &wipe->load_error);
    }
}

void app_start_wipe(application *app) {
    wipe_state *wipe = &app->shell->wipe;
    switch_to_next_image(app);
    /* The wipe_shape values after WIPE_CIRCLE are stripe and checkerboard patterns, which
     * flicker. */
    uint32_t shape_count =
        app->settings.values[SETTING_COMFORT_CAMERA] ? WIPE_CIRCLE + 1 : WIPE_SHAPE_COUNT;
    wipe->effect = (render_wipe){.coverage = FLT_EPSILON,
                                 .image = wipe->image.pixels ? &wipe->image : nullptr};
    wipe->effect.shape = (wipe_shape)(app_generate_random(app) % shape_count);
    wipe->effect.angle = glm_rad((float)(app_generate_random(app) % FULL_TURN_DEGREES));
    audio_play_cue(app->audio, AUDIO_WIPE);
}

void app_advance_wipe(application *app) {
    render_wipe *effect = &app->shell->wipe.effect;
    if (effect->coverage > 0) {
        float step = fminf(app->delta_seconds, MAX_WIPE_STEP_SECONDS) / WIPE_SECONDS;
        effect->coverage = glm_clamp_zo(effect->coverage + (effect->leaving ? -step : step));
        app_request_redraw(app);
    } else if (app->shell->top_screen->active_seconds > 0) {
        prefetch_next_image(app);
    }
}

void wipe_free_images(wipe_state *wipe) {
    task_stop(&wipe->load_task);
    image_free(&wipe->next_image);
    image_free(&wipe->image);
}
