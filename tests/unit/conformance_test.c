#include "games/cantwin/rules/cantwin.h"
#include "games/games.h"
#include "games/robbery/rules/robbery.h"
#include "support/check.h"
#include "support/conformance.h"

#include <string.h>

static void count_cards(CardSet cards, int seen[SECOND_GUN + 1])
{
    FOR_EACH_CARD (card, cards)
        seen[card == SECOND_GUN ? FIRST_GUN : card]++;
}

static void every_card_is_in_one_place(const Match *match)
{
    const CantWin *game = match->state;
    const CantWinTable *table = &game->table;
    int seen[SECOND_GUN + 1] = {0};
    int expected[SECOND_GUN + 1] = {0};
    for (Seat seat = 1; seat <= table->players; seat++) {
        const CantWinSecrets *secrets = &game->secrets[seat];
        count_cards(secrets->hand, seen);
        count_cards(table->stack[seat], seen);
        seen[secrets->pick]++;
        seen[secrets->discard]++;
        for (int index = 0; index < cantwin_turns_revealed(table); index++) {
            const Turn *turn = &table->turns[index];
            CardSet off_the_stacks =
                index == table->turn ? ~(CardSet)0 : GUNS | turn->shot | turn->knocked_out;
            count_cards(off_the_stacks & CARD(turn->revealed[seat]), seen);
        }
    }
    count_cards(cantwin_cards_in_play(&table->loot, table->players), expected);
    seen[NO_CARD] = 0;
    assert_memory_equal(seen, expected, sizeof seen);
}

static void weapons_and_money_are_all_there(const Match *match)
{
    const Robbery *game = match->state;
    const RobberyTable *table = &game->table;
    int64_t money = table->bank_refund;
    int weapons = table->weapon_count;
    for (Seat seat = 1; seat <= table->players; seat++) {
        money += table->kept[seat] + table->refund[seat];
        weapons += robbery_hidden_weapon(table, seat, &game->secrets[seat]) != NO_SLIP;
        weapons -= is_weapon(game->secrets[seat].drew[PILE_WEAPON]);
    }
    assert_int_equal(weapons, 0);
    assert_int_equal(money, robbery_is_over(table) ? table->pot : 0);
    for (int at = 0; at < table->weapon_count; at++)
        assert_true((table->alive | SEAT(NO_SEAT)) & SEAT(table->weapons[at].holder));
}

static void nothing_is_counted(const Match *match)
{
    (void)match;
}

static void a_game_conforms(void **state)
{
    const Game *game = *state;
    check_conformance(game, 120,
                      game == &cantwin_game   ? every_card_is_in_one_place
                      : game == &robbery_game ? weapons_and_money_are_all_there
                                              : nothing_is_counted);
}

/* Every game in the list, or the one that the argument names. */
int main(int count, char **arguments)
{
    int failures = 0;
    if (count > 1 && !game_find(GAMES, arguments[1], &(Error){0}))
        return 1;
    for (const Game *const *game = GAMES; *game; game++) {
        const struct CMUnitTest tests[] = {{(*game)->name, a_game_conforms, .initial_state = (void *)*game}};
        if (count == 1 || strcmp(arguments[1], (*game)->name) == 0)
            failures += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failures;
}
