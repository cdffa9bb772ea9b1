.PHONY: bench bench-sim bench-bots
bench: bench-sim bench-bots

# The yardstick gets every advantage: it is compiled for this very processor.
build/baseline: bench/baseline.c | build/build.ninja
	$(CC) -O3 -march=native $< -o $@

bench-sim: all build/baseline
	bench/sim.py build/divvy build/baseline

ARENA = build/divvy arena cant-win --players 5 --games 20000
bench-bots: all
	@ninja -C build bench/moves
	build/bench/moves
	for deck in decks/*.csv; do \
		for bots in easy,random normal,random strong,random easy,normal strong,normal; do \
			$(ARENA) --deck $$deck --bots $$bots || exit; \
		done; \
	done

# How far The Robbery's bots can be exploited, and the search for the numbers of its `strong`.
.PHONY: league league-train
league league-train: all
	@ninja -C build bench/robbery_league
	build/bench/robbery_league $(if $(findstring train,$@),train)
