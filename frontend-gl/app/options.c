#include "frontend-gl/app/options.h"

#include "frontend-gl/app/console.h"
#include "frontend-gl/profile/settings.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

enum { MAX_BENCH_FRAMES = 100'000 };

static const char HELP[] =
    "Usage: mobyrinth [OPTION...] [LEVEL | REPLAY | DIRECTORY]\n"
    "Opens the title screen, plays a level, shows a replay, or opens a directory as a pack.\n"
    "\n"
    "  --record FILE         write the run as a replay, also when it is quit half-way\n"
    "  --edit                open the level in the editor\n"
    "  --seed N [--throws K] play the endless puzzle with that seed and par\n"
    "  --size WxH            the window's size for this run\n"
    "  --quality Q           low, medium or high, for this run\n"
    "  --lang CODE           en, ja or an added language, for this run\n"
    "  --without EFFECT,...  leave out shadows, bloom, outline, rim, ibl, sky, lights, fog,\n"
    "                        normalmaps, translucent or hud\n"
    "  --screenshot OUT.png [--tick N]\n"
    "                        draw that tick of play and exit; needs no display\n"
    "  --bench [--frames N]  time frames spread over a replay and print JSON; needs no display\n"
    "  --trace               print each change of screen, focus and position\n"
    "  --help, --version\n"
    "\n"
    "Exit status: 0 success, 1 failure, 2 bad input or usage, 3 no display.\n";

static const struct option OPTIONS[] = {{"record", required_argument, nullptr, 'r'},
                                        {"edit", no_argument, nullptr, 'e'},
                                        {"seed", required_argument, nullptr, 'S'},
                                        {"throws", required_argument, nullptr, 'K'},
                                        {"size", required_argument, nullptr, 's'},
                                        {"quality", required_argument, nullptr, 'q'},
                                        {"lang", required_argument, nullptr, 'l'},
                                        {"without", required_argument, nullptr, 'w'},
                                        {"screenshot", required_argument, nullptr, 'o'},
                                        {"tick", required_argument, nullptr, 't'},
                                        {"bench", no_argument, nullptr, 'b'},
                                        {"frames", required_argument, nullptr, 'f'},
                                        {"trace", no_argument, nullptr, 'T'},
                                        {"help", no_argument, nullptr, 'h'},
                                        {"version", no_argument, nullptr, 'v'},
                                        {nullptr, 0, nullptr, 0}};

/* Returns false, for the caller to return. */
static bool report_usage_error(const char *message) {
    console_print_error(FORMAT("mobyrinth: %s", message));
    return false;
}

static bool parse_integer(const char *option, const char *text, int64_t min, int64_t max,
                          int64_t *number) {
    return string_view_parse_integer(string_view_from_string(text), min, max, number) ||
           report_usage_error(FORMAT("%s takes a whole number from %lld to %lld, not \"%s\"",
                                     option, (long long)min, (long long)max, text));
}

static bool parse_count(const char *option, const char *text, int max, int *count) {
    int64_t number = 0;
    bool is_valid = parse_integer(option, text, 1, max, &number);
    *count = (int)number;
    return is_valid;
}

static bool parse_dimension(string_view digits, setting dimension, int *pixels) {
    int64_t number = 0;
    bool is_valid = string_view_parse_integer(digits, SETTINGS[dimension].min,
                                              SETTINGS[dimension].max, &number);
    *pixels = (int)number;
    return is_valid;
}

static bool parse_size(game_options *options, const char *text) {
    size_t separator_index = strcspn(text, "xX");
    return (text[separator_index] &&
            parse_dimension((string_view){text, separator_index}, SETTING_WIDTH, &options->width) &&
            parse_dimension(string_view_from_string(text + separator_index + 1), SETTING_HEIGHT,
                            &options->height)) ||
           report_usage_error(FORMAT("--size takes WIDTHxHEIGHT, from %dx%d to %dx%d, not \"%s\"",
                                     SETTINGS[SETTING_WIDTH].min, SETTINGS[SETTING_HEIGHT].min,
                                     SETTINGS[SETTING_WIDTH].max, SETTINGS[SETTING_HEIGHT].max,
                                     text));
}

static bool parse_option(game_options *options, int option_code, const char *text) {
    error_info error;
    switch (option_code) {
    case 'e':
        return options->edit = true;
    case 'b':
        return options->bench = true;
    case 'T':
        return options->trace = true;
    case 'r':
        options->record = text;
        return true;
    case 'l':
        options->language = text;
        return true;
    case 'o':
        options->screenshot = text;
        return true;
    case 'S':
        options->has_seed = true;
        return parse_integer("--seed", text, 0, OPTIONS_MAX_SEED, &options->seed);
    case 'K':
        return parse_count("--throws", text, MB_GENERATOR_MAX_THROWS, &options->throws);
    case 't':
        return parse_integer("--tick", text, 0, MB_MAX_REPLAY_TICKS, &options->tick);
    case 'f':
        return parse_count("--frames", text, MAX_BENCH_FRAMES, &options->frames);
    case 's':
        return parse_size(options, text);
    case 'q':
        options->has_quality = true;
        return render_quality_parse(text, &options->quality) ||
               report_usage_error(FORMAT("--quality takes low, medium or high, not \"%s\"", text));
    case 'w':
        return render_effects_parse(text, &options->without, &error) ||
               report_usage_error(error_format_english(&error).text);
    default:
        return report_usage_error("try --help");
    }
}

static bool check_option_conflicts(const game_options *options) {
    const struct {
        bool is_violated;
        const char *message;
    } rules[] = {
        {options->tick && !options->screenshot, "--tick goes with --screenshot"},
        {options->frames && !options->bench, "--frames goes with --bench"},
        {options->throws && !options->has_seed, "--throws goes with --seed"},
        {options->screenshot && options->bench, "choose one of --screenshot and --bench"},
        {options->record && options_is_headless(options), "--record needs a run in a window"},
        {options->has_seed && (options->path || options->edit || options_is_headless(options)),
         "--seed goes with no file, --edit, --screenshot or --bench"},
    };
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++) {
        if (rules[i].is_violated) {
            return report_usage_error(rules[i].message);
        }
    }
    return true;
}

bool options_parse(game_options *options, int argc, char **argv, exit_status *status) {
    *options = (game_options){};
    *status = STATUS_BAD_INPUT;
    for (int option_code = 0;
         (option_code = getopt_long(argc, argv, "h", OPTIONS, nullptr)) != -1;) {
        if (option_code == 'h' || option_code == 'v') {
            fputs(option_code == 'h' ? HELP : "mobyrinth " MB_VERSION "\n", stdout);
            *status = STATUS_OK;
            return false;
        }
        if (!parse_option(options, option_code, optarg)) {
            return false;
        }
    }
    if (argc - optind > 1) {
        return report_usage_error("give one level, replay or directory");
    }
    options->path = optind < argc ? argv[optind] : nullptr;
    return check_option_conflicts(options);
}

bool options_is_headless(const game_options *options) {
    return options->screenshot || options->bench;
}
