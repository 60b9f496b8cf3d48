/* The solver panel: the verdict, and one row of icons for each step of the solution. */
#include "frontend-gl/i18n/explanation.h"
#include "frontend-gl/screens/editor/editor.h"

static constexpr float PADDING = 12;
static constexpr float HEADER_HEIGHT = 46;
static constexpr float MAX_TEXT_HEIGHT = 104;
static constexpr float STEP_HEIGHT = 28;
static constexpr float BUTTON_HEIGHT = 36;
static constexpr float NUMBER_WIDTH = 22;
static constexpr float SHADOW_HEIGHT = 4;

typedef struct step_style {
    const char *key;  /* string key in the section editor_step */
    const char *icon; /* nullptr for the icon of the step's item */
} step_style;

/* Has no default case, so that a new mb_deed without a style is a compiler warning. */
static step_style get_step_style(mb_deed deed) {
    switch (deed) {
    case MB_DEED_LIFT:
        return (step_style){"lift", nullptr};
    case MB_DEED_THROW:
        return (step_style){"throw", "throw"};
    case MB_DEED_DROP:
        return (step_style){"drop", "arrow_down"};
    case MB_DEED_PRESS:
        return (step_style){"press", "switch"};
    case MB_DEED_MIRROR:
        return (step_style){"mirror", "mirror"};
    case MB_DEED_BURN:
        return (step_style){"burn", "flame"};
    case MB_DEED_RIDE:
        return (step_style){"ride", "ufo"};
    case MB_DEED_WAIT:
        return (step_style){"wait", "clock"};
    case MB_DEED_WIN:
        return (step_style){"win", "goal"};
    }
    unreachable();
}

static bool is_won_without_throws(const analysis_report *report) {
    return analysis_has_solution(report) && report->answer.throws == 0;
}

string_buffer editor_format_summary(const application *app, const analysis_report *report) {
    static const char *const KEYS[] = {[ANALYSIS_INVALID] = "verdict.invalid",
                                       [ANALYSIS_PENDING] = "verdict.pending",
                                       [ANALYSIS_PAR] = "verdict.par",
                                       [ANALYSIS_SOLVABLE] = "verdict.solvable",
                                       [ANALYSIS_UNSOLVABLE] = "verdict.unsolvable",
                                       [ANALYSIS_UNKNOWN] = "verdict.unknown"};
    bool lacks_goal = report->status == ANALYSIS_INVALID && report->error.code == MB_ERROR_NO_GOAL;
    return string_table_format_text(&app->strings,
                                    lacks_goal ? "verdict.no_goal" : KEYS[report->status], "n",
                                    FORMAT_NUMBER(report->answer.throws), "least",
                                    FORMAT_NUMBER(report->answer.lower_bound), nullptr);
}

static const char *get_explanation_key(const analysis_report *report, const mb_description *saved) {
    switch (report->status) {
    case ANALYSIS_INVALID:
        return "verdict.place_goal";
    case ANALYSIS_PAR:
        if (saved->has_par && saved->par != report->answer.throws &&
            mb_layout_is_equivalent(&saved->layout, &report->layout)) {
            return "verdict.wrong_par";
        }
        return is_won_without_throws(report) ? "verdict.no_throw"
               : report->unneeded_mask       ? "verdict.spare"
                                             : "verdict.proved";
    case ANALYSIS_UNSOLVABLE:
        return report->answer.reason == MB_REASON_LACKS_ITEMS ? "verdict.lacks" : "verdict.no_way";
    case ANALYSIS_SOLVABLE:
        return report->phase == PHASE_DONE ? "verdict.unproved" : "verdict.proving";
    default:
        return report->phase == PHASE_DONE ? "verdict.gave_up" : "verdict.searching";
    }
}

string_buffer editor_format_explanation(const application *app, const analysis_report *report,
                                        const mb_description *saved) {
    if (report->status == ANALYSIS_INVALID && report->error.code != MB_ERROR_NO_GOAL) {
        return string_table_format_text(
            &app->strings, "verdict.broken", "error",
            capitalize_text(localize_core_error(&app->strings, &report->error).text).text, nullptr);
    }
    /* The text for MB_REASON_LACKS_ITEMS also names the obstacle's slot, which an author needs. */
    if (report->status == ANALYSIS_UNSOLVABLE && report->answer.reason != MB_REASON_LACKS_ITEMS &&
        report->explanation.cause != MB_CAUSE_NONE) {
        return localize_explanation(&app->strings, &report->explanation);
    }
    return string_table_format_text(&app->strings, get_explanation_key(report, saved), "n",
                                    FORMAT_NUMBER(__builtin_popcountll(report->unneeded_mask)),
                                    "stated", FORMAT_NUMBER(saved->par), "kind",
                                    localize_kind(&app->strings, report->answer.reason_kind),
                                    "slot", FORMAT_NUMBER(report->answer.reason_slot), nullptr);
}

