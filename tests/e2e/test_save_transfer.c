/* Tests the export and import of saves in the desktop game. */
#include "tests/e2e/in_process_driver.h"

#include "frontend-gl/app/save_transfer.h"
#include "os/directory.h"

#include <stdlib.h>

static const char PROGRESS[] = "[progress]\nformat = 1\n[wins]\n0000000000000001 = 3 900\n";

static application *start_game_with_empty_profile(void) {
    driver_stop_game();
    assert_int_equal(subprocess_run_command("rm -r player"), 0);
    return driver_start_game((game_options){.has_quality = true});
}

TEST(test_export_is_imported_by_the_command_and_by_a_drop) {
    file_path home;
    assert_int_equal(path_resolve(".", &home), 0);
    setenv("HOME", home.text, true);
    assert_int_equal(directory_create("Downloads"), 0);
    write_test_file("player/progress.ini", PROGRESS);
    application *app = driver_start_game((game_options){.has_quality = true});
    app_import_saves(app);
    assert_true(driver_has_notification("No .mobysave file"));
    app_export_saves(app);

    app = start_game_with_empty_profile();
    app_import_saves(app);
    assert_true(driver_has_notification("Better records: 1."));
    assert_contains(read_test_file("player/progress.ini"), "0000000000000001 = 3 900\n");

    app = start_game_with_empty_profile();
    assert_int_equal(subprocess_run_command("mv Downloads/*.mobysave dropped.mobysave"), 0);
    driver_push_drop_event("dropped.mobysave");
    driver_run_frames(1);
    assert_non_null(progress_find_record(&app->profile.progress, 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(test_export_is_imported_by_the_command_and_by_a_drop),
    };
    return cmocka_run_group_tests(tests, display_start_server, display_stop_server);
}
