# Each tests/**/test_*.c is a cmocka program, run from the repository root under ASan and UBSan;
# slow_*.c is the same but for `make test-full`; bench/bench_*.c is a benchmark. Every other
# C file under tests/ is linked into them as a helper. `make test ONLY=core/rules` runs the tests with that path prefix.

TEST_TREE := $(call find_sources,tests bench tools/screenshots)
filter_by_prefix = $(foreach file,$(TEST_TREE),$(if $(filter $(1)_%,$(notdir $(file))),$(file)))
select_programs = $(patsubst %.c,$(OUT)/%,$(filter tests/$(ONLY)%,$(call filter_by_prefix,$(1))))
TEST_HELPERS := $(filter-out $(foreach kind,test slow bench fuzz main,$(call filter_by_prefix,$(kind))),$(TEST_TREE))
GAME_TEST_PATTERNS := tests/frontend-gl/% tests/e2e/% bench/frontend-gl/% tools/screenshots/%
TEST_FLAGS = $(CLI_FLAGS) -DBUILD_DIR='"$(OUT)"'
TEST_LIBS = $(call get_package_libs,cmocka) $(CLI_LIBS) -lm
SANITIZED := OUT=$(OUT)/sanitized WERROR=-Werror \
	CFLAGS='-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all'

$(OUT)/obj/tests/%.o $(OUT)/obj/bench/%.o: PART_FLAGS = $(TEST_FLAGS)
$(call to_objects,$(filter $(GAME_TEST_PATTERNS),$(TEST_TREE))): PART_FLAGS = $(TEST_FLAGS) $(GAME_FLAGS)
$(call to_objects,$(filter $(GAME_TEST_PATTERNS),$(TEST_TREE))): | $(GLAD)/src/gl.c

$(OUT)/libtesting.a: $(call to_objects,$(filter-out $(GAME_TEST_PATTERNS),$(TEST_HELPERS)))
$(OUT)/libgametesting.a: $(call to_objects,$(filter $(GAME_TEST_PATTERNS),$(TEST_HELPERS)))
GAME_TEST_ARCHIVES := $(OUT)/libgametesting.a $(OUT)/libtesting.a $(GAME_ARCHIVES)

PROGRAM_SOURCES := $(foreach kind,test slow bench main,$(call filter_by_prefix,$(kind)))
GAME_TEST_PROGRAMS := $(patsubst %.c,$(OUT)/%,$(filter $(GAME_TEST_PATTERNS),$(PROGRAM_SOURCES)))
OTHER_TEST_PROGRAMS := $(filter-out $(GAME_TEST_PROGRAMS),$(PROGRAM_SOURCES:%.c=$(OUT)/%))
$(OTHER_TEST_PROGRAMS): $(OUT)/%: $(OUT)/obj/%.o $(OUT)/libtesting.a $(COMMON_ARCHIVES)
	$(call link,$(TEST_LIBS))
$(GAME_TEST_PROGRAMS): $(OUT)/%: $(OUT)/obj/%.o $(GAME_TEST_ARCHIVES) | data
	$(call link,$(TEST_LIBS) $(GAME_LIBS))

.PHONY: objects
objects: $(call to_objects,$(TEST_TREE) $(call find_sources,base os core frontend-cli frontend-gl))

# End-to-end tests depend on the programs that they run.
RUNS := $(addsuffix .run,$(call select_programs,test) $(call select_programs,slow))
$(filter $(OUT)/tests/frontend-cli/%,$(RUNS)): cli
$(filter $(OUT)/tests/e2e/%,$(RUNS)): cli game

.PHONY: $(RUNS) test test-full unit-tests slow-tests run-tests run-slow-tests bench
$(RUNS): export LSAN_OPTIONS := suppressions="$(CURDIR)/tests/lsan.supp":print_suppressions=0
# With no address, SDL's D-Bus forks to find one while threads load the art, which can deadlock ASan.
$(RUNS): export DBUS_SESSION_BUS_ADDRESS := disabled:
$(RUNS): %.run: %
	@$< > $@.log 2>&1; status=$$?; cat $@.log; exit $$status

run-tests: $(addsuffix .run,$(call select_programs,test))
run-slow-tests: $(addsuffix .run,$(call select_programs,slow))

unit-tests:
	$(call require_match,$(wildcard tests/$(ONLY)*))
	@$(MAKE) $(SANITIZED) run-tests

# Slow tests run long searches, so they use the optimised build.
slow-tests: run-slow-tests

test: unit-tests
test-full: test slow-tests

BENCHMARKS := $(patsubst %.c,$(OUT)/%,$(filter bench/$(ONLY)%,$(call filter_by_prefix,bench)))
bench: $(BENCHMARKS) $(if $(ONLY),,all)
	$(call require_match,$(wildcard bench/$(ONLY)*))
	@for benchmark in $(BENCHMARKS); do $$benchmark || exit 1; done

$(OUT)/bench/core/bench_solver: | $(OUT)/examples/bfs
