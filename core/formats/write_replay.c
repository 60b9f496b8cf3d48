/* Writes replays. A recorded replay starts with [replay] and ends with the `end` line of [inputs],
 * so the reader rejects a file that is truncated at any point. */
#include "base/ini_patch.h"
#include "core/formats/parser.h"
#include "core/formats/share_code.h"
#include "core/formats/writer.h"

#include <inttypes.h>

enum {
    CHECK_INTERVAL_TICKS = MB_TICKS_PER_SECOND,
    CHECKED_EVENTS = 1U << MB_EVENT_LIFT | 1U << MB_EVENT_BOUNCE | 1U << MB_EVENT_REST |
                     1U << MB_EVENT_DROP | 1U << MB_EVENT_REPEL | 1U << MB_EVENT_KEEP |
                     1U << MB_EVENT_CANCEL | 1U << MB_EVENT_HIT | 1U << MB_EVENT_CLEAR |
                     1U << MB_EVENT_LATCH | 1U << MB_EVENT_TURN | 1U << MB_EVENT_WIN
};

/* The lines of [replay] and of [checks], without their headings. */
typedef struct replay_writer {
    text_buffer outcome, checks;
    int64_t ticks;
} replay_writer;

static void write_outcome(text_buffer *file, const mb_level *level, const mb_state *state) {
    ini_write_number(file, mbi_replay_keys[REPLAY_FORMAT], FORMAT_VERSION);
    ini_write_number(file, mbi_replay_keys[REPLAY_RULES], MB_RULES_VERSION);
    text_buffer_append_format(file, "%s = %0*" PRIx64 "\n", mbi_replay_keys[REPLAY_LEVEL],
                              HASH_DIGITS, level->hash);
    ini_write_text(file, mbi_replay_keys[REPLAY_RESULT], mbi_result_names[state->won]);
    ini_write_number(file, mbi_replay_keys[REPLAY_TICKS], state->tick);
    ini_write_number(file, mbi_replay_keys[REPLAY_THROWS], state->throws);
}

static bool simulate_replay(replay_writer *writer, const mb_layout *layout, const mb_input *inputs,
                            size_t count) {
    mb_level level;
    if (!mb_level_init(&level, layout, nullptr)) {
        return false;
    }
    mb_state state;
    mb_state_start(&level, &state);
    do {
        int64_t end = (state.tick / CHECK_INTERVAL_TICKS + 1) * CHECK_INTERVAL_TICKS;
        end = end < (int64_t)count ? end : (int64_t)count;
        uint32_t event_mask = mb_replay_advance(&level, &state, inputs, end, nullptr);
        if (state.tick == end || (event_mask & CHECKED_EVENTS)) {
            text_buffer_append_format(&writer->checks, "%" PRId64 " = %0*" PRIx64 "\n", state.tick,
                                      HASH_DIGITS, mb_state_hash(&level, &state));
        }
    } while (!state.won && state.tick < (int64_t)count && state.tick <= MB_MAX_REPLAY_TICKS);
    write_outcome(&writer->outcome, &level, &state);
    writer->ticks = state.tick;
    return state.tick <= MB_MAX_REPLAY_TICKS && !writer->outcome.failed && !writer->checks.failed;
}

static mb_text finish_replay_text(text_buffer *file, replay_writer *writer) {
    text_buffer_free(&writer->outcome);
    text_buffer_free(&writer->checks);
    return mbi_finish_text(file, MB_MAX_REPLAY_BYTES);
}

static void write_inputs(text_buffer *file, const mb_input *inputs, int64_t count) {
    ini_write_section(file, mbi_section_names[SECTION_INPUTS]);
    mb_input held = 0;
    for (int64_t tick = 0; tick < count; tick++) {
        mb_input input = inputs[tick] & MB_INPUT_ALL;
        if (input == held) {
            continue;
        }
        text_buffer_append_format(file, "%" PRId64 " =", tick);
        for (unsigned remaining = input; remaining; remaining &= remaining - 1) {
            text_buffer_append_string(file, " ");
            text_buffer_append_string(file, mbi_input_keywords[__builtin_ctz(remaining)]);
        }
        text_buffer_append_string(file, "\n");
        held = input & HELD_BUTTONS;
    }
    text_buffer_append_format(file, "%" PRId64 " = %s\n", count, mbi_input_keywords[BUTTON_COUNT]);
}

