/* Easing and oscillation functions. */
#ifndef SCENE_EASE_H
#define SCENE_EASE_H

#include <cglm/struct.h>

static constexpr float FULL_TURN = 2 * GLM_PIf;
static constexpr float DEGREES = FULL_TURN / 360;

/* The range over which a value maps to 0..1; usually an event's age in ticks. */
typedef struct interval {
    float from, to;
} interval;

static inline float get_progress(float value, interval over) {
    return glm_clamp_zo((value - over.from) / (over.to - over.from));
}

static inline float get_eased_progress(float value, interval over) {
    return glm_smooth(get_progress(value, over));
}

/* Returns a parabola that is 0 at both ends of `over` and 1 at its midpoint. */
static inline float evaluate_parabola(float value, interval over) {
    float fraction = get_progress(value, over);
    return 4 * fraction * (1 - fraction);
}

/* Returns a damped oscillation about 0 that ends when `age` reaches `ticks`. */
static inline float evaluate_damped_sine(float age, float ticks) {
    const float swings = 2.5F;
    float fraction = get_progress(age, (interval){0, ticks});
    return sinf(fraction * swings * FULL_TURN) * (1 - fraction) * (1 - fraction);
}

/* Returns the fractional part of `clock` / `period`. `clock` is a double to keep sub-tick precision
 * after days of play. */
static inline float get_cycle_phase(double clock, double period) {
    return (float)(clock / period - floor(clock / period));
}

static inline float get_sine_wave(double clock, double period) {
    return sinf(get_cycle_phase(clock, period) * FULL_TURN);
}

#endif
