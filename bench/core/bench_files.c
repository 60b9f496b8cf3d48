/* Measures reading and writing files in memory, averaged over many random levels. */
#include "bench/cpu_time.h"
#include "os/file.h"
#include "tests/helpers/random_layouts.h"

#include <stdio.h>
#include <stdlib.h>

enum { LEVELS = 200, ROUNDS = 20 };
static constexpr double MICROSECONDS = 1e6;

static mb_description description;

static void load_level(const mb_text *text) {
    mb_level level;
    if (!mb_description_read(&description, text->bytes, text->length, nullptr) ||
        !mb_level_init(&level, &description.layout, nullptr)) {
        abort();
    }
}

static void load_and_write_level(const mb_text *text) {
    load_level(text);
    mb_text written = mb_description_write(&description);
    mb_text_free(&written);
}

static void load_and_rewrite_level(const mb_text *text) {
    load_level(text);
    description.layout.objects[0].slot ^= 1;
    mb_text written = mb_description_rewrite(&description, text->bytes, text->length);
    mb_text_free(&written);
}

static double measure_mean_microseconds(void (*run)(const mb_text *), const mb_text *texts,
                                        int count) {
    double start = get_cpu_seconds();
    for (int i = 0; i < ROUNDS * LEVELS; i++) {
        run(&texts[i % count]);
    }
    return (get_cpu_seconds() - start) * MICROSECONDS / (ROUNDS * LEVELS);
}

static void benchmark_level_files(int items, int obstacles) {
    mb_text texts[LEVELS];
    for (int i = 0; i < LEVELS; i++) {
        description = (mb_description){
            .layout = generate_open_layout((uint64_t)i, items, obstacles),
            .wordings = {{"", "A Name",
                          "A tip of the usual length, which says what this level is about."},
                         {"ja", "なまえ",
                          "このステージで何をするのかを伝える、ふつうの長さのヒントです。"}},
            .wording_count = 2};
        texts[i] = mb_description_write(&description);
    }
    printf("level of %2d items, %2d obstacles: text to level %5.1f us (target 100), and written "
           "%5.1f us, or patched %5.1f us\n",
           items, obstacles, measure_mean_microseconds(load_level, texts, LEVELS),
           measure_mean_microseconds(load_and_write_level, texts, LEVELS),
           measure_mean_microseconds(load_and_rewrite_level, texts, LEVELS));
    for (int i = 0; i < LEVELS; i++) {
        mb_text_free(&texts[i]);
    }
}

int main(void) {
    benchmark_level_files(4, 5);
    benchmark_level_files(MB_MAX_ITEMS, MB_MAX_OBSTACLES);
    file_content stage;
    if (file_read("tests/fixtures/stage-100.tkl", MB_MAX_LEVEL_BYTES, &stage) != 0) {
        return EXIT_FAILURE;
    }
    printf(".tkl stage to level: %.1f us (target 100)\n",
           measure_mean_microseconds(load_level, &(mb_text){stage.bytes, stage.length}, 1));
    file_content_free(&stage);
    return EXIT_SUCCESS;
}
