/* Wins every campaign level at par with mouse events only. For each step of the solver's plan, a
 * short search finds clicks with the same result, and the game then receives those clicks. */
#include "tests/e2e/pointer_driver.h"

#include "frontend-gl/screens/common/resume.h"

enum {
    MAX_STEPS = 80,
    MAX_PLANS = 3,
    MAX_WALKS = 4,
    WAYPOINT_SPACING_SLOTS = 12,
    SOLVER_BYTES = 256 << 20,
    SOLVER_STATES_PER_CALL = 20'000,
    /* A click is a slot number or one of these constants. */
    CLICK_UFO = MB_SLOTS,
    CLICK_BUTTON /* CLICK_BUTTON + a play_button value is a click on that button */
};

typedef struct click_search {
    const mb_level *level;
    int32_t par;
    mb_plan_step step;
    mb_state expected_state;
    int clicks[MAX_WALKS + 1];
    int click_count;
} click_search;

static void *solver_memory;
static mb_input solution[SOLVER_RESULT_MAX_INPUTS];

/* Fills `solution` with a win at `par` from `state`. Returns its length, or 0 if there is none. */
static size_t solve_at_par(const mb_level *level, const mb_state *state, int32_t par) {
    mb_solver *solver = mb_solver_begin(solver_memory, SOLVER_BYTES, level, state,
                                        &(mb_solver_options){.max_throws = par - state->throws});
    while (!mb_solver_work(solver, SOLVER_STATES_PER_CALL)) {
    }
    mb_answer answer = mb_solver_answer(solver);
    return answer.verdict == MB_SOLVED && state->throws + answer.throws == par
               ? mb_solver_inputs(solver, solution, SDL_arraysize(solution))
               : 0;
}

static bool has_same_objects(const mb_level *level, const mb_state *first, const mb_state *second) {
    bool is_same = !mb_state_switch_left(first) == !mb_state_switch_left(second);
    for (int i = 0; i < level->item_count; i++) {
        mb_item a = mb_state_item(level, first, i);
        mb_item b = mb_state_item(level, second, i);
        is_same &= a.place == b.place && (a.place == MB_GONE || a.kind == b.kind) &&
                   (a.place != MB_RESTING || a.slot == b.slot);
    }
    for (int i = 0; i < level->obstacle_count; i++) {
        mb_obstacle a = mb_state_obstacle(level, first, i);
        mb_obstacle b = mb_state_obstacle(level, second, i);
        is_same &= a.kind == b.kind && a.lives == b.lives && a.latched == b.latched;
    }
    return is_same;
}

static bool is_step_done(const click_search *search, const mb_state *state) {
    if (state->won) {
        return state->throws == search->par;
    }
    return !search->expected_state.won && state->throws == search->expected_state.throws &&
           has_same_objects(search->level, state, &search->expected_state) &&
           solve_at_par(search->level, state, search->par) > 0;
}

/* Simulates `click` on `state`. With `is_walk_required`, fails unless the click only walks. */
static bool simulate_click(const mb_level *level, mb_state *state, int click,
                           bool is_walk_required) {
    static pointer_plan plan;
    int button = click - CLICK_BUTTON;
    if (button == PLAY_BUTTON_ACT || button == PLAY_BUTTON_DROP) {
        mb_step(level, state, button == PLAY_BUTTON_ACT ? MB_INPUT_ACT : MB_INPUT_DROP, nullptr);
        while (!state->won && mb_state_man(level, state).activity != MB_FREE) {
            mb_step(level, state, 0, nullptr);
        }
        return true;
    }
    if (button == PLAY_BUTTON_WAIT) {
        return mb_move_play(level, state, (mb_move){.verb = MB_MOVE_WAIT}, nullptr, 0) > 0;
    }
    bool is_possible =
        click < CLICK_UFO ? pointer_plan_slot(&plan, level, state, click)
        : click == CLICK_UFO
            ? pointer_plan_ride(&plan, level, state)
            : pointer_plan_step(&plan, level, state, button == PLAY_BUTTON_LEFT ? -1 : 1);
    *state = is_possible ? plan.end_state : *state;
    return is_possible && !(is_walk_required && plan.has_step);
}

static bool is_final_click(const click_search *search, int click) {
    const mb_plan_step *step = &search->step;
    switch (step->deed) {
    case MB_DEED_THROW:
        return click == CLICK_BUTTON + PLAY_BUTTON_ACT || click == mb_slot_beneath(step->slot) ||
               click == step->outcome.target_slot;
    case MB_DEED_DROP:
        return click == CLICK_BUTTON + PLAY_BUTTON_DROP;
    case MB_DEED_RIDE:
        return click == CLICK_UFO;
    case MB_DEED_WAIT:
        return click == CLICK_BUTTON + PLAY_BUTTON_WAIT;
    default:
        return click == step->slot;
    }
}

static bool is_waypoint_click(const click_search *search, int click) {
    if (click >= MB_SLOTS) {
        return click == CLICK_BUTTON + PLAY_BUTTON_LEFT ||
               click == CLICK_BUTTON + PLAY_BUTTON_RIGHT;
    }
    const mb_level *level = search->level;
    return abs(mb_position_offset(click * MB_SLOT_UNITS, search->step.slot * MB_SLOT_UNITS)) <=
               MB_SLOT_UNITS ||
           click % WAYPOINT_SPACING_SLOTS == 0 ||
           (level->covering[click] & level->obstacles_of_kind[MB_MIRROR]);
}

