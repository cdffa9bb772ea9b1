#!/usr/bin/env python3
"""search.py [PATH_TO_LIBDIVVY]: an exec: bot for You Can't Win that searches, and knows none of the rules."""
import json
import sys
from ctypes import CDLL, c_bool, c_char_p, c_uint64, c_void_p

divvy = CDLL(sys.argv[1] if len(sys.argv) > 1 else "libdivvy.so.1")
divvy.divvy_imagine_json.restype = divvy.divvy_copy.restype = c_void_p
divvy.divvy_is_over.restype = divvy.divvy_is_due.restype = c_bool
divvy.divvy_ask_bot.restype = c_char_p


def payoff_after(world: c_void_p, seat: int, move: str, seed: int) -> int:
    """Makes the move in a copy of the world, and has `easy` finish the game in every seat."""
    game = c_void_p(divvy.divvy_copy(world, c_uint64(seed)))
    divvy.divvy_apply(game, seat, move.encode(), None)
    while not divvy.divvy_is_over(game):
        seats = range(1, divvy.divvy_players(game) + 1)
        due = next(other for other in seats if divvy.divvy_is_due(game, other))
        divvy.divvy_apply(game, due, divvy.divvy_ask_bot(game, due, b"easy", None), None)
    payoff = int(divvy.divvy_payoff(game, seat))
    divvy.divvy_free(game)
    return payoff


for line in sys.stdin:
    question = json.loads(line)
    view = json.dumps(question["view"]).encode()
    totals = dict.fromkeys(question["view"]["legal"], 0)
    for seed in range(question["seed"], question["seed"] + 50):
        world = c_void_p(divvy.divvy_imagine_json(view, c_uint64(seed), None))
        for move in totals:
            totals[move] += payoff_after(world, question["seat"], move, seed)
        divvy.divvy_free(world)
    print(max(totals, key=lambda move: totals[move]), flush=True)
