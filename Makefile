# `make` builds the game and the CLI into $(OUT). Each file in make/ adds one group of targets.

GCC_VERSION := 16
CLANG_VERSION := 22
CLANG := clang-$(CLANG_VERSION)

ifneq ($(filter setup,$(MAKECMDGOALS)),)
include make/setup.mk
else

OUT ?= build
# native, or a platform that is built with its own third-party libraries: linux, windows or web.
PLATFORM := native
CFLAGS ?= -O2 -g
# Compiles the code generators, which run on the build machine even in a cross build.
HOST_CC ?= $(if $(filter native,$(PLATFORM)),$(CC),gcc)
OBJCOPY ?= objcopy
MAKEFLAGS += --no-builtin-rules --no-print-directory
ifeq ($(MAKELEVEL)$(filter -j%,$(MAKEFLAGS)),0)
MAKEFLAGS += -j$(shell nproc)
endif

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wmissing-prototypes $(WERROR) \
	$(if $(findstring clang,$(CC)),-Wno-enum-float-conversion)
BASE_FLAGS := -std=c23 -D_XOPEN_SOURCE=700 -Icore/include -I.

# The platform's implementation of os/. A file in os/web replaces the one of that name in os/posix.
OS_SOURCES.native := $(wildcard os/posix/*.c)
OS_SOURCES.linux := $(OS_SOURCES.native)
OS_SOURCES.windows := $(wildcard os/windows/*.c)
OS_SOURCES.web := $(wildcard os/web/*.c)
OS_SOURCES.web += $(filter-out $(OS_SOURCES.web:os/web/%=os/posix/%),$(OS_SOURCES.native))
FOREIGN_SOURCES := $(filter-out $(OS_SOURCES.$(PLATFORM)),$(wildcard os/*/*.c tests/os/windows/*.c))

find_sources = $(filter-out $(FOREIGN_SOURCES),$(sort $(shell find $(1) -name '*.c' 2>/dev/null)))
to_objects = $(patsubst %.c,$(OUT)/obj/%.o,$(1))
# Expanded on use, so that `make cli` works without the game's packages.
get_package_flags = $(patsubst -I%,-isystem %,$(filter-out -D_XOPEN_SOURCE%,$(shell pkg-config --cflags $(1))))
get_package_libs = $(shell pkg-config --libs $(1))
# Stops make if $(1) is empty, so that a typo in ONLY cannot pass by running nothing.
require_match = $(if $(1),,$(error ONLY=$(ONLY) matches nothing))

.PHONY: all clean
.DELETE_ON_ERROR:
.SECONDARY:
all: game cli library

# Every object depends on this file, which is rewritten only when the compiler or its flags change.
BUILD_FLAGS := $(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)
BUILD_FLAGS_FILE := $(OUT)/build-flags
ifneq ($(strip $(BUILD_FLAGS)),$(strip $(file < $(BUILD_FLAGS_FILE))))
.PHONY: $(BUILD_FLAGS_FILE)
endif
$(BUILD_FLAGS_FILE): export FLAGS_TEXT := $(BUILD_FLAGS)
$(BUILD_FLAGS_FILE):
	@printf '#if __GNUC__ < $(GCC_VERSION) && __clang_major__ < $(CLANG_VERSION)\n#error\n#endif\n' | \
		$(CC) -E -xc - > /dev/null 2>&1 || { echo "Mobyrinth needs GCC $(GCC_VERSION) or later, which" \
		"$(CC) is not. Name one with CC=, or use \`make setup CC=$(CLANG) GOAL\`." >&2; exit 1; }
	@mkdir -p $(@D) && printf '%s\n' "$$FLAGS_TEXT" > $@

$(OUT)/obj/%.o: %.c $(BUILD_FLAGS_FILE)
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(CC) $(BASE_FLAGS) $(PLATFORM_FLAGS) $(PART_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(TUNING) \
		-MMD -MP -c $< -o $@

$(OUT)/%.a:
	@mkdir -p $(@D) && rm -f $@ && $(AR) rcs $@ $^

define link
@mkdir -p $(@D)
@echo "LD $@"
@$(CC) $(CFLAGS) $(LDFLAGS) $(filter %.o %.a,$^) $(1) -o $@
endef

clean:
	rm -rf $(OUT)

# FIRST_PARTS define the variables that the other files use.
FIRST_PARTS := make/sources.mk make/toolchains.mk make/third_party.mk make/layers.mk make/core.mk make/zip.mk \
	make/cli.mk make/game.mk make/test.mk
include $(FIRST_PARTS) $(filter-out $(FIRST_PARTS) make/setup.mk make/libraries.mk,$(sort $(wildcard make/*.mk)))
-include $(shell find $(OUT)/obj $(THIRD_PARTY_OUT) -name '*.d' 2>/dev/null)

ifneq ($(PLATFORM),native)
# Natively, the core's libraries are on the default include path.
PLATFORM_FLAGS += $(call get_package_flags,inih libutf8proc)
$(OUT)/mobyrinth-cli: $(call get_archives,$(CLI_LIBS))
$(OUT)/mobyrinth: $(call get_archives,$(GAME_LIBS))
endif

endif
