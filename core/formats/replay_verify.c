#include "mobyrinth.h"

#include <string.h>

uint32_t mb_replay_advance(const mb_level *level, mb_state *state, const mb_input *inputs,
                           int64_t end, mb_events *events) {
    /* A run of equal inputs is rescanned after each event, so a limit keeps the time linear. */
    enum { MAX_RUN_TICKS = 256 };
    uint32_t event_mask = 0;
    if (events) {
        events->count = 0;
    }
    while (!event_mask && state->tick < end && !state->won) {
        const mb_input *next = inputs + state->tick;
        int64_t run_length = 1;
        while (run_length < MAX_RUN_TICKS && state->tick + run_length < end &&
               next[run_length] == *next) {
            run_length++;
        }
        event_mask = run_length == 1 ? mb_step(level, state, *next, events)
                                     : mb_hold(level, state, *next, run_length, events);
    }
    return event_mask;
}

static void play_until_tick(const mb_replay *replay, const mb_level *level, mb_state *state,
                            int64_t tick) {
    int64_t end = tick < (int64_t)replay->input_count ? tick : (int64_t)replay->input_count;
    /* mb_hold skips the ticks of a constant input; mb_play is faster wherever the input changes. */
    enum { BLOCK_TICKS = 32 };
    while (state->tick < end && !state->won) {
        const mb_input *block = replay->inputs + state->tick;
        const int64_t count = end - state->tick < BLOCK_TICKS ? end - state->tick : BLOCK_TICKS;
        if (memcmp(block, block + 1, (size_t)count - 1) == 0) {
            mb_hold(level, state, *block, count, nullptr);
        } else {
            mb_play(level, state, block, (size_t)count);
        }
    }
}

static mb_mismatch compare_outcome(const mb_replay *replay, const mb_state *state) {
    if (replay->has_outcome && replay->won != state->won) {
        return MB_MISMATCH_RESULT;
    }
    if (replay->ticks != MB_NONE && replay->ticks != state->tick) {
        return MB_MISMATCH_TICKS;
    }
    return replay->throws != MB_NONE && replay->throws != state->throws ? MB_MISMATCH_THROWS
                                                                        : MB_MATCHES;
}

static bool is_from_other_level(const mb_replay *replay, const mb_level *level) {
    return replay->level_hash != 0 && replay->level_hash != level->hash;
}

mb_playback mb_replay_play(const mb_replay *replay, const mb_level *level) {
    mb_playback playback = {.bad_tick = MB_NONE};
    mb_state *state = &playback.state;
    mb_state_start(level, state);
    for (size_t i = 0; i < replay->check_count && !playback.mismatch; i++) {
        const mb_check *check = &replay->checks[i];
        play_until_tick(replay, level, state, check->tick);
        if (state->tick == check->tick && mb_state_hash(level, state) == check->hash) {
            playback.good_tick = check->tick;
        } else {
            playback.mismatch = MB_MISMATCH_CHECK;
            playback.bad_tick = check->tick;
        }
    }
    play_until_tick(replay, level, state, INT64_MAX);
    if (!playback.mismatch) {
        playback.mismatch = compare_outcome(replay, state);
        playback.bad_tick = playback.mismatch ? state->tick : MB_NONE;
    }
    if (replay->rules != MB_RULES_VERSION) {
        playback.mismatch = MB_MISMATCH_RULES;
    } else if (is_from_other_level(replay, level)) {
        playback.mismatch = MB_MISMATCH_LEVEL;
    }
    return playback;
}
