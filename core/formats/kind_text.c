#include "core/formats/kind_text.h"

/* The fields that differ from the defaults. A kind that uses only the defaults needs no row. */
static const kind_text OVERRIDES[MB_KIND_COUNT] = {
    [MB_WATER] = {.tkl_node_name = "mizu"},
    [MB_HAMMER] = {.tkl_node_name = "bar"},
    [MB_LOCK] = {.tkl_node_name = "padlock"},
    [MB_RUN] = {.tkl_node_name = "kadou", .latch_verb = "starts"},
    [MB_STOP] = {.tkl_node_name = "teishi", .latch_verb = "freezes"},
    [MB_PADLOCK] = {.tkl_node_name = "notHavePadlock", .clear_verb = "opens"},
    [MB_FLAME] = {.tkl_node_name = "bigFire", .clear_verb = "puts out"},
    [MB_ONEWAY_LEFT] = {.target_noun = "gate"},
    [MB_ONEWAY_RIGHT] = {.target_noun = "gate"},
    [MB_MIRROR] = {.tkl_node_name = "reverseAll"},
    [MB_UFO] = {.tkl_node_name = "UFO"},
};

kind_text mbi_get_kind_text(mb_kind kind) {
    const kind_text text = mb_kind_about(kind) ? OVERRIDES[kind] : (kind_text){};
    const char *name = mb_kind_name(kind);
    return (kind_text){.tkl_node_name = text.tkl_node_name ? text.tkl_node_name : name,
                       .target_noun = text.target_noun ? text.target_noun : name,
                       .clear_verb = text.clear_verb ? text.clear_verb : "breaks",
                       .latch_verb = text.latch_verb ? text.latch_verb : "latches on"};
}
