/** The directories of the game's in-memory file system. */

/** The first two must match web/platform/main.c. */
export const DATA_DIRECTORY = "/data";
export const USER_DIRECTORY = "/user";
/** Read-only copies of links and of dropped files. */
export const INCOMING_DIRECTORY = "/incoming";
/** Writable, but not stored. */
export const TEMPORARY_DIRECTORY = "/tmp";
