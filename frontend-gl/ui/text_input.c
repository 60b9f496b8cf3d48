#include "frontend-gl/ui/text_input.h"

#include "frontend-gl/platform/keyboard.h"
#include "frontend-gl/platform/text_entry.h"
#include "frontend-gl/ui/text_line.h"

#include <stdio.h>

static constexpr float PADDING = 12;
static constexpr float CARET_WIDTH = 2;
static constexpr float CARET_HEIGHT = 26;
static const ui_font FONT = {.size = UI_DEFAULT_TEXT - 2};
static constexpr float SCROLL_MARGIN = 40; /* width that stays visible on each side of the caret */

static const struct {
    SDL_Keycode key;
    text_field_key plain, with_control;
} KEYS[] = {
    {SDLK_LEFT, FIELD_LEFT, FIELD_WORD_LEFT},  {SDLK_RIGHT, FIELD_RIGHT, FIELD_WORD_RIGHT},
    {SDLK_HOME, FIELD_HOME, FIELD_HOME},       {SDLK_END, FIELD_END, FIELD_END},
    {SDLK_DELETE, FIELD_DELETE, FIELD_DELETE}, {SDLK_BACKSPACE, FIELD_BACKSPACE, FIELD_BACKSPACE}};

void text_input_start_editing(text_input *input, const char *text, size_t capacity) {
    text_field_reset(&input->field, text, capacity);
    input->is_active = true;
    input->is_selecting = false;
    input->is_shortcut_held = false;
    input->scroll_pixels = 0;
    text_entry_enable_events();
}

void text_input_stop_editing(text_input *input) {
    if (input->is_active) {
        text_entry_disable_events();
    }
    input->is_active = false;
}

static void record_loss(text_input *input, text_loss loss) {
    input->loss = loss != TEXT_LOSS_NONE ? loss : input->loss;
}

bool text_input_finish_commit(text_input *input) {
    bool is_pending = input->field.commit.received_bytes > 0;
    record_loss(input, text_field_finish_commit(&input->field));
    return is_pending;
}

static void apply_control_shortcut(text_input *input, SDL_Keycode keycode, bool has_shift) {
    text_field *field = &input->field;
    int first = 0;
    int end = 0;
    text_field_get_selection(field, &first, &end);
    if ((keycode == SDLK_c || keycode == SDLK_x) && first < end) {
        clipboard_set_text(text_field_get_range(field, first, end).text);
        if (keycode == SDLK_x) {
            text_field_apply_key(field, FIELD_DELETE);
        }
    } else if (keycode == SDLK_v) {
        /* The buffer is larger than any field, so that overlong clipboard text is reported. */
        char pasted[TEXT_FIELD_MAX_BYTES + TEXT_FIELD_CODE_POINT_BYTES];
        clipboard_get_text(pasted, sizeof pasted);
        record_loss(input,
                    text_field_insert_text(field, pasted) ? TEXT_LOSS_NONE : TEXT_LOSS_FIELD_FULL);
    } else if (keycode == SDLK_a) {
        text_field_apply_key(field, FIELD_SELECT_ALL);
    } else if (keycode == SDLK_z || keycode == SDLK_y) {
        text_field_apply_key(field, keycode == SDLK_y || has_shift ? FIELD_REDO : FIELD_UNDO);
    }
}

static SDL_Keycode mirror_arrow_key(SDL_Keycode keycode) {
    return keycode == SDLK_LEFT ? SDLK_RIGHT : keycode == SDLK_RIGHT ? SDLK_LEFT : keycode;
}

