/* The level being edited, with its undo history. The level need not be valid. */
#ifndef EDITOR_LEVEL_DOCUMENT_H
#define EDITOR_LEVEL_DOCUMENT_H

#include "base/dynamic_array.h"
#include "mobyrinth.h"

/* Metadata (names, tips, author, sky) is fifty times the size of a layout and seldom changes, so
 * revisions share entries of level_document.metadata. */
typedef struct document_revision {
    mb_layout layout;
    size_t metadata_index;
} document_revision;

/* `current` is read-only outside this module. Its par is always unset, because the solver computes
 * the par. */
typedef struct level_document {
    mb_description current;
    ARRAY_OF(document_revision) revisions;
    ARRAY_OF(mb_description) metadata;
    size_t revision_index;
    int merge_group; /* merge group of the last change; DOCUMENT_NO_MERGE after an undo or redo */
} level_document;

enum { DOCUMENT_NO_MERGE = 0 };

/* Replaces the history with the single revision `initial`. `document` may be zero-initialized. Like
 * every function that adds a revision, returns false and changes nothing if allocation fails. */
bool level_document_reset(level_document *document, const mb_description *initial);
/* Appends `next` as a revision, unless it equals the current one. Consecutive changes with the same
 * `merge_group`, other than DOCUMENT_NO_MERGE, form one undo step. */
bool level_document_apply_change(level_document *document, const mb_description *next,
                                 int merge_group);
bool level_document_set_layout(level_document *document, const mb_layout *next);
void level_document_free(level_document *document);

bool level_document_can_undo(const level_document *document);
bool level_document_can_redo(const level_document *document);
/* Undo and redo return false if `document` has no revision in that direction. */
bool level_document_undo_change(level_document *document);
bool level_document_redo_change(level_document *document);

/* Compares the layouts and the metadata; ignores the par. */
bool description_is_equal(const mb_description *a, const mb_description *b);

/* Returns the wording for exactly `language` ("" for keys without a suffix), adding an empty one if
 * absent. Returns nullptr if that would exceed MB_MAX_LANGUAGES. */
mb_wording *description_ensure_localized_text(mb_description *description, const char *language);

#endif
