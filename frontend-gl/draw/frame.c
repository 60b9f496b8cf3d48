#include "frontend-gl/draw/frame.h"

#include "base/string_view.h"

#include <string.h>

static const char *const QUALITY_NAMES[QUALITY_COUNT] = {"low", "medium", "high"};
static const char *const EFFECT_NAMES[EFFECT_COUNT] = {
    "shadows", "bloom", "outline",    "rim",         "ibl", "sky",
    "lights",  "fog",   "normalmaps", "translucent", "hud"};
static const char *const VIEW_NAMES[VIEW_COUNT] = {"picture",
                                                   "albedo",
                                                   "normal",
                                                   "view normal",
                                                   "world position",
                                                   "light position",
                                                   "projected position",
                                                   "emission"};

const char *render_quality_get_name(render_quality quality) {
    return QUALITY_NAMES[quality];
}

bool render_quality_parse(const char *name, render_quality *quality) {
    int index =
        string_view_find_keyword(string_view_from_string(name), QUALITY_NAMES, QUALITY_COUNT);
    if (index >= 0) {
        *quality = (render_quality)index;
    }
    return index >= 0;
}

const char *render_effect_get_name(int bit) {
    return EFFECT_NAMES[bit];
}

static bool report_unknown_effect(string_view name, error_info *error) {
    string_buffer choices = {};
    for (int i = 0; i < EFFECT_COUNT; i++) {
        choices = string_buffer_format("%s%s%s", choices.text, i ? ", " : "", EFFECT_NAMES[i]);
    }
    return ERROR_SET(
        error,
        MESSAGE("render.unknown_effect", "\"{name}\" is not an effect; choose from {choices}"),
        "name", FORMAT("%.*s", (int)name.length, name.bytes), "choices", choices.text);
}

bool render_effects_parse(const char *list, unsigned *effects, error_info *error) {
    for (string_view name; string_view_read_token(&list, &name);) {
        int bit = string_view_find_keyword(name, EFFECT_NAMES, EFFECT_COUNT);
        if (bit < 0) {
            return report_unknown_effect(name, error);
        }
        *effects |= 1U << bit;
    }
    return true;
}

const char *render_view_get_name(render_view view) {
    return VIEW_NAMES[view];
}
