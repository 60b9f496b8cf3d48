/* The solver's explanation of an unsolvable position, in the player's language. */
#ifndef I18N_EXPLANATION_H
#define I18N_EXPLANATION_H

#include "frontend-gl/i18n/messages.h"

/* Returns one sentence, such as "The last hammer is behind the gate."; empty for MB_CAUSE_NONE. */
string_buffer localize_explanation(const string_table *strings, const mb_explanation *explanation);

#endif
