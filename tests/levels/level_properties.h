/* The design properties of each campaign level, checked by test_level_properties.c. */
#ifndef TESTS_LEVELS_LEVEL_PROPERTIES_H
#define TESTS_LEVELS_LEVEL_PROPERTIES_H

#include "tests/levels/campaign.h"

typedef enum property_type {
    NO_PROPERTY,

    /* Properties proved by solving a variant, which must be unsolvable or have a higher par. */
    NEEDS,        /* The variant lacks `kind`; an item is replaced by an inert one. */
    NEEDS_FULL,   /* The variant has capacity MB_MAX_CAPACITY. */
    NEEDS_GHOSTS, /* The variant has ordinary objects instead of ghosts. */

    /* Properties proved by solving a variant, which must have a lower par. */
    HINDERED_BY,         /* The variant lacks the objects of `kind`. */
    WRONG_FACE,          /* The variant has the opposite of the item `kind`. */
    LIMITED_BY_CAPACITY, /* The variant has capacity MB_MAX_CAPACITY. */
    LIMITED_BY_TIMER,    /* The variant has a switch time of MB_MAX_SWITCH_SECONDS. */

    /* Properties proved by dedicated checks. */
    NEEDS_BOUNCE,  /* Only a bounce can hit the obstacle on `slot`. */
    NEEDS_PRESSES, /* A win at par presses a switch at least twice. */

    /* Properties that are only observed in the par replay. */
    SHOWS_BOUNCE, /* A bounced item acts on an object of `kind`. */
    SHOWS_TURNS,  /* The gate on `slot` is turned in both directions. */
    SHOWS_FREEZE, /* A wall is frozen while it is open. */
    SHOWS_PRESSES,
    SHOWS_RIDES,
    PROPERTY_TYPE_COUNT,
    FIRST_UNPROVED = SHOWS_BOUNCE
} property_type;

enum { EVERY_SLOT = MB_NONE, MAX_PROPERTIES = 4 };

typedef struct level_property {
    property_type type;
    mb_kind kind;
    int slot;
} level_property;

typedef struct level_spec {
    const char *level;
    level_property properties[MAX_PROPERTIES];
} level_spec;

/* The specification of each campaign level, in order of play. */
extern const level_spec level_specs[CAMPAIGN_LEVELS];

#endif
