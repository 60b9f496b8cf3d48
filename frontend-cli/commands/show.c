#include "frontend-cli/commands/commands.h"
#include "frontend-cli/input/playback.h"
#include "frontend-cli/output/serialize.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

enum {
    BLOCK_SLOTS = 24, /* slots per line; keeps a line within 80 columns */
    CELL_CAPACITY = 4,
    LABEL_COLUMNS = 6,
    MAX_CELLS = MB_MAX_OBJECTS + 2 /* the objects, the player and the flying UFO */
};

typedef struct text_map_cell {
    char text[CELL_CAPACITY];
    int slot;
    int row; /* distance in rows from the strip; above 0 only if the slot has several cells */
} text_map_cell;

typedef struct text_map {
    text_map_cell cells[MAX_CELLS];
    int cell_count;
    int slot_row_counts[MB_SLOTS];
    bool is_covered[MB_SLOTS];
    text_buffer legend[MB_KIND_COUNT];
} text_map;

static void add_cell(text_map *map, int slot, const char *symbol, bool ghost) {
    text_map_cell *cell = &map->cells[map->cell_count++];
    snprintf(cell->text, sizeof cell->text, "%.2s%s", symbol, ghost ? "?" : "");
    cell->slot = slot;
    cell->row = map->slot_row_counts[slot]++;
}

/* Stores the first two letters of the name of `kind`, in upper case for an obstacle. */
static void format_kind_symbol(mb_kind kind, char symbol[CELL_CAPACITY]) {
    const char *name = kind == MB_ONEWAY_LEFT    ? "<<"
                       : kind == MB_ONEWAY_RIGHT ? ">>"
                                                 : mb_kind_name(kind);
    for (int i = 0; i < 2; i++) {
        symbol[i] = (char)(mb_kind_about(kind)->is_item ? name[i] : toupper(name[i]));
    }
    symbol[2] = '\0';
}

/* Adds a cell and a legend entry. Returns the legend line of `kind`, for appending details. */
static text_buffer *add_object(text_map *map, mb_kind kind, int slot, bool ghost, bool solid) {
    char symbol[CELL_CAPACITY];
    format_kind_symbol(kind, symbol);
    add_cell(map, slot, symbol, ghost && !solid);
    text_buffer *line = &map->legend[kind];
    if (line->length == 0) {
        text_buffer_append_format(line, "%s %s at %d", symbol, mb_kind_name(kind), slot);
    } else {
        text_buffer_append_format(line, ", %d", slot);
    }
    if (ghost) {
        text_buffer_append_string(line, solid ? " (ghost, solid now)" : " (ghost)");
    }
    return line;
}

static void add_obstacle(text_map *map, const mb_obstacle *obstacle) {
    text_buffer *line =
        add_object(map, obstacle->kind, obstacle->slot, obstacle->ghost, obstacle->solid);
    if (obstacle->kind == MB_FLAME) {
        text_buffer_append_format(line, " (%d %s)", obstacle->lives,
                                  obstacle->lives == 1 ? "life" : "lives");
    } else if (obstacle->kind == MB_WALL) {
        text_buffer_append_format(line, " (%s, raised %d)", mb_kind_name(obstacle->latched),
                                  obstacle->height);
    } else if (obstacle->kind == MB_UFO) {
        text_buffer_append_string(line, " (its pad)");
    }
    int radius = mb_kind_about(obstacle->kind)->cover_radius;
    for (int offset = -radius; offset <= radius; offset++) {
        map->is_covered[(obstacle->slot + offset + MB_SLOTS) % MB_SLOTS] = true;
    }
}

static void build_text_map(text_map *map, const mb_level *level, const mb_state *state) {
    for (int i = 0; i < level->obstacle_count; i++) {
        mb_obstacle obstacle = mb_state_obstacle(level, state, i);
        if (!obstacle.gone) {
            add_obstacle(map, &obstacle);
        }
    }
    for (int i = 0; i < level->item_count; i++) {
        mb_item item = mb_state_item(level, state, i);
        if (item.place != MB_HELD && item.place != MB_GONE) {
            text_buffer *line = add_object(map, item.kind, item.slot, item.ghost, item.solid);
            text_buffer_append_string(line, item.place == MB_RESTING ? "" : " (on its way there)");
        }
    }
    add_cell(map, mb_state_man(level, state).slot, "@", false);
    mb_ufo ufo = mb_state_ufo(level, state);
    if (ufo.present && state->tick > 0) {
        add_cell(map, mb_slot_at(ufo.position), ufo.beam ? "/\\" : "()", false);
    }
}

static const char *get_cell_text(const text_map *map, int slot, int row) {
    for (int i = 0; i < map->cell_count; i++) {
        if (map->cells[i].slot == slot && map->cells[i].row == row) {
            return map->cells[i].text;
        }
    }
    return row > 0 ? "" : map->is_covered[slot] ? "==" : ".";
}

