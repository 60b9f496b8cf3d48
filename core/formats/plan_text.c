/* Formats plan steps in English. */
#include <stdio.h>

#include "core/formats/kind_text.h"

enum { OUTCOME_BYTES = 96 };

static const char *get_outcome_verb(const mb_event *outcome) {
    switch (outcome->type) {
    case MB_EVENT_CANCEL:
        return "destroys itself and";
    case MB_EVENT_HIT:
        return "weakens";
    case MB_EVENT_LATCH:
        return mbi_get_kind_text(outcome->kind).latch_verb;
    case MB_EVENT_TURN:
        return "turns";
    default:
        return mbi_get_kind_text(outcome->target_kind).clear_verb;
    }
}

static void format_outcome(const mb_plan_step *step, char *text) {
    const mb_event *outcome = &step->outcome;
    const char *item = mb_kind_name(outcome->kind);
    const char *bounce = step->bounced ? " bounces back and" : "";
    if (outcome->type == MB_EVENT_KEEP) {
        snprintf(text, OUTCOME_BYTES, ": the %s%s stays in his hands", item, bounce);
    } else if (outcome->target == MB_NONE) {
        snprintf(text, OUTCOME_BYTES, ": the %s%s lands on %d", item, bounce, outcome->slot);
    } else {
        snprintf(text, OUTCOME_BYTES, ": the %s%s %s the %s at %d", item, bounce,
                 get_outcome_verb(outcome), mbi_get_kind_text(outcome->target_kind).target_noun,
                 outcome->target_slot);
    }
}

int mb_plan_step_text(const mb_plan_step *step, char *text, size_t size) {
    char outcome[OUTCOME_BYTES] = "";
    if (step->has_outcome && (step->deed != MB_DEED_DROP || step->outcome.type != MB_EVENT_DROP)) {
        format_outcome(step, outcome);
    }
    switch (step->deed) {
    case MB_DEED_LIFT:
        return snprintf(text, size, "lift the %s at %d", mb_kind_name(step->kind), step->slot);
    case MB_DEED_THROW:
        return snprintf(text, size, "throw from %d%s", step->slot, outcome);
    case MB_DEED_DROP:
        return snprintf(text, size, "drop the %s at %d%s", mb_kind_name(step->kind), step->slot,
                        outcome);
    case MB_DEED_PRESS:
        return snprintf(text, size, "press the switch at %d", step->slot);
    case MB_DEED_MIRROR:
        return snprintf(text, size, "cross the mirror at %d", step->slot);
    case MB_DEED_BURN:
        return snprintf(text, size, "step into the flame at %d", step->slot);
    case MB_DEED_RIDE:
        return snprintf(text, size, "ride the UFO from %d%s", step->slot, outcome);
    case MB_DEED_WAIT:
        return snprintf(text, size, "wait for the switch to run out");
    default:
        return snprintf(text, size, "reach the goal at %d", step->slot);
    }
}
