#include "sheet/archive.h"

#include <zip.h>

bool archive_open(Archive *archive, const void *bytes, size_t length, Error *error)
{
    zip_error_t cause;
    zip_error_init(&cause);
    zip_source_t *source = zip_source_buffer_create(bytes, length, 0, &cause);
    *archive = (Archive){source ? zip_open_from_source(source, ZIP_RDONLY, &cause) : NULL};
    zip_error_fini(&cause);
    if (archive->zip)
        return true;
    zip_source_free(source);
    return fail(error, "damaged", "the file is damaged or cut short: it can't be opened as a zip archive");
}

void archive_close(Archive *archive)
{
    zip_discard(archive->zip);
}

bool archive_has(const Archive *archive, const char *part)
{
    return zip_name_locate(archive->zip, part, ZIP_FL_NOCASE) >= 0;
}

static bool too_large(Error *error)
{
    return fail(error, "too_large", "the file unpacks to more than the limit of %d MiB",
                ARCHIVE_MOST_UNPACKED_BYTES >> 20);
}

/* Counts what comes out, since the size that an archive states can be a lie. */
static bool unpack_file(Archive *archive, zip_file_t *file, const char *part, Text *contents, Error *error)
{
    char block[16384];
    for (zip_int64_t got; (got = zip_fread(file, block, sizeof block)) != 0;) {
        if (got < 0)
            return fail(error, "damaged", "the file is damaged: its part %.80s can't be unpacked", part);
        archive->unpacked += (size_t)got;
        if (archive->unpacked > ARCHIVE_MOST_UNPACKED_BYTES)
            return too_large(error);
        text_add_bytes(contents, block, (size_t)got);
    }
    return true;
}

static bool unpack(Archive *archive, const char *part, Text *contents, Error *error)
{
    zip_stat_t stated;
    if (zip_stat(archive->zip, part, ZIP_FL_NOCASE, &stated) != 0)
        return fail(error, "damaged", "the file is damaged: its part %.80s is missing", part);
    if (stated.size > ARCHIVE_MOST_UNPACKED_BYTES)
        return too_large(error);
    if (stated.encryption_method != ZIP_EM_NONE)
        return fail(error, "unsupported", "the file is protected by a password");
    bool usual = stated.comp_method == ZIP_CM_STORE || stated.comp_method == ZIP_CM_DEFLATE;
    zip_file_t *file = usual ? zip_fopen_index(archive->zip, stated.index, 0) : NULL;
    if (!file)
        return fail(error, "damaged", "the file is damaged: its part %.80s can't be opened", part);
    bool unpacked = unpack_file(archive, file, part, contents, error);
    zip_fclose(file);
    return unpacked;
}

bool archive_read_xml(Archive *archive, const char *part, const XmlHandlers *handlers, void *context,
                      Error *error)
{
    Text contents = {0};
    bool read = unpack(archive, part, &contents, error) &&
                xml_read(text_string(&contents), contents.length, handlers, context, error);
    text_free(&contents);
    return read;
}
