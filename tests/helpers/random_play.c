#include "tests/helpers/random_play.h"

enum { LEFT_DASH = MB_INPUT_LEFT | MB_INPUT_DASH, RIGHT_DASH = MB_INPUT_RIGHT | MB_INPUT_DASH };

static void choose_buttons(random_player *player) {
    static const mb_input buttons[] = {0,         MB_INPUT_LEFT, MB_INPUT_RIGHT, LEFT_DASH,
                                       LEFT_DASH, RIGHT_DASH,    RIGHT_DASH};
    static const int max_durations[] = {4, 20, 60, 200};
    player->buttons = RNG_PICK(&player->rng, buttons);
    const int max_duration = RNG_PICK(&player->rng, max_durations);
    player->ticks_left = rng_next_between(&player->rng, 1, max_duration);
    player->is_uniform = rng_is_one_in(&player->rng, 10);
}

/* While the player holds an item, presses are more frequent next to or beneath an obstacle. */
static int get_mean_press_interval(const mb_level *level, const mb_state *state) {
    const mb_man view = mb_state_man(level, state);
    if (view.held == MB_NONE) {
        return 4;
    }
    return level->covering[view.slot] | level->covering[mb_slot_beneath(view.slot)] ? 20 : 150;
}

mb_input generate_random_input(random_player *player, const mb_level *level,
                               const mb_state *state) {
    if (player->ticks_left-- == 0) {
        choose_buttons(player);
    }
    if (player->is_uniform) {
        return (mb_input)rng_next_below(&player->rng, MB_INPUT_ALL + 1);
    }
    if (!rng_is_one_in(&player->rng, get_mean_press_interval(level, state))) {
        return player->buttons;
    }
    return player->buttons | (rng_is_one_in(&player->rng, 4) ? MB_INPUT_DROP : MB_INPUT_ACT);
}

static bool has_no_target(const mb_level *level, mb_move move) {
    return move.verb == MB_MOVE_DROP ||
           (move.verb == MB_MOVE_THROW && !level->covering[mb_slot_beneath(move.slot)]);
}

size_t play_random_moves(test_rng *rng, const mb_level *level, mb_state *state, int count,
                         mb_input *inputs, size_t capacity) {
    size_t ticks = 0;
    for (int i = 0; i < count; i++) {
        mb_move moves[MB_MAX_MOVES];
        const int choices = (int)mb_moves_list(level, state, moves);
        if (choices == 0) {
            break;
        }
        /* Most moves only relocate an item, so resample to favour throws at a target. */
        mb_move move = moves[rng_next_below(rng, choices)];
        for (int attempt = 0; attempt < 6 && has_no_target(level, move); attempt++) {
            move = moves[rng_next_below(rng, choices)];
        }
        mb_state next = *state;
        const int64_t played = mb_move_play(level, &next, move, inputs + ticks, capacity - ticks);
        if (played != MB_NONE && (size_t)played <= capacity - ticks) {
            *state = next;
            ticks += (size_t)played;
        }
    }
    return ticks;
}
