# `make windows` cross-compiles the programs and the library into $(OUT)/windows. `make windows-test`
# also runs the tests of os/ and verifies every replay, under wine.

WINDOWS_OUT := $(OUT)/windows
WINDOWS_MAKE_ARGUMENTS := PLATFORM=windows OUT=$(WINDOWS_OUT) HOST_CC='$(HOST_CC)' \
	CC='$(WINDOWS_CC)' AR=$(call get_llvm_tool,ar) CFLAGS='$(WINDOWS_FLAGS) $(RELEASE_CFLAGS)' \
	CPPFLAGS= LDFLAGS='$(WINDOWS_LINK_FLAGS) -Wl,--gc-sections -s'

.PHONY: windows windows-test windows-toolchain windows-programs windows-checks
ifneq ($(PLATFORM),windows)

windows-toolchain:
	@$(call require_programs,$(CLANG) ld.lld-$(CLANG_VERSION) $(call get_llvm_tool,ar) \
		$(WINDOWS_TRIPLE)-g++ icotool convert)

windows: windows-toolchain
	@$(MAKE) $(WINDOWS_MAKE_ARGUMENTS) windows-programs

windows-test: windows
	@$(call require_programs,wine)
	@$(MAKE) $(WINDOWS_MAKE_ARGUMENTS) windows-checks

# clang-tidy reads the Windows sources as the cross-compiler does.
WINDOWS_TIDY_PATTERNS := $(OUT)/tidy/os/windows/%.ok $(OUT)/tidy/tests/os/windows/%.ok
$(WINDOWS_TIDY_PATTERNS): GAME_FLAGS =
$(WINDOWS_TIDY_PATTERNS): TEST_FLAGS = --target=$(WINDOWS_TRIPLE) $(WINDOWS_FLAGS) -idirafter /usr/include \
	-DBUILD_DIR='"$(WINDOWS_OUT)"'

else

# make/core.mk's flags for position-independent code have no meaning in a Windows program.
PLATFORM_FLAGS += -Wno-unused-command-line-argument $(WINDOWS_C23_FLAGS)
# The game does not use SDL_cpuinfo.h, which includes a header that clang has deprecated.
PLATFORM_FLAGS += -DSDL_cpuinfo_h_
OS_LIBS := -lshlwapi -lshell32 -lole32 -luuid -ladvapi32 -luser32
ICON := $(OUT)/resources/mobyrinth.ico
ICON_SIZES := 16 24 32 48 64 256
DESCRIPTION.mobyrinth.exe := Mobyrinth
DESCRIPTION.mobyrinth-cli.exe := Mobyrinth command-line tool
DESCRIPTION.mobyrinth.dll := Mobyrinth rules and solver library
COMMA := ,

windows-programs: $(addprefix $(OUT)/,mobyrinth.exe mobyrinth-cli.exe mobyrinth.dll) data

$(ICON): assets/icons/app.png
	@mkdir -p $(@D)
	@for size in $(ICON_SIZES); do convert $< -resize $${size}x$$size -strip PNG32:$@.$$size.png || exit 1; done
	@icotool --create -o $@ $(ICON_SIZES:%=$@.%.png)

$(OUT)/resources/%.o: packaging/windows/resources.rc.in packaging/windows/mobyrinth.manifest $(ICON) \
		core/include/mobyrinth.h
	@sed -e 's|@FILE@|$*|' -e 's|@DESCRIPTION@|$(DESCRIPTION.$*)|' -e 's|@ICON@|$(ICON)|' \
		-e 's|@FILE_TYPE@|$(if $(filter %.dll,$*),VFT_DLL,VFT_APP)|' -e 's|@VERSION@|$(VERSION)|' \
		-e 's|@VERSION_NUMBERS@|$(subst .,$(COMMA),$(VERSION).0)|' \
		-e "s|@COPYRIGHT@|$$(grep -m 1 ^Copyright LICENSE)|" $< > $(@:.o=.rc)
	@$(WINDOWS_TRIPLE)-windres -I. $(@:.o=.rc) -o $@

$(OUT)/mobyrinth-cli.exe: $(CLI_OBJECTS) $(OUT)/resources/mobyrinth-cli.exe.o $(COMMON_ARCHIVES) \
		$(call get_archives,$(CLI_LIBS))
	$(call link,$(CLI_LIBS) $(OS_LIBS))

# -mwindows selects the GUI subsystem, which opens no console.
$(OUT)/mobyrinth.exe: $(call to_objects,$(GAME_MAIN)) $(OUT)/resources/mobyrinth.exe.o $(GAME_ARCHIVES) \
		$(call get_archives,$(GAME_LIBS))
	$(call link,-mwindows $(GAME_LIBS) $(OS_LIBS))

# Exports the symbols that core/exports.map selects on Linux.
$(OUT)/mobyrinth.def: $(CORE_OBJECTS)
	@$(call get_llvm_tool,nm) --extern-only --defined-only $^ > $@.symbols
	@{ echo EXPORTS; awk '$$3 ~ /^mb_/ { print $$3 ($$2 == "T" ? "" : " DATA") }' $@.symbols | sort; } > $@

$(OUT)/mobyrinth.dll: $(CORE_OBJECTS) $(OUT)/resources/mobyrinth.dll.o $(OUT)/layers/base.a \
		$(OUT)/mobyrinth.def $(call get_archives,$(CORE_LIBS))
	$(call link,-shared $(OUT)/mobyrinth.def -Xlinker --out-implib=$(OUT)/mobyrinth.lib $(CORE_LIBS))

# The tests of os/ that need no POSIX file system, and those of tests/os/windows.
WINDOWS_TEST_SOURCES := $(wildcard tests/os/windows/test_*.c) tests/os/test_task.c tests/os/test_parallel_for.c
WINDOWS_TEST_HELPERS := $(filter-out $(WINDOWS_TEST_SOURCES),$(wildcard tests/os/windows/*.c)) \
	tests/helpers/temp_files.c
WINDOWS_TESTS := $(WINDOWS_TEST_SOURCES:%.c=$(OUT)/%.exe)
$(call to_objects,$(WINDOWS_TEST_SOURCES) $(WINDOWS_TEST_HELPERS)): PART_FLAGS = \
	$(call get_package_flags,cmocka) -DBUILD_DIR='"$(OUT)"'
# Debian builds winpthreads, which only the tests use, for the older C runtime and its name of setjmp.
SETJMP_ALIAS := -Xlinker -Xlink=-alternatename:_setjmp=__intrinsic_setjmp
$(WINDOWS_TESTS): $(OUT)/%.exe: $(OUT)/obj/%.o $(call to_objects,$(WINDOWS_TEST_HELPERS)) \
		$(OUT)/resources/mobyrinth-cli.exe.o $(COMMON_ARCHIVES) $(call get_archives,$(TEST_LIBS))
	$(call link,$(TEST_LIBS) $(OS_LIBS) $(SETJMP_ALIAS))

WINE := $(call get_wine_command,$(OUT)/wine)
windows-checks: $(WINDOWS_TESTS) $(OUT)/mobyrinth-cli.exe $(OUT)/mobyrinth.dll
	@for program in $(WINDOWS_TESTS); do $(WINE) $$program || exit 1; done
	@$(WINE) $(OUT)/mobyrinth-cli.exe verify 'replays\*\*.replay' --levels levels

endif
