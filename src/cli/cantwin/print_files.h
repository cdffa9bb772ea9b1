/* The files that "deck print" reads beside a deck, and those that it writes. */
#pragma once

#include "cli/command.h"
#include "games/cantwin/print/print.h"

/* In the order of their values, from FACE_GUN; and NULL. */
extern const char *const FACE_WORDS[];

typedef struct {
    const Args *args;
    const char *output;
    const char *card; /* NULL for the whole deck in one file */
    bool into_folder;
    DeckPrint pages;
    PicturePrint picture;
    ArtFiles art;
} PrintJob;

/* Finds the pictures that the deck names, and warns of each that is not beside it. */
void art_files_find(const Deck *deck, const char *deck_path, ArtFiles *art);
void art_files_free(ArtFiles *art);

/* Refuses to replace the deck or one of its pictures. */
bool job_may_write(const PrintJob *job, const char *path, Error *error);

/* A file for each card. Warns of cards that an earlier export left there. */
bool job_write_folder(const PrintJob *job, const Deck *deck, Error *error);

/* Beside a sheet that has been written: its back, and the object for Tabletop Simulator. */
bool job_write_tabletop_object(const PrintJob *job, const Deck *deck, Error *error);
