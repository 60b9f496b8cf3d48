#include "frontend-gl/i18n/explanation.h"

static const char *localize_obstacle(const string_table *strings, mb_kind kind) {
    const char *gate = string_table_find_text(strings, "dead_end.gate");
    return gate && mb_kind_is_gate(kind) ? gate : localize_kind(strings, kind);
}

/* Returns the suffix that selects a variant of the text for `explanation->cause`. */
static const char *get_variant_suffix(const mb_explanation *explanation) {
    switch (explanation->cause) {
    case MB_CAUSE_TOO_FEW_ITEMS:
        return explanation->item_count == 0 ? "_none" : "";
    case MB_CAUSE_ITEM_UNREACHABLE:
        return explanation->item_count == 1 ? "_last" : "";
    case MB_CAUSE_NO_SWITCH:
        return explanation->item_kind == MB_NO_KIND ? "_goal" : "";
    default:
        return explanation->limit == MB_MECHANIC_SWITCH     ? "_switch"
               : explanation->limit == MB_MECHANIC_CAPACITY ? "_capacity"
                                                            : "";
    }
}

string_buffer localize_explanation(const string_table *strings, const mb_explanation *explanation) {
    if (explanation->cause == MB_CAUSE_NONE) {
        return (string_buffer){};
    }
    return string_table_format_text(
        strings,
        FORMAT("dead_end.%s%s", mb_cause_get_name(explanation->cause),
               get_variant_suffix(explanation)),
        "obstacle", localize_obstacle(strings, explanation->obstacle_kind), "barrier",
        localize_obstacle(strings, explanation->barrier_kind), "item",
        localize_kind(strings, explanation->item_kind), "required",
        FORMAT_NUMBER(explanation->required_count), "count", FORMAT_NUMBER(explanation->item_count),
        (const char *)nullptr);
}
