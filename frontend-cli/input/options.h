/* Command-line parsing and validation. */
#ifndef FRONTEND_CLI_INPUT_OPTIONS_H
#define FRONTEND_CLI_INPUT_OPTIONS_H

#include "frontend-cli/output/report.h"
#include "os/path.h"

#include <stdint.h>

/* The help text lists the options in this order. */
typedef enum option_id {
    OPTION_SEED,
    OPTION_THROWS,
    OPTION_WITH,
    OPTION_COUNT,
    OPTION_TICK,
    OPTION_LEVEL,
    OPTION_LEVELS,
    OPTION_FROM,
    OPTION_TRACE,
    OPTION_UPDATE,
    OPTION_SCORE,
    OPTION_OUTPUT,
    OPTION_SECONDS,
    OPTION_STATES,
    OPTION_MEMORY,
    OPTION_JOBS,
    OPTION_STRICT,
    OPTION_QUIET,
    OPTION_FORMAT,
    OPTION_JSON,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_ID_COUNT
} option_id;

typedef struct cli_options {
    const char *command; /* command name; nullptr if the command line has none */
    path_list paths;
    const char *values[OPTION_ID_COUNT]; /* the raw argument; nullptr if absent, "" for a flag */
    uint64_t numbers[OPTION_ID_COUNT];   /* the parsed value of an integer option, otherwise 0 */
    /* The index in `arguments` of the unknown long option that stopped parsing, or 0. */
    int unknown_option_index;
    double seconds;
    uint32_t kind_mask; /* bit `1 << kind` is set for each kind in --with */
    report_format format;
} cli_options;

/* Returns false after printing an error, or after setting unknown_option_index. */
bool options_parse(cli_options *options, int argument_count, char **arguments);
/* Returns false after printing an error. `option_mask` has bit `1 << id` for each accepted option.
 */
bool options_validate(const cli_options *options, uint32_t option_mask);
/* Prints an error for the unknown option `argument`, suggesting the nearest in `option_mask`. */
void options_print_unknown(const char *argument, uint32_t option_mask);
void options_print_help(uint32_t option_mask);

#endif
