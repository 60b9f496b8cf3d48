/* The tooltip beside the pointer: what the target is, and what a click or a second tap would do. */
#include "frontend-gl/screens/play/hud.h"

static constexpr float MAX_TEXT_WIDTH = 290;
static constexpr float MAX_LINE_HEIGHT = 88;
static constexpr float PADDING = 10;
static constexpr float LINE_GAP = 3;
static constexpr float ICON_SIZE = 34;
/* Tooltip distance from the pointer; for touch it is a multiple of ui_context.min_target_size. */
static constexpr float MOUSE_CLEARANCE = 40;
static constexpr float FINGER_CLEARANCE_RATIO = 0.9F;
/* Line capacity: a name, a tip, a second object, the move, two warnings and the touch
 * instruction. */
enum { MAX_LINES = 7 };

typedef struct tooltip_line {
    string_buffer text;
    ui_font font;
} tooltip_line;

typedef struct tooltip {
    const char *icon; /* icon name; may be nullptr */
    int line_count;
    tooltip_line lines[MAX_LINES];
} tooltip;

static void add_line(tooltip *tip, const char *text, canvas_colour colour, bool is_bold) {
    tip->lines[tip->line_count++] =
        (tooltip_line){string_buffer_format("%s", text),
                       {UI_SMALL_TEXT - 1, colour, .bold = is_bold, .wrap = true}};
}

static void describe_object(const application *app, tooltip *tip, nearest_object object) {
    const char *name = localize_kind(&app->strings, object.kind);
    tip->icon = mb_kind_name(object.kind);
    add_line(
        tip,
        capitalize_text(mb_kind_is_item(object.kind)
                            ? LOCALIZE(&app->strings, "pointer.item", "kind", name, "opposite",
                                       localize_kind(&app->strings, mb_kind_opposite(object.kind)))
                            : name)
            .text,
        UI_SUN, true);
    add_line(tip,
             app_get_text(app, object.is_intangible ? "tip.ghost" : FORMAT("tip.%s", tip->icon)),
             UI_CREAM, false);
}

/* If a goal shares its slot, the other object is described and the goal is mentioned. */
static void describe_target(const application *app, tooltip *tip, const play_screen_state *play) {
    const session *current_session = play->view.session;
    play_target target = play->pointer.target;
    slot_objects objects = target.is_ufo
                               ? (slot_objects){1, {{.kind = MB_UFO}}}
                               : list_slot_objects(&current_session->level,
                                                   &current_session->history.state, target.slot);
    int main_index = objects.count > 1 && objects.list[0].kind == MB_GOAL;
    if (objects.count > 0) {
        describe_object(app, tip, objects.list[main_index]);
    }
    if (objects.count > 1) {
        add_line(tip,
                 LOCALIZE(&app->strings, "pointer.also", "kind",
                          localize_kind(&app->strings, objects.list[1 - main_index].kind)),
                 UI_CREAM, false);
    }
}

static string_buffer format_move(const application *app, const pointer_plan *plan) {
    static const char *const KEYS[] = {[MB_DEED_LIFT] = "pointer.lift",
                                       [MB_DEED_THROW] = "pointer.throw",
                                       [MB_DEED_PRESS] = "pointer.press",
                                       [MB_DEED_RIDE] = "pointer.ride",
                                       [MB_DEED_WIN] = "pointer.win"};
    const mb_plan_step *step = &plan->step;
    if (!plan->has_step || !KEYS[step->deed]) {
        return string_table_format_text(&app->strings, "pointer.walk", nullptr);
    }
    mb_event outcome = step->has_outcome ? step->outcome : (mb_event){.type = MB_EVENT_SWITCH_OFF};
    return string_table_format_text(
        &app->strings, KEYS[step->deed], "kind", localize_kind(&app->strings, step->kind),
        "outcome", localize_outcome(&app->strings, &outcome, step->bounced).text, nullptr);
}