static void draw_header(application *app, const editor_state *editor, ui_rect area) {
    const struct {
        const char *icon;
        canvas_colour colour;
    } styles[] = {[ANALYSIS_INVALID] = {"warning", UI_ORANGE},
                  [ANALYSIS_PENDING] = {"clock", UI_STEEL},
                  [ANALYSIS_PAR] = {"star", UI_TEAL},
                  [ANALYSIS_SOLVABLE] = {"hint", UI_WATER},
                  [ANALYSIS_UNSOLVABLE] = {"locked", UI_TOMATO},
                  [ANALYSIS_UNKNOWN] = {"clock", UI_FADED}};
    ui_context *ui = &app->ui;
    analysis_status style = is_won_without_throws(&editor->shown_report)
                                ? ANALYSIS_INVALID
                                : editor->shown_report.status;
    ui_draw_box(ui, area, (ui_shape){styles[style].colour, UI_INK, 15, 3, 0});
    area = ui_inset_rect(area, PADDING, 0);
    ui_draw_icon(ui, ui_inset_rect(ui_cut_left(&area, area.h - 2 * UI_GAP), 0, UI_GAP),
                 styles[style].icon, CANVAS_WHITE);
    ui_cut_left(&area, UI_GAP);
    ui_draw_text(ui, area,
                 (ui_font){UI_LARGE_TEXT - 2, CANVAS_WHITE, .bold = true, .outline = true},
                 editor_format_summary(app, &editor->shown_report).text);
}

/* A lift step shares the row of the throw or drop that follows it, if there is one. */
static bool is_step_on_own_row(const analysis_report *report, size_t step) {
    if (report->steps[step].deed != MB_DEED_LIFT) {
        return true;
    }
    for (size_t later = step + 1; later < report->step_count; later++) {
        if (report->steps[later].has_outcome) {
            return false;
        }
    }
    return true;
}

static const mb_plan_step *find_preceding_lift(const analysis_report *report, size_t step) {
    while (step-- > 0) {
        if (report->steps[step].deed == MB_DEED_LIFT) {
            return &report->steps[step];
        }
    }
    return nullptr;
}

static void draw_icon_and_slot(ui_context *ui, ui_rect *row, const char *icon, int slot) {
    ui_draw_icon(ui, ui_inset_rect(ui_cut_left(row, row->h), 2, 2), icon, CANVAS_WHITE);
    ui_rect number = ui_cut_left(row, NUMBER_WIDTH + UI_GAP / 2.0F);
    if (slot != MB_NONE) {
        ui_draw_text(ui, number, (ui_font){UI_SMALL_TEXT - 1, .bold = true}, FORMAT_NUMBER(slot));
    }
}

static string_buffer describe_step(const application *app, const mb_plan_step *step,
                                   const mb_plan_step *lift) {
    string_buffer outcome = {""};
    if (step->has_outcome) {
        outcome = localize_outcome(&app->strings, &step->outcome, step->bounced);
    }
    return string_table_format_text(
        &app->strings, FORMAT("editor_step.%s", get_step_style(step->deed).key), "kind",
        localize_kind(&app->strings, lift ? lift->kind : step->kind), "from",
        FORMAT_NUMBER(lift ? lift->slot : step->slot), "slot", FORMAT_NUMBER(step->slot), "outcome",
        outcome.text, nullptr);
}

static void draw_step(application *app, editor_state *editor, ui_rect row, size_t index,
                      int throw_count) {
    ui_context *ui = &app->ui;
    const mb_plan_step *step = &editor->shown_report.steps[index];
    const mb_plan_step *lift =
        step->has_outcome ? find_preceding_lift(&editor->shown_report, index) : nullptr;
    ui_interaction touch = ui_add_hotspot(ui, row, "step");
    if (touch.focused) {
        ui_draw_box(ui, row, (ui_shape){.fill = UI_SAND, .radius = 8});
        editor->hover_text = describe_step(app, step, lift);
        editor->hovered_step = (int)index;
    }
    if (touch.activated) {
        editor_focus_camera_on_slot(editor, step->slot);
    }
    ui_rect number = ui_cut_left(&row, NUMBER_WIDTH);
    if (step->deed == MB_DEED_THROW) {
        ui_draw_pill(ui, ui_centre_rect(number, NUMBER_WIDTH - 2, NUMBER_WIDTH - 2), UI_VIOLET);
        ui_draw_text(ui, number, (ui_font){13, CANVAS_WHITE, UI_CENTRE, .bold = true},
                     FORMAT_NUMBER(throw_count));
    }
    ui_cut_left(&row, UI_GAP / 2.0F);
    if (lift) {
        draw_icon_and_slot(ui, &row, mb_kind_name(lift->kind), lift->slot);
    }
    const char *icon =
        step->deed == MB_DEED_LIFT ? mb_kind_name(step->kind) : get_step_style(step->deed).icon;
    draw_icon_and_slot(ui, &row, step->bounced ? "bounce" : icon,
                       step->deed == MB_DEED_WAIT ? MB_NONE : step->slot);
    const mb_event *outcome = &step->outcome;
    if (step->has_outcome && step->deed == MB_DEED_THROW) {
        bool has_target = outcome->target != MB_NONE;
        draw_icon_and_slot(ui, &row,
                           mb_kind_name(has_target ? outcome->target_kind : outcome->kind),
                           has_target ? outcome->target_slot : outcome->slot);
    }
}

