# The Python package's wheel, tests and benchmarks, and the example solvers.

# The package itself needs only the standard library. These serve its extras, lint and wheel.
PYTHON_TOOLS := $(TOOLCHAINS_DIRECTORY)/python
PYTHON_TOOLS_PACKAGES := python=3.12 'gymnasium>=1.2' numpy dask-core distributed mypy auditwheel patchelf
PYTHON := PYTHONPATH=python MOBYRINTH_LIBRARY=$(OUT)/libmobyrinth.so BUILD_DIR=$(OUT) \
	$(PYTHON_TOOLS)/bin/python -B
WHEEL_WORK := $(OUT)/wheel

.PHONY: examples python-tools wheel python-tests python-bench
examples: $(OUT)/examples/bfs

$(OUT)/examples/%: $(OUT)/obj/examples/%.o $(OUT)/libmobyrinth.a
	$(call link,$(CORE_LIBS))

python-tools: $(PYTHON_TOOLS)/installed
$(PYTHON_TOOLS)/installed:
	@$(call create_conda_environment,$(@D),$(PYTHON_TOOLS_PACKAGES))
	@touch $@

# auditwheel bundles inih and utf8proc, and tags the wheel with the oldest glibc that can load it.
wheel: library python-tools
	@echo "WHEEL $(OUT)/dist"
	@rm -rf $(WHEEL_WORK) $(OUT)/dist/mobyrinth-*.whl && mkdir -p $(WHEEL_WORK)
	@strip -o $(WHEEL_WORK)/library $(OUT)/libmobyrinth.so
	@$(PYTHON) tools/wheel/build_backend.py $(WHEEL_WORK)/library $(WHEEL_WORK)
	@PATH="$(abspath $(PYTHON_TOOLS))/bin:$$PATH" $(PYTHON) -m auditwheel repair --wheel-dir $(OUT)/dist \
		$(WHEEL_WORK)/*.whl > $(WHEEL_WORK)/log 2>&1 || { cat $(WHEEL_WORK)/log; exit 1; }

# ONLY=python/test_search selects one file.
python-tests: library examples cli wheel
	@CLANG=$(CLANG) $(PYTHON) -m unittest discover -s tests/python \
		-p '$(or $(patsubst python/%,%,$(filter python/test_%,$(ONLY:.py=))),test_)*.py'

# Depends on every other build product, because a concurrent build would disturb the timing.
python-bench: library python-tools $(OUT)/bench/python/main_batch $(BENCHMARKS) $(if $(ONLY),,all)
	@for benchmark in bench/python/bench_*.py; do $(PYTHON) $$benchmark || exit 1; done

IS_PYTHON_SELECTED := $(filter $(ONLY)%,python)$(filter python/%,$(ONLY))
test: $(if $(IS_PYTHON_SELECTED),python-tests)
bench: $(if $(IS_PYTHON_SELECTED),python-bench)
lint-python: $(if $(TYPED_PYTHON_FILES),python-tools)
