/* The fade of ghost objects, and their countdown badges. */
#include "frontend-gl/scene/draw_context.h"

static constexpr interval FILLING = {6, 44}; /* fade-in interval, in ticks after the switch press */
static constexpr interval EMPTYING = {0, 10};
static constexpr float WARNING_TICKS = 3.0F * MB_TICKS_PER_SECOND;
static constexpr float WARNING_FADE = 0.2F; /* the fade when the timer expires */
static constexpr float BADGE_UNITS = 46.0F;
static constexpr float DIGIT_WIDTH = 0.8F;

static float get_remaining_ticks(const draw_context *context) {
    return (float)mb_state_switch_left(&context->cursor.history->state) + 1 - context->fraction;
}

static bool is_switch_on(const draw_context *context) {
    return mb_state_switch_left(&context->cursor.history->state) > 0;
}

float ghost_get_fade(const draw_context *context, bool ghost) {
    if (!ghost) {
        return 0;
    }
    if (!is_switch_on(context)) {
        return glm_lerp(WARNING_FADE, 1,
                        get_eased_progress(
                            cursor_get_event_age(context->cursor, MB_EVENT_SWITCH_OFF), EMPTYING));
    }
    return fmaxf(
        1 - get_eased_progress(cursor_get_event_age(context->cursor, MB_EVENT_SWITCH_ON), FILLING),
        WARNING_FADE * get_progress(get_remaining_ticks(context), (interval){WARNING_TICKS, 0}));
}

void ghost_draw_timer(draw_context *context, track_frame frame, float height) {
    const float forwards = 0.1F, beat_ticks = 20, beat = 0.3F;
    if (!is_switch_on(context) || context->cursor.history->state.won) {
        return;
    }
    int left = mb_state_switch_left(&context->cursor.history->state);
    int seconds = (left + MB_TICKS_PER_SECOND - 1) / MB_TICKS_PER_SECOND;
    bool urgent = (float)left <= WARNING_TICKS;
    float into_second = (float)(seconds * MB_TICKS_PER_SECOND) + 1 - get_remaining_ticks(context);
    float size =
        BADGE_UNITS * get_readability_scale(context->scene) *
        get_eased_progress(cursor_get_event_age(context->cursor, MB_EVENT_SWITCH_ON), FILLING) *
        (1 + (urgent && !context->view->comfort
                  ? beat * evaluate_damped_sine(into_second, beat_ticks)
                  : 0));
    if (size <= 0) {
        return;
    }
    vec3s centre = frame_transform_point(
        frame, make_vec3(0, (height + BADGE_UNITS) * get_readability_scale(context->scene), 0));
    draw_glyph(context, GLYPH_DISC, centre, size, GLMS_VEC3_ZERO, 0,
               urgent ? PALETTE_TOMATO : PALETTE_VIOLET);
    int digits = 1 + (int)log10f((float)seconds);
    size /= fmaxf(1, (float)digits / 2);
    for (int digit = 0; digit < digits; digit++, seconds /= 10) {
        float right = DIGIT_WIDTH * ((float)(digits - 1) / 2 - (float)digit);
        draw_glyph(context, (glyph)(seconds % 10), centre, size, make_vec3(right, 0, forwards), 0,
                   PALETTE_CREAM);
    }
}
