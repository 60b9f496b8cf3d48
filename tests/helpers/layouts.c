#include "tests/helpers/layouts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool has_keyword_prefix(const char *text, const char *keyword) {
    const size_t length = strlen(keyword);
    return strncmp(text, keyword, length) == 0 && text[length] == ' ';
}

static mb_kind parse_kind(const char *text) {
    for (mb_kind kind = 0; kind < MB_KIND_COUNT; kind++) {
        if (has_keyword_prefix(text, mb_kind_name(kind))) {
            return kind;
        }
    }
    fprintf(stderr, "unknown kind: %s\n", text);
    abort();
}

static void read_clause(mb_layout *layout, const char *text) {
    const bool ghost = has_keyword_prefix(text, "ghost");
    text = ghost ? strchr(text, ' ') + 1 : text;
    int32_t *setting = has_keyword_prefix(text, "start")      ? &layout->start
                       : has_keyword_prefix(text, "capacity") ? &layout->capacity
                       : has_keyword_prefix(text, "seconds")  ? &layout->switch_seconds
                                                              : nullptr;
    for (char *rest = strchr(text, ' '); rest && *rest == ' ';) {
        const int number = (int)strtol(rest, &rest, 10);
        if (setting) {
            *setting = number;
        } else {
            mb_layout_add(layout, parse_kind(text), number, ghost);
        }
    }
}

mb_layout parse_test_layout(const char *layout_text) {
    mb_layout layout = {};
    for (const char *clause = layout_text; clause; clause = strchr(clause, ',')) {
        clause += strspn(clause, ", ");
        read_clause(&layout, clause);
    }
    return layout;
}

mb_level make_test_level(const mb_layout *layout) {
    mb_level level;
    mb_error error;
    if (!mb_level_init(&level, layout, &error)) {
        fprintf(stderr, "error %d at object %d of:\n", (int)error.code, (int)error.object);
        print_test_layout(layout);
        abort();
    }
    return level;
}

mb_level parse_test_level(const char *layout_text) {
    const mb_layout layout = parse_test_layout(layout_text);
    return make_test_level(&layout);
}

void print_test_layout(const mb_layout *layout) {
    fprintf(stderr, "start %d, capacity %d, seconds %d", (int)layout->start, (int)layout->capacity,
            (int)layout->switch_seconds);
    for (int i = 0; i < layout->object_count; i++) {
        const mb_object *object = &layout->objects[i];
        fprintf(stderr, ", %s%s %d", object->ghost ? "ghost " : "", mb_kind_name(object->kind),
                (int)object->slot);
    }
    fputc('\n', stderr);
}
