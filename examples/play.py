#!/usr/bin/env python3
"""play.py [PATH_TO_LIBDIVVY]: four bots play You Can't Win, through libdivvy and ctypes."""
import sys
from ctypes import CDLL, c_bool, c_char_p, c_uint64, c_void_p

divvy = CDLL(sys.argv[1] if len(sys.argv) > 1 else "libdivvy.so.1")
divvy.divvy_start.restype = c_void_p
divvy.divvy_is_over.restype = c_bool
divvy.divvy_ask_bot.restype = divvy.divvy_tell.restype = c_char_p

game = c_void_p(divvy.divvy_start(b"cant-win", 4, None, c_uint64(7), None))
while not divvy.divvy_is_over(game):
    for seat in range(1, 5):
        if move := divvy.divvy_ask_bot(game, seat, b"normal", None):
            divvy.divvy_apply(game, seat, move, None)
    divvy.divvy_roll(game)
print(divvy.divvy_tell(game, 0, None).decode(), end="")
divvy.divvy_free(game)
