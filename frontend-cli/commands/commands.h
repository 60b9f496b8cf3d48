/* The command entry points. main has validated the option set and the path count in `options`. */
#ifndef FRONTEND_CLI_COMMANDS_COMMANDS_H
#define FRONTEND_CLI_COMMANDS_COMMANDS_H

#include "frontend-cli/input/options.h"

exit_status run_check_command(const cli_options *options);
exit_status run_show_command(const cli_options *options);
exit_status run_replay_command(const cli_options *options);
exit_status run_verify_command(const cli_options *options);
exit_status run_solve_command(const cli_options *options);
exit_status run_generate_command(const cli_options *options);
exit_status run_share_command(const cli_options *options);
exit_status run_import_command(const cli_options *options);

#endif
