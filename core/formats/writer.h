/* Functions shared by the level and replay writers. */
#ifndef CORE_FORMATS_WRITER_H
#define CORE_FORMATS_WRITER_H

#include "base/ini.h"
#include "core/formats/schema.h"

enum { FIELD_KEY_BYTES = 32, MAX_LEVEL_FIELDS = LEVEL_KEY_COUNT + 2 * MB_MAX_LANGUAGES };

/* A key of [level] and its value. */
typedef struct level_field {
    char key[FIELD_KEY_BYTES];
    const char *text; /* the text value, inside the description; nullptr for a number */
    size_t text_size; /* the size of the array that `text` points to */
    int32_t number;
} level_field;

/* The fields of a description that are neither empty nor at their defaults. */
typedef struct level_field_list {
    level_field list[MAX_LEVEL_FIELDS];
    int count;
} level_field_list;

void mbi_list_level_fields(const mb_description *description, level_field_list *fields);
/* Appends the value of `line`, without its key, to `file`. */
void mbi_append_field_value(text_buffer *file, const level_field *line);
void mbi_write_field(text_buffer *file, const level_field *line);

static_assert(MB_MAX_OBJECTS <= UINT64_WIDTH, "an object mask must fit in a uint64_t");

/* Returns the mask of the objects of `layout` with `kind` and `ghost`. An object mask has the bit
 * `1 << index` for each index into layout->objects. */
uint64_t mbi_get_object_mask(const mb_layout *layout, mb_kind kind, bool ghost);
/* Appends the slots of the mask `objects` in ascending order, each after a space unless `file` is
 * empty. */
void mbi_append_slots(text_buffer *file, const mb_layout *layout, uint64_t objects);
/* Writes one line per kind for the objects in the mask `objects` that belong in `section_id`. */
void mbi_write_objects(text_buffer *file, const mb_layout *layout, uint64_t objects,
                       section section_id);
void mbi_write_level(text_buffer *file, const mb_description *description);

/* Transfers the memory of `file` to the result; frees it instead if `file` has failed or is longer
 * than `limit` bytes. */
mb_text mbi_finish_text(text_buffer *file, size_t limit);

#endif
