#include "os/files.h"

#include "base/memory.h"
#include "os/signals.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <uv.h>

static bool is_standard_stream(const char *path)
{
    return strcmp(path, "-") == 0;
}

bool file_full_path(const char *path, Text *full, Error *error)
{
    char *found = realpath(path, NULL);
    if (!found)
        return fail(error, "file", "can't find %s: %s", path, strerror(errno));
    text_add(full, found);
    free(found);
    return true;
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
    signals_hold();
    FILE *stream = fopen(draft.bytes, "wbxe");
    bool written = stream && (!old || fchmod(fileno(stream), old->st_mode & ACCESSPERMS) == 0) &&
                   write_stream(stream, bytes, length) && fsync(fileno(stream)) == 0 &&
                   rename(draft.bytes, path) == 0;
    int cause = errno;
    if (stream)
        fclose(stream);
    if (stream && !written)
        unlink(draft.bytes);
    signals_release();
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

FileState file_state(const char *path)
{
    uv_fs_t request;
    bool exists = uv_fs_stat(NULL, &request, path, NULL) == 0;
    uv_stat_t status = request.statbuf;
    uv_fs_req_cleanup(&request);
    if (!exists)
        return (FileState){0};
    return (FileState){.exists = true,
                       .is_plain = S_ISREG(status.st_mode),
                       .device = status.st_dev,
                       .inode = status.st_ino,
                       .size = (int64_t)status.st_size,
                       .written_at = status.st_mtim.tv_sec * INT64_C(1000000000) + status.st_mtim.tv_nsec};
}

bool file_is_same(FileState one, FileState other)
{
    return one.exists && other.exists && one.device == other.device && one.inode == other.inode;
}

bool file_make_private(const char *path, Error *error)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (fd >= 0)
        close(fd);
    return fd >= 0 || errno == EEXIST || cannot("make", path, error);
}

bool file_make_unique(Text *path, Error *error)
{
    text_add(path, "XXXXXX");
    int fd = mkstemp(path->bytes);
    if (fd >= 0)
        close(fd);
    else
        text_truncate(path, 0);
    return fd >= 0 || fail(error, "file", "%s", strerror(errno));
}

bool folder_make_unique(Text *path, Error *error)
{
    text_add(path, "XXXXXX");
    return mkdtemp(path->bytes) || cannot("make the folder", path->bytes, error);
}

static bool sync_path(const char *path)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    bool synced = fd >= 0 && fsync(fd) == 0;
    if (fd >= 0)
        close(fd);
    return synced;
}

bool file_move(const char *from, const char *to, Error *error)
{
    if (!sync_path(from) || rename(from, to) != 0)
        return cannot("move", from, error);
    char *copy = copy_string(to);
    sync_path(dirname(copy)); /* not every file system can */
    free(copy);
    return true;
}

void file_give_to_owner(const char *path, const char *folder)
{
    struct stat status;
    if (geteuid() == 0 && stat(folder, &status) == 0 && chown(path, status.st_uid, status.st_gid) != 0)
        return; /* a file system with no owners */
}

bool folder_lock(FolderLock *lock, const char *path, Error *error)
{
    FileState folder = file_state(path);
    if (file_is_same(folder, lock->folder))
        return true;
    int fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd < 0 || flock(fd, LOCK_EX | LOCK_NB) != 0) {
        error_set(error, errno == EWOULDBLOCK ? "folder_in_use" : "file", "can't use the folder %s: %s", path,
                  strerror(errno));
        if (fd >= 0)
            close(fd);
        return false;
    }
    folder_unlock(lock);
    *lock = (FolderLock){folder, fd};
    return true;
}

void folder_unlock(FolderLock *lock)
{
    if (lock->folder.exists)
        close(lock->descriptor);
    *lock = (FolderLock){0};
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

bool folder_make_public(const char *path, Error *error)
{
    return mkdir(path, ACCESSPERMS) == 0 || errno == EEXIST || cannot("make the folder", path, error);
}

void folder_list(const char *path, Text *names)
{
    struct dirent **entries = NULL;
    for (int i = scandir(path, &entries, NULL, alphasort) - 1; i >= 0; i--) {
        text_add_bytes(names, entries[i]->d_name, strlen(entries[i]->d_name) + 1);
        free(entries[i]);
    }
    free(entries);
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
