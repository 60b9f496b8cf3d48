# With a PLATFORM other than native, the libraries of make/libraries.mk are compiled with $(CC) and
# linked statically, in place of those that pkg-config finds.

ifneq ($(PLATFORM),native)

include make/libraries.mk

THIRD_PARTY_OUT := $(OUT)/third_party
WAYLAND_OUT := $(THIRD_PARTY_OUT)/wayland
# Separate from CFLAGS, so that a change of CFLAGS does not recompile the libraries.
THIRD_PARTY_CFLAGS ?= -O2
HOST_INCLUDE_DIRECTORY ?= /usr/include
LIBRARIES := $(patsubst PACKAGE.%,%,$(filter PACKAGE.%,$(.VARIABLES)))

# The value of the variable $(1) of make/libraries.mk for the libraries $(2) on this platform.
get_library_values = $(foreach name,$(2),$($(1).$(name)) $($(1).$(name).$(PLATFORM)))
get_library_directory = $(call get_source_directory,$(PACKAGE.$(1)))
# The libraries $(1), each followed by those that it requires.
add_requirements = $(foreach name,$(1),$(name) $(call add_requirements,$(REQUIRES.$(name))))

get_package_flags = $(foreach name,$(sort $(call add_requirements,$(1))), \
	$(addprefix -isystem $(call get_library_directory,$(name))/,$(INCLUDES.$(name))) \
	$(call get_library_values,PUBLIC_FLAGS,$(name)))
get_package_libs = $(patsubst %,$(THIRD_PARTY_OUT)/%.a,$(filter $(LIBRARIES),$(call add_requirements,$(1)))) \
	$(sort $(call get_library_values,SYSTEM_LIBS,$(call add_requirements,$(1))))

# Only the named headers are linked, which keeps the build machine's C library off the include path.
HEADER_LINKS := $(HEADER_ONLY_PATHS:%=$(THIRD_PARTY_OUT)/include/%)
PLATFORM_FLAGS += -isystem $(THIRD_PARTY_OUT)/include
$(BUILD_FLAGS_FILE): | $(HEADER_LINKS)
$(HEADER_LINKS): $(THIRD_PARTY_OUT)/include/%:
	@mkdir -p $(@D) && ln -sfn $(HOST_INCLUDE_DIRECTORY)/$* $@

get_library_sources = $(sort $(wildcard \
	$(addprefix $(call get_library_directory,$(1))/,$(call get_library_values,SOURCES,$(1)))))
get_library_objects = $(patsubst $(call get_library_directory,$(1))/%,$(THIRD_PARTY_OUT)/$(1)/%.o, \
	$(call get_library_sources,$(1)))
get_library_command = $(strip $(CC) $(THIRD_PARTY_CFLAGS) $(if $(filter windows,$(PLATFORM)),$(WINDOWS_FLAGS)) \
	-w -DNDEBUG -ffunction-sections -fdata-sections \
	$(if $(filter linux,$(PLATFORM)),-fPIC) -ffile-prefix-map=$(SOURCES_DIRECTORY)/= \
	$(call get_package_flags,$(1)) $(call get_library_values,PRIVATE_FLAGS,$(1)))
LANGUAGE_FLAGS.c := -std=gnu17
# These flags remove every dependency on the C++ runtime library.
LANGUAGE_FLAGS.cc := -std=gnu++17 -fno-exceptions -fno-rtti -fno-threadsafe-statics

# The rules of the library $(1). Its objects are recompiled when its command changes.
define add_library_rules
ifneq ($$(call get_library_command,$(1)),$$(strip $$(file < $(THIRD_PARTY_OUT)/$(1).command)))
.PHONY: $(THIRD_PARTY_OUT)/$(1).command
endif
$(THIRD_PARTY_OUT)/$(1).command: export COMMAND_TEXT = $$(call get_library_command,$(1))
$(THIRD_PARTY_OUT)/$(1).command:
	@[ -d $(call get_library_directory,$(1)) ] || { echo "The source package $(PACKAGE.$(1)) is missing." \
		"Put \`setup\` before the goal, as in \`make setup dist\`, to fetch it." >&2; exit 1; }
	@mkdir -p $$(@D) && printf '%s\n' "$$$$COMMAND_TEXT" > $$@
$(THIRD_PARTY_OUT)/$(1)/%.o: $(call get_library_directory,$(1))/% $(THIRD_PARTY_OUT)/$(1).command
	@mkdir -p $$(@D)
	@echo "CC $$<"
	@$$(call get_library_command,$(1)) $$(LANGUAGE_FLAGS$$(suffix $$<)) -MMD -MP -c $$< -o $$@
$(THIRD_PARTY_OUT)/$(1).a: $(call get_library_objects,$(1)) | $(THIRD_PARTY_OUT)/$(1).command
endef
$(foreach name,$(LIBRARIES),$(eval $(call add_library_rules,$(name))))

# SDL's Wayland driver includes code that is generated from the protocol descriptions.
ifeq ($(PLATFORM),linux)
WAYLAND_SOURCE := $(call get_library_directory,sdl2)/wayland-protocols
WAYLAND_PROTOCOLS := $(basename $(notdir $(wildcard $(WAYLAND_SOURCE)/*.xml)))
$(THIRD_PARTY_OUT)/sdl2.a: $(WAYLAND_PROTOCOLS:%=$(WAYLAND_OUT)/%.o)
$(call get_library_objects,sdl2): | $(WAYLAND_PROTOCOLS:%=$(WAYLAND_OUT)/%-client-protocol.h)
$(WAYLAND_OUT)/%-client-protocol.h: $(WAYLAND_SOURCE)/%.xml
	@$(call require_programs,wayland-scanner)
	@mkdir -p $(@D) && wayland-scanner client-header $< $@
$(WAYLAND_OUT)/%.o: $(WAYLAND_SOURCE)/%.xml $(WAYLAND_OUT)/%-client-protocol.h $(THIRD_PARTY_OUT)/sdl2.command
	@wayland-scanner private-code $< $(@:.o=.c)
	@$(call get_library_command,sdl2) -c $(@:.o=.c) -o $@
endif

# The archives among the linker arguments $(1), for use as prerequisites.
get_archives = $(filter $(THIRD_PARTY_OUT)/%.a,$(1))

endif
