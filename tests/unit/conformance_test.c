#include "games/cantwin/rules/cantwin.h"
#include "games/robbery/rules/robbery.h"
#include "support/check.h"
#include "support/conformance.h"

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

TEST(you_cant_win_conforms)
{
    check_conformance(&cantwin_game, 120, every_card_is_in_one_place);
}

TEST(the_robbery_conforms)
{
    check_conformance(&robbery_game, 120, weapons_and_money_are_all_there);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(you_cant_win_conforms),
        cmocka_unit_test(the_robbery_conforms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
