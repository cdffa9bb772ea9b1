#include "sheet/archive.h"

#include <ctype.h>
#include <string.h>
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

/* One spelling of a path: "xl/a b.xml" for "\XL\.\sheets\..\a%20b.xml". */
static void add_plain_path(Text *plain, const char *path)
{
    while (*path) {
        size_t length = strcspn(path, "/\\");
        if (length == 2 && strncmp(path, "..", 2) == 0) {
            const char *slash = strrchr(text_string(plain), '/');
            text_truncate(plain, slash ? (size_t)(slash - plain->bytes) : 0);
        } else if (length > 1 || (length == 1 && *path != '.')) {
            if (plain->length)
                text_add_char(plain, '/');
            for (size_t i = 0; i < length; i++) {
                bool is_space = strncmp(path + i, "%20", 3) == 0;
                text_add_char(plain, (char)(is_space ? ' ' : tolower((unsigned char)path[i])));
                i += is_space ? 2 : 0;
            }
        }
        path += length + (path[length] != '\0');
    }
}

/* Its index, or -1. */
static zip_int64_t locate(const Archive *archive, const char *part)
{
    zip_int64_t found = zip_name_locate(archive->zip, part, ZIP_FL_NOCASE);
    Text wanted = {0}, name = {0};
    add_plain_path(&wanted, part);
    for (zip_int64_t i = 0; found < 0 && i < zip_get_num_entries(archive->zip, 0); i++) {
        const char *spelled = zip_get_name(archive->zip, (zip_uint64_t)i, 0);
        text_truncate(&name, 0);
        add_plain_path(&name, spelled ? spelled : "");
        if (strcmp(text_string(&name), text_string(&wanted)) == 0)
            found = i;
    }
    text_free(&wanted);
    text_free(&name);
    return found;
}

bool archive_has(const Archive *archive, const char *part)
{
    return locate(archive, part) >= 0;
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
    zip_int64_t index = locate(archive, part);
    if (index < 0 || zip_stat_index(archive->zip, (zip_uint64_t)index, 0, &stated) != 0)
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
