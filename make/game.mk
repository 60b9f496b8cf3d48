# The game, and the data directory beside it.

include make/sources.mk

GAME_PKG_CONFIG_MODULES := sdl2 freetype2 harfbuzz fribidi vorbisfile libunibreak
GLAD := $(OUT)/generated/glad
GAME_MAIN := frontend-gl/main.c
GAME_OBJECTS := $(call to_objects,$(filter-out $(GAME_MAIN),$(call find_sources,frontend-gl)))
GAME_FLAGS = $(call get_package_flags,$(GAME_PKG_CONFIG_MODULES) stb) $(CGLTF_FLAGS) \
	-isystem $(GLAD)/include
GAME_LIBS = $(call get_package_libs,$(GAME_PKG_CONFIG_MODULES)) $(ZIP_LIBS) $(CORE_LIBS) -pthread -lm
GAME_ARCHIVES := $(OUT)/layers/frontend-gl.a $(GAME_LAYERS:%=$(OUT)/layers/%.a) $(COMMON_ARCHIVES)

.PHONY: game data
game: $(OUT)/mobyrinth data

$(OUT)/cgltf.ok:
	@$(call require_source_header,cgltf.h,$(CGLTF_FLAGS))
	@mkdir -p $(@D) && touch $@

$(GLAD)/src/gl.c:
	@glad --quiet --api gl:core=3.3 --extensions '' --reproducible --out-path $(GLAD) c

$(GLAD)/gl.o: $(GLAD)/src/gl.c $(BUILD_FLAGS_FILE)
	@$(CC) $(CFLAGS) -I$(GLAD)/include -c $< -o $@

$(GAME_OBJECTS) $(call to_objects,$(GAME_MAIN)): PART_FLAGS = $(GAME_FLAGS)
$(GAME_OBJECTS) $(call to_objects,$(GAME_MAIN)): | $(GLAD)/src/gl.c
$(call to_objects,$(call find_sources,frontend-gl/assets)): | $(OUT)/cgltf.ok
$(OUT)/layers/frontend-gl.a: $(call to_objects,$(filter-out $(GAME_MAIN),$(wildcard frontend-gl/*.c)))
$(OUT)/layers/frontend-gl/render.a: $(GLAD)/gl.o

$(OUT)/mobyrinth: $(call to_objects,$(GAME_MAIN)) $(GAME_ARCHIVES)
	$(call link,$(GAME_LIBS))

DATA_DIRECTORIES := assets shaders levels replays
data:
	@mkdir -p $(OUT)/data
	@for directory in $(DATA_DIRECTORIES); do ln -sfnr $$directory $(OUT)/data/$$directory; done
