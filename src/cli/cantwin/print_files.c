#include "cli/cantwin/print_files.h"

#include "base/words.h"
#include "cli/destination.h"
#include "deck/picture.h"
#include "os/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { OBJECT_MOST_BYTES = 1 << 20 };

const char *const FACE_WORDS[] = {"gun", "facing-left", "facing-right", "back", NULL};

/* A deck may come from anybody, so it reaches only its own folder and those below. */
static char *find_beside(const char *deck_path, const char *name)
{
    const char *slash = strrchr(deck_path, '/');
    Text path = {0};
    text_add_bytes(&path, deck_path, slash ? (size_t)(slash + 1 - deck_path) : 0);
    const size_t start = path.length;
    for (const char *byte = name; *byte; byte++)
        text_add_char(&path, (char)(*byte == '\\' ? '/' : *byte));
    const char *own = path.bytes + start;
    if (*own != '/' && strncmp(own, "../", 3) != 0 && !strstr(own, "/../") && file_state(path.bytes).is_plain)
        return text_release(&path);
    text_free(&path);
    return NULL;
}

void art_files_find(const Deck *deck, const char *deck_path, ArtFiles *art)
{
    FOR_EACH_CARD (card, loot_all(&deck->loot)) {
        const CardText *text = &deck->cards[card];
        if (picture_choice(text->art) != PICTURE_FILE)
            continue;
        art->path[card] = find_beside(deck_path ? deck_path : "", text->art);
        if (!art->path[card])
            fprintf(stderr,
                    "warning: card %d is printed without its art: there is no \"%s\" in the deck's folder or "
                    "below it\n",
                    text->number, text->art);
    }
}

void art_files_free(ArtFiles *art)
{
    for (int card = 1; card <= DECK_MOST_CARDS; card++)
        free(art->path[card]);
}

bool job_may_write(const PrintJob *job, const char *path, Error *error)
{
    for (int card = 1; card <= DECK_MOST_CARDS; card++)
        if (job->art.path[card] && file_would_replace(path, job->art.path[card]))
            return fail(error, "file", "-o would replace the picture %s; choose another name", path);
    return destination_spares_inputs(job->args, path, error);
}

static void name_file(const char *folder, Face face, int format, Text *path)
{
    if (face < FACE_GUN)
        text_addf(path, "%s/%02d", folder, face);
    else
        text_addf(path, "%s/%s", folder, FACE_WORDS[face - FACE_GUN]);
    text_addf(path, ".%s", FORMAT_WORDS[format]);
}

/* They may be the user's own by now, so they are named and not deleted. */
static void warn_of_leftovers(const PrintJob *job, const Deck *deck)
{
    Text names = {0}, path = {0};
    for (int format = 0; FORMAT_WORDS[format]; format++)
        for (Face face = 1; face <= FACE_BACK; face++) {
            bool is_new =
                format == (int)job->picture.format && (face <= deck->loot.count || face >= FACE_GUN);
            text_truncate(&path, 0);
            name_file(job->output, face, format, &path);
            if (!is_new && file_state(path.bytes).exists)
                text_addf(&names, " %s", strrchr(path.bytes, '/') + 1);
        }
    if (names.length)
        fprintf(stderr,
                "warning: %s also holds cards from an earlier export; delete them before you send it:%s\n",
                job->output, names.bytes);
    text_free(&names);
    text_free(&path);
}

/* All are drawn before any is written, so that a card that can't be printed leaves nothing behind. */
bool job_write_folder(const PrintJob *job, const Deck *deck, Error *error)
{
    Text paths[FACE_BACK] = {0}, files[FACE_BACK] = {0};
    int count = 0;
    bool fine = true;
    for (Face face = 1; fine && face <= FACE_BACK; face = face == deck->loot.count ? FACE_GUN : face + 1) {
        name_file(job->output, face, job->picture.format, &paths[count]);
        fine = job_may_write(job, paths[count].bytes, error) &&
               print_card(deck, face, &job->picture, &files[count], error);
        count++;
    }
    fine = fine && folder_make_public(job->output, error);
    for (int i = 0; i < count; i++) {
        fine = fine && file_write(paths[i].bytes, files[i].bytes, files[i].length, error);
        text_free(&paths[i]);
        text_free(&files[i]);
    }
    if (fine)
        warn_of_leftovers(job, deck);
    return fine;
}

static bool holds_something_else(const char *path)
{
    Text old = {0};
    FileState state = file_state(path);
    bool is_ours = state.is_plain && file_read(path, OBJECT_MOST_BYTES, &old, &(Error){0}) &&
                   strstr(text_string(&old), "\"DeckCustom\"");
    text_free(&old);
    return state.exists && !is_ours;
}

static bool write_object(const PrintJob *job, const Deck *deck, const char *path, const char *back,
                         Error *error)
{
    Text picture = {0}, object = {0}, full_sheet = {0}, full_back = {0};
    bool fine = job_may_write(job, back, error) &&
                print_card(deck, FACE_BACK, &job->picture, &picture, error) &&
                file_write(back, picture.bytes, picture.length, error) &&
                file_full_path(job->output, &full_sheet, error) && file_full_path(back, &full_back, error);
    if (fine)
        tabletop_write_object(deck, full_sheet.bytes, full_back.bytes, &object);
    fine = fine && file_write(path, object.bytes, object.length, error);
    if (fine)
        fprintf(stderr, "%s is the deck for Tabletop Simulator, with the back %s\n", path, back);
    text_free(&picture);
    text_free(&object);
    text_free(&full_sheet);
    text_free(&full_back);
    return fine;
}

bool job_write_tabletop_object(const PrintJob *job, const Deck *deck, Error *error)
{
    if (format_by_ending(job->output, FORMAT_WORDS) != FORMAT_PNG || job->picture.format != FORMAT_PNG)
        return true;
    int stem = (int)(strrchr(job->output, '.') - job->output);
    Text path = {0}, back = {0};
    text_addf(&path, "%.*s.json", stem, job->output);
    text_addf(&back, "%.*s-back.png", stem, job->output);
    bool is_taken = holds_something_else(path.bytes);
    if (is_taken)
        fprintf(stderr,
                "warning: %s holds something else, so no object for Tabletop Simulator is written; give the "
                "sheet another name\n",
                path.bytes);
    bool fine = is_taken || write_object(job, deck, path.bytes, back.bytes, error);
    text_free(&path);
    text_free(&back);
    return fine;
}
