# `make art-sound` regenerates the effects and the music, which are committed.

# Debian's Python, which has NumPy.
SOUND_PYTHON ?= /usr/bin/python3

.PHONY: art art-sound art-effects art-music
art: art-sound
art-sound: art-effects art-music

art-effects art-music: art-%:
	$(SOUND_PYTHON) -B tools/sound/make_$*.py assets/sound
