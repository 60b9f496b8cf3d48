/* The batch of environments. A tick step has two passes: the first plays every fast tick, touching
 * one cache line of the environment and one of its observation; the second plays the rest. */
#include <string.h>

#include "core/environment/actions.h"
#include "core/environment/observation.h"
#include "core/rules/fast_tick.h"
#include "core/track/random.h"

enum { CACHE_LINE_BYTES = 64, PREFETCH_DISTANCE = 16 };

typedef int16_t linear_fields [[gnu::vector_size(LINEAR_FIELD_COUNT * sizeof(int16_t))]];
static_assert(offsetof(mb_observation, position) == 0, "position must be the first linear field");

typedef struct environment {
    /* `end_tick` also precedes truncation, and has passed once the episode has finished. */
    alignas(CACHE_LINE_BYTES) observation_trend trend;
    mb_state state;
    uint64_t random_state;
    int64_t step_offset; /* the step count, minus state.tick with MB_ACTION_TICK */
    int32_t level_index;
} environment;

static_assert(offsetof(environment, state.lift_end) <= CACHE_LINE_BYTES,
              "the fields that a fast tick uses must share one cache line");

struct mb_environments {
    mb_environment_options options;
    mb_environment_buffers buffers;
    const mb_level *levels;
    int32_t level_count, count;
    /* The indices of the environments in the last second pass. All others have the outputs of a
     * fast tick, unless `has_stale_outputs` is set. */
    int32_t *slow_indices;
    int32_t slow_count;
    bool has_stale_outputs;
    environment list[];
};

static bool has_tick_actions(const mb_environments *environments) {
    return environments->options.action_mode == MB_ACTION_TICK;
}

static int64_t get_step_count(const mb_environments *environments, const environment *current) {
    return current->step_offset + (has_tick_actions(environments) ? current->state.tick : 0);
}

/* Returns the steps until `current` is truncated. */
static int64_t count_steps_left(const mb_environments *environments, const environment *current) {
    const int32_t max_steps = environments->options.max_steps;
    return max_steps ? max_steps - get_step_count(environments, current) : INT32_MAX;
}

static int8_t *get_action_mask(const mb_environments *environments, int32_t index) {
    return environments->buffers.action_masks + (size_t)index * MB_MOVE_ACTIONS;
}

/* Writes every output of environment `index` except its observed items and obstacles. */
static void write_outputs(mb_environments *environments, int32_t index, float reward) {
    environment *current = &environments->list[index];
    const mb_environment_buffers *buffers = &environments->buffers;
    const mb_level *level = &environments->levels[current->level_index];
    const int64_t steps_left = count_steps_left(environments, current);
    current->trend = mbi_observe_header(level, &current->state, &buffers->observations[index]);
    current->trend.end_tick =
        current->state.won
            ? 0
            : get_earlier_tick(current->trend.end_tick, current->state.tick + steps_left - 1);
    buffers->rewards[index] = reward;
    buffers->terminations[index] = current->state.won;
    buffers->truncations[index] = steps_left <= 0;
    if (!has_tick_actions(environments)) {
        mbi_write_action_mask(level, &current->state, get_action_mask(environments, index));
    }
}

static void write_initial_outputs(mb_environments *environments, int32_t index) {
    const environment *current = &environments->list[index];
    mb_states_observe(&environments->levels[current->level_index], &current->state, 1,
                      &environments->buffers.observations[index]);
    environments->buffers.level_indices[index] = current->level_index;
    write_outputs(environments, index, 0);
}

static void start_episode(mb_environments *environments, int32_t index, int32_t level_index) {
    environment *current = &environments->list[index];
    if (level_index == MB_NONE) {
        level_index = (int32_t)(draw_random_bits(&current->random_state) %
                                (uint64_t)environments->level_count);
    }
    current->level_index = level_index;
    current->step_offset = 0;
    mb_state_start(&environments->levels[level_index], &current->state);
    write_initial_outputs(environments, index);
}

