# `make fuzz` runs each tests/fuzz/fuzz_NAME.c under libFuzzer, one after the other; `make fuzz
# ONLY=level FUZZ_SECONDS=60` runs one, briefly. A failing input is written to
# tests/fuzz/regressions, where `make test` runs it as a regression test.

FUZZ_SECONDS ?= 600
FUZZ_MAX_BYTES := 16384
FUZZERS := $(filter $(ONLY)%,$(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c)))
FUZZ_OUT := $(OUT)/fuzz
FUZZ_SEEDS := tests/fixtures tests/fuzz/regressions levels replays
FUZZ_CFLAGS := -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all

FUZZ_PROPERTIES := $(call to_objects,tests/fuzz/properties.c)
$(OUT)/fuzzers/%: $(OUT)/obj/tests/fuzz/fuzz_%.o $(FUZZ_PROPERTIES) $(COMMON_ARCHIVES)
	$(call link,-fsanitize=fuzzer $(ZIP_LIBS) $(CORE_LIBS) -pthread)
$(OUT)/fuzzers/save: $(call to_objects,tests/fuzz/fuzz_save.c tests/frontend-gl/profile/save_properties.c) \
		$(FUZZ_PROPERTIES) $(GAME_ARCHIVES)
	$(call link,-fsanitize=fuzzer $(GAME_LIBS))

.PHONY: fuzz
fuzz:
	$(call require_match,$(FUZZERS))
	@$(MAKE) OUT=$(FUZZ_OUT) CC=$(CLANG) CFLAGS='$(FUZZ_CFLAGS)' $(FUZZERS:%=$(FUZZ_OUT)/fuzzers/%)
	@for name in $(FUZZERS); do \
		mkdir -p $(FUZZ_OUT)/corpus/$$name && \
		$(FUZZ_OUT)/fuzzers/$$name -max_total_time=$(FUZZ_SECONDS) -max_len=$(FUZZ_MAX_BYTES) \
			-timeout=10 -dict=tests/fuzz/words.dict -artifact_prefix=tests/fuzz/regressions/$$name- \
			-verbosity=0 -print_final_stats=1 $(FUZZ_OUT)/corpus/$$name $(FUZZ_SEEDS) || exit 1; \
	done
