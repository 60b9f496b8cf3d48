# The compilers of the portable builds.

RELEASE_CFLAGS ?= -O2
# Holds the tools that come from conda-forge. Every OUT directory shares it, and `make clean` keeps it.
TOOLCHAINS_DIRECTORY ?= .toolchains

# A recipe line that installs the conda-forge packages $(2) into the new directory $(1).
create_conda_environment = command -v micromamba > /dev/null || { echo "micromamba is missing; it installs" \
	"$(strip $(2)) from conda-forge. Get it from https://mamba.readthedocs.io and put it on PATH." >&2; exit 1; }; \
	echo "CONDA $(1)" && rm -rf "$(1)" && \
	micromamba create --yes --quiet --prefix "$(abspath $(1))" --override-channels -c conda-forge $(2)

# Debian's MinGW GCC is too old for C23, so only its headers and libraries are used. The Universal C
# Runtime is a part of Windows 10.
WINDOWS_TRIPLE := x86_64-w64-mingw32
WINDOWS_CC ?= $(CLANG) --target=$(WINDOWS_TRIPLE)
WINDOWS_FLAGS := -D_UCRT -D__USE_MINGW_ANSI_STDIO=0 -D_USE_MATH_DEFINES
# Skips the __cpuidex of MinGW 10, which conflicts with that of clang.
WINDOWS_FLAGS += -D__INTRINSIC_DEFINED___cpuidex
# MinGW's stdint.h lacks these macros of C23.
WINDOWS_C23_FLAGS := $(foreach width,8 16 32 64,-DINT$(width)_WIDTH=$(width) -DUINT$(width)_WIDTH=$(width))
# The stack has the size that Linux gives it. A time stamp would make two builds differ.
WINDOWS_LINK_FLAGS := -fuse-ld=lld -static -lucrt -Wl,--stack,8388608 -Wl,--no-insert-timestamp
get_llvm_tool = llvm-$(1)-$(CLANG_VERSION)
# The command that runs a Windows program, with a private wine prefix in $(1). The overrides stop
# wine from offering to download .NET and a browser engine.
get_wine_command = env WINEPREFIX='$(abspath $(1))' WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' \
	LC_ALL=C.UTF-8 wine

# Debian has no older glibc to link against, so this compiler comes from conda-forge.
OLDEST_GLIBC := 2.28
LINUX_TOOLCHAIN := $(TOOLCHAINS_DIRECTORY)/linux
LINUX_TOOLCHAIN_PACKAGES := gcc_impl_linux-64=$(GCC_VERSION) gxx_impl_linux-64=$(GCC_VERSION) \
	sysroot_linux-64=$(OLDEST_GLIBC)
LINUX_CC ?= $(LINUX_TOOLCHAIN)/bin/x86_64-conda-linux-gnu-gcc

# The specs file would write the toolchain's directory into every program as an RPATH.
$(LINUX_TOOLCHAIN)/installed:
	@$(call create_conda_environment,$(@D),$(LINUX_TOOLCHAIN_PACKAGES))
	@rm -f $(@D)/lib/gcc/*/*/specs && touch $@

# A recipe line that fails with a message if any of the programs $(1) is missing.
require_programs = for program in $(1); do command -v "$$program" > /dev/null || \
	{ echo "$$program is missing. Run \`make setup $(or $(MAKECMDGOALS),all)\` to install it." >&2; exit 1; }; done