static text_input_result handle_key(text_input *input, key_event key) {
    /* Some systems report AltGr as Ctrl+Alt. */
    bool has_control = (key.modifiers & (MODIFIER_CTRL | MODIFIER_ALT)) == MODIFIER_CTRL;
    bool has_shift = key.modifiers & MODIFIER_SHIFT;
    text_input_finish_commit(input);
    input->is_shortcut_held = has_control && key.keycode >= SDLK_SPACE && key.keycode <= SDLK_z &&
                              !*input->field.composition;
    if (*input->field.composition) {
        return TEXT_INPUT_EDITED; /* the input method handles keys during a composition */
    }
    switch (key.keycode) {
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
        /* The Enter key that activated the field may still be held. */
        return key.is_repeat ? TEXT_INPUT_EDITED : TEXT_INPUT_SUBMIT;
    case SDLK_ESCAPE:
        return TEXT_INPUT_CANCEL;
    case SDLK_TAB:
    case SDLK_UP:
    case SDLK_DOWN:
        return has_shift || key.keycode == SDLK_UP ? TEXT_INPUT_PREVIOUS : TEXT_INPUT_NEXT;
    default:
        break;
    }
    SDL_Keycode keycode = input->is_right_to_left ? mirror_arrow_key(key.keycode) : key.keycode;
    for (size_t i = 0; i < SDL_arraysize(KEYS); i++) {
        if (KEYS[i].key == keycode) {
            text_field_key field_key = has_control ? KEYS[i].with_control : KEYS[i].plain;
            text_field_apply_key(&input->field, (int)field_key | (has_shift ? FIELD_SHIFT : 0));
        }
    }
    if (has_control) {
        apply_control_shortcut(input, key.keycode, has_shift);
    }
    return TEXT_INPUT_EDITED;
}

text_input_result text_input_handle_event(text_input *input, const SDL_Event *event) {
    static_assert(sizeof event->text.text == TEXT_FIELD_MAX_CHUNK_BYTES + 1);
    switch (input->is_active ? event->type : SDL_FIRSTEVENT) {
    case SDL_TEXTINPUT:
        if (!input->is_shortcut_held) {
            record_loss(input, text_field_receive_chunk(&input->field, event->text.text));
        }
        return TEXT_INPUT_EDITED;
    case SDL_TEXTEDITING:
        text_field_set_composition(&input->field, event->edit.text);
        return TEXT_INPUT_EDITED;
    case SDL_TEXTEDITING_EXT:
        text_field_set_composition(&input->field, event->editExt.text);
        SDL_free(event->editExt.text);
        return TEXT_INPUT_EDITED;
    case SDL_KEYUP:
        input->is_shortcut_held = false;
        return TEXT_INPUT_IGNORED;
    case SDL_KEYDOWN:
        return handle_key(input, keyboard_translate_event(event));
    default:
        return TEXT_INPUT_IGNORED;
    }
}

static ui_rect draw_frame(ui_context *ui, ui_rect area, canvas_colour edge, float border) {
    ui_draw_box(ui, area, (ui_shape){CANVAS_WHITE, edge, 11, border, 0});
    return ui_inset_rect(area, PADDING, 0);
}

void text_input_draw_inactive(ui_context *ui, ui_rect area, const char *text,
                              const char *placeholder, bool is_focused) {
    if (is_focused) {
        ui_draw_box(ui, ui_inset_rect(area, -3, -3), (ui_shape){.fill = UI_SUN, .radius = 14});
    }
    ui_font font = FONT;
    font.colour = *text ? UI_INK : ui_fade_colour(UI_FADED, 0.7F);
    ui_draw_text(ui, draw_frame(ui, area, is_focused ? UI_INK : UI_FADED, 2), font,
                 *text ? text : placeholder);
}

static void select_with_pointer(ui_context *ui, text_input *input, const text_layout *layout,
                                ui_rect area, ui_interaction touch) {
    input->is_selecting = touch.clicked || (input->is_selecting && touch.dragged);
    if (input->is_selecting && !*input->field.composition) {
        float x = (ui->pointer.x - area.x) * ui->scale + (float)input->scroll_pixels;
        text_field_set_caret(&input->field, layout_find_caret_index(layout, (int)(x * SUBPIXELS)),
                             !touch.clicked);
    }
}

