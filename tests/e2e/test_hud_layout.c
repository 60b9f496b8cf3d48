/* Moves the player along a level at each aspect ratio, and checks that no tip or prompt covers an
 * object. */
#include "tests/e2e/in_process_driver.h"

#include "frontend-gl/screens/play/hud.h"

static const char LEVEL[] =
    "[level]\nstart = 88\ntip = A nail turns into a hammer on its way round the edge, so throw it "
    "from the slot that lies above the box.\n"
    "[objects]\nnail = 91\nkey = 2\nwater = 43\nbox = 47\ngoal = 60\nflame = 53\npadlock = 12\n";

static void assert_panels_cover_no_object(const application *app, const play_screen_state *play) {
    const scene_object *objects = nullptr;
    int count = scene_get_visible_objects(app->scene, &objects);
    assert_true(count > 0);
    for (int panel = HUD_PANEL_ASSIST_PROMPTS; panel < HUD_PANEL_COUNT; panel++) {
        for (int i = 0; i < count; i++) {
            if (ui_get_overlap_area(play->hud.panels[panel],
                                    hud_get_object_rect(app, &objects[i])) > 0) {
                fail_msg("panel %d covers kind %d in a window of %dx%d at tick %d", panel,
                         objects[i].kind, app->width, app->height,
                         (int)play->view.session->history.state.tick);
            }
        }
    }
}

TEST(test_tips_and_prompts_cover_no_object) {
    static const int SIZES[][2] = {{1280, 720}, {960, 720}, {1680, 720}, {390, 844}, {844, 390}};
    write_test_file("level.ini", LEVEL);
    application *app = driver_start_game((game_options){.path = "level.ini"});
    driver_wait_for_screen("play");
    driver_tap_key(SDL_SCANCODE_X);
    driver_run_frames(60);
    const play_screen_state *play = driver_get_play_screen();
    for (int index = 0; index < (int)SDL_arraysize(SIZES); index++) {
        SDL_Scancode key = index % 2 ? SDL_SCANCODE_LEFT : SDL_SCANCODE_RIGHT;
        driver_resize_window(SIZES[index][0], SIZES[index][1]);
        driver_push_key_event(key, true);
        for (int frame = 0; frame < 100; frame++) {
            driver_run_frames(1);
            assert_true(play->hud.panels[HUD_PANEL_MESSAGE].w > 0);
            assert_panels_cover_no_object(app, play);
        }
        driver_push_key_event(key, false);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {DRIVER_TEST(test_tips_and_prompts_cover_no_object)};
    return cmocka_run_group_tests(tests, display_start_server, display_stop_server);
}
