#include "frontend-gl/screens/play/timeline.h"

static constexpr float HEADER_HEIGHT = 28;
static constexpr float EVENT_ROW_HEIGHT = 24;
static constexpr float LABELS_WIDTH = 76;
static constexpr float UNITS_PER_TICK = 2;
static constexpr float TIME_WIDTH = 230;
static constexpr float NARROW_TIME_WIDTH = 90;
static constexpr float PADDING = 12;
enum { LANE_COUNT = ACTION_DROP + 1, MAX_BAR_MARKERS = 200 };

static_assert(1 << ACTION_DROP == MB_INPUT_DROP && 1 << ACTION_LEFT == MB_INPUT_LEFT,
              "a lane index must equal its action and its mb_input bit index");

/* The visible tick range. `tick_width` is a whole number of pixels, which prevents shimmer. */
typedef struct tick_span {
    int64_t first, end, current;
    float centre_x, tick_width;
} tick_span;

static float get_tick_x(const tick_span *span, int64_t tick) {
    return span->centre_x + span->tick_width * (float)(tick - span->current);
}

static tick_span compute_visible_span(const ui_context *ui, ui_rect area,
                                      const history *play_history) {
    float width = fmaxf(1, roundf(UNITS_PER_TICK * ui->scale)) / ui->scale;
    int64_t half_span_ticks = (int64_t)((area.w / 2 + EVENT_ROW_HEIGHT) / width);
    int64_t current_tick = play_history->state.tick;
    return (tick_span){SDL_max(0, current_tick - half_span_ticks),
                       SDL_min(history_get_length(play_history), current_tick + half_span_ticks),
                       current_tick, roundf((area.x + area.w / 2) * ui->scale) / ui->scale, width};
}

static void draw_lane(ui_context *ui, ui_rect area, const tick_span *span, const mb_input *inputs,
                      int lane) {
    const canvas_colour colours[LANE_COUNT] = {UI_WATER, UI_TEAL, UI_ORANGE, UI_SUN, UI_PINK};
    ui_fill_rect(ui,
                 (ui_rect){get_tick_x(span, span->first), area.y,
                           span->tick_width * (float)(span->end - span->first), area.h},
                 ui_fade_colour(UI_CREAM, 0.1F));
    for (int64_t tick = span->first; tick < span->end; tick++) {
        int64_t run_start = tick;
        while (tick < span->end && (inputs[tick] & (1 << lane))) {
            tick++;
        }
        if (tick > run_start) {
            float width =
                fmaxf(span->tick_width * (float)(tick - run_start), lane >= ACTION_ACT ? 6 : 0);
            ui_fill_rect(ui, (ui_rect){get_tick_x(span, run_start), area.y, width, area.h},
                         colours[lane]);
        }
    }
}

static const char *get_event_icon(const history_event *event) {
    static const char *const ICONS[MB_EVENT_TYPE_COUNT] = {
        [MB_EVENT_THROW] = "throw",      [MB_EVENT_FLIP] = "flip",
        [MB_EVENT_BOUNCE] = "bounce",    [MB_EVENT_DROP] = "arrow_down",
        [MB_EVENT_REPEL] = "bounce",     [MB_EVENT_CANCEL] = "cross",
        [MB_EVENT_CLEAR] = "check",      [MB_EVENT_MIRROR] = "mirror",
        [MB_EVENT_BURN] = "flame",       [MB_EVENT_SQUASH] = "wall",
        [MB_EVENT_SWITCH_ON] = "switch", [MB_EVENT_SWITCH_OFF] = "ghost",
        [MB_EVENT_CAPTURE] = "ufo",      [MB_EVENT_RELEASE] = "man",
        [MB_EVENT_WIN] = "goal"};
    return ICONS[event->type] ? ICONS[event->type] : mb_kind_name(event->kind);
}

static void draw_lanes(application *app, ui_rect area, const history *play_history,
                       const tick_span *span) {
    ui_context *ui = &app->ui;
    const history_attempt *attempt = history_get_attempt(play_history);
    canvas_rect previous_clip = canvas_intersect_clip(ui->canvas, ui_convert_to_pixels(ui, area));
    ui_rect lanes = area;
    ui_rect event_row = ui_cut_top(&lanes, EVENT_ROW_HEIGHT);
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        draw_lane(ui, ui_get_grid_cell(lanes, 1, LANE_COUNT, 3, lane), span, attempt->inputs.items,
                  lane);
    }
    for (int64_t tick = span->first - span->first % MB_TICKS_PER_SECOND; tick <= span->end;
         tick += MB_TICKS_PER_SECOND) {
        ui_fill_rect(ui, (ui_rect){get_tick_x(span, tick), lanes.y, 1, lanes.h},
                     ui_fade_colour(UI_INK, 0.6F));
    }
    for (size_t i = history_count_events_before(play_history, span->first);
         i < history_count_events_before(play_history, span->end); i++) {
        ui_rect icon_rect = {get_tick_x(span, attempt->events.items[i].tick), event_row.y, 0,
                             event_row.h - 2};
        ui_draw_icon(ui, ui_centre_rect(icon_rect, icon_rect.h, icon_rect.h),
                     get_event_icon(&attempt->events.items[i]), CANVAS_WHITE);
    }
    ui_fill_rect(ui, (ui_rect){span->centre_x - 1, lanes.y - 2, 2, lanes.h + 2}, CANVAS_WHITE);
    ui->canvas->clip = previous_clip;
}

