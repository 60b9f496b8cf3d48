#include "tests/frontend-gl/scene/scene_fixture.h"

#include "frontend-gl/scene/draw_context.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FAR_GOAL "[objects]\ngoal = 30\n"

const input_script INPUT_SCRIPTS[] = {
    {"rest", FAR_GOAL "nail = 1\nkey = 4\nwater = 46\nflame = 52", "r12 a30 a70"},
    {"smash", FAR_GOAL "nail = 1\nbox = 50", "r12 a30 a100"},
    {"bounce", FAR_GOAL "hammer = 1\nbox = 3\nkey = 50", "r12 a30 r20 a130"},
    {"repel", FAR_GOAL "water = 1\nbox = 3\nkey = 50", "r12 a30 r20 a130"},
    {"unlock", FAR_GOAL "lock = 1\npadlock = 50", "r12 a30 a100"},
    {"douse", FAR_GOAL "fire = 1 0 95\nflame = 49", "r12 a30 a40 l12 a30 a40 l12 a30 r12 a100"},
    {"cancel", FAR_GOAL "fire = 1 49", "r12 a30 a100"},
    {"latch", FAR_GOAL "stop = 1\nrun = 0\nwall = 50", "r12 a30 a90 l12 a30 r12 a60"},
    {"turn", FAR_GOAL "left = 1\noneway_left = 50\noneway_right = 4", "r12 a30 a90"},
    {"mirror", FAR_GOAL "water = 1\nmirror = 3\nkey = 5\nleft = 52", "r12 a30 r40 w30 d40"},
    {"burn", FAR_GOAL "flame = 3", "r30 w110"},
    {"squash", FAR_GOAL "run = 1\nwall = 3\nkey = 50", "r12 a30 r15 a130 r12 w340"},
    {"ghosts",
     "[level]\nswitch_seconds = 5\n" FAR_GOAL
     "switch = 1\n[ghosts]\nkey = 3\nbox = 5\nflame = 50\ngoal = 94",
     "r12 a150 r25 a30 l30 w100"},
    {"ride", FAR_GOAL "ufo = 84\nwall = 92\nkey = 0", "a400"},
    {"keep", "[level]\ncapacity = 1\n" FAR_GOAL "switch = 1\nkey = 3\n[ghosts]\nnail = 9 60",
     "r12 a5 r25 a30 d40"},
    {"win", "[objects]\ngoal = 4\nbox = 8", "r60"},
    {"tour",
     "[objects]\ngoal = 95\nwater = 4\nhammer = 9\nkey = 28\nrun = 40\nleft = 60\n"
     "lock = 76\nnail = 84\nmirror = 20\noneway_right = 34 70\nswitch = 54\n"
     "[ghosts]\nbox = 14\npadlock = 66\nflame = 46",
     "R380"},
};
const int INPUT_SCRIPT_COUNT = sizeof INPUT_SCRIPTS / sizeof *INPUT_SCRIPTS;

[[noreturn]] static void exit_with_error(const char *name, const char *cause) {
    fprintf(stderr, "%s: %s\n", name, cause);
    exit(EXIT_FAILURE);
}

const input_script *find_input_script(const char *name) {
    for (int index = 0; index < INPUT_SCRIPT_COUNT; index++) {
        if (strcmp(INPUT_SCRIPTS[index].name, name) == 0) {
            return &INPUT_SCRIPTS[index];
        }
    }
    exit_with_error(name, "no input script has this name");
}

static void parse_moves(scene_fixture *fixture, const char *moves) {
    static const mb_input KEYS[UINT8_MAX] = {['l'] = MB_INPUT_LEFT,
                                             ['r'] = MB_INPUT_RIGHT,
                                             ['L'] = MB_INPUT_LEFT | MB_INPUT_DASH,
                                             ['R'] = MB_INPUT_RIGHT | MB_INPUT_DASH,
                                             ['a'] = MB_INPUT_ACT,
                                             ['d'] = MB_INPUT_DROP};
    while (*moves) {
        mb_input input = KEYS[(uint8_t)*moves];
        char *end = nullptr;
        for (long ticks = strtol(moves + 1, &end, 10); ticks > 0; ticks--) {
            fixture->inputs[fixture->tick_count++] = input;
            input &= (mb_input) ~(MB_INPUT_ACT | MB_INPUT_DROP);
        }
        moves = end + strspn(end, " ");
    }
}

void fixture_load_script(scene_fixture *fixture, const input_script *script) {
    static mb_description description;
    mb_error error = {};
    memset(fixture, 0, sizeof *fixture);
    if (!mb_description_read(&description, script->level_text, strlen(script->level_text),
                             &error) ||
        !mb_level_init(&fixture->level, &description.layout, &error)) {
        exit_with_error(script->name, mb_error_name(error.code));
    }
    fixture->layout = description.layout;
    parse_moves(fixture, script->moves);
    mb_state state;
    mb_state_start(&fixture->level, &state);
    scene_history_reset(&fixture->history, &fixture->level, &state);
}

bool fixture_step_tick(scene_fixture *fixture) {
    mb_state state = fixture->history.state;
    if (state.won || state.tick >= fixture->tick_count) {
        return false;
    }
    mb_step(&fixture->level, &state, fixture->inputs[state.tick], &fixture->events);
    scene_history_record_tick(&fixture->history, &fixture->level, &state, &fixture->events);
    return true;
}

void fixture_run_to_tick(scene_fixture *fixture, int tick) {
    while (fixture->history.state.tick < tick && fixture_step_tick(fixture)) {
    }
}

scene *fixture_get_scene(void) {
    static scene *scene_data;
    error_info error = {};
    scene_data = scene_data ? scene_data : scene_create("assets", &error);
    if (!scene_data) {
        exit_with_error("scene_create", error_format_english(&error).text);
    }
    return scene_data;
}

draw_list *fixture_draw_scene(const scene_fixture *fixture, scene_view view) {
    static draw_list list;
    if (view.width == 0) {
        view.width = FIXTURE_WIDTH;
        view.height = FIXTURE_HEIGHT;
    }
    scene_draw_level(fixture_get_scene(), &fixture->level, &fixture->history, &view, &list);
    return &list;
}

const draw_command *fixture_find_draw_command(const draw_list *list, int model, const char *part) {
    const render_model *whole = fixture_get_scene()->models[model];
    for (int index = 0; index < list->command_count * whole->primitive_count; index++) {
        const draw_command *command = &list->commands[index / whole->primitive_count];
        const model_primitive *piece = &whole->primitives[index % whole->primitive_count];
        if (command->mesh == &piece->mesh &&
            (!part || piece->part == model_find_part(whole, part))) {
            return command;
        }
    }
    return nullptr;
}

int fixture_count_mesh_draws(const draw_list *list, const render_mesh *mesh) {
    int count = 0;
    for (int index = 0; index < list->command_count; index++) {
        count += list->commands[index].mesh == mesh;
    }
    return count;
}

vec3s fixture_transform_point(const draw_command *command, vec3s local) {
    return glms_mat4_mulv3(draw_style_get_matrix(&command->style), local, 1);
}

bool fixture_is_point_visible(scene_point point, float margin) {
    float pixels = margin * FIXTURE_HEIGHT;
    return point.in_front && !point.hidden && point.x > pixels && point.y > pixels &&
           point.x < FIXTURE_WIDTH - pixels && point.y < FIXTURE_HEIGHT - pixels;
}
