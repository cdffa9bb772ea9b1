/* Checksums keep a fuzzer out of a zip archive, so this one zips the input itself: the parts of an xlsx file,
 * with a form feed between them. (deck_file.c reaches the inside of ods files through their flat form.) */
#include "base/memory.h"
#include "sheet/reading.h"

#include <assert.h>
#include <string.h>
#include <zip.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static const char *const PARTS[] = {
    "xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/sharedStrings.xml", "xl/styles.xml", "xl/sheet.xml",
};

static void zip_parts(const uint8_t *bytes, size_t length, Text *zipped)
{
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_source_keep(memory);
    zip_t *zip = zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        const uint8_t *end = length ? memchr(bytes, '\f', length) : NULL;
        size_t size = end ? (size_t)(end - bytes) : length;
        zip_int64_t index = zip_file_add(zip, PARTS[i], zip_source_buffer(zip, bytes, size, 0), 0);
        zip_set_file_compression(zip, (zip_uint64_t)index, ZIP_CM_STORE, 0);
        bytes += size + (end != NULL);
        length -= size + (end != NULL);
    }
    zip_close(zip);
    zip_source_open(memory);
    char block[4096];
    for (zip_int64_t got; (got = zip_source_read(memory, block, sizeof block)) > 0;)
        text_add_bytes(zipped, block, (size_t)got);
    zip_source_close(memory);
    zip_source_free(memory);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    Text zipped = {0};
    zip_parts(bytes, length, &zipped);
    Reading reading;
    deck_read(zipped.bytes, zipped.length, &reading);
    assert(!reading.deck == (reading.problem_count > 0 && reading.problems[0].is_error));
    reading_free(&reading);
    text_free(&zipped);
    return 0;
}