static void describe_plan(const application *app, tooltip *tip, const play_screen_state *play) {
    const pointer_plan *plan = &play->pointer.plan;
    if (plan->input_count == 0) {
        int player_slot = mb_slot_at(play->view.session->history.state.position);
        if (tip->line_count == 0 && play->pointer.target.slot != player_slot) {
            add_line(tip, app_get_text(app, "pointer.blocked"), UI_ORANGE, true);
        }
        return;
    }
    bool is_idle_throw = plan->has_step && plan->step.deed == MB_DEED_THROW &&
                         (!plan->step.has_outcome || plan->step.outcome.target == MB_NONE);
    add_line(tip, format_move(app, plan).text, is_idle_throw ? UI_WATER : UI_RGB(0x9ff08a), true);
    if (plan->mirror_count > 0) {
        add_line(tip,
                 LOCALIZE(&app->strings, "pointer.mirrors", "n", FORMAT_NUMBER(plan->mirror_count)),
                 UI_ORANGE, false);
    }
    if (plan->crosses_gate) {
        add_line(tip, app_get_text(app, "pointer.gate"), UI_ORANGE, false);
    }
    if (app->input.pointer_kind == POINTER_TOUCH) {
        add_line(tip, app_get_text(app, "pointer.confirm"), UI_STEEL, false);
    }
}

static ui_rect measure_line(ui_context *ui, const tooltip_line *line) {
    return ui_measure_text(ui, MAX_TEXT_WIDTH, MAX_LINE_HEIGHT, line->font, line->text.text);
}

/* Returns a rect of `width` by `height` above the pointer or, near the top of the window, below. */
static ui_rect position_tooltip(const application *app, const play_pointer *pointer, float width,
                                float height) {
    const ui_context *ui = &app->ui;
    ui_rect bounds = ui_inset_rect(ui->window, UI_GAP, UI_GAP);
    float clearance = app->input.pointer_kind == POINTER_TOUCH
                          ? FINGER_CLEARANCE_RATIO * ui->min_target_size
                          : MOUSE_CLEARANCE;
    float above_y = pointer->y - 2 * clearance - height;
    float y = above_y > bounds.h / 5 ? above_y : pointer->y + 2 * clearance;
    return (ui_rect){fmaxf(bounds.x, fminf(pointer->x - width / 2, bounds.x + bounds.w - width)),
                     fminf(y, bounds.y + bounds.h - height), width, height};
}

bool play_draw_tooltip(application *app, const play_screen_state *play) {
    ui_context *ui = &app->ui;
    if (play->pointer.target.slot == MB_NONE) {
        return false;
    }
    tooltip tip = {};
    describe_target(app, &tip, play);
    describe_plan(app, &tip, play);
    if (tip.line_count == 0) {
        return false;
    }
    float width = 0;
    float height = -LINE_GAP;
    for (int i = 0; i < tip.line_count; i++) {
        ui_rect size = measure_line(ui, &tip.lines[i]);
        width = fmaxf(width, size.w);
        height += size.h + LINE_GAP;
    }
    float icon_width = tip.icon ? ICON_SIZE + UI_GAP : 0;
    ui_rect area = position_tooltip(app, &play->pointer, width + icon_width + 2 * PADDING,
                                    height + 2 * PADDING);
    hud_find_free_rect(app, play, &area);
    int previous_layer = ui->layer;
    ui->layer = 1;
    ui_draw_chip(ui, area);
    area = ui_inset_rect(area, PADDING, PADDING);
    if (tip.icon) {
        ui_draw_icon(ui, (ui_rect){area.x, area.y, ICON_SIZE, ICON_SIZE}, tip.icon, CANVAS_WHITE);
    }
    ui_cut_left(&area, icon_width);
    area.w = MAX_TEXT_WIDTH;
    for (int i = 0; i < tip.line_count; i++) {
        ui_rect row = ui_cut_top(&area, measure_line(ui, &tip.lines[i]).h);
        ui_draw_text(ui, ui_centre_rect(row, row.w, MAX_LINE_HEIGHT), tip.lines[i].font,
                     tip.lines[i].text.text);
        ui_cut_top(&area, LINE_GAP);
    }
    ui->layer = previous_layer;
    return true;
}
