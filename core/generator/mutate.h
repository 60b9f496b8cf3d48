/* Random mutations of a layout. The result may be invalid. */
#ifndef CORE_GENERATOR_MUTATE_H
#define CORE_GENERATOR_MUTATE_H

#include "mobyrinth.h"

typedef struct layout_mutator {
    uint64_t rng_state;
    uint32_t palette; /* kind mask of the obstacles that mutations may add */
    int throws;
} layout_mutator;

/* Draws a palette, and returns a layout that contains every kind of `recipe`. */
mb_layout mbi_make_initial_layout(layout_mutator *mutator, const mb_recipe *recipe);
void mbi_mutate_layout(layout_mutator *mutator, mb_layout *layout);
void mbi_add_missing_kinds(layout_mutator *mutator, mb_layout *layout, uint32_t kinds);
/* Returns the bits of mb_recipe.kinds that `layout` satisfies. */
uint32_t mbi_get_recipe_kinds(const mb_layout *layout);
/* Removes the objects that satisfy the bits `kinds` of mb_recipe.kinds. */
void mbi_remove_kinds(mb_layout *layout, uint32_t kinds);
void mbi_remove_object(mb_layout *layout, int object);

#endif