/* Right-to-left text that is narrower than `width` has a negative scroll, which aligns it right. */
static void scroll_to_caret(ui_context *ui, text_input *input, const text_layout *layout, int caret,
                            float width) {
    int visible_width = (int)(width * ui->scale);
    int margin = input->is_selecting ? 0 : (int)(SDL_min(SCROLL_MARGIN, width / 2) * ui->scale);
    int caret_x = layout_get_caret_x(layout, caret) / SUBPIXELS;
    int overflow = layout->lines[0].advance / SUBPIXELS - visible_width;
    int scroll =
        SDL_clamp(input->scroll_pixels, caret_x + margin - visible_width, caret_x - margin);
    input->scroll_pixels = overflow > 0              ? SDL_clamp(scroll, 0, overflow)
                           : input->is_right_to_left ? overflow
                                                     : 0;
}

static float convert_to_units(const ui_context *ui, int subpixels) {
    return (float)subpixels / SUBPIXELS / ui->scale;
}

/* Fills `band`, whose x is the text's left end, at the characters from `first` up to `end`. That
 * takes one rectangle for each run of one direction. */
static void fill_range(ui_context *ui, const text_layout *layout, ui_rect band, int first, int end,
                       canvas_colour colour) {
    const FriBidiLevel *levels = layout->paragraph.levels;
    for (int last = first; last < end; last++) {
        if (last + 1 < end && levels[last + 1] == levels[first]) {
            continue;
        }
        int left = SDL_min(layout->lefts[first], layout->lefts[last]);
        int right = SDL_max(layout->lefts[first] + layout->advances[first],
                            layout->lefts[last] + layout->advances[last]);
        ui_fill_rect(ui,
                     (ui_rect){band.x + convert_to_units(ui, left), band.y,
                               convert_to_units(ui, right - left), band.h},
                     colour);
        first = last + 1;
    }
}

ui_rect text_input_draw_active(ui_context *ui, text_input *input, ui_rect area,
                               ui_interaction touch) {
    static_assert(2 * TEXT_FIELD_MAX_BYTES <= PARAGRAPH_MAX_LENGTH);
    const text_field *field = &input->field;
    area = draw_frame(ui, area, UI_VIOLET, 3);
    char text[3 * TEXT_FIELD_MAX_BYTES];
    int caret = text_field_get_caret(field);
    snprintf(text, sizeof text, "%s%s%s", text_field_get_range(field, 0, caret).text,
             field->composition, text_field_get_range(field, caret, field->length).text);
    const text_layout *layout = ui_shape_line(ui, FONT, text);
    input->is_right_to_left = paragraph_is_right_to_left(&layout->paragraph);
    select_with_pointer(ui, input, layout, area, touch);
    caret = text_field_get_caret(field);
    int composition_end = caret + layout->paragraph.length - field->length;
    scroll_to_caret(ui, input, layout, composition_end, area.w);

    canvas_rect outer = canvas_intersect_clip(
        ui->canvas, ui_convert_to_pixels(ui, ui_inset_rect(area, -CARET_WIDTH, 0)));
    ui_rect band = ui_centre_rect(area, area.w, CARET_HEIGHT);
    band.x -= (float)input->scroll_pixels / ui->scale;
    int first = 0;
    int end = 0;
    text_field_get_selection(field, &first, &end);
    fill_range(ui, layout, band, first, end, ui_fade_colour(UI_WATER, 0.45F));
    fill_range(ui, layout, (ui_rect){band.x, band.y + band.h - CARET_WIDTH, 0, CARET_WIDTH}, caret,
               composition_end, UI_VIOLET);
    float start_x = band.x + convert_to_units(ui, layout_get_caret_x(layout, caret));
    float caret_x = band.x + convert_to_units(ui, layout_get_caret_x(layout, composition_end));
    ui_draw_scrolled_line(ui, area, FONT, text, input->scroll_pixels);
    ui_fill_rect(ui, (ui_rect){caret_x - CARET_WIDTH / 2, band.y, CARET_WIDTH, band.h}, UI_INK);
    ui->canvas->clip = outer;
    return (ui_rect){SDL_max(start_x, area.x), area.y, 0, area.h};
}
