#include "print/libraries.h"

#include <dlfcn.h>
#include <pthread.h>

/* It brings in cairo, pango and gobject, and dlsym looks through them all. */
#define LIBRARY "libpangocairo-1.0.so.0"

static struct {
    Cairo cairo;
    Pango pango;
    Gobject gobject;
    Error failure;
} loaded;

const Cairo *const cairo = &loaded.cairo;
const Pango *const pango = &loaded.pango;
const Gobject *const gobject = &loaded.gobject;

static void note_failure(void)
{
    error_set(&loaded.failure, "no_printing",
              "printing needs cairo and pango (on Debian: apt install libpangocairo-1.0-0): %s", dlerror());
}

static void *find(void *library, const char *name)
{
    void *function = dlsym(library, name);
    if (!function)
        note_failure();
    return function;
}

#define FIND_CAIRO(name) loaded.cairo.name = find(library, "cairo_" #name);
#define FIND_PANGO(name) loaded.pango.name = find(library, "pango_" #name);
#define FIND_GOBJECT(name) loaded.gobject.name = find(library, "g_object_" #name);

static void load(void)
{
    void *library = dlopen(LIBRARY, RTLD_LAZY);
    if (!library) {
        note_failure();
        return;
    }
    CAIRO_FUNCTIONS(FIND_CAIRO)
    PANGO_FUNCTIONS(FIND_PANGO)
    GOBJECT_FUNCTIONS(FIND_GOBJECT)
}

bool libraries_load(Error *error)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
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
