/* Data files that a browser downloads on demand. Until its download ends, such a file exists with
 * placeholder content: nothing, or a subset in the case of a font. Other platforms have all data
 * on disk. */
#ifndef OS_DOWNLOAD_H
#define OS_DOWNLOAD_H

/* Returns true if `path` has its final content, or does not exist. Otherwise starts downloading it
 * and returns false; call again in a later frame, which the end of the download triggers. A failed
 * download is retried and reported by the platform. Never blocks. Main thread only. */
bool download_request_file(const char *path);
/* Returns true if `path` still has its placeholder content. Starts no download. */
bool download_is_pending(const char *path);

#endif
