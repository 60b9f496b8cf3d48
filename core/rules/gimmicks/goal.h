/* The goal. step.c tests for contact with it, because a win ends the tick early. */
#ifndef CORE_RULES_GIMMICKS_GOAL_H
#define CORE_RULES_GIMMICKS_GOAL_H

#include "core/rules/gimmicks/gimmick.h"

static const gimmick_descriptor goal_gimmick = {.ignores_spacing = true, .trigger = TRIGGER_BODY};

#endif
