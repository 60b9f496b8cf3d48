/* Runs at build time. Prints the C table of contact ranges for each kind on each slot. */
#include <stdio.h>

#include "mobyrinth.h"

static mb_box player_boxes[MB_TRACK_UNITS];

/* Returns the last offset from `centre`, in `direction`, at which the player touches `body`.
 * Scanning outwards excludes any contact from the reverse face of the strip. */
static int find_last_contact(const mb_box *body, int centre, int direction) {
    int offset = 0;
    while (mb_boxes_touch(body, &player_boxes[mb_position_wrap(centre + offset + direction)])) {
        offset += direction;
    }
    return offset;
}

static mb_reach compute_reach(const mb_track *track, mb_size size, int centre) {
    if (size.along == 0) {
        return (mb_reach){1, -1};
    }
    const mb_pose pose = mb_track_pose(track, centre);
    const mb_box body = mb_box_on(&pose, size);
    return (mb_reach){(int16_t)find_last_contact(&body, centre, -1),
                      (int16_t)find_last_contact(&body, centre, 1)};
}

int main(void) {
    static mb_track track;
    mb_track_init(&track);
    for (int position = 0; position < MB_TRACK_UNITS; position++) {
        const mb_pose pose = mb_track_pose(&track, position);
        player_boxes[position] = mb_box_on(&pose, mb_man_size());
    }
    puts("#include \"core/rules/kinds.h\"\n");
    int max_offset = 0;
    puts("const mb_reach mbi_reach[MB_KIND_COUNT][MB_SLOTS] = {");
    for (mb_kind kind = 0; kind < MB_KIND_COUNT; kind++) {
        printf("/* %s */ {", mb_kind_name(kind));
        for (int slot = 0; slot < MB_SLOTS; slot++) {
            const mb_reach reach =
                compute_reach(&track, mb_kind_about(kind)->size, slot * MB_SLOT_UNITS);
            printf("{%d,%d},", reach.first, reach.last);
            max_offset = reach.last > max_offset ? reach.last : max_offset;
            max_offset = -reach.first > max_offset ? -reach.first : max_offset;
        }
        puts("},");
    }
    puts("};");
    printf("static_assert(%d < REACH_LIMIT_UNITS, \"a collision box is too long\");\n", max_offset);
    return fflush(stdout) != 0;
}
