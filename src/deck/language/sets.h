/* Rules as sets of numbers, built from smaller ones. One that outgrows a Rule is marked `overflowed`. */
#pragma once

#include "deck/rule.h"

/* One term. */
Rule set_of(TermKind kind, const int *values, int count);
Rule set_of_everything(void);
bool set_is_everything(const Rule *set);

/* The group of terms that begins at `first`, as a set of its own. */
Rule set_group(const Rule *set, int first);

void set_add(Rule *set, Rule more);
void set_take_away(Rule *set, Rule spared);

/* These two take sets from which nothing was taken away. */
void set_narrow(Rule *set, Rule condition);
Rule set_opposite(const Rule *set);

/* All that the rule does not name. */
Rule set_inverted(const Rule *rule);

/* The same numbers, with "odd and not prime" as "odd except primes" where that can be done. */
Rule set_with_exceptions(const Rule *rule);

/* Judged on a sample: the small numbers, and those around the sets' own values. */
bool sets_overlap(const Rule *a, const Rule *b);
