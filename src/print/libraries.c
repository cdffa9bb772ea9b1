#include "print/libraries.h"

#include <uv.h>

/* It brings in cairo, pango and gobject, and a look-up goes through them all. */
#define LIBRARY "libpangocairo-1.0.so.0"

static struct {
    Cairo cairo;
    Pango pango;
    Gobject gobject;
    uv_lib_t library;
    Error failure;
} loaded;

const Cairo *const cairo = &loaded.cairo;
const Pango *const pango = &loaded.pango;
const Gobject *const gobject = &loaded.gobject;

static void note_failure(void)
{
    error_set(&loaded.failure, "no_printing",
              "printing needs cairo and pango (on Debian: apt install libpangocairo-1.0-0): %s",
              uv_dlerror(&loaded.library));
}

static void *find(const char *name)
{
    void *function = NULL;
    if (uv_dlsym(&loaded.library, name, &function) != 0)
        note_failure();
    return function;
}

#define FIND_CAIRO(name) loaded.cairo.name = find("cairo_" #name);
#define FIND_PANGO(name) loaded.pango.name = find("pango_" #name);
#define FIND_GOBJECT(name) loaded.gobject.name = find("g_object_" #name);

static void load(void)
{
    if (uv_dlopen(LIBRARY, &loaded.library) != 0) {
        note_failure();
        return;
    }
    CAIRO_FUNCTIONS(FIND_CAIRO)
    PANGO_FUNCTIONS(FIND_PANGO)
    GOBJECT_FUNCTIONS(FIND_GOBJECT)
}

bool libraries_load(Error *error)
{
    static uv_once_t once = UV_ONCE_INIT;
    uv_once(&once, load);
    if (loaded.failure.code)
        *error = loaded.failure;
    return !loaded.failure.code;
}

/* fontconfig keeps its patterns behind offsets, where LeakSanitizer sees no pointer to them. A build with
 * the sanitizer calls these two; the names are its own. */
/* NOLINTBEGIN(bugprone-reserved-identifier) */
__attribute__((visibility("default"))) const char *__lsan_default_suppressions(void);
__attribute__((visibility("default"))) const char *__lsan_default_options(void);

const char *__lsan_default_suppressions(void)
{
    return "leak:libfontconfig.so";
}

const char *__lsan_default_options(void)
{
    return "print_suppressions=0";
}
/* NOLINTEND(bugprone-reserved-identifier) */
