#include "deck/picture.h"

#include "base/memory.h"
#include "deck/motifs.h"

#include <string.h>
#include <strings.h>

static const char *motif_called(const char *word)
{
    for (const Motif *motif = MOTIFS; motif->drawing; motif++)
        if (strcasecmp(word, motif->drawing) == 0)
            return motif->drawing;
    return NULL;
}

PictureChoice picture_choice(const char *art)
{
    static const char *const ENDINGS[] = {".png", ".jpg", ".jpeg", ".svg"};
    const char *ending = strrchr(art, '.');
    for (int i = 0; ending && i < COUNT_OF(ENDINGS); i++)
        if (strcasecmp(ending, ENDINGS[i]) == 0)
            return PICTURE_FILE;
    if (!*art)
        return PICTURE_BY_NAME;
    if (strcasecmp(art, "none") == 0)
        return PICTURE_NONE;
    return motif_called(art) ? PICTURE_MOTIF : PICTURE_UNKNOWN;
}

static bool is_letter(char byte)
{
    return ((byte | ' ') >= 'a' && (byte | ' ') <= 'z');
}

/* "Pen on a Chain" gives " pen": each word in lower case behind a space, as far as they tell what it is. */
static void add_thing(Text *thing, const char *name)
{
    static const char *const ASIDES[] = {" on ", " in ", " with ", " from ", " for "};
    for (const char *at = name; *at; at++) {
        if (is_letter(*at) && (at == name || !is_letter(at[-1])))
            text_add_char(thing, ' ');
        if (is_letter(*at))
            text_add_char(thing, (char)(*at | ' '));
    }
    for (int i = 0; i < COUNT_OF(ASIDES); i++) {
        const char *aside = strstr(text_string(thing), ASIDES[i]);
        if (aside)
            text_truncate(thing, (size_t)(aside - thing->bytes));
    }
}

static bool ends_in(const Text *thing, const char *words)
{
    size_t length = strlen(words);
    return thing->length > length && thing->bytes[thing->length - length - 1] == ' ' &&
           strcmp(thing->bytes + thing->length - length, words) == 0;
}

const char *picture_motif(const CardText *card)
{
    const char *drawing = motif_called(card->art);
    if (drawing || picture_choice(card->art) == PICTURE_NONE)
        return drawing;
    Text thing = {0};
    add_thing(&thing, card->name);
    for (const Motif *motif = MOTIFS; motif->drawing && !drawing; motif++)
        for (const char *const *words = motif->words; *words; words++)
            if (ends_in(&thing, *words))
                drawing = motif->drawing;
    text_free(&thing);
    return drawing;
}
