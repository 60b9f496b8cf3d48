# `make replays` regenerates the replay of every campaign level with the solver.

.PHONY: replays
replays: cli
	@$(OUT)/mobyrinth-cli solve levels --states 100000 -o replays/
	@$(OUT)/mobyrinth-cli verify replays --levels levels