/* Plays `action` in the unfinished environment `index`, and updates its outputs. */
static void apply_action(mb_environments *environments, int32_t index, uint64_t action) {
    environment *current = &environments->list[index];
    const mb_environment_options *options = &environments->options;
    const mb_level *level = &environments->levels[current->level_index];
    mb_observation *observation = &environments->buffers.observations[index];
    mb_state *state = &current->state;
    const int32_t previous_throws = state->throws;
    bool has_events = false;
    if (has_tick_actions(environments)) {
        has_events = mb_step(level, state, (mb_input)action, nullptr) != 0;
    } else {
        current->step_offset++;
        has_events =
            action < MB_MOVE_ACTIONS && get_action_mask(environments, index)[action] &&
            mb_move_play(level, state, mb_move_from_action((int)action), nullptr, 0) != MB_NONE;
    }
    if (has_events) {
        mbi_observe_items(level, state, observation);
    }
    mbi_observe_obstacles(level, state, has_events ? UINT32_MAX : state->running_walls,
                          observation);
    write_outputs(environments, index,
                  options->step_reward + (state->won ? options->win_reward : 0) +
                      (state->throws > previous_throws ? options->throw_reward : 0));
}

static void step_environment(mb_environments *environments, int32_t index, int64_t action) {
    const environment *current = &environments->list[index];
    if (!current->state.won && count_steps_left(environments, current) > 0) {
        apply_action(environments, index, (uint64_t)action);
    } else if (environments->options.has_manual_reset) {
        write_outputs(environments, index, 0);
    } else {
        start_episode(environments, index, MB_NONE);
    }
}

/* Sets the reward and flags of every environment to those of a fast tick. */
static void clear_outputs(mb_environments *environments) {
    const mb_environment_buffers *buffers = &environments->buffers;
    const bool is_total = environments->has_stale_outputs;
    for (int32_t i = 0; i < (is_total ? environments->count : environments->slow_count); i++) {
        const int32_t index = is_total ? i : environments->slow_indices[i];
        buffers->rewards[index] = environments->options.step_reward;
        buffers->terminations[index] = buffers->truncations[index] = false;
    }
    environments->has_stale_outputs = false;
}

static inline void prefetch_bytes(const void *start, size_t length) {
    for (size_t offset = 0; offset < length; offset += CACHE_LINE_BYTES) {
        __builtin_prefetch((const char *)start + offset);
    }
}

/* Prefetches what a full tick of environment `index` reads of its level and observation. */
static void prefetch_full_tick(const mb_environments *environments, int32_t index) {
    enum { TYPICAL_OBJECT_BYTES = 2 * CACHE_LINE_BYTES };
    const environment *current = &environments->list[index];
    const mb_level *level = &environments->levels[current->level_index];
    const int slot = get_player_slot(&current->state);
    prefetch_bytes(level, TYPICAL_OBJECT_BYTES);
    prefetch_bytes(level->obstacles, TYPICAL_OBJECT_BYTES);
    prefetch_bytes(&level->start, offsetof(mb_level, covering) - offsetof(mb_level, start));
    __builtin_prefetch(&level->covering[slot]);
    __builtin_prefetch(&level->nearby[slot]);
    __builtin_prefetch(&level->next_far[0][slot]);
    __builtin_prefetch(&level->next_far[1][slot]);
    __builtin_prefetch(environments->buffers.observations[index].items, 1);
    __builtin_prefetch(environments->buffers.observations[index].obstacles, 1);
}

/* Plays actions[i] wherever it is a fast tick, and lists the other environments in slow_indices. */
static void play_fast_ticks(mb_environments *environments, const int64_t *actions) {
    mb_observation *observations = environments->buffers.observations;
    int32_t *slow_indices = environments->slow_indices;
    const int32_t count = environments->count;
    int32_t slow_count = 0;
    for (int32_t i = 0; i < count; i++) {
        environment *current = &environments->list[i];
        /* The strides are too large for the hardware prefetcher. */
        const int32_t prefetched = i < count - PREFETCH_DISTANCE ? i + PREFETCH_DISTANCE : i;
        __builtin_prefetch(&environments->list[prefetched], 1);
        __builtin_prefetch(&observations[prefetched], 1);
        if (current->state.tick >= current->trend.end_tick ||
            !try_fast_tick(&current->state, (mb_input)actions[i])) {
            slow_indices[slow_count++] = i;
            prefetch_bytes(current, sizeof *current);
            continue;
        }
        linear_fields fields, deltas;
        memcpy(&fields, &observations[i], sizeof fields);
        memcpy(&deltas, current->trend.deltas, sizeof deltas);
        fields += deltas;
        fields[0] = current->state.position;
        memcpy(&observations[i], &fields, sizeof fields);
    }
    environments->slow_count = slow_count;
}

