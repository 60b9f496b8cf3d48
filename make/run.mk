# `make run` starts the game. With no display it prints the first replay and writes a screenshot.

FIRST_REPLAY = $(firstword $(sort $(wildcard replays/*/*.replay)))
NO_DISPLAY_STATUS := 3
SCREENSHOT_TICK := 70

.PHONY: run verify
run: game cli
	@$(OUT)/mobyrinth $(ARGS); status=$$?; [ $$status = $(NO_DISPLAY_STATUS) ] || exit $$status; \
		$(OUT)/mobyrinth-cli show $(FIRST_REPLAY) --tick 0 && \
		$(OUT)/mobyrinth-cli replay $(FIRST_REPLAY) --trace && \
		$(OUT)/mobyrinth $(FIRST_REPLAY) --screenshot $(OUT)/screenshot.png --tick $(SCREENSHOT_TICK) && \
		echo "Wrote $(OUT)/screenshot.png"

verify: cli
	@$(OUT)/mobyrinth-cli verify replays --levels levels

test: $(if $(ONLY),,verify)
