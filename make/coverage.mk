# `make coverage` runs the core's own tests, and fails if they reach too few of its lines.

COVERAGE_DIRECTORY := $(OUT)/coverage
MIN_COVERAGE_PERCENT := 95

.PHONY: coverage
coverage:
	@mkdir -p $(COVERAGE_DIRECTORY) && find $(COVERAGE_DIRECTORY) -name '*.gcda' -delete
	@$(MAKE) OUT=$(COVERAGE_DIRECTORY) CC=gcc CFLAGS='-O0 --coverage' ONLY=core run-tests > $(COVERAGE_DIRECTORY)/log 2>&1 \
		|| { cat $(COVERAGE_DIRECTORY)/log; exit 1; }
	@LC_ALL=C gcov --no-output $(patsubst %.c,$(COVERAGE_DIRECTORY)/obj/%.o,\
		$(call find_sources,core)) 2> /dev/null \
		| awk -v min_percent=$(MIN_COVERAGE_PERCENT) -f tools/coverage.awk
