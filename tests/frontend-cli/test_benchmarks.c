/* Tests the level sets in benchmarks/. */
#include "tests/frontend-cli/run_cli.h"

#include <stdlib.h>

static int export_benchmark_directory(void **) {
    char *directory = realpath("benchmarks", nullptr);
    int result = directory ? setenv("SETS", directory, 1) : -1;
    free(directory);
    return result;
}

TEST(test_sets_have_distinct_levels_with_pars) {
    assert_string_equal(
        assert_exit_status(0,
                           "for set in \"$SETS\"/*.txt; do cli check -q --strict \"$set\"; done"),
        "200 of 200 files passed\n800 of 800 files passed\n200 of 200 files passed\n"
        "800 of 800 files passed\n200 of 200 files passed\n800 of 800 files passed\n");
    assert_string_equal(
        assert_exit_status(0, "cli check --json \"$SETS\"/*.txt | grep '\"par\":[1-9]' "
                              "| grep -o '\"hash\":\"[^\"]*' | sort -u | wc -l"),
        "3000\n");
}

TEST(test_sampled_pars_are_proved) {
    assert_contains(assert_exit_status(
                        0,
                        "for set in \"$SETS\"/*.txt; do sed -n 2,3p \"$set\"; done > sample.txt; "
                        "cli solve sample.txt --strict --states 5000000 -o out && "
                        "cli verify out --levels sample.txt --strict"),
                    "score: 12 of 12 levels won, 12 at par, 0 throws over par\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CLI_TEST(test_sets_have_distinct_levels_with_pars),
        CLI_TEST(test_sampled_pars_are_proved),
    };
    return cmocka_run_group_tests(tests, export_benchmark_directory, nullptr);
}
