/* A hash set of file identities. */
#ifndef OS_FILE_ID_SET_H
#define OS_FILE_ID_SET_H

#include "os/file_status.h"

/* Initialize with {}. */
typedef struct file_id_set {
    struct file_id_bucket *buckets;
    size_t count, capacity;
} file_id_set;

/* Returns 0, EEXIST if `id` is already in `set`, or ENOMEM. */
int file_id_set_insert(file_id_set *set, file_id id);
void file_id_set_free(file_id_set *set);

#endif
