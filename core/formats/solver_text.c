/* English text for the solver's explanations and blocking mechanics. */
#include <stdio.h>

#include "mobyrinth.h"

enum { CLAUSE_BYTES = 128 };

static const struct {
    const char *name, *text;
} MECHANICS[MB_MECHANIC_COUNT] = {
    [MB_MECHANIC_NONE] = {"none", "nothing"},
    [MB_MECHANIC_COMBINATIONS] = {"combinations", "the number of ways to combine the items"},
    [MB_MECHANIC_SWITCH] = {"switch", "the switch's time limit"},
    [MB_MECHANIC_CAPACITY] = {"capacity", "the capacity of the sides"},
    [MB_MECHANIC_WALLS] = {"walls", "the timing of the walls"},
    [MB_MECHANIC_UFO] = {"ufo", "the timing of the UFO"},
};

static const char *const CAUSE_NAMES[MB_CAUSE_COUNT] = {
    [MB_CAUSE_NONE] = "none",
    [MB_CAUSE_TOO_FEW_ITEMS] = "too_few_items",
    [MB_CAUSE_ITEM_UNREACHABLE] = "item_unreachable",
    [MB_CAUSE_NO_THROW] = "no_throw",
    [MB_CAUSE_NO_SWITCH] = "no_switch",
    [MB_CAUSE_GOAL_TIMEOUT] = "goal_timeout",
    [MB_CAUSE_EXHAUSTED] = "exhausted",
};

const char *mb_mechanic_get_name(mb_mechanic mechanic) {
    return MECHANICS[(unsigned)mechanic < MB_MECHANIC_COUNT ? mechanic : MB_MECHANIC_NONE].name;
}

const char *mb_mechanic_get_text(mb_mechanic mechanic) {
    return MECHANICS[(unsigned)mechanic < MB_MECHANIC_COUNT ? mechanic : MB_MECHANIC_NONE].text;
}

const char *mb_cause_get_name(mb_cause cause) {
    return CAUSE_NAMES[(unsigned)cause < MB_CAUSE_COUNT ? cause : MB_CAUSE_NONE];
}

static const char *get_noun(mb_kind kind) {
    return mb_kind_is_gate(kind) ? "gate" : mb_kind_name(kind);
}

static const char *get_limit_clause(mb_mechanic limit) {
    return limit == MB_MECHANIC_SWITCH     ? " within the switch's time"
           : limit == MB_MECHANIC_CAPACITY ? " within the capacity of the sides"
                                           : "";
}

/* Writes the clause that explains why the obstacle of `explanation` is impassable. */
static void format_obstacle_clause(const mb_explanation *explanation, char *clause) {
    const char *item = mb_kind_name(explanation->item_kind);
    const char *opposite = mb_kind_name(mb_kind_opposite(explanation->item_kind));
    if (explanation->cause == MB_CAUSE_TOO_FEW_ITEMS && explanation->item_count == 0) {
        snprintf(clause, CLAUSE_BYTES, "there is no %s or %s item", item, opposite);
    } else if (explanation->cause == MB_CAUSE_TOO_FEW_ITEMS) {
        snprintf(clause, CLAUSE_BYTES, "getting past it takes %d %s or %s items, but only %d %s",
                 explanation->required_count, item, opposite, explanation->item_count,
                 explanation->item_count == 1 ? "remains" : "remain");
    } else if (explanation->cause == MB_CAUSE_ITEM_UNREACHABLE) {
        snprintf(clause, CLAUSE_BYTES, "%s %s or %s item%s, at %d, is behind the %s at %d",
                 explanation->item_count == 1 ? "the last" : "a", item, opposite,
                 explanation->item_count == 1 ? "" : " that is needed", explanation->item_slot,
                 get_noun(explanation->barrier_kind), explanation->barrier_slot);
    } else if (explanation->cause == MB_CAUSE_NO_SWITCH) {
        snprintf(clause, CLAUSE_BYTES, "it takes a ghost %s or %s, but no switch can be reached",
                 item, opposite);
    } else {
        snprintf(clause, CLAUSE_BYTES, "no sequence of throws gets past it%s",
                 get_limit_clause(explanation->limit));
    }
}

int mb_explanation_format_text(const mb_explanation *explanation, char *text, size_t size) {
    if (explanation->obstacle_kind != MB_NO_KIND) {
        char clause[CLAUSE_BYTES];
        format_obstacle_clause(explanation, clause);
        return snprintf(text, size, "the %s at %d bars the way, and %s",
                        get_noun(explanation->obstacle_kind), explanation->obstacle_slot, clause);
    }
    switch (explanation->cause) {
    case MB_CAUSE_NONE:
        return snprintf(text, size, "%s", "");
    case MB_CAUSE_NO_SWITCH:
        return snprintf(text, size, "the goal is a ghost, and no switch can be reached");
    case MB_CAUSE_GOAL_TIMEOUT:
        return snprintf(text, size,
                        "the goal is a ghost, and cannot be reached while the switch is on");
    default:
        return snprintf(text, size, "no sequence of throws opens a way to a goal%s",
                        get_limit_clause(explanation->limit));
    }
}
