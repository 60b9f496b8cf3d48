/* Times the first and the later draws of a text in each script, and counts steady allocations. */
#include "bench/cpu_time.h"
#include "frontend-gl/ui/text_input.h"

#include <stdio.h>
#include <stdlib.h>

enum { ROUND_COUNT = 200 };

/* Interposes malloc, through which the text libraries allocate too. */
void *__libc_malloc(size_t size);
static long allocation_count;

[[gnu::noinline]] void *malloc(size_t size) {
    allocation_count++;
    return __libc_malloc(size);
}

static render_canvas canvas;
static ui_context ui;
static text_input input;

/* Draws `text` as a wrapped tip of `width` and in an active field. Returns the CPU milliseconds. */
static double time_pass(const char *text, float width) {
    static ui_focus focus;
    double start = get_cpu_seconds();
    ui_begin_pass(&ui, 1920, 1080, 100, UI_NO_COMMAND, (ui_pointer){}, &focus);
    ui_draw_text(&ui, (ui_rect){0, 0, width, 120}, (ui_font){.wrap = true}, text);
    text_input_draw_active(&ui, &input, (ui_rect){0, 200, 400, 44}, (ui_interaction){});
    return (get_cpu_seconds() - start) * 1e3;
}

int main(void) {
    static const char *const TEXTS[][2] = {
        {"Latin", "Throw the nail to the other side, where it becomes a hammer."},
        {"Japanese", "クギを裏側に投げると、ハンマーになって木箱をこわす。"},
        {"Cyrillic", "Бросьте гвоздь на другую сторону, и он станет молотком."},
        {"Arabic", "ارمِ المسمار إلى الجانب الآخر ليتحول إلى مطرقة تكسر الصندوق."},
        {"Korean", "못을 반대편으로 던지면 망치가 되어 상자를 부숩니다."},
        {"Chinese", "把钉子扔到另一面，它就会变成锤子，砸开木箱。"},
        {"Emoji", "Throw 📌 and get 🔨, then 📦💥🏁"}};
    error_info error;
    if (!ui_open(&ui, BUILD_DIR "/data", &canvas, &error)) {
        return EXIT_FAILURE;
    }
    for (size_t i = 0; i < sizeof TEXTS / sizeof *TEXTS; i++) {
        const char *text = TEXTS[i][1];
        text_field_reset(&input.field, text, TEXT_FIELD_MAX_BYTES);
        double first_ms = time_pass(text, 400);
        double uncached_ms = time_pass(text, 390);
        double steady_ms = 0;
        long count_before = allocation_count;
        for (int round = 0; round < ROUND_COUNT; round++) {
            steady_ms += time_pass(text, 390) / ROUND_COUNT;
        }
        long steady_count = allocation_count - count_before;
        printf("%-9s first use %6.2f ms, new text %5.2f ms, steady %5.3f ms, %ld allocations\n",
               TEXTS[i][0], first_ms, uncached_ms, steady_ms, steady_count);
    }
    ui_close(&ui);
    return EXIT_SUCCESS;
}
