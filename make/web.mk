# The browser version. `make web` compiles the game to WebAssembly in a second make, with
# PLATFORM=web, and packs it with the page and the data into $(WEB_SITE).

EMSCRIPTEN_VERSION := 4.0.9
# conda-forge's emscripten depends on binaryen 117, which cannot optimise its output.
BINARYEN_VERSION := 121
EMSCRIPTEN_PREFIX := $(abspath $(TOOLCHAINS_DIRECTORY))/emscripten
BINARYEN_PREFIX := $(abspath $(TOOLCHAINS_DIRECTORY))/binaryen
EMSCRIPTEN_SYSROOT := $(EMSCRIPTEN_PREFIX)/lib/emscripten-$(EMSCRIPTEN_VERSION)/cache/sysroot

ifneq ($(PLATFORM),web)

NODE_VERSION := 26
PORT ?= 8000
WEB_SITE := $(OUT)/web
WASM_OUT := $(OUT)/wasm
WASM_CFLAGS ?= $(RELEASE_CFLAGS)
# emcc only links: its own clang is too old, and its start-up would double the compilation time.
WASM_CC := $(strip $(filter ccache,$(CC)) $(CLANG)) --target=wasm32-unknown-emscripten \
	--sysroot=$(EMSCRIPTEN_SYSROOT) -isystem $(EMSCRIPTEN_SYSROOT)/include/compat \
	-fvisibility=hidden -mllvm -enable-emscripten-sjlj
WASM_MAKE_ARGUMENTS := PLATFORM=web OUT=$(WASM_OUT) HOST_CC='$(HOST_CC)' CC='$(WASM_CC)' \
	AR=$(EMSCRIPTEN_PREFIX)/bin/llvm-ar CFLAGS='$(WASM_CFLAGS)' CPPFLAGS= LDFLAGS=
NODE_MODULES := web/node_modules/.package-lock.json
WEB_TOOLS := web/node_modules/.bin

.PHONY: web serve test-web bench-web lint-web format-web determinism-web web-toolchain node-version

node-version:
	@node -e 'process.exit(parseInt(process.versions.node) >= $(NODE_VERSION) ? 0 : 1)' 2> /dev/null || \
		{ echo "The browser version needs Node.js $(NODE_VERSION) or later, with npm. Get it from" \
		"https://nodejs.org and put it on PATH." >&2; exit 1; }

$(NODE_MODULES): web/package-lock.json | node-version
	@echo "NPM web"
	@npm ci --prefix web --loglevel error > /dev/null && touch $@

$(EMSCRIPTEN_PREFIX)/installed-$(EMSCRIPTEN_VERSION):
	@$(call create_conda_environment,$(@D),emscripten=$(EMSCRIPTEN_VERSION))
	@touch $@

$(BINARYEN_PREFIX)/installed-$(BINARYEN_VERSION): | $(EMSCRIPTEN_PREFIX)/installed-$(EMSCRIPTEN_VERSION)
	@$(call create_conda_environment,$(@D),binaryen=$(BINARYEN_VERSION))
	@touch $@

web-toolchain: node-version $(BINARYEN_PREFIX)/installed-$(BINARYEN_VERSION)
	@$(call require_programs,$(CLANG) convert hb-subset)

web: web-toolchain $(NODE_MODULES)
	@$(MAKE) $(WASM_MAKE_ARGUMENTS) $(WASM_OUT)/mobyrinth.mjs $(WASM_OUT)/mobyrinth-cli.cjs data
	@echo "PACK $(WEB_SITE)"
	@node web/tools/pack_site.ts $(WASM_OUT) $(WEB_SITE)

serve: web
	@node web/tools/static_server.ts $(WEB_SITE) $(PORT)

