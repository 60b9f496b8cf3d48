#include "tests/frontend-cli/run_cli.h"

#include "base/text_buffer.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

static text_buffer output, errors;

int set_up_cli_test(void **fixture) {
    char *program = realpath(BUILD_DIR "/mobyrinth-cli", nullptr);
    bool ok = program && setenv("CLI", program, 1) == 0 && temp_directory_enter(fixture) == 0;
    free(program);
    if (!ok) {
        return -1;
    }
    write_test_file("level.ini", SAMPLE_LEVEL);
    write_test_file("log.replay", SAMPLE_INPUTS);
    const char replay_text[] = SAMPLE_LEVEL SAMPLE_INPUTS;
    static mb_replay replay;
    assert_true(mb_replay_read(&replay, replay_text, strlen(replay_text), nullptr));
    mb_text text = mb_replay_write(&replay.description, replay.inputs, replay.input_count);
    write_test_file("good.replay", text.bytes);
    mb_text_free(&text);
    mb_replay_free(&replay);
    return 0;
}

static void load_captured_output(text_buffer *buffer, const char *path) {
    text_buffer_clear(buffer);
    text_buffer_append_string(buffer, read_test_file(path));
}

const char *run_and_check_status(int status, const char *command, const char *file, int line) {
    text_buffer script = {};
    /* Sanitizers exit with 1 by default, which would be mistaken for STATUS_NO. */
    text_buffer_append_format(&script,
                              "export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99; "
                              "export XDG_DATA_HOME=\"$PWD/data-home\"; "
                              "cli() { \"$CLI\" \"$@\"; }; { %s\n} >.out 2>.err </dev/null",
                              command);
    int actual = system(script.bytes);
    text_buffer_free(&script);
    load_captured_output(&output, ".out");
    load_captured_output(&errors, ".err");
    if (!WIFEXITED(actual) || WEXITSTATUS(actual) != status) {
        print_error("%s\nexited with %d, not %d:\n%s%s", command, WEXITSTATUS(actual), status,
                    output.bytes, errors.bytes);
        _fail(file, line);
    }
    return output.bytes;
}

const char *get_last_stdout(void) {
    return output.bytes;
}

const char *get_last_stderr(void) {
    return errors.bytes;
}

const char *get_json_field(int line, const char *key) {
    static char *field_text;
    assert_true(utf8_is_valid_text(output.bytes, output.length));
    const char *start = output.bytes;
    for (; line > 0 && *start; line--) {
        start += strcspn(start, "\n") + 1;
    }
    cJSON *object = cJSON_ParseWithLength(start, strcspn(start, "\n"));
    cJSON_free(field_text);
    field_text = cJSON_PrintUnformatted(cJSON_GetObjectItemCaseSensitive(object, key));
    cJSON_Delete(object);
    return field_text;
}

void check_field(const char *actual, const char *expected, const char *file, int line) {
    if (!actual || strcmp(actual, expected) != 0) {
        print_error("actual %s, expected %s, in:\n%s", actual ? actual : "no field", expected,
                    output.bytes);
        _fail(file, line);
    }
}
