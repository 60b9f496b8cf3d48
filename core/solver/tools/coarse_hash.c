/* The public hash that groups states by classes of slots. */
#include "core/solver/containers/hash_table.h"
#include "core/solver/gimmicks.h"
#include "core/track/slots.h"

/* Returns a hash of item `index`. Only a ghost, which has its own initial slot, keeps its index. */
static uint64_t hash_item(const mb_level *level, const mb_state *state, int index,
                          const uint8_t *slot_classes) {
    const mb_item item = mb_state_item(level, state, index);
    const uint8_t fields[] = {
        (uint8_t)(item.place == MB_GONE ? MB_NO_KIND : item.kind), (uint8_t)item.place,
        (uint8_t)(item.ghost ? index : MB_NONE),
        item.place == MB_GONE || item.place == MB_HELD ? 0 : slot_classes[item.slot]};
    return mbi_hash_bytes(fields, sizeof fields);
}

uint64_t mb_state_get_coarse_hash(const mb_level *level, const mb_state *state,
                                  const uint8_t *slot_classes) {
    enum { INTERVAL, ACTIVITY, IS_SWITCH_ON, FIRST_OBSTACLE };
    uint8_t fields[FIRST_OBSTACLE + MB_MAX_OBSTACLES] = {
        [ACTIVITY] = (uint8_t)mb_state_man(level, state).activity,
        [IS_SWITCH_ON] = mb_state_switch_left(state) > 0};
    int line_count = 0, lines_to_left = 0;
    for (int i = 0; i < level->obstacle_count; i++) {
        const mb_obstacle obstacle = mb_state_obstacle(level, state, i);
        const solver_gimmick *gimmick = mbi_get_solver_gimmick(obstacle.kind);
        const int value = gimmick->get_value ? gimmick->get_value(&obstacle) : 0;
        fields[FIRST_OBSTACLE + i] = (uint8_t)(value << 1 | (obstacle.latched == MB_RUN));
        if (gimmick->crossing != CROSSING_FREE && !obstacle.gone) {
            line_count++;
            lines_to_left += obstacle.slot * MB_SLOT_UNITS <= state->position;
        }
    }
    fields[INTERVAL] = (uint8_t)(lines_to_left == line_count ? 0 : lines_to_left);
    uint64_t hash = mbi_hash_bytes(fields, sizeof fields);
    /* A sum does not depend on the order of the items. */
    for (int i = 0; i < level->item_count; i++) {
        hash += hash_item(level, state, i, slot_classes);
    }
    return hash;
}

void mb_states_get_coarse_hashes(const mb_level *level, const mb_state *states, size_t count,
                                 const uint8_t *slot_classes, uint64_t *hashes) {
    for (size_t i = 0; i < count; i++) {
        hashes[i] = mb_state_get_coarse_hash(level, &states[i], slot_classes);
    }
}
