#include "frontend-gl/editor/level_document.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int find_localized_text(const mb_description *description, const char *language) {
    for (int i = 0; i < description->wording_count; i++) {
        if (strcmp(description->wordings[i].language, language) == 0) {
            return i;
        }
    }
    return MB_NONE;
}

mb_wording *description_ensure_localized_text(mb_description *description, const char *language) {
    int index = find_localized_text(description, language);
    if (index != MB_NONE) {
        return &description->wordings[index];
    }
    if (description->wording_count == MB_MAX_LANGUAGES) {
        return nullptr;
    }
    mb_wording *added = &description->wordings[description->wording_count++];
    *added = (mb_wording){};
    snprintf(added->language, sizeof added->language, "%s", language);
    return added;
}

/* Returns whether `a` has every wording of `b`. An absent wording equals an empty one. */
static bool contains_localized_texts(const mb_description *a, const mb_description *b) {
    static const mb_wording EMPTY_WORDING;
    for (int i = 0; i < b->wording_count; i++) {
        int index = find_localized_text(a, b->wordings[i].language);
        const mb_wording *wording = index == MB_NONE ? &EMPTY_WORDING : &a->wordings[index];
        if (strcmp(wording->name, b->wordings[i].name) != 0 ||
            strcmp(wording->tip, b->wordings[i].tip) != 0) {
            return false;
        }
    }
    return true;
}

static bool is_metadata_equal(const mb_description *a, const mb_description *b) {
    return a->brightness == b->brightness && a->spoiler == b->spoiler &&
           strcmp(a->sky, b->sky) == 0 && strcmp(a->author, b->author) == 0 &&
           contains_localized_texts(a, b) && contains_localized_texts(b, a);
}

bool description_is_equal(const mb_description *a, const mb_description *b) {
    return mb_layout_is_equivalent(&a->layout, &b->layout) && is_metadata_equal(a, b);
}

static void load_revision(level_document *document, size_t revision_index) {
    document->revision_index = revision_index;
    document->merge_group = DOCUMENT_NO_MERGE;
    document->current =
        document->metadata.items[document->revisions.items[revision_index].metadata_index];
    document->current.layout = document->revisions.items[revision_index].layout;
    document->current.has_par = false;
    document->current.par = 0;
}

/* Truncates the history to `kept_count` revisions, then appends `next` and makes it current. */
static bool push_revision(level_document *document, size_t kept_count, const mb_description *next) {
    if (!ARRAY_RESERVE(&document->revisions, 1) || !ARRAY_RESERVE(&document->metadata, 1)) {
        return false;
    }
    document->metadata.count =
        kept_count ? document->revisions.items[kept_count - 1].metadata_index + 1 : 0;
    if (!kept_count ||
        !is_metadata_equal(&document->metadata.items[document->metadata.count - 1], next)) {
        document->metadata.items[document->metadata.count++] = *next;
    }
    document->revisions.items[kept_count] =
        (document_revision){next->layout, document->metadata.count - 1};
    document->revisions.count = kept_count + 1;
    load_revision(document, kept_count);
    return true;
}

bool level_document_reset(level_document *document, const mb_description *initial) {
    return push_revision(document, 0, initial);
}

bool level_document_apply_change(level_document *document, const mb_description *next,
                                 int merge_group) {
    if (description_is_equal(&document->current, next)) {
        return true;
    }
    bool is_merged = merge_group != DOCUMENT_NO_MERGE && merge_group == document->merge_group;
    if (!push_revision(document,
                       is_merged ? document->revision_index : document->revision_index + 1, next)) {
        return false;
    }
    document->merge_group = merge_group;
    return true;
}

bool level_document_set_layout(level_document *document, const mb_layout *next) {
    mb_description changed = document->current;
    changed.layout = *next;
    return level_document_apply_change(document, &changed, DOCUMENT_NO_MERGE);
}

void level_document_free(level_document *document) {
    free(document->revisions.items);
    free(document->metadata.items);
    *document = (level_document){};
}

bool level_document_can_undo(const level_document *document) {
    return document->revision_index > 0;
}

bool level_document_can_redo(const level_document *document) {
    return document->revision_index + 1 < document->revisions.count;
}

bool level_document_undo_change(level_document *document) {
    bool is_possible = level_document_can_undo(document);
    load_revision(document, document->revision_index - is_possible);
    return is_possible;
}

bool level_document_redo_change(level_document *document) {
    bool is_possible = level_document_can_redo(document);
    load_revision(document, document->revision_index + is_possible);
    return is_possible;
}