# The native programs give the expected screenshots, hashes and saves.
test-web: web game cli determinism-web
	@$(call require_programs,chromium)
	@BUILD_DIRECTORY=$(OUT) node --test --test-concurrency=1 web/tests/*.test.ts

bench-web: web game cli
	@BUILD_DIRECTORY=$(OUT) xvfb-run -a node web/tests/bench.ts

# `verify` checks each replay against the hashes that it records, and prints the results.
VERIFY_ARGUMENTS := verify --json replays --levels levels
determinism-web: web cli
	@$(OUT)/mobyrinth-cli $(VERIFY_ARGUMENTS) > $(WASM_OUT)/verify-native.json
	@node $(WASM_OUT)/mobyrinth-cli.cjs $(VERIFY_ARGUMENTS) > $(WASM_OUT)/verify-wasm.json
	@cmp $(WASM_OUT)/verify-native.json $(WASM_OUT)/verify-wasm.json
	@echo "All replays verify in WebAssembly."
determinism: determinism-web
test-full: $(if $(ONLY),,test-web)

lint-web: $(NODE_MODULES)
	@echo "LINT web"
	@for project in web web/worker web/tools web/tests; do $(WEB_TOOLS)/tsc -p $$project || exit 1; done
	@cd web && node_modules/.bin/oxlint --deny-warnings . && node_modules/.bin/prettier --log-level warn --check .
lint: $(if $(filter $(ONLY)%,web/),lint-web)

# clang-tidy needs OpenGL ES's header for this file, and takes it from the build machine.
$(OUT)/tidy/web/platform/gl_api.c.ok: GAME_FLAGS += -D__EMSCRIPTEN__

format-web: $(NODE_MODULES)
	@$(WEB_TOOLS)/prettier --log-level warn --write web
format: $(if $(filter $(ONLY)%,web/),format-web)

else

# The prerequisites below need ZIP_LIBS.
include make/zip.mk

# The flags of make/core.mk for a shared library have no meaning here.
PLATFORM_FLAGS += -Wno-unused-command-line-argument
# Emscripten's stdint.h lacks the same macros as MinGW's.
PLATFORM_FLAGS += $(WINDOWS_C23_FLAGS)
WASM_OBJECTS := $(call to_objects,$(call find_sources,web/platform))
$(WASM_OBJECTS): PART_FLAGS = $(GAME_FLAGS)
# A file in web/platform replaces the file of that name in frontend-gl/platform or frontend-gl/render.
REPLACED_OBJECTS := $(foreach layer,platform render, \
	$(WASM_OBJECTS:$(OUT)/obj/web/platform/%=$(OUT)/obj/frontend-gl/$(layer)/%))

EMCC := EM_LLVM_ROOT=$(EMSCRIPTEN_PREFIX)/bin EM_BINARYEN_ROOT=$(BINARYEN_PREFIX) \
	EM_NODE_JS="$$(command -v node)" $(EMSCRIPTEN_PREFIX)/bin/emcc -Wno-version-check
# The package has only this variant of the C library prebuilt. It is optimised and keeps assertions.
WASM_LINK_FLAGS = $(CFLAGS) -nolibc -lc-debug -ldlmalloc-debug -sASSERTIONS=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB \
	--js-library $(OUT)/page_imports.js
PAGE_HEADERS := web/platform/page.h os/web/page_files.h
# Prints the names of the functions that the headers $(2) declare with the prefix $(1).
list_functions = grep -ohP '^\w.*\b\K$(1)\w+(?=\()' $(2)

# Forwards each function of PAGE_HEADERS to the object that web/src/page_imports.ts creates.
$(OUT)/page_imports.js: $(PAGE_HEADERS)
	@mkdir -p $(@D)
	@$(call list_functions,page_,$^) | \
		sed 's/.*/addToLibrary({ &: (...values) => Module.page.&(...values) });/' > $@

$(OUT)/exports.txt: web/platform/game.h
	@mkdir -p $(@D)
	@{ echo main; echo free; $(call list_functions,game_,$<); } | sed 's/^/_/' > $@

$(OUT)/mobyrinth.mjs: $(WASM_OBJECTS) $(filter-out $(REPLACED_OBJECTS),$(GAME_OBJECTS)) $(COMMON_ARCHIVES) \
		$(call get_archives,$(GAME_LIBS)) $(OUT)/page_imports.js $(OUT)/exports.txt
	@echo "LD $@"
	@$(EMCC) $(filter %.o %.a,$^) $(WASM_LINK_FLAGS) -sENVIRONMENT=web -sINVOKE_RUN=0 -sFORCE_FILESYSTEM \
		-sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 \
		-sINCOMING_MODULE_JS_API=wasmBinary,preRun -sEXPORTED_FUNCTIONS=@$(OUT)/exports.txt \
		-sEXPORTED_RUNTIME_METHODS=callMain,UTF8ToString,stringToUTF8,stringToNewUTF8,HEAPU8,ENV,FS,GL -o $@

# For Node.js, with read-only access to the real file system.
$(OUT)/mobyrinth-cli.cjs: $(CLI_OBJECTS) $(COMMON_ARCHIVES) $(call get_archives,$(CLI_LIBS)) \
		$(OUT)/page_imports.js
	@echo "LD $@"
	@$(EMCC) $(filter %.o %.a,$^) $(WASM_LINK_FLAGS) -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME \
		-sMAXIMUM_MEMORY=4GB -o $(@:.cjs=.js) && mv $(@:.cjs=.js) $@

endif
