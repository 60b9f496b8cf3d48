/* The particle effect of each event. */
#include "frontend-gl/scene/event_effects.h"

#include "frontend-gl/scene/particles.h"

enum { MAX_LAYERS = 4, MAX_VISIBLE_EFFECTS = 8 };

typedef enum effect_anchor {
    AT_ITEM,   /* anchor at the resting item's position on the event's slot */
    AT_IMPACT, /* anchor at a thrown item's landing point on the event's slot */
    AT_EDGE,   /* the midpoint of the arc around the edge */
    AT_TARGET,
    AT_PLAYER /* the player's position at the event's tick */
} effect_anchor;

static const emitter_desc POP = {.cell = CELL_IMPACT,
                                 .count = 1,
                                 .lifetime = 9,
                                 .size = {150, 310},
                                 .spin = 0.01F,
                                 .is_flash = true};
static const emitter_desc RIPPLE = {
    .cell = CELL_RING, .count = 1, .lifetime = 13, .size = {60, 320}, .alpha = 0.85F};
static const emitter_desc WAVE = {
    .cell = CELL_RING, .count = 1, .lifetime = 16, .size = {120, 620}, .alpha = 0.8F};
static const emitter_desc SPARKLES = {.cell = CELL_SPARKLE,
                                      .count = 8,
                                      .lifetime = 26,
                                      .radius = 40,
                                      .speed = 24,
                                      .size = {84, 18},
                                      .spin = 0.1F};
static const emitter_desc STARS = {.cell = CELL_STAR,
                                   .count = 8,
                                   .lifetime = 30,
                                   .radius = 40,
                                   .speed = 26,
                                   .size = {90, 20},
                                   .spin = 0.15F};
static const emitter_desc SHARDS = {.cell = CELL_SHARD,
                                    .count = 8,
                                    .lifetime = 26,
                                    .radius = 90,
                                    .speed = 24,
                                    .size = {80, 20},
                                    .spin = 0.15F};
static const emitter_desc TONGUES = {
    .cell = CELL_FLAME, .count = 7, .lifetime = 28, .radius = 40, .speed = 24, .size = {90, 20}};
static const emitter_desc DUST = {.cell = CELL_PUFF,
                                  .count = 6,
                                  .lifetime = 20,
                                  .radius = 50,
                                  .speed = 14,
                                  .size = {50, 100},
                                  .spin = 0.05F,
                                  .alpha = 0.85F};
static const emitter_desc CLOUD = {.cell = CELL_PUFF,
                                   .count = 7,
                                   .lifetime = 32,
                                   .stagger = 4,
                                   .radius = 90,
                                   .speed = 10,
                                   .rise = 1.5F,
                                   .size = {90, 180},
                                   .spin = 0.04F,
                                   .alpha = 0.8F};
static const emitter_desc STEAM = {.cell = CELL_PUFF,
                                   .count = 9,
                                   .lifetime = 46,
                                   .stagger = 20,
                                   .radius = 70,
                                   .speed = 7,
                                   .rise = 4,
                                   .size = {90, 210},
                                   .spin = 0.04F,
                                   .alpha = 0.9F};
static const emitter_desc SPLASH = {.cell = CELL_DROP,
                                    .count = 12,
                                    .lifetime = 26,
                                    .radius = 40,
                                    .speed = 30,
                                    .rise = 9,
                                    .gravity = 0.8F,
                                    .size = {70, 40}};
static const emitter_desc SPLINTERS = {.cell = CELL_SPLINTER,
                                       .count = 11,
                                       .lifetime = 40,
                                       .radius = 100,
                                       .speed = 34,
                                       .rise = 8,
                                       .gravity = 0.5F,
                                       .size = {135, 90},
                                       .spin = 0.4F};
static const emitter_desc CONFETTI = {.cell = CELL_CONFETTI,
                                      .count = 90,
                                      .lifetime = 150,
                                      .stagger = 50,
                                      .radius = 60,
                                      .speed = 14,
                                      .rise = 4,
                                      .gravity = 0.075F,
                                      .size = {44, 38},
                                      .spin = 0.3F};
static const emitter_desc FEATHERS = {.cell = CELL_FEATHER,
                                      .count = 10,
                                      .lifetime = 150,
                                      .stagger = 40,
                                      .radius = 60,
                                      .speed = 10,
                                      .rise = 2.5F,
                                      .gravity = 0.04F,
                                      .size = {80, 80},
                                      .spin = 0.05F};

