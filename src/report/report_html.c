/* A report as one page that needs no script and no other file. */
#include "report/html.h"

#include "art/art.h"
#include "base/memory.h"

#include <inttypes.h>

extern const unsigned char REPORT_CSS[];

static void add_note(Text *out, const Note *note)
{
    html_text(out, note->warns ? "<li class=\"warning\"><b>Warning:</b> " : "<li>", note->text, "");
    if (note->story) {
        text_addf(out, "<details><summary>An example: game %" PRIu64 "</summary>", note->game);
        html_text(out, "<pre tabindex=\"0\">", note->story, "</pre>");
        if (note->command)
            html_text(out, "<code>", note->command, "</code>");
        text_add(out, "</details>");
    }
    text_add(out, "</li>\n");
}

static void add_chapter(Text *out, const Chapter *chapter, int number)
{
    text_addf(out, "<section id=\"chapter-%d\">", number);
    html_text(out, "<h2>", chapter->title, "</h2>\n");
    for (const Note *note = chapter->notes; note; note = note->next) {
        text_add(out, note == chapter->notes ? "<ul>" : "");
        add_note(out, note);
        text_add(out, note->next ? "" : "</ul>\n");
    }
    for (const Figure *figure = chapter->figures; figure; figure = figure->next)
        html_figure(out, figure);
    text_add(out, "</section>\n");
}

static void add_theme(Text *out, const char *theme)
{
    static const char *const ROLES[] = {"page",   "surface", "text", "muted", "rule",
                                        "accent", "action",  "bad",  "focus"};
    text_add(out, ":root{");
    for (int i = 0; i < COUNT_OF(ROLES); i++)
        text_addf(out, "--%s:#%06x;", ROLES[i], (unsigned)art_colour(theme, ROLES[i]));
    text_add(out, "}");
}

static void add_head(Text *out, const Report *report)
{
    text_add(out, "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
    html_text(out, "<title>", text_string(&report->title), "</title>\n<style>\n");
    text_addf(out, ":root{--cream:#%06x}", (unsigned)art_colour("paints", "cream"));
    add_theme(out, "light");
    text_add(out, "\n@media screen and (prefers-color-scheme: dark){");
    add_theme(out, "dark");
    text_addf(out, "}\n%s</style></head>\n", (const char *)REPORT_CSS);
}

static void add_contents(Text *out, const Report *report)
{
    int number = 0;
    text_add(out, "<nav aria-label=\"Chapters\">");
    for (const Chapter *chapter = report->chapters; chapter; chapter = chapter->next) {
        text_addf(out, "<a href=\"#chapter-%d\">", ++number);
        html_text(out, "", chapter->title, "</a>");
    }
    text_add(out, "</nav>\n");
}

void report_write_html(const Report *report, Text *out)
{
    enum { LOGO_PIXELS = 56 };
    add_head(out, report);
    text_add(out, "<body><header><div>");
    art_write_svg(out, art_drawing("logo"), LOGO_PIXELS);
    html_text(out, "<h1>", text_string(&report->title), "</h1></div>\n");
    html_paragraphs(out, text_string(&report->about));
    text_add(out, "</header>\n");
    if (report->chapters && report->chapters->next)
        add_contents(out, report);
    text_add(out, "<main>\n");
    int number = 0;
    for (const Chapter *chapter = report->chapters; chapter; chapter = chapter->next)
        add_chapter(out, chapter, ++number);
    html_motifs(out, report);
    text_add(out, "</main>\n<footer>");
    html_paragraphs(out, report->credit ? report->credit : "");
    text_add(out, "<p>Made with Divvy " DIVVY_VERSION ".</p></footer></body></html>\n");
}
