#include "print/libraries.h"

#include <uv.h>

#if QPDF_MAJOR_VERSION < 12
#define QPDF_ABI "29"
#else
#define QPDF_ABI "30"
#endif

/* A look-up goes through all that a file brings in. */
typedef struct {
    const char *file, *need, *package;
    uv_once_t once;
    uv_lib_t handle;
    Error failure;
} Loading;

static Loading loadings[] = {
    [LIBRARY_DRAWING] = {"libpangocairo-1.0.so.0", "printing needs cairo and pango", "libpangocairo-1.0-0",
                         UV_ONCE_INIT},
    [LIBRARY_PICTURES] = {"librsvg-2.so.2", "your own pictures need librsvg", "librsvg2-2", UV_ONCE_INIT},
    [LIBRARY_PDF] = {"libqpdf.so." QPDF_ABI, "a PDF for a print shop needs libqpdf", "libqpdf" QPDF_ABI,
                     UV_ONCE_INIT},
};

static struct {
    Cairo cairo;
    Pango pango;
    Gobject gobject;
    Rsvg rsvg;
    Pixbuf pixbuf;
    Qpdf qpdf;
} loaded;

const Cairo *const cairo = &loaded.cairo;
const Pango *const pango = &loaded.pango;
const Gobject *const gobject = &loaded.gobject;
const Rsvg *const rsvg = &loaded.rsvg;
const Pixbuf *const pixbuf = &loaded.pixbuf;
const Qpdf *const qpdf = &loaded.qpdf;

static void note_failure(Loading *loading)
{
    error_set(&loading->failure, "no_printing", "%s (on Debian: apt install %s): %s", loading->need,
              loading->package, uv_dlerror(&loading->handle));
}

static Loading *open_library(Library library)
{
    Loading *loading = &loadings[library];
    if (uv_dlopen(loading->file, &loading->handle) != 0)
        note_failure(loading);
    return loading;
}

static void *find(Loading *loading, const char *name)
{
    void *function = NULL;
    if (!loading->failure.code && uv_dlsym(&loading->handle, name, &function) != 0)
        note_failure(loading);
    return function;
}

#define FIND_CAIRO(name) loaded.cairo.name = find(loading, "cairo_" #name);
#define FIND_PANGO(name) loaded.pango.name = find(loading, "pango_" #name);
#define FIND_GOBJECT(name) loaded.gobject.name = find(loading, "g_object_" #name);
#define FIND_RSVG(name) loaded.rsvg.name = find(loading, "rsvg_" #name);
#define FIND_PIXBUF(name) loaded.pixbuf.name = find(loading, "gdk_pixbuf_" #name);
#define FIND_QPDF(name) loaded.qpdf.name = find(loading, "qpdf_" #name);

static void load_drawing(void)
{
    Loading *loading = open_library(LIBRARY_DRAWING);
    CAIRO_FUNCTIONS(FIND_CAIRO)
    PANGO_FUNCTIONS(FIND_PANGO)
    GOBJECT_FUNCTIONS(FIND_GOBJECT)
}

static void load_pictures(void)
{
    Loading *loading = open_library(LIBRARY_PICTURES);
    RSVG_FUNCTIONS(FIND_RSVG)
    PIXBUF_FUNCTIONS(FIND_PIXBUF)
}

static void load_pdf(void)
{
    Loading *loading = open_library(LIBRARY_PDF);
    QPDF_FUNCTIONS(FIND_QPDF)
}

bool libraries_load(Library library, Error *error)
{
    static void (*const LOADERS[])(void) = {
        [LIBRARY_DRAWING] = load_drawing, [LIBRARY_PICTURES] = load_pictures, [LIBRARY_PDF] = load_pdf};
    Loading *loading = &loadings[library];
    uv_once(&loading->once, LOADERS[library]);
    if (loading->failure.code)
        *error = loading->failure;
    return !loading->failure.code;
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