static float measure_steps_height(const editor_state *editor) {
    int row_count = 0;
    for (size_t i = 0; i < editor->shown_report.step_count && !editor->is_solution_hidden; i++) {
        row_count += is_step_on_own_row(&editor->shown_report, i);
    }
    return (float)row_count * STEP_HEIGHT;
}

static void draw_steps(application *app, editor_state *editor, ui_rect area) {
    ui_context *ui = &app->ui;
    int wheel = ui->pointer.wheel;
    bool is_hovered = ui_rect_contains_point(area, ui->pointer.x, ui->pointer.y);
    ui->pointer.wheel = is_hovered ? wheel : 0;
    ui_rect content = ui_begin_scroll_area(ui, area, measure_steps_height(editor));
    ui->pointer.wheel = is_hovered ? 0 : wheel;
    ui_rect rows = content;
    int throw_count = 0;
    for (size_t i = 0; i < editor->shown_report.step_count; i++) {
        throw_count += editor->shown_report.steps[i].deed == MB_DEED_THROW;
        if (is_step_on_own_row(&editor->shown_report, i)) {
            draw_step(app, editor, ui_cut_top(&rows, STEP_HEIGHT), i, throw_count);
        }
    }
    ui_end_scroll_area(ui, area, content);
}

static void draw_buttons(application *app, editor_state *editor, ui_rect area) {
    ui_context *ui = &app->ui;
    if (ui_draw_icon_button(ui, ui_cut_right(&area, area.h + UI_GAP),
                            editor->is_solution_hidden ? "arrow_down" : "arrow_up", "fold")) {
        editor->is_solution_hidden ^= true;
    }
    ui_cut_right(&area, UI_GAP / 2.0F);
    editor_trace_position(app, editor, "watch", area);
    if (ui_draw_button(ui, area, "hint", app_get_text(app, "editor.watch"))) {
        editor_show_solution(app, editor);
    }
}

void editor_draw_solver_panel(application *app, editor_state *editor, ui_rect *free_area) {
    ui_context *ui = &app->ui;
    ui_rect panel = ui_cut_right(free_area, EDITOR_SOLVER_PANEL_WIDTH);
    ui_cut_right(free_area, UI_GAP);
    string_buffer text = editor_format_explanation(app, &editor->shown_report, &editor->file.saved);
    ui_font font = {UI_SMALL_TEXT - 1, .wrap = true};
    float width = panel.w - 2 * PADDING;
    float text_height =
        ui_measure_text(ui, width, MAX_TEXT_HEIGHT, font, text.text).h + 1.5F * UI_GAP;
    float buttons_height =
        analysis_has_solution(&editor->shown_report) ? BUTTON_HEIGHT + UI_GAP : 0;
    float fixed_height = HEADER_HEIGHT + text_height + buttons_height + UI_GAP + SHADOW_HEIGHT;
    float steps_height = fminf(measure_steps_height(editor), panel.h - fixed_height);
    panel.h = fixed_height + steps_height;
    editor_register_panel(editor, panel);
    ui_draw_box(ui, panel, (ui_shape){UI_CREAM, UI_INK, 15, 3, SHADOW_HEIGHT});
    ui_rect header = ui_cut_top(&panel, HEADER_HEIGHT);
    draw_header(app, editor, header);
    panel = ui_inset_rect(panel, PADDING, 0);
    ui_draw_text(ui, ui_centre_rect(ui_cut_top(&panel, text_height), width, MAX_TEXT_HEIGHT), font,
                 text.text);
    int error_slot = editor->shown_report.status == ANALYSIS_INVALID
                         ? editor->shown_report.error.slot
                         : editor->shown_report.answer.reason_slot;
    bool has_error_slot = editor->shown_report.status == ANALYSIS_INVALID ||
                          editor->shown_report.status == ANALYSIS_UNSOLVABLE;
    header.h += text_height;
    if (ui_add_hotspot(ui, header, "verdict").activated && has_error_slot &&
        error_slot != MB_NONE) {
        editor_focus_camera_on_slot(editor, error_slot);
    }
    if (buttons_height > 0) {
        draw_buttons(app, editor, ui_cut_top(&panel, BUTTON_HEIGHT));
        ui_cut_top(&panel, UI_GAP);
    }
    if (steps_height > 0) {
        draw_steps(app, editor, ui_cut_top(&panel, steps_height));
    }
}
