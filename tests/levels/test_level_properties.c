/* Checks the design properties. Most checks modify the level and solve the variant. */
#include <stdlib.h>
#include <string.h>

#include "tests/helpers/layouts.h"
#include "tests/helpers/test_macros.h"
#include "tests/levels/level_properties.h"

static bool is_selected_object(mb_object object, level_property property) {
    return object.kind == property.kind &&
           (property.slot == EVERY_SLOT || object.slot == property.slot);
}

static uint32_t get_layout_kinds(const mb_layout *layout) {
    uint32_t kinds = 0;
    for (int i = 0; i < layout->object_count; i++) {
        kinds |= 1U << layout->objects[i].kind;
    }
    return kinds;
}

static uint32_t get_pair_targets(mb_kind item) {
    return mb_kind_about(item)->acts_on | mb_kind_about(mb_kind_opposite(item))->acts_on;
}

/* Returns an item kind that acts on nothing in `layout`, but adds load and can make a throw
 * bounce. */
static mb_kind find_inert_item(const mb_layout *layout) {
    for (mb_kind item = 0; item < MB_KIND_COUNT; item++) {
        if (mb_kind_is_item(item) && !(get_pair_targets(item) & get_layout_kinds(layout))) {
            return item;
        }
    }
    fail_msg("no item kind is inert in this layout; choose another property");
    return MB_NO_KIND;
}

/* Returns a blocker kind that no item in `layout` can remove. */
static mb_kind find_permanent_blocker(const mb_layout *layout) {
    uint32_t removable = 0;
    for (mb_kind item = 0; item < MB_KIND_COUNT; item++) {
        removable |=
            get_layout_kinds(layout) & MB_ITEM_KIND_MASK & 1U << item ? get_pair_targets(item) : 0;
    }
    for (mb_kind blocker = MB_BOX; blocker <= MB_FLAME; blocker++) {
        if (!(removable & 1U << blocker)) {
            return blocker;
        }
    }
    fail_msg("no blocker kind is permanent in this layout; choose another property");
    return MB_NO_KIND;
}

/* Replaces the objects that `property` selects with `kind`, or removes them for MB_NO_KIND. */
static mb_layout replace_objects(const mb_layout *layout, level_property property, mb_kind kind) {
    mb_layout changed = *layout;
    changed.object_count = 0;
    for (int i = 0; i < layout->object_count; i++) {
        const mb_object object = layout->objects[i];
        const mb_kind new_kind = is_selected_object(object, property) ? kind : object.kind;
        if (new_kind != MB_NO_KIND) {
            mb_layout_add(&changed, new_kind, object.slot, object.ghost);
        }
    }
    return changed;
}

static mb_layout make_property_variant(const mb_layout *layout, level_property property) {
    mb_layout changed = *layout;
    switch (property.type) {
    case NEEDS:
        return replace_objects(layout, property,
                               mb_kind_about(property.kind)->is_item ? find_inert_item(layout)
                                                                     : MB_NO_KIND);
    case HINDERED_BY:
        return replace_objects(layout, property, MB_NO_KIND);
    case WRONG_FACE:
        return replace_objects(layout, property, mb_kind_opposite(property.kind));
    case NEEDS_GHOSTS:
        for (int i = 0; i < changed.object_count; i++) {
            changed.objects[i].ghost = false;
        }
        return changed;
    case LIMITED_BY_TIMER:
        changed.switch_seconds = MB_MAX_SWITCH_SECONDS;
        return changed;
    default:
        changed.capacity = MB_MAX_CAPACITY;
        return changed;
    }
}

static bool is_par_above(const mb_layout *layout, int throws) {
    const mb_answer answer =
        campaign_solve_layout(layout, (mb_solver_options){.max_throws = throws});
    return answer.verdict == MB_UNSOLVABLE || answer.lower_bound > throws;
}

static bool is_variant_harder(const campaign_level *level, level_property property) {
    const mb_layout changed = make_property_variant(&level->description.layout, property);
    return is_par_above(&changed, level->description.par);
}

static bool is_variant_easier(const campaign_level *level, level_property property) {
    const mb_layout changed = make_property_variant(&level->description.layout, property);
    const mb_answer answer = campaign_solve_layout(&changed, (mb_solver_options){});
    return answer.verdict == MB_SOLVED && answer.throws < level->description.par;
}

/* A throw without a bounce is made from beneath its target. The variant makes the obstacle
 * permanent and adds a goal at each end of the slots beneath it. If no goal is then reachable, the
 * obstacle must be removed and no direct throw can hit it. */
static bool is_bounce_required(const campaign_level *level, level_property property) {
    const mb_layout *layout = &level->description.layout;
    mb_layout changed = replace_objects(layout, property, find_permanent_blocker(layout));
    const int radius = mb_kind_about(property.kind)->cover_radius;
    mb_layout_add(&changed, MB_GOAL, mb_slot_beneath(property.slot - radius), false);
    mb_layout_add(&changed, MB_GOAL, mb_slot_beneath(property.slot + radius), false);
    return is_par_above(&changed, level->description.par);
}

/* Returns whether lifting and throwing the required ghosts, and dashing between the two farthest
 * apart, exceeds the switch time. Not applicable with a UFO, whose ride may be faster. */
