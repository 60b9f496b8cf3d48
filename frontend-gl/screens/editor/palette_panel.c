/* The tool palette, laid out from TOOL_PALETTE. */
#include "frontend-gl/screens/editor/editor.h"

static constexpr float MAX_TOOL_SIZE = 46;
static constexpr float PADDING = 7;
static constexpr float GROUP_GAP = 7;
static constexpr float SHADOW_HEIGHT = 4;
enum { COLUMN_COUNT = 2 }; /* two columns put each item next to its opposite */

/* The tools that are not kinds, indexed by `tool - MB_KIND_COUNT`. */
static const struct {
    const char *icon, *key;
} EDIT_TOOLS[] = {{"flip", "move"}, {"man", "start"}, {"ghost", "ghost"}, {"trash", "eraser"}};
static_assert(SDL_arraysize(EDIT_TOOLS) == TOOL_COUNT - MB_KIND_COUNT,
              "EDIT_TOOLS needs a row for each tool that is not a kind");

string_buffer editor_describe_tool(const application *app, int tool) {
    if (tool >= MB_KIND_COUNT) {
        return string_table_format_text(
            &app->strings, FORMAT("editor_about.%s", EDIT_TOOLS[tool - MB_KIND_COUNT].key),
            nullptr);
    }
    return string_table_format_text(
        &app->strings, "editor_about.kind", "kind",
        capitalize_text(localize_kind(&app->strings, (mb_kind)tool)).text, "tip",
        app_get_text(app, FORMAT("tip.%s", mb_kind_name((mb_kind)tool))), nullptr);
}

static void draw_tool(application *app, editor_state *editor, ui_rect cell, int tool) {
    ui_context *ui = &app->ui;
    bool is_kind = tool < MB_KIND_COUNT;
    const char *icon =
        is_kind ? mb_kind_name((mb_kind)tool) : EDIT_TOOLS[tool - MB_KIND_COUNT].icon;
    ui_interaction touch = ui_add_hotspot(ui, cell, icon);
    editor_trace_position(app, editor, FORMAT("tool %s", icon), cell);
    if (touch.clicked) {
        tool_clear_selection(&editor->tools);
        editor->tools.tool = tool;
        editor->mouse.drag = DRAG_TOOL;
    }
    if (touch.focused && !editor->tools.is_dragging) {
        editor->hover_text = editor_describe_tool(app, tool);
    }
    if (tool == editor->tools.tool) {
        ui_draw_box(ui, ui_inset_rect(cell, -1, -1), (ui_shape){UI_SUN, UI_INK, 11, 3, 0});
    } else if (touch.focused) {
        ui_draw_box(ui, cell, (ui_shape){.fill = UI_SAND, .radius = 10});
    }
    ui_draw_icon(ui, ui_inset_rect(cell, 3, 3), icon, CANVAS_WHITE);
}

static int count_palette_rows(void) {
    int row_count = 0;
    for (int group = 0, first = 0; group < TOOL_GROUP_COUNT; group++) {
        row_count += (TOOL_PALETTE.group_ends[group] - first + COLUMN_COUNT - 1) / COLUMN_COUNT;
        first = TOOL_PALETTE.group_ends[group];
    }
    return row_count;
}

void editor_draw_palette(application *app, editor_state *editor, ui_rect *free_area) {
    ui_context *ui = &app->ui;
    float row_count = (float)count_palette_rows();
    float fixed_height = 2 * PADDING + (TOOL_GROUP_COUNT - 1) * GROUP_GAP + SHADOW_HEIGHT;
    float cell_size = floorf(fminf(MAX_TOOL_SIZE, (free_area->h - fixed_height) / row_count));
    ui_rect panel = ui_cut_left(free_area, COLUMN_COUNT * cell_size + 2 * PADDING);
    ui_cut_left(free_area, UI_GAP);
    panel.h = cell_size * row_count + fixed_height;
    editor_register_panel(editor, panel);
    ui_draw_box(ui, panel, (ui_shape){UI_CREAM, UI_INK, 15, 3, SHADOW_HEIGHT});
    ui_rect rows = ui_inset_rect(panel, PADDING, PADDING);
    for (int group = 0, index = 0; group < TOOL_GROUP_COUNT; group++) {
        if (group > 0) {
            ui_draw_pill(ui, ui_centre_rect(ui_cut_top(&rows, GROUP_GAP), rows.w - UI_GAP, 3),
                         UI_SAND);
        }
        int end = TOOL_PALETTE.group_ends[group];
        while (index < end) {
            ui_rect row = ui_cut_top(&rows, cell_size);
            for (int column = 0; column < COLUMN_COUNT && index < end; column++) {
                draw_tool(app, editor, ui_cut_left(&row, cell_size), TOOL_PALETTE.tools[index++]);
            }
        }
    }
}
