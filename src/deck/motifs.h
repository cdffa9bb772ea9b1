/* What tools/motifs.py makes of art/motifs.json. */
#pragma once

typedef struct {
    const char *drawing;
    const char *const *words; /* ends in NULL */
} Motif;

/* Ends in {0}. */
extern const Motif MOTIFS[];