/* Depth-first search for `walk_count` walks and a final click that complete search->step. */
/* NOLINTNEXTLINE(misc-no-recursion): the depth is at most MAX_WALKS */
static bool find_clicks(click_search *search, const mb_state *state, int walk_count) {
    for (int click = 0; click < CLICK_BUTTON + PLAY_BUTTON_COUNT; click++) {
        mb_state next = *state;
        if (!(walk_count ? is_waypoint_click(search, click) : is_final_click(search, click)) ||
            !simulate_click(search->level, &next, click, walk_count > 0)) {
            continue;
        }
        search->clicks[search->click_count++] = click;
        if (walk_count ? find_clicks(search, &next, walk_count - 1) : is_step_done(search, &next)) {
            return true;
        }
        search->click_count--;
    }
    return false;
}

typedef struct expected_plan {
    mb_plan_step steps[MAX_STEPS];
    mb_state end_states[MAX_STEPS];
    size_t count;
} expected_plan;

static void make_plan_at_par(expected_plan *plan, const click_search *search,
                             const mb_state *state) {
    size_t input_count = solve_at_par(search->level, state, search->par);
    plan->count = mb_plan_of(search->level, state, solution, input_count, plan->steps, MAX_STEPS);
    assert_between(plan->count, 1, MAX_STEPS);
    for (size_t i = 0; i < plan->count; i++) {
        plan->end_states[i] = *state;
        mb_play(search->level, &plan->end_states[i], solution, (size_t)plan->steps[i].end_tick);
    }
}

static void send_click(pointer_driver driver, int click) {
    const session *game = driver_get_play_screen()->view.session;
    const mb_state *state = &game->history.state;
    if (click == CLICK_BUTTON + PLAY_BUTTON_WAIT) {
        SDL_FPoint point = pointer_get_button_point(PLAY_BUTTON_WAIT);
        pointer_set_button(driver, point, true);
        while (mb_state_switch_left(state) > 0) {
            driver_run_frames(1);
        }
        pointer_set_button(driver, point, false);
    } else if (click >= CLICK_BUTTON) {
        pointer_click_button(driver, (play_button)(click - CLICK_BUTTON));
    } else if (click == CLICK_UFO) {
        pointer_play_slot(driver, mb_slot_at(mb_state_ufo(&game->level, state).position));
    } else {
        pointer_play_slot(driver, click);
    }
}

/* Returns false if no sequence of at most MAX_WALKS walks and one click performs search->step. */
static bool perform_step(pointer_driver driver, click_search *search, const mb_state *state) {
    search->click_count = 0;
    for (int walk_count = 0; !find_clicks(search, state, walk_count); walk_count++) {
        if (walk_count == MAX_WALKS) {
            return false;
        }
    }
    for (int i = 0; i < search->click_count; i++) {
        send_click(driver, search->clicks[i]);
    }
    return true;
}

/* The timing of clicks differs from that of the solver's inputs, so a failed step causes
 * replanning. */
static bool win_level_with_clicks(pointer_driver driver) {
    static expected_plan plan;
    const play_screen_state *play = driver_get_play_screen();
    const mb_state *state = &play->view.session->history.state;
    click_search search = {&play->view.session->level, .par = play_get_par(play)};
    for (int plan_count = 0; plan_count < MAX_PLANS && !state->won; plan_count++) {
        make_plan_at_par(&plan, &search, state);
        for (size_t i = 0; i < plan.count && !state->won; i++) {
            search.step = plan.steps[i];
            search.expected_state = plan.end_states[i];
            if (search.step.deed != MB_DEED_MIRROR && !perform_step(driver, &search, state)) {
                print_message("step %zu failed at position %d\n", i + 1, state->position);
                break;
            }
        }
    }
    return state->won && state->throws == search.par;
}

TEST(test_mouse_wins_every_campaign_level_at_par) {
    pointer_driver driver = {driver_start_game((game_options){}), POINTER_MOUSE};
    application *app = driver.app;
    static pack campaign;
    assert_true(load_campaign(app, &campaign, &(error_info){}));
    solver_memory = malloc(SOLVER_BYTES);
    app->settings.values[SETTING_LOST_NOTICE] = 0;
    screen *title = app->shell->top_screen;
    for (size_t i = 0; i < campaign.levels.count; i++) {
        app_change_screens(app, title, app_create_pack_level_screen(app, &campaign, i));
        driver_wait_for_screen("play");
        pointer_click_point(driver, (SDL_FPoint){1, 1});
        if (!win_level_with_clicks(driver)) {
            print_error("%s was not won at par\n", campaign.levels.items[i].path);
        }
    }
    free(solver_memory);
    assert_int_equal(app->profile.progress.records.count, campaign.levels.count);
    pack_score score =
        pack_compute_score(&campaign, &app->profile.progress, 0, campaign.levels.count);
    assert_int_equal(score.star_count, MAX_STARS * campaign.levels.count);
    driver_stop_game();
    pack_free(&campaign);
}

int main(void) {
    const struct CMUnitTest tests[] = {DRIVER_TEST(test_mouse_wins_every_campaign_level_at_par)};
    return cmocka_run_group_tests(tests, display_start_server, display_stop_server);
}
