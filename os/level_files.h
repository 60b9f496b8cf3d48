/* File names of levels and replays, and the guard that keeps a replay from overwriting other data.
 */
#ifndef OS_LEVEL_FILES_H
#define OS_LEVEL_FILES_H

#define REPLAY_SUFFIX ".replay"
/* The nullptr-terminated `suffixes` argument that lists level files. */
extern const char *const LEVEL_SUFFIXES[];

/* Returns true if writing to `path` would replace no data, or only a valid replay. The decision
 * depends on the content that `path` leads to, through any links, and never on the name. */
bool replay_can_replace_file(const char *path);

#endif
