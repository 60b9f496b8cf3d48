/* Editing tools: the effect of a press, drag and release on a level_document. The 3D view, the map
 * and the keyboard cursor all use these functions. */
#ifndef EDITOR_TOOL_H
#define EDITOR_TOOL_H

#include "frontend-gl/editor/level_document.h"

/* A tool below MB_KIND_COUNT is an mb_kind, and adds an object of that kind. */
enum { TOOL_MOVE = MB_KIND_COUNT, TOOL_START, TOOL_GHOST, TOOL_ERASER, TOOL_COUNT };

enum { TOOL_GROUP_COUNT = 3 };

/* Every tool in display order, in three groups: the items, the obstacles and the other tools. */
typedef struct tool_palette {
    int tools[TOOL_COUNT];
    int group_ends[TOOL_GROUP_COUNT]; /* the index in `tools` after each group's last tool */
} tool_palette;

extern const tool_palette TOOL_PALETTE;

/* Returns the tool that is `offset` positions after `tool` in TOOL_PALETTE, wrapping around. */
int tool_get_neighbour(int tool, int offset);

/* A piece is an index into mb_layout.objects, or PIECE_PLAYER for the start, or MB_NONE. */
enum { PIECE_PLAYER = MB_MAX_OBJECTS };

typedef struct pick_target {
    int piece;
    int slot; /* the slot of `piece`, else the hovered slot, else MB_NONE */
} pick_target;

#define PICK_NOTHING ((pick_target){MB_NONE, MB_NONE})

typedef struct tool_state {
    int tool;
    /* The selected piece; the caller must clear it when other code changes the document. */
    int selected_piece;
    bool is_dragging;
    bool is_new_piece;     /* the dragged piece is not in the document yet */
    mb_layout drag_layout; /* the document's layout with the drag applied */
} tool_state;

typedef enum edit_result {
    EDIT_NONE,
    EDIT_APPLIED,
    EDIT_ERASED,
    EDIT_CANNOT_BE_GHOST, /* rejected: the piece's kind has no ghost form */
    EDIT_LAYOUT_FULL      /* rejected: MB_MAX_OBJECTS was reached, or allocation failed */
} edit_result;

/* Returns the layout to draw and analyze: the document's, with any drag in progress applied. */
const mb_layout *tool_get_layout(const tool_state *tools, const level_document *document);
/* Returns the piece on `slot`. If there are several, prefers the selected piece, then the one added
 * last. */
pick_target tool_pick_object(const tool_state *tools, const level_document *document, int slot);
int placed_object_get_slot(const mb_layout *layout, int piece);

/* Starts dragging `target.piece`, or applies the active tool to `target`. */
edit_result tool_handle_press(tool_state *tools, level_document *document, pick_target target);
void tool_move_drag(tool_state *tools, int slot);
/* Ends the drag in progress and records it as one undo step. */
edit_result tool_commit_drag(tool_state *tools, level_document *document);
/* Clears the selection and cancels any drag without changing the document. */
void tool_clear_selection(tool_state *tools);

edit_result tool_erase_object(tool_state *tools, level_document *document, int piece);
edit_result tool_toggle_ghost(tool_state *tools, level_document *document, int piece);

#endif
