.PHONY: web-lint types screenshots rough

web-lint: node_modules
	npx tsc -p web
	npx tsc -p tests/third_game/web
	npx eslint web tests/browser tests/third_game

# After a change to a schema.
types: node_modules
	node tools/schema_types.js

# A TV and a phone side by side, at one height.
SHOTS = build/shots
picture = convert \( $(SHOTS)/together-$(1)-tv-dark.png -resize x600 \) \
	\( $(SHOTS)/together-$(1)-phone-dark.png -crop 720x1280+0+0 +repage -resize x600 \) \
	-background none +smush 16 +dither -colors 255 -strip docs/images/$(1).png

screenshots: all
	@tools/packages test screenshots
	mkdir -p $(SHOTS) docs/images
	DIVVY=build/divvy SHOTS=$(SHOTS) node --test tests/browser/together.test.js tests/browser/class_results.test.js
	convert $(SHOTS)/class-plot-dark.png +dither -colors 255 -strip docs/images/class-results.png
	$(call picture,cant-win)
	$(call picture,robbery)
	convert $(SHOTS)/together-lobby-tv-dark.png -resize x600 +dither -colors 255 -strip docs/images/lobby.png
	for card in 9 16 gun back; do build/divvy deck print --card $$card --dpi 70 -o $(SHOTS)/card-$$card.png; done
	convert $(foreach card,9 16 gun back,$(SHOTS)/card-$(card).png) -background none +smush 8 -strip docs/images/cards.png

# More of the rough tables that `make test` plays one of. SEED is the first one's.
TABLES ?= 10
rough: all
	@tools/packages test
	TABLES=$(TABLES) DIVVY=build/divvy node --test --test-reporter=spec tests/browser/rough_table.test.js
