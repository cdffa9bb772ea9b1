/* The parts of a report's page. */
#pragma once

#include "report/report.h"

/* The only ways for text to enter the page. `before` and `after` are markup. */
void html_text(Text *out, const char *before, const char *text, const char *after);
void html_paragraphs(Text *out, const char *lines);

/* html_figure.c */

/* A table that is also the plot of its estimates, or a heat map. */
void html_figure(Text *out, const Figure *figure);

/* Defines, once each, the drawings that the rows about cards refer to. */
void html_motifs(Text *out, const Report *report);
