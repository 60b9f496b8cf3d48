#include "frontend-cli/input/path_matcher.h"

#include <stdlib.h>
#include <string.h>

string_view path_get_stem(const char *path) {
    const char *dot = strrchr(path_get_name(path), '.');
    return dot ? (string_view){path, (size_t)(dot - path)} : string_view_from_string(path);
}

/* Returns the byte at `offset` from the end of `path`, or 0 at a component boundary. */
static int get_byte_from_end(string_view path, size_t offset) {
    char byte = (char)(offset < path.length ? path.bytes[path.length - 1 - offset] : '/');
    return byte == '/' ? 0 : (unsigned char)byte;
}

/* Compares the paths from their last bytes. `common_count` receives the number of equal trailing
 * components. */
static int compare_reversed_paths(string_view first, string_view second, int *common_count) {
    *common_count = 0;
    for (size_t offset = 0; offset <= first.length || offset <= second.length; offset++) {
        int difference = get_byte_from_end(first, offset) - get_byte_from_end(second, offset);
        if (difference) {
            return difference;
        }
        *common_count += get_byte_from_end(first, offset) == 0;
    }
    return 0;
}

static int compare_stems(const void *first, const void *second) {
    int unused = 0;
    return compare_reversed_paths(*(const string_view *)first, *(const string_view *)second,
                                  &unused);
}

bool path_matcher_init(path_matcher *matcher, const path_list *files) {
    matcher->stems = calloc(files->count + 1, sizeof(string_view));
    if (!matcher->stems) {
        return false;
    }
    for (matcher->count = 0; matcher->count < files->count; matcher->count++) {
        matcher->stems[matcher->count] = path_get_stem(files->paths[matcher->count]);
    }
    qsort(matcher->stems, matcher->count, sizeof(string_view), compare_stems);
    return true;
}

void path_matcher_free(path_matcher *matcher) {
    free(matcher->stems);
    *matcher = (path_matcher){};
}

static int count_common_components(const path_matcher *matcher, size_t index, string_view stem) {
    int common_count = 0;
    if (index < matcher->count) {
        compare_reversed_paths(matcher->stems[index], stem, &common_count);
    }
    return common_count;
}

/* In `stems`, the best match is adjacent to the insertion point of `path`, and an equally good
 * match is adjacent to the best. */
path_match path_matcher_find_match(const path_matcher *matcher, const char *path) {
    string_view stem = path_get_stem(path);
    size_t position = 0;
    for (size_t high = matcher->count; position < high;) {
        size_t middle = (position + high) / 2;
        if (compare_stems(&matcher->stems[middle], &stem) < 0) {
            position = middle + 1;
        } else {
            high = middle;
        }
    }
    bool is_before = count_common_components(matcher, position - 1, stem) >
                     count_common_components(matcher, position, stem);
    size_t best = position - is_before;
    int common_count = count_common_components(matcher, best, stem);
    if (common_count == 0) {
        return (path_match){};
    }
    path_match match = {.path = matcher->stems[best].bytes};
    size_t neighbor =
        count_common_components(matcher, best - 1, stem) == common_count ? best - 1 : best + 1;
    if (count_common_components(matcher, neighbor, stem) == common_count) {
        match.ambiguous_path = matcher->stems[neighbor].bytes;
    }
    return match;
}
