/* The tables that are indexed by mb_kind. */
#ifndef CORE_RULES_KINDS_H
#define CORE_RULES_KINDS_H

#include "core/rules/gimmicks/gimmick_list.h"
#include "mobyrinth.h"

typedef struct kind_descriptor {
    mb_kind_info info;
    mb_kind opposite;   /* the kind that an item flips into; MB_NO_KIND for an obstacle */
    gimmick_id gimmick; /* an obstacle's behaviour; GIMMICK_NONE for an item */
} kind_descriptor;

extern const kind_descriptor mbi_kinds[MB_KIND_COUNT];
/* Generated at build time by tools/codegen/print_reach_table.c. */
extern const mb_reach mbi_reach[MB_KIND_COUNT][MB_SLOTS];

enum {
    /* Every offset in mbi_reach is less than REACH_LIMIT_UNITS, so one step can only touch
     * obstacles within NEARBY_SLOTS of the player's slot. */
    REACH_LIMIT_UNITS = 300,
    NEARBY_SLOTS = 2
};

static inline bool is_valid_kind(mb_kind kind) {
    return kind >= 0 && kind < MB_KIND_COUNT;
}

/* Returns the descriptor of `kind`, which must be valid. */
static inline const mb_kind_info *get_kind_info(mb_kind kind) {
    return &mbi_kinds[kind].info;
}

/* Returns the contact range of an item on `slot`. All items have the same collision box. */
static inline mb_reach get_item_reach(int slot) {
    return mbi_reach[MB_WATER][slot];
}

#endif