static void write_lines(text_buffer *file, section section_id, const text_buffer *lines) {
    ini_write_section(file, mbi_section_names[section_id]);
    text_buffer_append_string(file, text_buffer_get_string(lines));
}

mb_text mb_replay_write(const mb_description *description, const mb_input *inputs, size_t count) {
    replay_writer writer = {};
    text_buffer file = {.failed = !simulate_replay(&writer, &description->layout, inputs, count)};
    write_lines(&file, SECTION_REPLAY, &writer.outcome);
    mbi_write_level(&file, description);
    write_lines(&file, SECTION_CHECKS, &writer.checks);
    write_inputs(&file, inputs, writer.ticks);
    return finish_replay_text(&file, &writer);
}

typedef struct replay_rewriter {
    ini_patch text;
    /* The pending lines of [replay] and [checks]; cleared once written. */
    text_buffer *new_lines[SECTION_COUNT];
} replay_rewriter;

static void append_new_lines(replay_rewriter *rewriter, section section_id, bool needs_heading) {
    ini_patch_append_lines(&rewriter->text, needs_heading ? mbi_section_names[section_id] : nullptr,
                           rewriter->new_lines[section_id]);
    text_buffer_clear(rewriter->new_lines[section_id]);
}

static bool rewrite_entry(void *user, const ini_entry *entry) {
    replay_rewriter *rewriter = user;
    section section_id = mbi_find_section(entry->section);
    if (section_id == SECTION_NONE || !rewriter->new_lines[section_id]) {
        return true;
    }
    if (entry->key) {
        ini_patch_replace_value(&rewriter->text, entry, entry->value, &(text_buffer){});
    } else {
        ini_patch_copy_until(&rewriter->text, entry->next_line);
        append_new_lines(rewriter, section_id, false);
    }
    return true;
}

static text_buffer replace_recording(replay_writer *writer, const mb_text *old) {
    replay_rewriter rewriter = {
        .text = ini_patch_begin(old->bytes, old->length),
        .new_lines = {[SECTION_REPLAY] = &writer->outcome, [SECTION_CHECKS] = &writer->checks}};
    bool was_read = ini_read(old->bytes, old->length, rewrite_entry, &rewriter).status == INI_OK;
    rewriter.text.file.failed |= !was_read;
    ini_patch_copy_until(&rewriter.text, old->length);
    append_new_lines(&rewriter, SECTION_REPLAY, true);
    append_new_lines(&rewriter, SECTION_CHECKS, true);
    return rewriter.text.file;
}

static mb_text rewrite_share_code(const mb_description *description, string_view original) {
    mb_replay replay;
    if (!mb_replay_read(&replay, original.bytes, original.length, nullptr)) {
        return (mb_text){};
    }
    mb_text code = replay.inputs
                       ? mb_replay_write_code(description, replay.inputs, replay.input_count)
                       : (mb_text){};
    mb_replay_free(&replay);
    return code;
}

mb_text mb_replay_rewrite(const mb_description *description, const char *original, size_t length) {
    if (mbi_has_share_code((string_view){original, length})) {
        return rewrite_share_code(description, (string_view){original, length});
    }
    level_parser file;
    mb_replay replay;
    mb_error error;
    replay_writer writer = {};
    text_buffer text = {.failed = true};
    if (mbi_read_text_file(&file, &replay, original, length, &error) && replay.inputs &&
        simulate_replay(&writer, &description->layout, replay.inputs, replay.input_count)) {
        mb_text with_level = mb_description_rewrite(description, original, length);
        if (with_level.bytes) {
            text = replace_recording(&writer, &with_level);
        }
        mb_text_free(&with_level);
    }
    mb_replay_free(&replay);
    return finish_replay_text(&text, &writer);
}
