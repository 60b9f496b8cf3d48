/* Converts an input log to a list of plan steps. */
#include "core/solver/moves/moves.h"

typedef struct plan_builder {
    mb_plan_step *steps;
    size_t capacity, count;
    mb_plan_step overflow_step;  /* receives the steps beyond `capacity` */
    mb_plan_step *airborne_step; /* the step whose item has not landed yet */
    size_t first_open_step;      /* steps from this index on end when the player is next free */
    int64_t tick, last_end;
} plan_builder;

static mb_plan_step *add_step(plan_builder *builder, mb_deed deed, const mb_event *event,
                              int slot) {
    mb_plan_step *step = builder->count < builder->capacity ? &builder->steps[builder->count]
                                                            : &builder->overflow_step;
    builder->count++;
    *step = (mb_plan_step){.deed = deed,
                           .kind = event->kind,
                           .item = event->item,
                           .slot = slot,
                           .tick = builder->tick,
                           .end_tick = builder->tick + 1};
    return step;
}

static void end_flight(plan_builder *builder, const mb_event *event) {
    if (builder->airborne_step) {
        builder->airborne_step->has_outcome = true;
        builder->airborne_step->outcome = *event;
        builder->airborne_step->kind =
            builder->airborne_step->item == MB_NONE ? event->kind : builder->airborne_step->kind;
        builder->airborne_step->item = event->item;
    }
    builder->airborne_step = nullptr;
}

static void add_event_step(plan_builder *builder, const mb_event *event, int player_slot,
                           bool was_idle) {
    switch (event->type) {
    case MB_EVENT_LIFT:
        add_step(builder, MB_DEED_LIFT, event, event->slot);
        break;
    case MB_EVENT_THROW:
        builder->airborne_step = add_step(builder, MB_DEED_THROW, event, event->slot);
        break;
    case MB_EVENT_BOUNCE:
        (builder->airborne_step ? builder->airborne_step : &builder->overflow_step)->bounced = true;
        break;
    case MB_EVENT_DROP:
    case MB_EVENT_REPEL:
        builder->airborne_step = builder->airborne_step
                                     ? builder->airborne_step
                                     : add_step(builder, MB_DEED_DROP, event, player_slot);
        break;
    case MB_EVENT_SWITCH_ON:
        add_step(builder, MB_DEED_PRESS, event, event->target_slot);
        break;
    case MB_EVENT_SWITCH_OFF:
        if (was_idle) {
            add_step(builder, MB_DEED_WAIT, event, player_slot)->tick = builder->last_end;
        }
        break;
    case MB_EVENT_MIRROR:
        add_step(builder, MB_DEED_MIRROR, event, event->target_slot);
        break;
    case MB_EVENT_BURN:
        add_step(builder, MB_DEED_BURN, event, event->target_slot);
        break;
    case MB_EVENT_CAPTURE:
        builder->airborne_step = add_step(builder, MB_DEED_RIDE, event, event->slot);
        break;
    case MB_EVENT_WIN:
        add_step(builder, MB_DEED_WIN, event, event->target_slot);
        break;
    default:
        break;
    }
    if (is_outcome_event(event->type)) {
        end_flight(builder, event);
    }
}

size_t mb_plan_of(const mb_level *level, const mb_state *from, const mb_input *inputs, size_t count,
                  mb_plan_step *steps, size_t capacity) {
    plan_builder builder = {.steps = steps, .capacity = capacity};
    mb_state state;
    if (from) {
        state = *from;
    } else {
        mb_state_start(level, &state);
    }
    bool was_free = mb_state_man(level, &state).activity == MB_FREE;
    for (size_t i = 0; i < count && !state.won; i++) {
        mb_events events;
        mb_step(level, &state, inputs[i], &events);
        const mb_man player = mb_state_man(level, &state);
        builder.tick = (int64_t)i;
        for (int e = 0; e < events.count; e++) {
            add_event_step(&builder, &events.list[e], player.slot, was_free && player.stride == 0);
        }
        was_free = player.activity == MB_FREE;
        if (was_free || state.won) {
            for (; builder.first_open_step < builder.count; builder.first_open_step++) {
                builder.last_end = builder.tick + 1;
                (builder.first_open_step < capacity ? &steps[builder.first_open_step]
                                                    : &builder.overflow_step)
                    ->end_tick = builder.last_end;
            }
            builder.airborne_step = nullptr;
        }
    }
    return builder.count;
}