typedef struct effect_layer {
    const emitter_desc *emitter;
    uint32_t srgb;
    float delay; /* start delay, in ticks */
} effect_layer;

struct event_effect {
    effect_anchor anchor;
    float height;
    effect_layer layers[MAX_LAYERS];
};

const event_effect DOUSE_EFFECT = {AT_TARGET,
                                   150,
                                   {{&STEAM, PALETTE_WHITE, 0},
                                    {&SPLASH, PALETTE_WATER, 0},
                                    {&WAVE, PALETTE_ICE, 0},
                                    {&CLOUD, PALETTE_STEEL, 28}}};
const event_effect SMASH_EFFECT = {AT_TARGET,
                                   140,
                                   {{&POP, PALETTE_SUN, 0},
                                    {&SPLINTERS, PALETTE_WOOD, 4},
                                    {&SPLINTERS, PALETTE_BARK, 3},
                                    {&CLOUD, PALETTE_CREAM, 5}}};
const event_effect UNLOCK_EFFECT = {
    AT_TARGET,
    150,
    {{&SPARKLES, PALETTE_CREAM, 12}, {&STARS, PALETTE_SUN, 40}, {&WAVE, PALETTE_CREAM, 40}}};
const event_effect START_EFFECT = {
    AT_IMPACT, 0, {{&RIPPLE, PALETTE_LEAF, 0}, {&SPARKLES, PALETTE_LEAF, 0}}};
const event_effect FREEZE_EFFECT = {
    AT_IMPACT, 0, {{&RIPPLE, PALETTE_TOMATO, 0}, {&SPARKLES, PALETTE_TOMATO, 0}}};

/* Events without layers are shown by animation alone, or by a kind's impact_effect. */
static const event_effect EVENT_EFFECTS[] = {
    [MB_EVENT_FLIP] = {AT_EDGE, 0, {{&RIPPLE, PALETTE_WHITE, 0}, {&SPARKLES, PALETTE_SUN, 0}}},
    [MB_EVENT_BOUNCE] = {AT_IMPACT, 0, {{&POP, PALETTE_TOMATO, 0}, {&STARS, PALETTE_CREAM, 0}}},
    [MB_EVENT_REST] = {AT_ITEM, 30, {{&DUST, PALETTE_CREAM, 0}}},
    [MB_EVENT_DROP] = {AT_ITEM, 30, {{&DUST, PALETTE_CREAM, 8}}},
    [MB_EVENT_REPEL] = {AT_PLAYER, 250, {{&RIPPLE, PALETTE_TOMATO, 0}}},
    [MB_EVENT_KEEP] = {AT_PLAYER,
                       270,
                       {{&RIPPLE, PALETTE_TOMATO, 0}, {&RIPPLE, PALETTE_TOMATO, 8}}},
    [MB_EVENT_CANCEL] = {AT_ITEM,
                         90,
                         {{&POP, PALETTE_WHITE, 0},
                          {&STEAM, PALETTE_WHITE, 2},
                          {&SPLASH, PALETTE_WATER, 0},
                          {&TONGUES, PALETTE_ORANGE, 0}}},
    [MB_EVENT_HIT] = {AT_TARGET, 190, {{&STEAM, PALETTE_WHITE, 0}, {&SPLASH, PALETTE_WATER, 0}}},
    [MB_EVENT_TURN] = {AT_TARGET, 200, {{&WAVE, PALETTE_PINK, 0}, {&STARS, PALETTE_PINK, 0}}},
    [MB_EVENT_MIRROR] = {AT_TARGET, 200, {{&WAVE, PALETTE_ICE, 0}, {&SHARDS, PALETTE_ICE, 0}}},
    [MB_EVENT_BURN] = {AT_PLAYER,
                       110,
                       {{&POP, PALETTE_ORANGE, 0},
                        {&TONGUES, PALETTE_ORANGE, 0},
                        {&DUST, PALETTE_SOOT, 3}}},
    [MB_EVENT_SQUASH] = {AT_PLAYER,
                         70,
                         {{&POP, PALETTE_SUN, 0},
                          {&DUST, PALETTE_CREAM, 0},
                          {&STARS, PALETTE_SUN, 0}}},
    [MB_EVENT_SWITCH_ON] = {AT_TARGET,
                            120,
                            {{&WAVE, PALETTE_LAVENDER, 0},
                             {&WAVE, PALETTE_VIOLET, 6},
                             {&SPARKLES, PALETTE_LAVENDER, 0}}},
    [MB_EVENT_SWITCH_OFF] = {AT_ITEM,
                             110,
                             {{&DUST, PALETTE_LAVENDER, 0}, {&SPARKLES, PALETTE_VIOLET, 0}}},
    [MB_EVENT_CAPTURE] = {AT_PLAYER,
                          110,
                          {{&WAVE, PALETTE_MINT, 0},
                           {&WAVE, PALETTE_LEAF, 8},
                           {&SPARKLES, PALETTE_MINT, 0}}},
    [MB_EVENT_RELEASE] = {AT_PLAYER, 40, {{&DUST, PALETTE_CREAM, 0}, {&RIPPLE, PALETTE_MINT, 0}}},
    [MB_EVENT_WIN] = {AT_PLAYER,
                      260,
                      {{&WAVE, PALETTE_SUN, 0},
                       {&STARS, PALETTE_SUN, 0},
                       {&CONFETTI, RAINBOW_COLOURS, 8},
                       {&FEATHERS, PALETTE_CREAM, 8}}},
};
static_assert(sizeof EVENT_EFFECTS / sizeof *EVENT_EFFECTS == MB_EVENT_TYPE_COUNT,
              "a new event type needs a row in EVENT_EFFECTS");

