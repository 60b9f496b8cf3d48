/* Tests fallback fonts, shaping and text direction. */
#include "frontend-gl/ui/image_cache.h"
#include "frontend-gl/ui/line_break.h"
#include "frontend-gl/ui/text_input.h"
#include "frontend-gl/ui/text_line.h"
#include "tests/helpers/test_macros.h"

#include <string.h>

#define FAMILY_EMOJI "👨\u200d👩\u200d👧"

static render_canvas canvas;
static ui_context context;
static ui_focus focus;
static ui_context *const ui = &context;
static const ui_rect AREA = {100, 100, 300, 44};

static void begin_pass(ui_pointer pointer) {
    ui_begin_pass(ui, 960, 720, 100, UI_NO_COMMAND, pointer, &focus);
}

static int open_ui(void **) {
    error_info error;
    if (!ui_open(ui, BUILD_DIR "/data", &canvas, &error)) {
        return 1;
    }
    begin_pass((ui_pointer){});
    return 0;
}

static int close_ui(void **) {
    ui_close(ui);
    return 0;
}

static const text_layout *shape_line(const char *text) {
    return ui_shape_line(ui, (ui_font){}, text);
}

static int count_loaded_fallbacks(void) {
    return font_set_count_loaded_fallbacks(ui_cache_get_fonts(ui->image_cache));
}

TEST(test_every_script_has_glyphs) {
    static const char *const TEXTS[] = {
        "Привет, ґанок",  "Καλημέρα ᾠδή", "这是简体 這是繁體", "안녕하세요 ㅋㅋ", "مرحبا، ١٢٣؟",
        "שָׁלוֹם",           "สวัสดี ฿100",    "【一】，．ㄅ",      "नमस्ते।",           "Tiếng Việt ǅ",
        "Բարև გამარჯობა", "← → ★ ✓ ∞ ♞",  "😀 🇧🇷 1️⃣ ⭐ 👍🏽",   "\u1100\u1161"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        const text_layout *layout = shape_line(TEXTS[i]);
        assert_true(layout->glyph_count > 0);
        for (int j = 0; j < layout->glyph_count; j++) {
            if (layout->glyphs[j].index == 0) {
                fail_msg("glyph %d of \"%s\" is missing", j, TEXTS[i]);
            }
        }
    }
}

TEST(test_fallback_fonts_load_on_first_use) {
    shape_line("Möbius… 木箱をこわす。「裏側」");
    assert_int_equal(count_loaded_fallbacks(), 0);
    assert_string_equal(shape_line("Привет")->glyphs[0].face->name, "fallback/Cyrl");
    assert_int_equal(count_loaded_fallbacks(), 1);
    assert_string_equal(shape_line("【箱】")->glyphs[0].face->name, "fallback/cjk-symbols");
    assert_int_equal(count_loaded_fallbacks(), 2);
}

TEST(test_chinese_uses_one_font_and_japanese_keeps_the_primary) {
    assert_string_equal(shape_line("木们")->glyphs[0].face->name, "fallback/Hani");
    assert_false(shape_line("木の们")->glyphs[0].face->is_fallback);
}

TEST(test_arabic_letters_take_contextual_forms) {
    uint32_t isolated = shape_line("ع")->glyphs[0].index;
    const text_layout *layout = shape_line("ععع");
    assert_int_equal(layout->glyph_count, 3);
    for (int i = 0; i < 3; i++) {
        assert_int_not_equal(layout->glyphs[i].index, isolated);
        assert_int_not_equal(layout->glyphs[i].index, layout->glyphs[(i + 1) % 3].index);
    }
}

static void assert_visual_order(const char *text, const char *expected_indices) {
    const text_layout *layout = shape_line(text);
    assert_int_equal(layout->paragraph.length, strlen(expected_indices));
    for (const char *index = expected_indices; index[1]; index++) {
        assert_true(layout->lefts[index[0] - '0'] < layout->lefts[index[1] - '0']);
    }
}

TEST(test_mixed_directions_are_reordered) {
    assert_visual_order("ab \u05d0\u05d1 c", "0124356");
    assert_visual_order("\u05d0\u05d1 12 c!", "76534210");
    uint32_t closing_bracket = shape_line(")")->glyphs[0].index;
    const text_layout *layout = shape_line("(\u05d0)");
    assert_int_equal(layout->glyphs[2].index, closing_bracket);
}

TEST(test_wrapped_right_to_left_text_starts_on_the_first_line) {
    static const char TEXT[] = "\u05d0\u05d0\u05d0 \u05d1\u05d1\u05d1\u05d1\u05d1";
    uint32_t alef = shape_line("\u05d0")->glyphs[0].index;
    int width = shape_line(TEXT)->lines[0].advance / SUBPIXELS - 5;
    text_layout *layout = ui_cache_get_layout(ui->image_cache);
    assert_true(layout_wrap_lines(layout, TEXT, width, 2));
    assert_int_equal(layout->line_count, 2);
    assert_int_equal(layout->lines[0].glyph_count, 3);
    assert_int_equal(layout->glyphs[0].index, alef);
}

