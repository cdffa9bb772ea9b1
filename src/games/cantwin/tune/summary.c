#include "games/cantwin/tune/summary.h"

#include "base/json_out.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

typedef struct {
    Card best, worst;
    double ratio; /* infinite when the worst card never won */
    double nobody;
} Balance;

static double share(uint64_t count, const Counts *counts)
{
    return counts->games ? (double)count / (double)counts->games : 0;
}

static Balance balance_of(const Counts *counts, const Loot *loot)
{
    const uint64_t *wins = counts->card_wins;
    Balance balance = {.best = 1, .worst = 1, .nobody = share(counts->nobody, counts)};
    FOR_EACH_CARD (card, loot_all(loot)) {
        if (wins[card] > wins[balance.best])
            balance.best = card;
        if (wins[card] < wins[balance.worst])
            balance.worst = card;
    }
    balance.ratio = wins[balance.worst] ? (double)wins[balance.best] / (double)wins[balance.worst] : INFINITY;
    return balance;
}

/* That of the least even table, but with the mean of games that nobody wins. */
static Balance overall_balance(const Figures *figures, const Goal *goal, const Loot *loot)
{
    Balance worst = {0};
    double nobody = 0;
    for (int table = 0; table < goal->table_count; table++) {
        Balance balance = balance_of(&figures->tables[table], loot);
        nobody += balance.nobody / goal->table_count;
        if (balance.ratio > worst.ratio)
            worst = balance;
    }
    worst.nobody = nobody;
    return worst;
}

static bool meets_goal(const Summary *summary)
{
    const Goal *goal = summary->goal;
    Balance balance = overall_balance(&summary->figures_after, goal, &summary->after->loot);
    return balance.ratio <= goal->ratio && balance.nobody >= goal->least_nobody &&
           balance.nobody <= goal->most_nobody;
}

static CardSet changed_cards(const Summary *summary)
{
    CardSet changed = 0;
    FOR_EACH_CARD (card, loot_all(&summary->before->loot))
        if (strcmp(summary->before->cards[card].rule, summary->after->cards[card].rule) != 0)
            changed |= CARD(card);
    return changed;
}

void figures_tell_briefly(const Figures *figures, const Goal *goal, const Loot *loot, Text *out)
{
    Balance worst = overall_balance(figures, goal, loot);
    if (isfinite(worst.ratio))
        text_addf(out, "ratio %.2f", worst.ratio);
    else
        text_addf(out, "the %d never won", loot->number[worst.worst]);
    text_addf(out, ", nobody wins %.0f%%", 100 * worst.nobody);
}

static void tell_changes(const Summary *summary, Text *out)
{
    CardSet changed = changed_cards(summary);
    text_addf(out, "Changed %d of %d rules.\n", cards_count(changed), summary->before->loot.count);
    FOR_EACH_CARD (card, changed) {
        const char *old = summary->before->cards[card].rule;
        text_add(out, "  ");
        deck_tell_card(summary->before, card, out);
        text_addf(out, "\n      was: %s\n      now: %s\n", *old ? old : "(no rule)",
                  summary->after->cards[card].rule);
        if (*summary->before->cards[card].text)
            text_addf(out, "      It no longer shows \"%s\".\n", summary->before->cards[card].text);
    }
}

static void tell_row(int players, const char *when, const Counts *counts, const Loot *loot, Text *out)
{
    Balance balance = balance_of(counts, loot);
    text_addf(out, "  %7d  %-6s  %4d: %5.2f%%  %4d: %5.2f%%  ", players, when, loot->number[balance.best],
              100 * share(counts->card_wins[balance.best], counts), loot->number[balance.worst],
              100 * share(counts->card_wins[balance.worst], counts));
    if (isfinite(balance.ratio))
        text_addf(out, "%7.2f", balance.ratio);
    else
        text_addf(out, "%7s", "-");
    text_addf(out, "  %10.1f%%\n", 100 * balance.nobody);
}

void summary_tell(const Summary *summary, Text *out)
{
    const Goal *goal = summary->goal;
    const Loot *loot = &summary->before->loot;
    tell_changes(summary, out);
    text_addf(out,
              "\nEach row is %" PRIu64 " fresh games of %s bots (seed %" PRIu64
              ") that the search never saw.\n",
              summary->figures_after.tables[0].games, goal->bot->name, summary->seed);
    text_add(out, "  players  deck       best card    worst card    ratio  nobody wins\n");
    for (int table = 0; table < goal->table_count; table++) {
        tell_row(goal->players[table], "before", &summary->figures_before.tables[table], loot, out);
        tell_row(goal->players[table], "after", &summary->figures_after.tables[table], loot, out);
    }
    text_addf(out, "\nThe goal, a ratio of at most %g with nobody winning %g-%g%%, is %s\n", goal->ratio,
              100 * goal->least_nobody, 100 * goal->most_nobody,
              meets_goal(summary)
                  ? "met."
                  : "not met.\nTuning the result again, more --games or another --seed may get closer.");
}

static void write_figures(const Counts *counts, const Loot *loot, Text *out, const char *key)
{
    out_object(out, key);
    out_int(out, "games", (int64_t)counts->games);
    out_int(out, "nobody", (int64_t)counts->nobody);
    out_real(out, "ratio", balance_of(counts, loot).ratio);
    out_array(out, "cards");
    FOR_EACH_CARD (card, loot_all(loot)) {
        out_object(out, NULL);
        out_int(out, "wins", (int64_t)counts->card_wins[card]);
        out_object_end(out);
    }
    out_array_end(out);
    out_object_end(out);
}

void summary_write_json(const Summary *summary, Text *out)
{
    const Loot *loot = &summary->before->loot;
    out_object(out, NULL);
    out_array(out, "changes");
    FOR_EACH_CARD (card, changed_cards(summary)) {
        out_object(out, NULL);
        out_int(out, "card", card);
        out_int(out, "number", loot->number[card]);
        out_string(out, "before", summary->before->cards[card].rule);
        out_string(out, "after", summary->after->cards[card].rule);
        out_object_end(out);
    }
    out_array_end(out);
    out_int(out, "seed", (int64_t)summary->seed);
    out_bool(out, "goal_met", meets_goal(summary));
    out_array(out, "tables");
    for (int table = 0; table < summary->goal->table_count; table++) {
        out_object(out, NULL);
        out_int(out, "players", summary->goal->players[table]);
        write_figures(&summary->figures_before.tables[table], loot, out, "before");
        write_figures(&summary->figures_after.tables[table], loot, out, "after");
        out_object_end(out);
    }
    out_array_end(out);
    out_object_end(out);
    text_add_char(out, '\n');
}
