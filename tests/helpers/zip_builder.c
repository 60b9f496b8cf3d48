#include "tests/helpers/zip_builder.h"

#include "tests/fuzz/properties.h"

#include <minizip/zip.h>
#include <string.h>

void write_test_zip(const char *path, const zip_test_entry *entries, size_t count) {
    zipFile file = zipOpen(path, APPEND_STATUS_CREATE);
    REQUIRE(file);
    for (size_t i = 0; i < count; i++) {
        REQUIRE(zipOpenNewFileInZip(file, entries[i].name, nullptr, nullptr, 0, nullptr, 0, nullptr,
                                    Z_DEFLATED, Z_BEST_SPEED) == ZIP_OK);
        REQUIRE(zipWriteInFileInZip(file, entries[i].text, (unsigned)strlen(entries[i].text)) ==
                ZIP_OK);
        REQUIRE(zipCloseFileInZip(file) == ZIP_OK);
    }
    REQUIRE(zipClose(file, nullptr) == ZIP_OK);
}
