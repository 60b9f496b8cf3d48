/* Measures share codes and zip packs. */
#include "bench/cpu_time.h"
#include "os/file_tree.h"
#include "tests/fuzz/properties.h"
#include "tests/helpers/random_layouts.h"
#include "tests/helpers/zip_builder.h"

#include <stdio.h>

enum { ROUNDS = 2000, PACK_LEVELS = 20'000, NAME_BYTES = 32 };
static const char PACK_PATH[] = BUILD_DIR "/bench_sharing.zip";

static mb_description description;

static void measure_level_code(void) {
    double start = get_cpu_seconds();
    size_t length = 0;
    for (int i = 0; i < ROUNDS; i++) {
        mb_text code = mb_description_write_code(&description);
        REQUIRE(mb_description_read(&description, code.bytes, code.length, nullptr));
        length = code.length;
        mb_text_free(&code);
    }
    printf("code of %d objects, %zu characters: written and read in %.1f us\n",
           description.layout.object_count, length, (get_cpu_seconds() - start) * 1e6 / ROUNDS);
}

static void write_pack(void) {
    static char names[PACK_LEVELS][NAME_BYTES];
    static zip_test_entry entries[PACK_LEVELS];
    mb_text text = mb_description_write(&description);
    for (int i = 0; i < PACK_LEVELS; i++) {
        snprintf(names[i], NAME_BYTES, "world %d/%d.ini", i / 100, i);
        entries[i] = (zip_test_entry){names[i], text.bytes};
    }
    write_test_zip(PACK_PATH, entries, PACK_LEVELS);
    mb_text_free(&text);
}

static void measure_pack(void) {
    double start = get_cpu_seconds();
    file_tree tree;
    file_content content;
    error_info error;
    REQUIRE(file_tree_open(&tree, PACK_PATH, nullptr, &(error_list){}, &error));
    for (size_t i = 0; i < tree.files.count; i++) {
        REQUIRE(file_tree_read_file(&tree, i, MB_MAX_LEVEL_BYTES, &content, &error));
        REQUIRE(mb_description_read(&description, content.bytes, content.length, nullptr));
        file_content_free(&content);
    }
    double middle = get_cpu_seconds();
    REQUIRE(file_tree_read_path(tree.files.paths[0], MB_MAX_LEVEL_BYTES, &content, &error));
    printf("zip of %zu levels: all read in %.0f ms; one read by its path in %.1f ms\n",
           tree.files.count, (middle - start) * 1e3, (get_cpu_seconds() - middle) * 1e3);
    file_content_free(&content);
    file_tree_close(&tree);
}

int main(void) {
    description = (mb_description){.layout = generate_open_layout(1, 6, 6),
                                   .wordings = {{.name = "A Short Name"}},
                                   .wording_count = 1};
    measure_level_code();
    write_pack();
    measure_pack();
    return file_remove(PACK_PATH);
}