TEST(test_emoji_are_one_glyph_and_are_not_tinted) {
    assert_int_equal(shape_line(FAMILY_EMOJI)->glyph_count, 1);
    assert_int_equal(shape_line("🇯🇵")->glyph_count, 1);
    ui_draw_text(ui, AREA, (ui_font){.colour = UI_TEAL}, "🍎");
    assert_int_equal(canvas.count, 2);
    assert_memory_equal(&canvas.sprites[1].colour, &CANVAS_WHITE, sizeof(canvas_colour));
    const render_image *image = canvas.sprites[1].image;
    const uint8_t *centre =
        image->pixels + (size_t)(image->height / 2 * image->width + image->width / 2) * 4;
    assert_true(centre[0] > 200 && centre[1] < 120 && centre[3] == 255);
}

TEST(test_lines_break_between_graphemes) {
    assert_int_equal(find_line_break(FAMILY_EMOJI FAMILY_EMOJI, 7), strlen(FAMILY_EMOJI));
    assert_int_equal(find_line_break("ที่นี่ที่", 5), strlen("ที่"));
    assert_int_equal(find_line_break("ฉันไปตลาด", 7), strlen("ฉัน"));
    assert_int_equal(find_grapheme_start("a" FAMILY_EMOJI, 9), 1);
}

TEST(test_unchanged_text_reuses_its_images) {
    uint64_t ids[2] = {};
    for (int pass = 0; pass < 2; pass++) {
        begin_pass((ui_pointer){});
        ui_draw_text(ui, AREA, (ui_font){}, "مرحبا 🙂");
        ids[pass] = canvas.sprites[1].image->id;
    }
    assert_int_equal(ids[0], ids[1]);
}

static void press_key(text_input *input, SDL_Keycode key) {
    text_input_handle_event(input,
                            &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key}}});
}

static float draw_input(text_input *input) {
    begin_pass((ui_pointer){});
    return text_input_draw_active(ui, input, AREA, (ui_interaction){}).x;
}

TEST(test_right_to_left_field_follows_arrow_keys_and_clicks) {
    static text_input input = {.is_active = true};
    text_field_reset(&input.field, "שלום", TEXT_FIELD_MAX_BYTES);
    float end_x = draw_input(&input);
    assert_true(end_x > AREA.x + AREA.w / 2);
    press_key(&input, SDLK_RIGHT);
    assert_int_equal(text_field_get_caret(&input.field), 3);
    assert_true(draw_input(&input) > end_x);
    begin_pass((ui_pointer){.x = AREA.x + AREA.w - 1, .y = AREA.y + 10});
    text_input_draw_active(ui, &input, AREA, (ui_interaction){.clicked = true});
    assert_int_equal(text_field_get_caret(&input.field), 0);
}

TEST(test_long_field_keeps_the_caret_visible) {
    static const char *const PIECES[] = {"word ", "שלום ", "ab مرحبا "};
    static text_input input = {.is_active = true};
    for (int i = 0; i < COUNT_OF(PIECES); i++) {
        text_field_reset(&input.field, "", TEXT_FIELD_MAX_BYTES);
        while (text_field_insert_text(&input.field, PIECES[i])) {
        }
        for (int caret = 0; caret <= input.field.length; caret += 97) {
            text_field_set_caret(&input.field, caret, false);
            assert_between(draw_input(&input), (int)AREA.x + 10, (int)(AREA.x + AREA.w) - 10);
        }
    }
}

TEST(test_field_edits_whole_graphemes) {
    static text_field field;
    text_field_reset(&field, "a" FAMILY_EMOJI "ที่", TEXT_FIELD_MAX_BYTES);
    text_field_apply_key(&field, FIELD_BACKSPACE);
    assert_string_equal(text_field_get_text(&field).text, "a" FAMILY_EMOJI "ที");
    text_field_apply_key(&field, FIELD_LEFT);
    assert_int_equal(text_field_get_caret(&field), 6);
    text_field_apply_key(&field, FIELD_BACKSPACE);
    assert_string_equal(text_field_get_text(&field).text, "aที");
    text_field_apply_key(&field, FIELD_DELETE);
    assert_string_equal(text_field_get_text(&field).text, "a");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(test_every_script_has_glyphs, open_ui, close_ui),
        cmocka_unit_test_setup_teardown(test_fallback_fonts_load_on_first_use, open_ui, close_ui),
        cmocka_unit_test_setup_teardown(test_chinese_uses_one_font_and_japanese_keeps_the_primary,
                                        open_ui, close_ui),
        cmocka_unit_test_setup_teardown(test_arabic_letters_take_contextual_forms, open_ui,
                                        close_ui),
        cmocka_unit_test_setup_teardown(test_mixed_directions_are_reordered, open_ui, close_ui),
        cmocka_unit_test_setup_teardown(test_wrapped_right_to_left_text_starts_on_the_first_line,
                                        open_ui, close_ui),
        cmocka_unit_test_setup_teardown(test_emoji_are_one_glyph_and_are_not_tinted, open_ui,
                                        close_ui),
        cmocka_unit_test_setup_teardown(test_lines_break_between_graphemes, open_ui, close_ui),
        cmocka_unit_test_setup_teardown(test_unchanged_text_reuses_its_images, open_ui, close_ui),
        cmocka_unit_test_setup_teardown(test_right_to_left_field_follows_arrow_keys_and_clicks,
                                        open_ui, close_ui),
        cmocka_unit_test_setup_teardown(test_long_field_keeps_the_caret_visible, open_ui, close_ui),
        cmocka_unit_test_setup_teardown(test_field_edits_whole_graphemes, open_ui, close_ui),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
