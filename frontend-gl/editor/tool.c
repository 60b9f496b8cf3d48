#include "frontend-gl/editor/tool.h"

#include <string.h>

#define LIST_TOOL(kind, name) kind,
#define PALETTE_TOOLS MB_FOR_EACH_KIND(LIST_TOOL) TOOL_MOVE, TOOL_START, TOOL_GHOST, TOOL_ERASER
static_assert(sizeof((int[]){PALETTE_TOOLS}) == TOOL_COUNT * sizeof(int),
              "PALETTE_TOOLS must list every tool");
enum { ITEM_TOOL_COUNT = sizeof((int[]){MB_FOR_EACH_ITEM_KIND(LIST_TOOL)}) / sizeof(int) };

const tool_palette TOOL_PALETTE = {{PALETTE_TOOLS}, {ITEM_TOOL_COUNT, MB_KIND_COUNT, TOOL_COUNT}};

int tool_get_neighbour(int tool, int offset) {
    int index = 0;
    while (TOOL_PALETTE.tools[index] != tool) {
        index++;
    }
    return TOOL_PALETTE.tools[(index + offset + TOOL_COUNT) % TOOL_COUNT];
}

const mb_layout *tool_get_layout(const tool_state *tools, const level_document *document) {
    return tools->is_dragging ? &tools->drag_layout : &document->current.layout;
}

static bool is_object(const mb_layout *layout, int piece) {
    return piece >= 0 && piece < layout->object_count;
}

int placed_object_get_slot(const mb_layout *layout, int piece) {
    if (piece == PIECE_PLAYER) {
        return layout->start;
    }
    return is_object(layout, piece) ? layout->objects[piece].slot : MB_NONE;
}

pick_target tool_pick_object(const tool_state *tools, const level_document *document, int slot) {
    const mb_layout *layout = tool_get_layout(tools, document);
    if (slot == MB_NONE) {
        return PICK_NOTHING;
    }
    if (placed_object_get_slot(layout, tools->selected_piece) == slot) {
        return (pick_target){tools->selected_piece, slot};
    }
    for (int piece = layout->object_count - 1; piece >= 0; piece--) {
        if (layout->objects[piece].slot == slot) {
            return (pick_target){piece, slot};
        }
    }
    return (pick_target){layout->start == slot ? PIECE_PLAYER : MB_NONE, slot};
}

edit_result tool_handle_press(tool_state *tools, level_document *document, pick_target target) {
    tool_clear_selection(tools);
    if (tools->tool == TOOL_ERASER) {
        return tool_erase_object(tools, document, target.piece);
    }
    if (tools->tool == TOOL_GHOST) {
        return tool_toggle_ghost(tools, document, target.piece);
    }
    if (target.slot == MB_NONE) {
        return EDIT_NONE;
    }
    tools->drag_layout = document->current.layout;
    tools->selected_piece =
        target.piece == MB_NONE && tools->tool == TOOL_START ? PIECE_PLAYER : target.piece;
    tools->is_new_piece = target.piece == MB_NONE && tools->tool < MB_KIND_COUNT;
    if (tools->is_new_piece) {
        if (!mb_layout_add(&tools->drag_layout, (mb_kind)tools->tool, target.slot, false)) {
            return EDIT_LAYOUT_FULL;
        }
        tools->selected_piece = tools->drag_layout.object_count - 1;
    }
    tools->is_dragging = tools->selected_piece != MB_NONE;
    tool_move_drag(tools, target.slot);
    return EDIT_NONE;
}

void tool_move_drag(tool_state *tools, int slot) {
    if (!tools->is_dragging || slot == MB_NONE) {
        return;
    }
    if (tools->selected_piece == PIECE_PLAYER) {
        tools->drag_layout.start = slot;
    } else {
        tools->drag_layout.objects[tools->selected_piece].slot = slot;
    }
}

static edit_result commit_layout(level_document *document, const mb_layout *layout,
                                 edit_result result) {
    if (mb_layout_is_equivalent(layout, &document->current.layout)) {
        return EDIT_NONE;
    }
    return level_document_set_layout(document, layout) ? result : EDIT_LAYOUT_FULL;
}

edit_result tool_commit_drag(tool_state *tools, level_document *document) {
    if (!tools->is_dragging) {
        return EDIT_NONE;
    }
    tools->is_dragging = false;
    return commit_layout(document, &tools->drag_layout, EDIT_APPLIED);
}

void tool_clear_selection(tool_state *tools) {
    tools->is_dragging = false;
    tools->selected_piece = MB_NONE;
}

edit_result tool_erase_object(tool_state *tools, level_document *document, int piece) {
    mb_layout layout = document->current.layout;
    tool_clear_selection(tools);
    if (!is_object(&layout, piece)) {
        return EDIT_NONE;
    }
    layout.object_count--;
    memmove(&layout.objects[piece], &layout.objects[piece + 1],
            (size_t)(layout.object_count - piece) * sizeof *layout.objects);
    return commit_layout(document, &layout, EDIT_ERASED);
}

edit_result tool_toggle_ghost(tool_state *tools, level_document *document, int piece) {
    mb_layout layout = document->current.layout;
    tool_clear_selection(tools);
    if (!is_object(&layout, piece)) {
        return piece == PIECE_PLAYER ? EDIT_CANNOT_BE_GHOST : EDIT_NONE;
    }
    tools->selected_piece = piece;
    mb_object *object = &layout.objects[piece];
    if (!object->ghost && !mb_kind_about(object->kind)->can_be_ghost) {
        return EDIT_CANNOT_BE_GHOST;
    }
    object->ghost = !object->ghost;
    return commit_layout(document, &layout, EDIT_APPLIED);
}