/* Draws the slot numbers if `row` is MB_NONE. */
static void draw_row(file_report *report, const text_map *map, int first_slot, int row) {
    const char *side = mb_slot_side(first_slot) == MB_FRONT ? "front" : "back";
    text_buffer line = {};
    text_buffer_append_format(&line, "%-*s", LABEL_COLUMNS, row == 0 ? side : "");
    for (int slot = first_slot; slot < first_slot + BLOCK_SLOTS; slot++) {
        if (row == MB_NONE) {
            text_buffer_append_format(&line, "%-*d", CELL_CAPACITY - 1, slot);
        } else {
            text_buffer_append_format(&line, "%-*s", CELL_CAPACITY - 1,
                                      get_cell_text(map, slot, row));
        }
    }
    int length = (int)line.length;
    while (length > 0 && line.bytes[length - 1] == ' ') {
        length--;
    }
    report_add_line(report, "%.*s", length, text_buffer_get_string(&line));
    text_buffer_free(&line);
}

static int count_rows(const text_map *map, int first_slot) {
    int row_count = 1;
    for (int slot = first_slot; slot < first_slot + BLOCK_SLOTS; slot++) {
        row_count = map->slot_row_counts[slot] > row_count ? map->slot_row_counts[slot] : row_count;
    }
    return row_count;
}

static void draw_block(file_report *report, const text_map *map, int front) {
    int back = mb_slot_beneath(front);
    report_add_line(report, "%s", "");
    draw_row(report, map, front, MB_NONE);
    for (int row = count_rows(map, front) - 1; row >= 0; row--) {
        draw_row(report, map, front, row);
    }
    for (int row = 0; row < count_rows(map, back); row++) {
        draw_row(report, map, back, row);
    }
    draw_row(report, map, back, MB_NONE);
}

static void draw_legend(file_report *report, text_map *map, const mb_level *level,
                        const mb_state *state) {
    report_add_line(report, "%s", "");
    report_add_line(report, "@  the man %s", format_player_state(level, state).text);
    for (int kind = 0; kind < MB_KIND_COUNT; kind++) {
        if (map->legend[kind].length) {
            report_add_line(report, "%s", map->legend[kind].bytes);
        }
        text_buffer_free(&map->legend[kind]);
    }
    mb_ufo ufo = mb_state_ufo(level, state);
    if (ufo.present && state->tick > 0) {
        report_add_line(report, "%s the UFO over %d, beam %s", ufo.beam ? "/\\" : "()",
                        mb_slot_at(ufo.position), ufo.beam ? "on" : "off");
    }
    if (mb_state_switch_left(state)) {
        report_add_line(report, "   the switch is on for %d more ticks",
                        mb_state_switch_left(state));
    }
    report_add_line(report, "== a covered slot; the front holds %d of %d, the back %d of %d",
                    mb_state_load(level, state, MB_FRONT), level->capacity,
                    mb_state_load(level, state, MB_BACK), level->capacity);
}

static mb_state simulate_to_tick(const input_file *file, const mb_level *level, int64_t tick) {
    mb_state state;
    mb_state_start(level, &state);
    if (file->replay.inputs) {
        size_t count = file->replay.input_count;
        mb_play(level, &state, file->replay.inputs, (size_t)tick < count ? (size_t)tick : count);
    } else {
        mb_step_many(level, &state, &(mb_input){}, 1, (int32_t)tick, nullptr);
    }
    return state;
}

static void report_text_map(file_report *report, const cli_options *options, const input_file *file,
                            const input_file *level_file) {
    int64_t tick = (int64_t)options->numbers[OPTION_TICK];
    const mb_level *level = &level_file->level;
    mb_state state = simulate_to_tick(file, level, tick);
    serialize_state(report->json, level, &state);
    warn_if_level_differs(report, file, level_file);
    if (state.tick < tick) {
        report_add_warning(report, "play ends after %" PRId64 " ticks, so that is what is shown",
                           state.tick);
    }
    const char *name = mb_description_name(&level_file->replay.description, nullptr);
    report_add_line(report, "%s: tick %" PRId64 ", %d throw%s%s", *name ? name : report->path,
                    state.tick, state.throws, get_plural_suffix(state.throws),
                    state.won ? ", won" : "");
    text_map map = {};
    build_text_map(&map, level, &state);
    draw_block(report, &map, 0);
    draw_block(report, &map, MB_BACK_LAST_SLOT + 1);
    draw_legend(report, &map, level, &state);
}

exit_status run_show_command(const cli_options *options) {
    return run_with_replay_and_level(
        options, options->values[OPTION_LEVEL] ? REQUIRE_INPUTS : REQUIRE_NOTHING, report_text_map);
}
