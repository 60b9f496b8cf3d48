# Libraries that are compiled from Debian's source packages. `make setup` unpacks the package NAME
# into $(SOURCES_DIRECTORY)/NAME, which every OUT directory shares and `make clean` keeps.

SOURCES_DIRECTORY ?= .sources

# The directory of the unpacked source package $(1).
get_source_directory = $(SOURCES_DIRECTORY)/$(1)

# Debian 12 ships cgltf only inside meshoptimizer. A system's own cgltf.h is used if this is absent.
CGLTF_PACKAGE := meshoptimizer
CGLTF_HEADER := $(call get_source_directory,$(CGLTF_PACKAGE))/extern/cgltf.h
CGLTF_FLAGS := -isystem $(CGLTF_HEADER:/cgltf.h=)

# A recipe line that fails with a message if the header $(1) is not found with the flags $(2).
require_source_header = printf '\#include <$(1)>\n' | $(CC) $(2) -E -xc - > /dev/null 2>&1 || \
	{ echo "$(1) is missing. Run \`make setup\` to fetch it, or install your system's package of it." >&2; \
	exit 1; }

ifneq ($(filter setup,$(MAKECMDGOALS)),)

# apt-get with a private configuration and state, so that it needs no root and changes no system file.
APT_STATE := $(abspath $(SOURCES_DIRECTORY))/.apt
APT_GET_PRIVATE := apt-get -qq -o Dir::Etc::SourceList=/dev/null \
	-o Dir::Etc::SourceParts="$(APT_STATE)/sources" -o Dir::State::Lists="$(APT_STATE)/lists" \
	-o Dir::Cache="$(APT_STATE)/cache"

# Copies the system's repository lists, in both of apt's formats, with deb changed to deb-src.
# A repository without sources may fail the update; `apt-get source` reports a package that is missing.
.PHONY: source-index
source-index:
	@command -v apt-get > /dev/null || \
		{ echo "make setup needs apt-get to fetch source packages." >&2; exit 1; }
	@rm -rf "$(APT_STATE)/sources"
	@mkdir -p "$(APT_STATE)/sources" "$(APT_STATE)/lists/partial" "$(APT_STATE)/cache"
	@eval "$$(apt-config shell list Dir::Etc::SourceList/f parts Dir::Etc::SourceParts/d)"; \
	for file in "$$list" "$$parts"*.list "$$parts"*.sources; do \
		[ ! -f "$$file" ] || sed -E -e '/^\s*deb-src\s/d' -e 's/^\s*deb\s/deb-src /' \
			-e 's/^Types:.*/Types: deb-src/' "$$file" > "$(APT_STATE)/sources/$${file##*/}"; \
	done
	@$(APT_GET_PRIVATE) update || true

# The directory appears under its final name only once the package is completely unpacked.
$(SOURCES_DIRECTORY)/%: | source-index
	@echo "SOURCE $*"
	@rm -rf "$(APT_STATE)/$*" && mkdir "$(APT_STATE)/$*"
	@cd "$(APT_STATE)/$*" && $(APT_GET_PRIVATE) source --only-source $* > /dev/null || \
		{ echo "No configured apt repository supplied the source package $*." >&2; exit 1; }
	@mv "$(APT_STATE)/$*"/*/ $@ && rm -rf "$(APT_STATE)/$*"

endif
