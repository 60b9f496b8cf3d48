# `make setup GOAL...` installs the Debian or Ubuntu packages that the goals lack, fetches their
# source packages, and makes the goals in a second run, which can see what was installed. Without a
# goal, it installs what the game needs.

include make/sources.mk make/libraries.mk

CLI_PACKAGES := gcc libc6-dev pkg-config libinih-dev libutf8proc-dev libxxhash-dev libcjson-dev \
	libminizip-dev $(filter $(CLANG),$(CC))
GAME_PACKAGES := $(CLI_PACKAGES) libsdl2-dev libvorbis-dev \
	libcglm-dev libstb-dev libunibreak-dev python3-glad fonts-mplus dpkg-dev \
	libfreetype-dev libharfbuzz-dev libharfbuzz-bin libfribidi-dev \
	fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji \
	libgl1-mesa-dri libegl1 libegl-mesa0 libgl1
TEST_PACKAGES := $(GAME_PACKAGES) libcmocka-dev $(CLANG) python3 glslang-tools xvfb xauth xdotool \
	x11-xkb-utils xkb-data git $(if $(filter $(CLANG),$(CC)),libclang-rt-$(CLANG_VERSION)-dev)
INSTALL_PACKAGES := $(GAME_PACKAGES) scdoc
WHEEL_PACKAGES := $(CLI_PACKAGES) python3 git
WEB_PACKAGES := $(GAME_PACKAGES) $(CLANG) imagemagick
WINDOWS_PACKAGES := $(GAME_PACKAGES) $(CLANG) lld-$(CLANG_VERSION) llvm-$(CLANG_VERSION) \
	g++-mingw-w64-x86-64-posix icoutils imagemagick
WINE_PACKAGES := $(WINDOWS_PACKAGES) wine wine64
LINUX_PACKAGES := $(GAME_PACKAGES) libwayland-bin
DIST_PACKAGES := $(WINDOWS_PACKAGES) $(LINUX_PACKAGES) $(WEB_PACKAGES) $(WHEEL_PACKAGES) zip
DIST_TEST_PACKAGES := $(DIST_PACKAGES) $(TEST_PACKAGES) $(WINE_PACKAGES) unzip weston

packages_for_cli := $(CLI_PACKAGES)
packages_for_library := $(CLI_PACKAGES)
packages_for_install-library := $(CLI_PACKAGES)
packages_for_install-cli := $(CLI_PACKAGES) scdoc
packages_for_install-parts-check := $(CLI_PACKAGES) scdoc
packages_for_examples := $(CLI_PACKAGES)
packages_for_test := $(TEST_PACKAGES)
packages_for_bench := $(TEST_PACKAGES)
packages_for_coverage := $(TEST_PACKAGES)
packages_for_lint := $(TEST_PACKAGES) clang-format-$(CLANG_VERSION) clang-tidy-$(CLANG_VERSION) \
	flake8 mingw-w64-x86-64-dev
packages_for_fuzz := $(TEST_PACKAGES) libclang-rt-$(CLANG_VERSION)-dev
packages_for_determinism := $(TEST_PACKAGES) $(WINE_PACKAGES) $(WEB_PACKAGES) qemu-user \
	gcc-i686-linux-gnu gcc-aarch64-linux-gnu gcc-s390x-linux-gnu \
	libc6-dev-i386-cross libc6-dev-arm64-cross libc6-dev-s390x-cross
packages_for_install-check := $(INSTALL_PACKAGES) $(TEST_PACKAGES) patchelf lintian
packages_for_test-full := $(packages_for_determinism) $(packages_for_install-check) $(DIST_TEST_PACKAGES) chromium
packages_for_wheel := $(WHEEL_PACKAGES)
packages_for_web := $(WEB_PACKAGES)
packages_for_serve := $(WEB_PACKAGES)
packages_for_test-web := $(WEB_PACKAGES) chromium
packages_for_bench-web := $(WEB_PACKAGES) chromium xvfb xauth
packages_for_determinism-web := $(WEB_PACKAGES)
packages_for_windows := $(WINDOWS_PACKAGES)
packages_for_windows-test := $(WINE_PACKAGES)
packages_for_dist-windows := $(WINDOWS_PACKAGES) zip
packages_for_dist-linux := $(LINUX_PACKAGES)
packages_for_dist-web := $(WEB_PACKAGES) zip
packages_for_dist := $(DIST_PACKAGES)
packages_for_dist-reproduce := $(DIST_PACKAGES)
packages_for_dist-check := $(DIST_TEST_PACKAGES)
packages_for_install := $(INSTALL_PACKAGES)
packages_for_deb := $(INSTALL_PACKAGES) patchelf
packages_for_pictures := $(TEST_PACKAGES) imagemagick
packages_for_art := blender python3-numpy librsvg2-bin imagemagick \
	fluidsynth fluid-soundfont-gm vorbis-tools

GOALS := $(filter-out setup,$(MAKECMDGOALS))
REQUIRED := $(sort $(foreach goal,$(or $(GOALS),all),$(or $(packages_for_$(goal)),$(GAME_PACKAGES))))
INSTALLED := $(shell dpkg-query -W -f '$${Package}=$${db:Status-Status} ' $(REQUIRED) 2>/dev/null)
MISSING := $(filter-out $(patsubst %=installed,%,$(INSTALLED)),$(REQUIRED))
# Every goal that needs SDL2 builds the game.
REQUIRED_SOURCES := $(if $(filter libsdl2-dev,$(REQUIRED)),$(CGLTF_PACKAGE))
# These goals compile the libraries of make/libraries.mk.
PORTABLE_GOALS := web serve %-web windows% dist% determinism test-full
REQUIRED_SOURCES += $(if $(filter $(PORTABLE_GOALS),$(GOALS)), \
	$(sort $(foreach variable,$(filter PACKAGE.%,$(.VARIABLES)),$($(variable)))))
SOURCE_DIRECTORIES := $(foreach package,$(REQUIRED_SOURCES),$(call get_source_directory,$(package)))
MISSING_SOURCES := $(filter-out $(wildcard $(SOURCE_DIRECTORIES)),$(SOURCE_DIRECTORIES))
APT_GET := $(if $(filter 0,$(shell id -u)),,sudo) env DEBIAN_FRONTEND=noninteractive apt-get -q

.NOTPARALLEL:
.PHONY: setup install-packages $(GOALS)

setup: install-packages $(MISSING_SOURCES)

install-packages:
ifneq ($(MISSING),)
	@command -v apt-get > /dev/null || \
		{ echo "make setup needs apt-get. Install your system's own $(MISSING)" >&2; exit 1; }
	$(APT_GET) update
	$(APT_GET) install -y --no-install-recommends $(MISSING)
endif
	@:

$(GOALS): setup
	@$(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc)) $@