static bool are_actions_in_range(const mb_environments *environments, const int64_t *actions) {
    const uint64_t max_action =
        (has_tick_actions(environments) ? MB_TICK_ACTIONS : MB_MOVE_ACTIONS) - 1;
    /* An action is out of range if it or `max_action - action` is negative. The union of their sign
     * bits needs no branch, so the loop is vectorized. */
    uint64_t bits = 0;
    for (int32_t i = 0; i < environments->count; i++) {
        bits |= (uint64_t)actions[i] | (max_action - (uint64_t)actions[i]);
    }
    return bits <= INT64_MAX;
}

bool mb_environments_step(mb_environments *environments, const int64_t *actions) {
    if (!are_actions_in_range(environments, actions)) {
        return false;
    }
    if (!has_tick_actions(environments)) {
        for (int32_t i = 0; i < environments->count; i++) {
            step_environment(environments, i, actions[i]);
        }
        return true;
    }
    clear_outputs(environments);
    play_fast_ticks(environments, actions);
    for (int32_t i = 0; i < environments->slow_count; i++) {
        const int32_t index = environments->slow_indices[i];
        if (i + 1 < environments->slow_count) {
            prefetch_full_tick(environments, environments->slow_indices[i + 1]);
        }
        step_environment(environments, index, actions[index]);
    }
    return true;
}

static bool is_valid_index(int32_t index, int32_t count) {
    return index >= 0 && index < count;
}

bool mb_environments_reset(mb_environments *environments, int32_t index, const uint64_t *seed,
                           int32_t level_index) {
    if (!is_valid_index(index, environments->count) ||
        (level_index != MB_NONE && !is_valid_index(level_index, environments->level_count))) {
        return false;
    }
    if (seed) {
        environments->list[index].random_state = *seed;
    }
    start_episode(environments, index, level_index);
    environments->has_stale_outputs = true;
    return true;
}

bool mb_environments_get_episode(const mb_environments *environments, int32_t index,
                                 mb_episode *episode) {
    if (!is_valid_index(index, environments->count)) {
        return false;
    }
    const environment *current = &environments->list[index];
    *episode = (mb_episode){current->state, current->random_state,
                            get_step_count(environments, current), current->level_index};
    return true;
}

bool mb_environments_set_episode(mb_environments *environments, int32_t index,
                                 const mb_episode *episode) {
    if (!is_valid_index(index, environments->count) ||
        !is_valid_index(episode->level_index, environments->level_count) ||
        episode->step_count < 0) {
        return false;
    }
    environments->list[index] =
        (environment){.state = episode->state,
                      .random_state = episode->random_state,
                      .step_offset = episode->step_count -
                                     (has_tick_actions(environments) ? episode->state.tick : 0),
                      .level_index = episode->level_index};
    write_initial_outputs(environments, index);
    environments->has_stale_outputs = true;
    return true;
}

size_t mb_environments_get_size(int32_t count) {
    const size_t fixed_bytes = alignof(mb_environments) + sizeof(mb_environments);
    const size_t bytes_each = sizeof(environment) + sizeof(int32_t);
    return count < 0 || (size_t)count > (SIZE_MAX - fixed_bytes) / bytes_each
               ? SIZE_MAX
               : fixed_bytes + (size_t)count * bytes_each;
}

static bool is_valid_configuration(const mb_environment_options *options,
                                   const mb_environment_buffers *buffers) {
    return options->max_steps >= 0 && buffers->observations && buffers->rewards &&
           buffers->terminations && buffers->truncations && buffers->level_indices &&
           (options->action_mode == MB_ACTION_TICK ||
            (options->action_mode == MB_ACTION_MOVE && buffers->action_masks));
}

mb_environments *mb_environments_init(void *memory, size_t bytes, int32_t count,
                                      const mb_level *levels, int32_t level_count,
                                      const mb_environment_options *options,
                                      const mb_environment_buffers *buffers) {
    if (!memory || count < 1 || level_count < 1 || bytes < mb_environments_get_size(count) ||
        !is_valid_configuration(options, buffers)) {
        return nullptr;
    }
    mb_environments *environments =
        (void *)((char *)memory + -(uintptr_t)memory % alignof(mb_environments));
    *environments = (mb_environments){.options = *options,
                                      .buffers = *buffers,
                                      .levels = levels,
                                      .level_count = level_count,
                                      .count = count,
                                      .slow_indices = (int32_t *)(environments->list + count)};
    for (int32_t i = 0; i < count; i++) {
        mb_environments_reset(environments, i, &(uint64_t){(uint64_t)i}, MB_NONE);
    }
    return environments;
}
