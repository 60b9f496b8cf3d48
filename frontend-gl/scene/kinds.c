/* One descriptor for each kind of MB_FOR_EACH_KIND. A missing descriptor fails to compile. */
#include "frontend-gl/scene/kinds.h"

#include "frontend-gl/scene/event_effects.h"
#include "frontend-gl/scene/obstacle_instance.h"

static const kind_descriptor water_descriptor = {};
static const kind_descriptor fire_descriptor = {};
static const kind_descriptor hammer_descriptor = {};
static const kind_descriptor nail_descriptor = {};
static const kind_descriptor key_descriptor = {};
static const kind_descriptor lock_descriptor = {};
static const kind_descriptor run_descriptor = {.impact_effect = &START_EFFECT,
                                               .impact_sound = "start"};
static const kind_descriptor stop_descriptor = {.impact_effect = &FREEZE_EFFECT,
                                                .impact_sound = "freeze"};
static const kind_descriptor left_descriptor = {.is_directional = true};
static const kind_descriptor right_descriptor = {.is_directional = true};

static const kind_descriptor goal_descriptor = {.draw = draw_goal};
static const kind_descriptor box_descriptor = {
    .impact_effect = &SMASH_EFFECT, .impact_sound = "smash", .impact_shakes_camera = true};
static const kind_descriptor padlock_descriptor = {
    .draw = draw_padlock, .impact_effect = &UNLOCK_EFFECT, .impact_sound = "unlock"};
static const kind_descriptor flame_descriptor = {.draw = draw_flame,
                                                 .impact_effect = &DOUSE_EFFECT,
                                                 .impact_sound = "douse",
                                                 .map_style = MAP_LIVES};
static const kind_descriptor wall_descriptor = {.draw = draw_wall,
                                                .is_rigid = true,
                                                .needs_headroom = true,
                                                .deflects_ufo = true,
                                                .map_style = MAP_LATCHED_ITEM};
static const kind_descriptor oneway_left_descriptor = {
    .model = "oneway", .draw = draw_gate, .map_style = MAP_ARROW_LEFT};
static const kind_descriptor oneway_right_descriptor = {
    .model = "oneway", .draw = draw_gate, .map_style = MAP_ARROW_RIGHT};
static const kind_descriptor mirror_descriptor = {.draw = draw_mirror};
static const kind_descriptor switch_descriptor = {.draw = draw_switch, .is_behind_player = true};
static const kind_descriptor ufo_descriptor = {.model = "pad",
                                               .draw = draw_ufo_pad,
                                               .draw_preview = draw_parked_ufo,
                                               .needs_headroom = true,
                                               .map_style = MAP_PAD};

#define DESCRIPTOR_ENTRY(kind, name) [kind] = &name##_descriptor,
static const kind_descriptor *const DESCRIPTORS[MB_KIND_COUNT] = {
    MB_FOR_EACH_KIND(DESCRIPTOR_ENTRY)};

const kind_descriptor *scene_get_kind_descriptor(mb_kind kind) {
    return DESCRIPTORS[kind];
}

const char *scene_get_impact_sound(mb_kind kind) {
    return DESCRIPTORS[kind]->impact_sound;
}

static bool is_covering_goal(mb_kind kind, int slot, int goal_slot) {
    const mb_kind_info *info = mb_kind_about(kind);
    return info && !info->is_item && kind != MB_GOAL &&
           abs(mb_position_offset(slot * MB_SLOT_UNITS, goal_slot * MB_SLOT_UNITS)) <=
               (info->cover_radius > 0 ? info->cover_radius * MB_SLOT_UNITS : 0);
}

bool scene_is_goal_covered(const mb_level *level, const mb_state *state, int slot) {
    for (int index = 0; index < level->obstacle_count; index++) {
        mb_obstacle obstacle = mb_state_obstacle(level, state, index);
        if (!obstacle.gone && is_covering_goal(obstacle.kind, obstacle.slot, slot)) {
            return true;
        }
    }
    return false;
}

bool scene_is_layout_goal_covered(const mb_layout *layout, int slot) {
    for (int index = 0; index < layout->object_count && index < MB_MAX_OBJECTS; index++) {
        if (is_covering_goal(layout->objects[index].kind, layout->objects[index].slot, slot)) {
            return true;
        }
    }
    return false;
}
