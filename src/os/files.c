#include "os/files.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_standard_stream(const char *path)
{
    return strcmp(path, "-") == 0;
}

const char *file_label(const char *path)
{
    return is_standard_stream(path) ? "standard input" : path;
}

static bool cannot(const char *verb, const char *path, Error *error)
{
    return fail(error, "file", "can't %s %s: %s", verb, path, strerror(errno));
}

static bool read_stream(FILE *stream, const char *label, size_t most, Text *contents, Error *error)
{
    char block[16384];
    size_t total = 0;
    for (size_t got; (got = fread(block, 1, sizeof block, stream)) > 0;) {
        total += got;
        if (total > most)
            return fail(error, "too_large", "%s is larger than the limit of %zu KiB", label, most / 1024);
        text_add_bytes(contents, block, got);
    }
    return !ferror(stream) || cannot("read", label, error);
}

bool file_read(const char *path, size_t most, Text *contents, Error *error)
{
    if (is_standard_stream(path))
        return read_stream(stdin, file_label(path), most, contents, error);
    FILE *stream = fopen(path, "rbe");
    if (!stream)
        return cannot("read", path, error);
    bool read = read_stream(stream, path, most, contents, error);
    fclose(stream);
    return read;
}

static bool write_stream(FILE *stream, const void *bytes, size_t length)
{
    return (length == 0 || fwrite(bytes, 1, length, stream) == length) && fflush(stream) == 0;
}

/* For a device or a pipe, which must not be replaced. */
static bool write_in_place(const char *path, const void *bytes, size_t length)
{
    FILE *stream = fopen(path, "wbe");
    if (!stream)
        return false;
    bool written = write_stream(stream, bytes, length);
    return fclose(stream) == 0 && written;
}

static bool write_by_renaming(const char *path, const struct stat *old, const void *bytes, size_t length)
{
    Text draft = {0};
    text_addf(&draft, "%s.%d.part", path, (int)getpid());
    FILE *stream = fopen(draft.bytes, "wbxe");
    bool written = stream && (!old || fchmod(fileno(stream), old->st_mode & ACCESSPERMS) == 0) &&
                   write_stream(stream, bytes, length) && fsync(fileno(stream)) == 0 &&
                   rename(draft.bytes, path) == 0;
    int cause = errno;
    if (stream)
        fclose(stream);
    if (stream && !written)
        unlink(draft.bytes);
    text_free(&draft);
    errno = cause;
    return written;
}

bool file_write(const char *path, const void *bytes, size_t length, Error *error)
{
    struct stat old;
    if (is_standard_stream(path))
        return write_stream(stdout, bytes, length) || errno == EPIPE ||
               cannot("write", "standard output", error);
    if (stat(path, &old) != 0)
        return write_by_renaming(path, NULL, bytes, length) || cannot("write", path, error);
    if (!S_ISREG(old.st_mode))
        return write_in_place(path, bytes, length) || cannot("write", path, error);
    char *behind_links = realpath(path, NULL);
    bool written = (behind_links && write_by_renaming(behind_links, &old, bytes, length)) ||
                   cannot("write", path, error);
    free(behind_links);
    return written;
}

static bool is_writable(const char *path)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists ? S_ISDIR(old.st_mode) : *path && path[strlen(path) - 1] == '/') {
        errno = EISDIR;
        return false;
    }
    if (exists || errno != ENOENT)
        return access(path, W_OK) == 0;
    char *copy = copy_string(path);
    bool writable = access(dirname(copy), W_OK) == 0;
    free(copy);
    return writable;
}

bool file_check_writable(const char *path, Error *error)
{
    return is_standard_stream(path) || is_writable(path) || cannot("write", path, error);
}

bool file_would_replace(const char *output, const char *input)
{
    struct stat written;
    struct stat read;
    return !is_standard_stream(output) && stat(output, &written) == 0 && S_ISREG(written.st_mode) &&
           (is_standard_stream(input) ? fstat(STDIN_FILENO, &read) : stat(input, &read)) == 0 &&
           written.st_dev == read.st_dev && written.st_ino == read.st_ino;
}

bool folder_make(const char *path, Error *error)
{
    char *parent = copy_string(path);
    for (char *slash = strchr(parent, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(parent, S_IRWXU); /* if this fails, so does the last step, with the same cause */
        *slash = '/';
    }
    free(parent);
    return mkdir(path, S_IRWXU) == 0 || errno == EEXIST || cannot("make the folder", path, error);
}

bool folder_for_data(Text *path, Error *error)
{
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (data && data[0] == '/')
        text_addf(path, "%s/divvy", data);
    else if (home && home[0])
        text_addf(path, "%s/.local/share/divvy", home);
    else
        return fail(error, "file", "there is no folder for data: set HOME or XDG_DATA_HOME");
    return true;
}
