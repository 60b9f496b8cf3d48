# The fonts in $(OUT)/data/fonts. docs/text.md describes how the game selects among them.

FONT_DIRECTORY ?= /usr/share/fonts/opentype/mplus
NOTO_DIRECTORY ?= /usr/share/fonts/truetype/noto
NOTO_CJK_FONT ?= /usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc

FONTS := $(addprefix $(OUT)/data/fonts/Mplus1-,Medium.otf ExtraBold.otf)
$(FONTS): $(OUT)/data/fonts/%: $(FONT_DIRECTORY)/%
	@mkdir -p $(@D)
	@cp $< $@

# NAME:FAMILY makes fallback/NAME.otf from NotoSansFAMILY-Regular.ttf. The game finds the font of a
# script by its ISO 15924 code, so a new script needs only an entry here.
NOTO_FAMILIES := Latn: Grek: Cyrl: Arab:Arabic Armn:Armenian Beng:Bengali Deva:Devanagari \
	Ethi:Ethiopic Geor:Georgian Gujr:Gujarati Guru:Gurmukhi Hebr:Hebrew Khmr:Khmer Knda:Kannada \
	Laoo:Lao Mlym:Malayalam Mymr:Myanmar Orya:Oriya Sinh:Sinhala Taml:Tamil Telu:Telugu Thai:Thai \
	symbols:Symbols symbols2:Symbols2 math:Math
get_font_name = $(firstword $(subst :, ,$(1)))
FALLBACK_FONTS := $(patsubst %,$(OUT)/data/fonts/fallback/%.otf,Hani Hang cjk-symbols emoji \
	$(foreach entry,$(NOTO_FAMILIES),$(call get_font_name,$(entry))))
$(foreach entry,$(NOTO_FAMILIES),$(eval $(OUT)/data/fonts/fallback/$(call get_font_name,$(entry)).otf: \
	$(NOTO_DIRECTORY)/NotoSans$(word 2,$(subst :, ,$(entry)))-Regular.ttf))
$(patsubst %,$(OUT)/data/fonts/fallback/%.otf,Hani Hang cjk-symbols): $(NOTO_CJK_FONT)
$(OUT)/data/fonts/fallback/emoji.otf: $(NOTO_DIRECTORY)/NotoColorEmoji.ttf

# The code points that a font keeps; by default, all.
UNICODES.Latn := 20-36F,1AB0-1AFF,1D00-1EFF,2000-218F,2C60-2C7F,A720-A7FF,AB30-AB6F,FB00-FB06,FFFD
UNICODES.Grek := 20,300-3FF,1F00-1FFF
UNICODES.Cyrl := 20,300-36F,400-52F,1C80-1C8F,2DE0-2DFF,A640-A69F
UNICODES.Hani := 20,3400-4DBF,4E00-9FFF,F900-FAFF,20000-3FFFF
UNICODES.Hang := 20,1100-11FF,3130-318F,A960-A97F,AC00-D7FF
UNICODES.cjk-symbols := 20,2000-33FF,FE10-FE6F,FF00-FFEF
UNICODES.symbols := 20,2000-2BFF,1F100-1F7FF
UNICODES.symbols2 := 20,2000-2BFF,1F000-1FBFF
UNICODES.math := 20,2000-2BFF,1D400-1D7FF
# Face 2 of the collection is Simplified Chinese. Its regional and vertical variants are dropped.
CJK_SUBSET_FLAGS := --face-index=2 --layout-features=ccmp,ljmo,vjmo,tjmo --drop-tables+=vhea,vmtx,VORG,BASE
$(foreach name,Hani Hang cjk-symbols,$(eval SUBSET_FLAGS.$(name) := $(CJK_SUBSET_FLAGS)))

# The licence requires the copyright and licence records of the name table to stay.
$(FALLBACK_FONTS): $(OUT)/data/fonts/fallback/%.otf: make/fonts.mk
	@mkdir -p $(@D)
	@hb-subset $(filter-out %.mk,$^) --no-hinting --name-IDs='*' --unicodes='$(or $(UNICODES.$*),*)' \
		$(SUBSET_FLAGS.$*) --output-file=$@

data: $(FONTS) $(FALLBACK_FONTS)
