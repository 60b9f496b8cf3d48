# `make determinism` builds the geometry, rules and solver with several compilers and for several
# processors and systems. Each build generates its own reach table; all must print the same hashes.

DETERMINISM := $(OUT)/determinism
FAST_FLAGS := -O3 -ffast-math -march=native
BUILD.gcc-plain := gcc -O0
BUILD.gcc-fast := gcc $(FAST_FLAGS)
BUILD.clang-plain := $(CLANG) -O0
BUILD.clang-fast := $(CLANG) $(FAST_FLAGS)
# Debian's cross GCCs are too old for C23, so only their linkers and libraries are used.
BUILD.i686 := $(CLANG) --target=i686-linux-gnu -O2 -static
BUILD.aarch64 := $(CLANG) --target=aarch64-linux-gnu -O2 -static
BUILD.s390x := $(CLANG) --target=s390x-linux-gnu -O2 -static
BUILD.windows := $(WINDOWS_CC) $(WINDOWS_FLAGS) $(WINDOWS_C23_FLAGS) $(WINDOWS_LINK_FLAGS) -O2 -idirafter /usr/include
SUFFIX.windows := .exe
# Windows programs end their lines with CRLF.
EMULATOR.windows = run_windows() { text=$$($(call get_wine_command,$(DETERMINISM)/windows/wine) "$$1") && \
	printf '%s\n' "$$text" | tr -d '\r'; }; run_windows
EMULATOR.i686 := qemu-i386
EMULATOR.aarch64 := qemu-aarch64
EMULATOR.s390x := qemu-s390x
QUICK_BUILDS := gcc-plain clang-fast
ALL_BUILDS := $(QUICK_BUILDS) gcc-fast clang-plain i686 aarch64 s390x windows

PURE_SOURCES := $(filter-out $(REACH_TABLE),$(PORTABLE_SOURCES))
PURE_HEADERS := $(shell find core tests/helpers -name '*.h')
HASH_PROGRAM_SOURCES := tests/determinism/main_print_hashes.c \
	$(addprefix tests/helpers/,layouts.c random_layouts.c random_play.c)

.PHONY: determinism determinism-quick symbols
$(DETERMINISM)/%/reach_table.c: $(TABLE_TOOL_SOURCES) $(PURE_HEADERS)
	@mkdir -p $(@D)
	@$(BUILD.$*) $(BASE_FLAGS) $(filter %.c,$^) -o $(@D)/print_reach_table$(SUFFIX.$*)
	@$(EMULATOR.$*) $(@D)/print_reach_table$(SUFFIX.$*) > $@

$(DETERMINISM)/%/hashes: $(DETERMINISM)/%/reach_table.c $(REACH_TABLE) $(PURE_SOURCES) $(HASH_PROGRAM_SOURCES)
	@cmp $< $(REACH_TABLE)
	@$(BUILD.$*) $(BASE_FLAGS) $(WARNINGS) $< $(PURE_SOURCES) $(HASH_PROGRAM_SOURCES) -o $(@D)/program$(SUFFIX.$*)
	@$(EMULATOR.$*) $(@D)/program$(SUFFIX.$*) > $@

determinism: $(ALL_BUILDS:%=$(DETERMINISM)/%/hashes) symbols
determinism-quick: $(QUICK_BUILDS:%=$(DETERMINISM)/%/hashes) symbols
determinism determinism-quick:
	@for file in $(filter %/hashes,$^); do echo $$(cat $$file) $$file; cmp $< $$file || exit 1; done

# With only the general registers, any floating point fails to compile.
$(DETERMINISM)/pure.o: $(PORTABLE_SOURCES) $(PURE_HEADERS)
	@mkdir -p $(@D)
	@gcc $(BASE_FLAGS) -O1 -fno-pic -fno-stack-protector -U_FORTIFY_SOURCE -mgeneral-regs-only \
		-DXXH_VECTOR=0 -nostdlib -r $(filter %.c,$^) -o $@

# Fails on any symbol other than code, read-only data and the compiler's built-in functions.
symbols: $(DETERMINISM)/pure.o
	@nm $< > $<.symbols
	@! grep -vE ' [TtRr] | U (mem(chr|cmp|cpy|move|set)|__popcountdi2)$$' $<.symbols

test: $(if $(ONLY),,determinism-quick)
test-full: $(if $(ONLY),,determinism)
