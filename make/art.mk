# `make art` regenerates the committed images and models from tools/art. See docs/art.md.

# Selects Debian's Python, which has python3-numpy and which Blender requires.
ART_RUN := PATH=/usr/bin:$$PATH PYTHONPATH=tools/art

.PHONY: art art-models art-images art-skies art-strip
art: art-models art-images art-skies art-strip

art-models:
	$(ART_RUN) blender -b --factory-startup --python-use-system-env --python-exit-code 1 \
		--python tools/art/make_models.py -- $(ONLY) > /dev/null

art-images art-skies art-strip: art-%:
	$(ART_RUN) python3 tools/art/make_$*.py $(ONLY)

# The wipes embed the models' icons.
art-images: art-models

# `make sheets` draws contact sheets with the game's renderer, for visual review of the art.
SHEETS := $(OUT)/sheets
CELLS := $(SHEETS)/cells
KIND_CELLS := '$(CELLS)/kind-*.png[440x600+420+0]'
MONTAGE := montage -background '\#fff4dc'

.PHONY: sheets
sheets: $(OUT)/tools/screenshots/main_sheets
	rm -rf $(SHEETS) && mkdir -p $(CELLS) && $< $(CELLS)
	$(MONTAGE) $(KIND_CELLS) -tile 5x -geometry +2+2 $(SHEETS)/kinds.png
	convert $(SHEETS)/kinds.png -colorspace Gray $(SHEETS)/kinds-grey.png
	$(MONTAGE) $(CELLS)/motion-*.png -tile 8x -geometry +2+2 $(SHEETS)/motions.png
	$(MONTAGE) $(CELLS)/low-*.png -tile 4x -geometry 640x+2+2 $(SHEETS)/skies-low.png
	$(MONTAGE) $(CELLS)/high-*.png -tile 4x -geometry 640x+2+2 $(SHEETS)/skies-high.png

# `make pictures` regenerates the README's image and animation.
FRAMES := $(OUT)/frames

.PHONY: pictures
pictures: $(OUT)/tools/screenshots/main_readme_images
	rm -rf $(FRAMES) && mkdir -p $(FRAMES) && $< $(FRAMES)
	convert $(FRAMES)/hero-*.png -resize 1600x \( assets/icons/logo.png -resize 640x \) \
		-gravity south -geometry +110+10 -composite -strip PNG24:docs/images/hero.png
	convert -delay 5 '$(FRAMES)/throw-*.png[960x680+160+20]' +repage -resize 480x \
		+dither +remap -layers optimize docs/images/throw.gif

# `make editor-picture` regenerates the screenshot in docs/make-a-level.md.
.PHONY: editor-picture
editor-picture: game
	$(OUT)/mobyrinth --edit $(firstword $(wildcard levels/2-*/3-*.ini)) --lang en --quality high \
		--size 1280x720 --screenshot docs/images/editor.png
