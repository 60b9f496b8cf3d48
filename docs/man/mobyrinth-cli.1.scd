MOBYRINTH-CLI(1)

# NAME

mobyrinth-cli - check, replay, solve, generate and share Mobyrinth levels

# SYNOPSIS

*mobyrinth-cli* _COMMAND_ [_OPTION_...] [_FILE_...]

# DESCRIPTION

Wherever a _LEVEL_ is taken, so is a replay or a .tkl stage, and *-* is standard
input. A level or a replay may be a share code or a link, in a file or as the
argument itself. Every error in a file is reported.

For *check*, *verify*, *solve* and *share*, a directory, a .zip archive or a
level set (a .txt file with one share code on each line) stands for the files
in it, in natural order. System and temporary files are ignored, and an entry
that cannot be read is skipped with a warning.

A replay is written only over an empty file or another replay. A better win of
the same level is first copied to _NAME_.bak.

# COMMANDS

*check* _LEVEL_...
	Validate levels, and warn when walking alone wins or the sky is unknown.

*show* _FILE_ [*--tick* _N_] [*--level* _LEVEL_]
	Draw the two sides as aligned lanes of text, after _N_ ticks.

*replay* _REPLAY_ [*--level* _LEVEL_] [*--trace*] [*-o* _OUT_]
	Play a replay, print the final state, and warn of presses that were ignored.
	*--trace* lists the events by tick. *-o* writes it with fresh checks.

*verify* _PATH_... [*--level* _LEVEL_] [*--levels* _DIR_] [*--update*] [*--score*]
	Check replays against what they recorded; one that recorded nothing must
	win. With *--levels*, each level under _DIR_ needs a winning replay.
	*--update* rewrites those that still win. The summary scores the replays
	against _DIR_: levels won, levels won at par, and throws over par. With
	*--score*, a level without a win is no failure.

*solve* _LEVEL_... [*-o* _REPLAY_|_DIR_] [*--from* _REPLAY_]
	Find the fewest throws and print the plan, from the start or from the end
	of a log. The budget is *--seconds* _S_ (10), *--states* _N_, which gives one
	answer on every machine, and *--memory* _MIB_ (512) for all jobs together.
	Ctrl-C gives the best so far.

*generate* *--seed* _N_ *--throws* _K_ [*--with* _KIND_,...] [*--count* _N_ *-o* _DIR_]
	Make levels whose proved par is _K_.

*share* _FILE_... [*--level* _LEVEL_]
	Print each level or replay as a share code on one line.

*import* _STAGE.tkl_
	Print a stage of the original game as a level file.

# OPTIONS

*--format* *text*|*json*|*junit*|*github*
	*json* is one object a line for each file. *junit* is a JUnit XML document,
	and *github* is workflow annotations with file and line; only *check*,
	*verify* and *solve* have these two.

*--json*
	The same as *--format json*.

*-q*, *--quiet*
	Print only failures and the closing summary, which repeats them.

*--strict*
	*check* fails on warnings, *verify* fails a win that is over par, and *solve*
	exits 3 for a par that is not proved.

*-j*, *--jobs* _N_
	Process _N_ files in parallel.

*-o*, *--output* _PATH_
	Write the result to _PATH_; *-* is standard output.

*-h*, *--help*, *--version*
	Print a command's options, or the version.

# EXIT STATUS

0 for success; 1 when the answer is no (a mismatch, an unsolvable level or a
wrong par); 2 for bad input or usage; 3 for no answer within the budget. Over
several files, 2 takes precedence over 1, and 1 over 3.

# FILES

_share/mobyrinth/benchmarks/_
	The benchmark's level sets.

# SEE ALSO

*mobyrinth*(6), and cli.md, benchmark.md and formats.md in _share/doc/mobyrinth_.