static void draw_lane_labels(application *app, ui_rect area) {
    ui_cut_top(&area, EVENT_ROW_HEIGHT);
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        ui_draw_text(&app->ui, ui_get_grid_cell(area, 1, LANE_COUNT, 3, lane),
                     (ui_font){12, UI_CREAM, .bold = true},
                     app_get_text(app, FORMAT("lane.%s", ACTION_NAMES[lane])));
    }
}

/* Draws the position of the current tick and of the undo points within the whole replay. */
static void draw_progress_bar(ui_context *ui, ui_rect area, const history *play_history) {
    const history_attempt *attempt = history_get_attempt(play_history);
    float length = (float)SDL_max(history_get_length(play_history), 1);
    ui_rect bar = ui_centre_rect(area, area.w, 8);
    float played_width = bar.w * (float)play_history->state.tick / length;
    ui_fill_rect(ui, bar, UI_FADED);
    ui_fill_rect(ui, (ui_rect){bar.x, bar.y, played_width, bar.h}, UI_SUN);
    for (size_t i = 0; i < attempt->undo_points.count;
         i += 1 + attempt->undo_points.count / MAX_BAR_MARKERS) {
        ui_fill_rect(ui,
                     (ui_rect){bar.x + bar.w * (float)attempt->undo_points.items[i].tick / length,
                               bar.y, 2, bar.h},
                     UI_INK);
    }
    ui_draw_icon(ui,
                 ui_centre_rect((ui_rect){bar.x + played_width, area.y, 0, area.h}, area.h, area.h),
                 "man", CANVAS_WHITE);
}

static int64_t handle_pointer_drag(const ui_context *ui, timeline_drag *drag, ui_rect bar,
                                   ui_rect lanes, const tick_span *span, int64_t length) {
    const ui_pointer *pointer = &ui->pointer;
    if (pointer->pressed) {
        timeline_drag_mode mode =
            ui_rect_contains_point(ui_inset_rect(bar, -PADDING, 0), pointer->x, pointer->y)
                ? TIMELINE_DRAG_BAR
            : ui_rect_contains_point(lanes, pointer->x, pointer->y) ? TIMELINE_DRAG_LANES
                                                                    : TIMELINE_DRAG_NONE;
        *drag = (timeline_drag){mode, pointer->x, span->current};
    }
    drag->mode = pointer->held ? drag->mode : TIMELINE_DRAG_NONE;
    int64_t tick =
        drag->mode == TIMELINE_DRAG_BAR
            ? llround((double)((pointer->x - bar.x) / bar.w) * (double)length)
            : drag->start_tick + lroundf((drag->start_x - pointer->x) / span->tick_width);
    return drag->mode == TIMELINE_DRAG_NONE ? MB_NONE : SDL_clamp(tick, 0, length);
}

int64_t timeline_draw_panel(application *app, timeline_drag *drag, ui_rect area,
                            const history *play_history, const char *status_icon,
                            int speed_percent) {
    ui_context *ui = &app->ui;
    ui_draw_chip(ui, area);
    area = ui_inset_rect(area, PADDING, UI_GAP);
    ui_rect header = ui_cut_top(&area, HEADER_HEIGHT);
    ui_rect left = ui_cut_left(&header, LABELS_WIDTH + PADDING);
    ui_draw_icon(ui, ui_inset_rect(ui_cut_left(&left, left.h), 2, 2), status_icon, CANVAS_WHITE);
    ui_draw_text(ui, ui_inset_rect(left, 2, 0), (ui_font){UI_SMALL_TEXT, UI_SUN, .bold = true},
                 speed_percent < FULL_SPEED_PERCENT
                     ? FORMAT("×1/%d", FULL_SPEED_PERCENT / speed_percent)
                     : FORMAT("×%d", speed_percent / FULL_SPEED_PERCENT));
    /* A narrow panel omits the tick number and the length, to leave space for the progress bar. */
    string_buffer time = format_ticks_as_time(play_history->state.tick);
    bool is_narrow = header.w < 2 * TIME_WIDTH;
    ui_draw_text(ui, ui_cut_right(&header, is_narrow ? NARROW_TIME_WIDTH : TIME_WIDTH),
                 (ui_font){UI_SMALL_TEXT - 1, UI_CREAM, UI_END, .bold = true, .fixed_width = true},
                 is_narrow
                     ? time.text
                     : FORMAT("#%lld   %s / %s", (long long)play_history->state.tick, time.text,
                              format_ticks_as_time(history_get_length(play_history)).text));
    draw_progress_bar(ui, header, play_history);
    draw_lane_labels(app, ui_cut_left(&area, LABELS_WIDTH));
    tick_span span = compute_visible_span(ui, area, play_history);
    draw_lanes(app, area, play_history, &span);
    return handle_pointer_drag(ui, drag, header, area, &span, history_get_length(play_history));
}