static track_frame get_anchor_frame(const draw_context *context, effect_anchor anchor,
                                    const event_record *record) {
    int player_slot = mb_slot_at(record->position);
    const mb_event *event = &record->event;
    track_frame frame = scene_get_track_frame(context->scene, get_slot_position(event->slot));
    switch (anchor) {
    case AT_ITEM:
        return get_object_frame(context->scene, MB_WATER, event->slot);
    case AT_IMPACT:
        frame.point = flight_get_landing_point(context, event->slot);
        return frame;
    case AT_EDGE:
        frame.point = flight_get_arc_point(context, player_slot, event->slot != player_slot, 0.5F);
        return frame;
    case AT_TARGET:
        frame = get_object_frame(context->scene, event->target_kind, event->target_slot);
        return frame_translate_origin(
            frame, make_vec3(0, 0, MB_SLOT_UNITS * get_camera_side(context->scene, frame)));
    default:
        return scene_get_track_frame(context->scene, (float)record->position);
    }
}

static const event_effect *find_effect(const mb_event *event) {
    if (event->type == MB_EVENT_SWITCH_OFF && event->item == MB_NONE) {
        return nullptr;
    }
    if (event->type == MB_EVENT_CLEAR || event->type == MB_EVENT_LATCH) {
        mb_kind kind = event->type == MB_EVENT_CLEAR ? event->target_kind : event->kind;
        return scene_get_kind_descriptor(kind)->impact_effect;
    }
    return EVENT_EFFECTS[event->type].layers[0].emitter ? &EVENT_EFFECTS[event->type] : nullptr;
}

static void draw_bounce_badge(draw_context *context) {
    const interval appearing = {3, 9}, leaving = {44, 52};
    aged_event bounce = cursor_find_event(context->cursor, 1U << MB_EVENT_BOUNCE, MB_NONE, MB_NONE);
    float size =
        get_eased_progress(bounce.age, appearing) - get_eased_progress(bounce.age, leaving);
    if (size > 0) {
        marker_draw_badge(context, GLYPH_CROSS, PALETTE_TOMATO, bounce.record.event.slot, size);
    }
}

static void draw_effect(draw_context *context, const event_effect *effect, aged_event recent) {
    track_frame origin = get_anchor_frame(context, effect->anchor, &recent.record);
    origin = frame_translate_origin(origin, make_vec3(0, effect->height, 0));
    for (uint32_t index = 0; index < MAX_LAYERS && effect->layers[index].emitter; index++) {
        emitter_desc coloured = *effect->layers[index].emitter;
        coloured.srgb = effect->layers[index].srgb;
        particles_draw_burst(context, &coloured, origin, recent.age - effect->layers[index].delay,
                             (uint32_t)recent.record.tick * MAX_LAYERS + index);
    }
}

void draw_event_effects(draw_context *context) {
    draw_bounce_badge(context);
    for (int index = 0, shown = 0; shown < MAX_VISIBLE_EFFECTS; index++) {
        aged_event recent = cursor_get_event(context->cursor, index);
        if (recent.age >= EXPIRED_AGE) {
            return;
        }
        const event_effect *effect = find_effect(&recent.record.event);
        if (effect) {
            draw_effect(context, effect, recent);
            shown++;
        }
    }
}
