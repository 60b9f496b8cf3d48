/* Simulates two short input scripts and saves their frames as the README's images. */
#include "tests/frontend-gl/scene/scene_fixture.h"
#include "tools/screenshots/screenshot.h"

enum { HERO_WIDTH = 2400, HERO_HEIGHT = 1350, HERO_TICK = 55 };
enum { ANIMATION_WIDTH = 1280, ANIMATION_HEIGHT = 720, TICKS_PER_FRAME = 3 };

static const input_script HERO = {"hero",
                                  "[level]\nstart = 85\ncapacity = 9\n[objects]\n"
                                  "padlock = 83\nwater = 85\nflame = 90\ngoal = 88\n"
                                  "box = 37\nhammer = 39\nkey = 41\n",
                                  "a30 r30"};
static const input_script THROW = {"throw",
                                   "[level]\nstart = 94\n[objects]\n"
                                   "nail = 0\nkey = 2\nbox = 48\ngoal = 50\n",
                                   "w9 r24 w6 a39 a87"};

static scene_fixture fixture;

static void save_scene_frame(scene_view view, const render_sky *sky, const char *group,
                             int number) {
    draw_list *list = fixture_draw_scene(&fixture, view);
    list->sky = sky;
    screenshot_save_frame((render_frame){view.width, view.height, QUALITY_HIGH, .scene = list},
                          group, number, "frame");
}

int main(int count, char **arguments) {
    screenshot_parse_arguments(count, arguments);
    render_sky sky = screenshot_load_sky("noon");

    scene_view view = {HERO_WIDTH, HERO_HEIGHT, SCENE_ORBIT, .fraction = 1};
    view.orbit = (scene_orbit){87.0F * MB_SLOT_UNITS, .yaw = 0.05F, .pitch = 0.13F, .zoom = 0.05F};
    fixture_load_script(&fixture, &HERO);
    fixture_run_to_tick(&fixture, HERO_TICK);
    save_scene_frame(view, &sky, "hero", 0);

    /* A fixed camera keeps the animation file small. */
    view = (scene_view){ANIMATION_WIDTH, ANIMATION_HEIGHT, SCENE_ORBIT, .fraction = 1};
    fixture_load_script(&fixture, &THROW);
    for (int tick = 0; fixture_step_tick(&fixture); tick++) {
        if (tick % TICKS_PER_FRAME == 0) {
            save_scene_frame(view, &sky, "throw", tick);
        }
    }
    sky_free(&sky);
    return 0;
}
