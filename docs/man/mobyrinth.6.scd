MOBYRINTH(6)

# NAME

mobyrinth - puzzle game on a Möbius strip

# SYNOPSIS

*mobyrinth* [_OPTION_...] [_LEVEL_ | _REPLAY_ | _DIRECTORY_]

# DESCRIPTION

The player walks on a Möbius strip, lifts items and throws them round the edge,
which turns each into its opposite, to clear a way to the goal.

With no file, *mobyrinth* opens the title screen. It plays a _LEVEL_ (.ini or
.tkl), shows a _REPLAY_, and opens a _DIRECTORY_ of levels as a pack.

By default the arrows or A and D move, Shift dashes, Z or Space acts, X drops
and Esc pauses. On a pad these are the stick or d-pad, RB, A, B and Start.

# OPTIONS

*--record* _FILE_
	Write the run as a replay, at a win and on leaving the level. A level with
	no input writes nothing. A win in _FILE_ is first copied to _FILE_.bak (then
	_FILE_.2.bak, and so on), unless the new run wins the same level with no more
	throws and no more ticks. A file that is not a replay is never replaced.

*--edit*
	Open the level in the editor.

*--seed* _N_ [*--throws* _K_]
	Play the endless puzzle with that seed and par.

*--size* _WxH_, *--quality* low|medium|high, *--lang* _CODE_
	Override the settings for this run.

*--without* _EFFECT_,...
	Leave out shadows, bloom, outline, rim, ibl, sky, lights, fog, normalmaps,
	translucent or hud.

*--screenshot* _OUT.png_ [*--tick* _N_]
	Draw that tick of play and exit. Needs no display. A file that is not a PNG
	image is never replaced.

*--bench* [*--frames* _N_]
	Time frames spread over a replay, and print one JSON object. Needs no
	display.

*--trace*
	Print each change of screen, focus and position.

*--help*, *--version*
	Print the options, or the version.

# EXIT STATUS

0 for success, 1 for a failure, 2 for bad input or usage, 3 for no display.

# SIGNALS

SIGTERM, SIGHUP and SIGINT end the game without a confirmation. The recording,
the settings and a recovery copy of the editor's unsaved work are saved first.

# ENVIRONMENT

*LANGUAGE*, *LC_ALL*, *LC_MESSAGES*, *LANG*
	Select the language as gettext does, unless the settings name one.

*MOBYRINTH_THREADS*
	With the value 0, background work runs in slices between frames.

# FILES

_$XDG_DATA_HOME/mobyrinth_, or _~/.local/share/mobyrinth_ unless that is an absolute path
	The player's progress, settings, replays and levels.

_../share/mobyrinth_, from the executable's directory
	The game's data.

# SEE ALSO

*mobyrinth-cli*(1), and playing.md in _share/doc/mobyrinth_.
