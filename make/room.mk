# The simulation that `make test` runs on a few dozen rooms, on ROOMS of them.
ROOMS ?= 2000

.PHONY: room-simulation
room-simulation: build/checked/build.ninja
	@ninja -C build/checked tests/unit/room/simulation
	build/checked/tests/unit/room/simulation $(ROOMS)
