#include "base/json_out.h"
#include "games/cantwin/print/print.h"

/* A card's id is 100 times the key of its sheet, plus its cell from 0. */
#define SHEET_KEY "1"
enum { FIRST_ID = 100 };

static void write_place(Text *out)
{
    out_json(out, "Transform",
             "{\"posX\":0,\"posY\":1,\"posZ\":0,\"rotX\":0,\"rotY\":180,\"rotZ\":180,"
             "\"scaleX\":1,\"scaleY\":1,\"scaleZ\":1}");
}

static void write_address(Text *out, const char *key, const char *path)
{
    Text address = {0};
    text_addf(&address, "file://%s", path);
    out_string(out, key, address.bytes);
    text_free(&address);
}

static void write_card(const Deck *deck, int cell, Text *out)
{
    bool is_loot = cell < deck->loot.count;
    Text name = {0};
    if (is_loot)
        deck_tell_card(deck, (Card)(cell + 1), &name);
    out_object(out, NULL);
    out_string(out, "Name", "Card");
    out_string(out, "Nickname", is_loot ? name.bytes : "Gun");
    out_string(out, "Description", is_loot ? card_words(&deck->cards[cell + 1]) : "");
    out_int(out, "CardID", FIRST_ID + cell);
    write_place(out);
    out_object_end(out);
    text_free(&name);
}

void tabletop_write_object(const Deck *deck, const char *sheet_path, const char *back_path, Text *out)
{
    TabletopSheet sheet = tabletop_sheet(deck);
    out_object(out, NULL);
    out_array(out, "ObjectStates");
    out_object(out, NULL);
    out_string(out, "Name", "DeckCustom");
    out_string(out, "Nickname", "You Can't Win");
    write_place(out);
    out_object(out, "CustomDeck");
    out_object(out, SHEET_KEY);
    write_address(out, "FaceURL", sheet_path);
    write_address(out, "BackURL", back_path);
    out_int(out, "NumWidth", sheet.columns);
    out_int(out, "NumHeight", sheet.rows);
    out_bool(out, "BackIsHidden", true);
    out_bool(out, "UniqueBack", false);
    out_object_end(out);
    out_object_end(out);
    out_array(out, "DeckIDs");
    for (int cell = 0; cell < sheet.cards; cell++)
        out_int(out, NULL, FIRST_ID + cell);
    out_array_end(out);
    out_array(out, "ContainedObjects");
    for (int cell = 0; cell < sheet.cards; cell++)
        write_card(deck, cell, out);
    out_array_end(out);
    out_object_end(out);
    out_array_end(out);
    out_object_end(out);
    text_add_char(out, '\n');
}
