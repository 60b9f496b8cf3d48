/* Calls the hooks of the gimmicks. Descriptors and hooks are defined in headers, and the macros
 * below expand their statement once per gimmick, so the compiler removes every check for a missing
 * hook and inlines the calls. */
#ifndef CORE_RULES_GIMMICKS_DISPATCH_H
#define CORE_RULES_GIMMICKS_DISPATCH_H

#include "core/rules/gimmicks/breakable.h"
#include "core/rules/gimmicks/flame.h"
#include "core/rules/gimmicks/gate.h"
#include "core/rules/gimmicks/goal.h"
#include "core/rules/gimmicks/mirror.h"
#include "core/rules/gimmicks/switch.h"
#include "core/rules/gimmicks/ufo.h"
#include "core/rules/gimmicks/wall.h"

#define GIMMICK_BLOCK(id, descriptor, ...)                                                         \
    {                                                                                              \
        [[maybe_unused]] const gimmick_id current_id = id;                                         \
        const gimmick_descriptor *const gimmick = &(descriptor);                                   \
        __VA_ARGS__                                                                                \
    }
#define GIMMICK_CASE(id, descriptor, ...)                                                          \
    case id:                                                                                       \
        GIMMICK_BLOCK(id, descriptor, __VA_ARGS__) break;

/* Runs the statement for each gimmick in order, with `gimmick` and `current_id` set. */
#define WITH_EACH_GIMMICK(...) FOR_EACH_GIMMICK(GIMMICK_BLOCK, __VA_ARGS__)
/* Runs the statement with `gimmick` set to the gimmick of `kind`; does nothing for an item. */
#define WITH_GIMMICK_OF(kind, ...)                                                                 \
    switch (mbi_kinds[kind].gimmick) {                                                             \
        FOR_EACH_GIMMICK(GIMMICK_CASE, __VA_ARGS__)                                                \
    default:                                                                                       \
        break;                                                                                     \
    }
/* Evaluates to the result of gimmick->hook with the given arguments, or to `fallback` if the hook
 * is missing. */
#define CALL_HOOK(hook, fallback, ...) (gimmick->hook ? gimmick->hook(__VA_ARGS__) : (fallback))
/* Calls gimmick->hook, which returns nothing, unless it is missing. */
#define RUN_HOOK(hook, ...) CALL_HOOK(hook, (void)0, __VA_ARGS__)

/* Returns the descriptor for `kind`, which is empty for an item. A hook called through the result
 * is an indirect call. */
static inline const gimmick_descriptor *get_gimmick(mb_kind kind) {
    static const gimmick_descriptor empty_gimmick = {};
    WITH_GIMMICK_OF(kind, return gimmick;)
    return &empty_gimmick;
}

static inline mb_kind get_obstacle_kind(const mb_level *level, const mb_state *state, int index) {
    const mb_kind kind = level->obstacles[index].kind;
    WITH_GIMMICK_OF(kind, return CALL_HOOK(get_kind, kind, state, index);)
    return kind;
}

static inline bool has_collision_hook(mb_kind kind) {
    WITH_GIMMICK_OF(kind, return gimmick->on_collision != nullptr;)
    return false;
}

#endif
