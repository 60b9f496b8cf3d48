/* The text that the formats need for each kind, beyond its name. */
#ifndef CORE_FORMATS_KIND_TEXT_H
#define CORE_FORMATS_KIND_TEXT_H

#include "mobyrinth.h"

typedef struct kind_text {
    const char *tkl_node_name; /* the node name in a .tkl stage */
    const char *target_noun;   /* the noun for this kind as an item's target in a plan */
    const char *clear_verb;    /* the verb in a plan for an item that removes this kind */
    const char *latch_verb;    /* the verb in a plan for this item latching on a wall */
} kind_text;

/* Returns the text for `kind`. No field is nullptr, even if `kind` is out of range. */
kind_text mbi_get_kind_text(mb_kind kind);

#endif
