# `make lint` checks all code; `make lint ONLY=core/rules` a part. `make format` rewrites it.

CODE_DIRECTORIES := base os core frontend-cli frontend-gl tests bench tools examples python web/platform
find_code_files = $(filter $(ONLY)%,$(sort $(shell find $(CODE_DIRECTORIES) -name '$(1)' 2>/dev/null)))
TIDY_STAMPS := $(patsubst %,$(OUT)/tidy/%.ok,$(call find_code_files,*.c))
PYTHON_FILES := $(call find_code_files,*.py)
TYPED_PYTHON_FILES := $(filter-out tests/%,$(PYTHON_FILES))

.PHONY: lint lint-format lint-layers lint-python format
lint: $(if $(ONLY),,lint-layers) lint-format lint-python $(TIDY_STAMPS)

lint-format:
	$(call require_match,$(call find_code_files,*.[ch])$(PYTHON_FILES))
	@$(if $(call find_code_files,*.[ch]),clang-format-$(CLANG_VERSION) --dry-run --Werror $(call find_code_files,*.[ch]))

lint-layers:
	@python3 tools/check_layers.py $(foreach layer,$(LAYERS),$(layer)=$$(echo $(USES.$(layer)) | tr ' ' ,))

lint-python:
	@$(if $(PYTHON_FILES),flake8 --max-line-length 100 $(PYTHON_FILES))
	@$(if $(TYPED_PYTHON_FILES),MYPYPATH=python $(PYTHON_TOOLS)/bin/python -m mypy --strict \
		--untyped-calls-exclude distributed --cache-dir $(OUT)/mypy $(TYPED_PYTHON_FILES))

$(OUT)/tidy/%.ok: % .clang-tidy tests/.clang-tidy | $(GLAD)/src/gl.c
	@echo "TIDY $<"
	@mkdir -p $(@D)
	@clang-tidy-$(CLANG_VERSION) --quiet $< -- $(BASE_FLAGS) $(WARNINGS) $(TEST_FLAGS) $(GAME_FLAGS) \
		> $@.log 2>&1 || { cat $@.log; exit 1; }
	@$(CLANG) $(BASE_FLAGS) $(TEST_FLAGS) $(GAME_FLAGS) -MM -MG -MP -MT $@ -MF $@.d $<
	@touch $@
-include $(wildcard $(TIDY_STAMPS:=.d))

format:
	@clang-format-$(CLANG_VERSION) -i $(call find_code_files,*.[ch])