static bool is_second_press_required(const campaign_level *level, level_property) {
    mb_object needed[MB_MAX_ITEMS];
    int count = 0;
    int farthest = 0;
    for (int i = 0; i < level->level.item_count; i++) {
        const mb_object item = level->level.items[i];
        if (!item.ghost ||
            !is_variant_harder(level, (level_property){NEEDS, item.kind, item.slot})) {
            continue;
        }
        for (int n = 0; n < count; n++) {
            const int offset =
                mb_position_offset(item.slot * MB_SLOT_UNITS, needed[n].slot * MB_SLOT_UNITS);
            const int gap = abs(offset) - 2 * MB_SLOT_UNITS; /* an item's reach is below one slot */
            farthest = gap > farthest ? gap : farthest;
        }
        needed[count++] = item;
    }
    const int ticks = count * (MB_LIFT_TICKS + MB_FLIGHT_TICKS) + farthest / MB_DASH_UNITS;
    return level->level.pad == MB_NONE && ticks > level->level.switch_ticks;
}

static bool has_replay_bounce(const campaign_level *level, level_property property) {
    for (int i = 0; i < level->step_count; i++) {
        if (level->plan[i].bounced && level->plan[i].outcome.target_kind == property.kind) {
            return true;
        }
    }
    return false;
}

static bool has_replay_gate_reversal(const campaign_level *level, level_property property) {
    uint32_t directions = 0;
    for (int i = 0; i < level->step_count; i++) {
        const mb_plan_step *step = &level->plan[i];
        if (step->has_outcome && step->outcome.type == MB_EVENT_TURN &&
            step->outcome.target_slot == property.slot) {
            directions |= 1U << step->outcome.kind;
        }
    }
    return directions == (1U << MB_LEFT | 1U << MB_RIGHT);
}

static bool has_replay_wall_freeze(const campaign_level *level, level_property) {
    const mb_state end = mb_replay_play(&level->replay, &level->level).state;
    for (int i = 0; i < level->level.obstacle_count; i++) {
        const mb_obstacle wall = mb_state_obstacle(&level->level, &end, i);
        if (wall.kind == MB_WALL && wall.latched == MB_STOP && !wall.blocking) {
            return true;
        }
    }
    return false;
}

static bool has_repeated_replay_step(const campaign_level *level, level_property property) {
    int count = 0;
    for (int i = 0; i < level->step_count; i++) {
        count +=
            level->plan[i].deed == (property.type == SHOWS_RIDES ? MB_DEED_RIDE : MB_DEED_PRESS);
    }
    return count > 1;
}

static bool is_property_true(const campaign_level *level, level_property property) {
    static bool (*const checks[PROPERTY_TYPE_COUNT])(const campaign_level *, level_property) = {
        [NEEDS] = is_variant_harder,
        [NEEDS_FULL] = is_variant_harder,
        [NEEDS_GHOSTS] = is_variant_harder,
        [HINDERED_BY] = is_variant_easier,
        [WRONG_FACE] = is_variant_easier,
        [LIMITED_BY_CAPACITY] = is_variant_easier,
        [LIMITED_BY_TIMER] = is_variant_easier,
        [NEEDS_BOUNCE] = is_bounce_required,
        [NEEDS_PRESSES] = is_second_press_required,
        [SHOWS_BOUNCE] = has_replay_bounce,
        [SHOWS_TURNS] = has_replay_gate_reversal,
        [SHOWS_FREEZE] = has_replay_wall_freeze,
        [SHOWS_PRESSES] = has_repeated_replay_step,
        [SHOWS_RIDES] = has_repeated_replay_step,
    };
    return checks[property.type](level, property);
}

TEST(test_every_level_spec_starts_with_proved_property) {
    for (int i = 0; i < CAMPAIGN_LEVELS; i++) {
        const campaign_level *level = campaign_get_level(i);
        assert_for_level(level,
                         level_specs[i].level && strcmp(level_specs[i].level, level->name) == 0,
                         "no matching row in level_properties.c");
        assert_between(level_specs[i].properties[0].type, NO_PROPERTY + 1, FIRST_UNPROVED - 1);
    }
}

TEST(test_every_level_property_is_true) {
    int failure_count = 0;
    for (int i = 0; i < CAMPAIGN_LEVELS; i++) {
        for (int n = 0; n < MAX_PROPERTIES && level_specs[i].properties[n].type != NO_PROPERTY;
             n++) {
            if (!is_property_true(campaign_get_level(i), level_specs[i].properties[n])) {
                print_error("%s: property %d is false\n", level_specs[i].level, n + 1);
                failure_count++;
            }
        }
    }
    assert_int_equal(failure_count, 0);
}

TEST(test_properties_are_false_for_plain_level) {
    static campaign_level plain;
    plain.description.layout =
        parse_test_layout("switch 1, ghost nail 3, key 9, mirror 80, flame 90, box 54, goal 58");
    plain.description.par = 1;
    plain.level = make_test_level(&plain.description.layout);
    static const level_property properties[] = {{NEEDS, MB_KEY, 9},
                                                {NEEDS, MB_MIRROR, 80},
                                                {.type = NEEDS_FULL},
                                                {.type = NEEDS_GHOSTS},
                                                {HINDERED_BY, MB_MIRROR, 80},
                                                {WRONG_FACE, MB_NAIL, 3},
                                                {.type = LIMITED_BY_CAPACITY},
                                                {.type = LIMITED_BY_TIMER},
                                                {NEEDS_BOUNCE, MB_BOX, 54},
                                                {.type = NEEDS_PRESSES}};
    for (int i = 0; i < COUNT_OF(properties); i++) {
        assert_false(is_property_true(&plain, properties[i]));
    }
    assert_true(is_property_true(&plain, (level_property){NEEDS, MB_NAIL, 3}));
    for (property_type type = FIRST_UNPROVED; type < PROPERTY_TYPE_COUNT; type++) {
        assert_false(
            is_property_true(campaign_get_level(0), (level_property){type, MB_BOX, EVERY_SLOT}));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_level_spec_starts_with_proved_property),
        cmocka_unit_test(test_every_level_property_is_true),
        cmocka_unit_test(test_properties_are_false_for_plain_level),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
