# `make dist` writes the downloads to $(OUT)/dist: an archive for Windows, for Linux and for web
# servers, the wheel and SHA256SUMS. `make dist-check` tests them. See docs/install.md.

DIST := $(OUT)/dist
get_release_name = mobyrinth-$(VERSION)-$(1)
WINDOWS_RELEASE := $(call get_release_name,windows-x86_64)
LINUX_RELEASE := $(call get_release_name,linux-x86_64)
WEB_RELEASE := $(call get_release_name,web)
# The time stamp of every file in the archives.
SOURCE_DATE_EPOCH ?= $(or $(shell git log -1 --format=%ct 2> /dev/null),$(shell stat -c %Y CHANGELOG.md))

.PHONY: dist dist-windows dist-linux dist-web dist-check dist-reproduce stage stage-licences
ifeq ($(PLATFORM),native)

LINUX_OUT := $(OUT)/linux
LINUX_MAKE_ARGUMENTS := PLATFORM=linux OUT=$(LINUX_OUT) HOST_CC='$(HOST_CC)' CC='$(LINUX_CC)' \
	CFLAGS='$(RELEASE_CFLAGS)' CPPFLAGS= LDFLAGS='-Wl,--gc-sections -s'
STAGING := $(OUT)/staging

# A recipe line that packs the directory $(STAGING)/$(1) into $(DIST)/$(1)$(2).
create_archive = sh packaging/create_archive.sh $(STAGING)/$(1) $(DIST)/$(1)$(2) $(SOURCE_DATE_EPOCH)

dist-windows: windows-toolchain
	@$(call require_programs,zip)
	@$(MAKE) $(WINDOWS_MAKE_ARGUMENTS) stage STAGE=$(STAGING)/$(WINDOWS_RELEASE)
	@$(call create_archive,$(WINDOWS_RELEASE),.zip)

dist-linux: $(LINUX_TOOLCHAIN)/installed
	@$(MAKE) $(LINUX_MAKE_ARGUMENTS) stage STAGE=$(STAGING)/$(LINUX_RELEASE)
	@$(call create_archive,$(LINUX_RELEASE),.tar.gz)

dist-web: web
	@$(call require_programs,zip)
	@rm -rf $(STAGING)/$(WEB_RELEASE) && mkdir -p $(STAGING) && cp -RL $(OUT)/web $(STAGING)/$(WEB_RELEASE)
	@$(MAKE) $(WASM_MAKE_ARGUMENTS) stage-licences STAGE=$(STAGING)/$(WEB_RELEASE)
	@cd $(EMSCRIPTEN_PREFIX)/lib/emscripten-$(EMSCRIPTEN_VERSION) && \
		cat LICENSE system/lib/libc/musl/COPYRIGHT > "$(abspath $(STAGING))/$(WEB_RELEASE)/licences/emscripten.txt"
	@$(call create_archive,$(WEB_RELEASE),.zip)

dist: dist-windows dist-linux dist-web wheel
	@cd $(DIST) && sha256sum mobyrinth-$(VERSION)-* > SHA256SUMS && cat SHA256SUMS

ARCHIVE_TEST := $(OUT)/tests/e2e/install/main_test_archive
dist-check: dist-windows dist-linux cli game $(ARCHIVE_TEST)
	@$(call require_programs,wine unzip unshare weston Xvfb xdotool)
	@WINE="$(call get_wine_command,$(OUT)/dist-check/wine)" OUT=$(OUT) OLDEST_GLIBC=$(OLDEST_GLIBC) \
		OLDEST_SYSROOT=$$($(LINUX_CC) -print-sysroot) OBJDUMP=$(call get_llvm_tool,objdump) \
		WINDOWS_CC='$(WINDOWS_CC) $(WINDOWS_FLAGS) $(WINDOWS_LINK_FLAGS)' LINUX_CC='$(LINUX_CC)' \
		sh tests/e2e/install/check_archives.sh $(DIST)/$(WINDOWS_RELEASE).zip $(DIST)/$(LINUX_RELEASE).tar.gz

# Builds the two archives again from nothing, in another directory, and compares their bytes.
dist-reproduce: dist-windows dist-linux
	@rm -rf $(OUT)/second-build
	@umask 077 && $(MAKE) OUT=$(OUT)/second-build dist-windows dist-linux
	@for archive in $(WINDOWS_RELEASE).zip $(LINUX_RELEASE).tar.gz; do \
		cmp $(DIST)/$$archive $(OUT)/second-build/dist/$$archive || exit 1; done
	@echo "Two builds give the same archives"

test-full: $(if $(ONLY),,windows-test dist-check dist-reproduce)

else

# The rest of this file runs in the platform's own make, and fills the directory $(STAGE).

ifeq ($(PLATFORM),linux)
# This glibc predates C23, and has UINT32_WIDTH and its relatives only as an extension.
PLATFORM_FLAGS += -D__STDC_WANT_IEC_60559_BFP_EXT__
endif

PROGRAMS.linux := mobyrinth mobyrinth-cli
PROGRAMS.windows := mobyrinth.exe mobyrinth-cli.exe
LIBRARY_FILES.linux := libmobyrinth.so libmobyrinth.so.$(ABI_VERSION)
LIBRARY_FILES.windows := mobyrinth.dll mobyrinth.lib
RUNTIME_PACKAGES.windows := mingw-w64-common
LINKED_LIBRARIES := $(sort $(basename $(notdir $(call get_archives,$(GAME_LIBS) $(CLI_LIBS)))))
LINKED_SOURCE_DIRECTORIES := $(sort $(foreach name,$(LINKED_LIBRARIES),$(call get_library_directory,$(name))))

$(OUT)/libmobyrinth.so.$(ABI_VERSION): $(call get_archives,$(CORE_LIBS))
$(OUT)/mobyrinth.lib: $(OUT)/mobyrinth.dll ;

stage-licences:
	@sh packaging/collect_licences.sh $(STAGE)/licences $(CGLTF_HEADER) \
		$(LINKED_SOURCE_DIRECTORIES) $(NOTICED_PACKAGES) $(RUNTIME_PACKAGES.$(PLATFORM))
	@cp LICENSE $(STAGE)/LICENSE.txt

stage: $(addprefix $(OUT)/,$(PROGRAMS.$(PLATFORM)) $(LIBRARY_FILES.$(PLATFORM))) data
	@rm -rf $(STAGE) && mkdir -p $(STAGE)/lib $(STAGE)/docs
	@cp $(addprefix $(OUT)/,$(PROGRAMS.$(PLATFORM))) $(STAGE)
	@cp -P $(addprefix $(OUT)/,$(LIBRARY_FILES.$(PLATFORM))) $(STAGE)/lib
	@cp -RL $(OUT)/data core/include examples $(STAGE) && cp -RL docs/*.md docs/images $(STAGE)/docs
	@find $(STAGE) -name __pycache__ -prune -exec rm -r {} +
	@cp packaging/$(PLATFORM)/README.txt CHANGELOG.md $(STAGE)
	@$(MAKE) stage-licences

endif
