/* The particle effects that a kind_descriptor can name as its impact_effect. */
#ifndef SCENE_EVENT_EFFECTS_H
#define SCENE_EVENT_EFFECTS_H

typedef struct event_effect event_effect;

extern const event_effect DOUSE_EFFECT, SMASH_EFFECT, UNLOCK_EFFECT, START_EFFECT, FREEZE_EFFECT;

#endif
