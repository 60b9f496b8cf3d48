/* Times each CLI command as a whole process, on random levels and random inputs. */
#include "os/directory.h"
#include "tests/core/formats/samples.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/random_layouts.h"
#include "tests/helpers/random_play.h"
#include "tests/helpers/temp_directory.h"

#include <fcntl.h>
#include <limits.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    FILE_COUNT = 10000,
    SHORT_TICKS = 20 * MB_TICKS_PER_SECOND,
    MAX_ARGUMENTS = 16,
    INPUT_CHANGE_INTERVAL_TICKS = 2
};

static char program[PATH_MAX];
static mb_description description;
static mb_input inputs[MB_MAX_REPLAY_TICKS];

/* Writes and frees `text`. Avoids file_replace, whose fsync would dominate the setup time. */
static void write_file_unsynced(const char *path, mb_text text) {
    FILE *file = fopen(path, "w");
    if (!file || !text.bytes || fputs(text.bytes, file) < 0 || fclose(file) != 0) {
        abort();
    }
    mb_text_free(&text);
}

static mb_text record_random_replay(uint64_t seed, size_t ticks) {
    mb_level level = make_test_level(&description.layout);
    mb_state state;
    mb_state_start(&level, &state);
    random_player player = {.rng = {seed}};
    for (size_t i = 0; i < ticks; i++) {
        inputs[i] = generate_random_input(&player, &level, &state);
        mb_step(&level, &state, inputs[i], nullptr);
    }
    return mb_replay_write(&description, inputs, ticks);
}

static void create_input_files(void) {
    directory_create("levels");
    directory_create("replays");
    for (int i = 0; i < FILE_COUNT; i++) {
        char path[PATH_MAX];
        description.layout = generate_open_layout((uint64_t)i, 6, 8);
        snprintf(path, sizeof path, "levels/%d.ini", i);
        write_file_unsynced(path, mb_description_write(&description));
        snprintf(path, sizeof path, "replays/%d.replay", i);
        write_file_unsynced(path, record_random_replay((uint64_t)i, SHORT_TICKS));
    }
    write_test_file("sample.ini", SAMPLE_LEVEL);
    /* The layout has no key, so no input sequence wins before MB_MAX_REPLAY_TICKS. */
    description.layout =
        parse_test_layout("padlock 40 44, goal 42, nail 6, run 9, left 80, wall 60, "
                          "oneway_left 20, mirror 14, ufo 70, switch 90, ghost fire 3");
    write_file_unsynced("day.replay", record_random_replay(1, MB_MAX_REPLAY_TICKS));
    test_rng rng = {2};
    for (size_t i = 0; i < MB_MAX_REPLAY_TICKS; i++) {
        inputs[i] = (mb_input)(i % INPUT_CHANGE_INTERVAL_TICKS
                                   ? inputs[i - 1] & ~(MB_INPUT_ACT | MB_INPUT_DROP)
                                   : rng_next_below(&rng, MB_INPUT_ALL + 1));
    }
    write_file_unsynced("busy-day.replay",
                        mb_replay_write(&description, inputs, MB_MAX_REPLAY_TICKS));
}

static double get_wall_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec * 1e-6;
}

static double get_children_cpu_ms(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-3;
}

static void run_command(const char *command) {
    char *copy = strdup(command);
    char *arguments[MAX_ARGUMENTS] = {program};
    for (int count = 1; (arguments[count] = strtok(count == 1 ? copy : nullptr, " ")); count++) {
    }
    posix_spawn_file_actions_t redirections;
    posix_spawn_file_actions_init(&redirections);
    posix_spawn_file_actions_addopen(&redirections, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&redirections, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    int status = 0;
    if (posix_spawn(&child, program, &redirections, nullptr, arguments, (char *[]){nullptr}) != 0 ||
        waitpid(child, &status, 0) != child || status != 0) {
        fprintf(stderr, "mobyrinth-cli %s failed\n", command);
        abort();
    }
    posix_spawn_file_actions_destroy(&redirections);
    free(copy);
}

static void time_command(const char *command, int round_count, const char *description_text) {
    double min_wall_ms = 0;
    double cpu_start = get_children_cpu_ms();
    for (int i = 0; i < round_count; i++) {
        double start = get_wall_ms();
        run_command(command);
        double wall = get_wall_ms() - start;
        min_wall_ms = i == 0 || wall < min_wall_ms ? wall : min_wall_ms;
    }
    printf("%-56s %7.1f ms wall %7.1f ms CPU  %s\n", command, min_wall_ms,
           (get_children_cpu_ms() - cpu_start) / round_count, description_text);
}

int main(void) {
    if (!realpath(BUILD_DIR "/mobyrinth-cli", program) || temp_directory_enter(nullptr) != 0) {
        return EXIT_FAILURE;
    }
    create_input_files();
    time_command("verify replays/0.replay", 100, "20 s of play; target 5 ms");
    time_command("verify replays --jobs 2", 3, "10,000 of them; target 2,000 ms");
    time_command("verify replays --jobs 2 --json", 3, "");
    time_command("verify day.replay", 3, "24 hours; target 1,000 ms");
    time_command("verify busy-day.replay", 3, "24 hours, new buttons 30 times a second");
    time_command("replay replays/0.replay --trace", 100, "");
    time_command("replay day.replay --trace --json", 3, "");
    time_command("replay day.replay -o /dev/null", 3, "");
    time_command("show replays/0.replay --tick 600", 100, "");
    time_command("show day.replay --tick 5000000", 3, "");
    time_command("check levels/0.ini", 100, "");
    time_command("check levels --jobs 2 --json", 3, "10,000 levels");
    time_command("solve sample.ini", 100, "a level of one throw");
    time_command("generate --seed 1 --throws 4 --count 40 --jobs 1 --json", 1, "target 2,000 ms");
    time_command("import replays/0.replay", 100, "");
    return temp_directory_leave(nullptr);
}
