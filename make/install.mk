# `make install`, `make uninstall` and `make deb`. See docs/install.md.

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
# Where Debian's Python looks under /usr and /usr/local, and where any Python does elsewhere.
PYTHON_NAME = $(shell python3 -c 'import sys; print("python%d.%d" % sys.version_info[:2])' \
	2>/dev/null || echo python3)
PYTHON_PACKAGES = $(if $(filter /usr /usr/local,$(PREFIX:/=)),dist,site)-packages
PYTHONDIR ?= $(PREFIX)/lib/$(if $(filter /usr,$(PREFIX:/=)),python3,$(PYTHON_NAME))/$(PYTHON_PACKAGES)
DEB_MAINTAINER ?= The Mobyrinth authors <authors@mobyrinth.invalid>

SHARED_LIBRARY := libmobyrinth.so.$(ABI_VERSION)
MAN_PAGES := $(patsubst docs/man/%.scd,$(OUT)/man/%,$(wildcard docs/man/*.scd))
ICON_PIXELS := 256
# The Debian packages whose contents are copied or compiled into every build.
NOTICED_PACKAGES := fonts-mplus fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji \
	libxxhash-dev libstb-dev libcglm-dev python3-glad

# Prints "MODE SOURCE TARGET" for each installed file, so that both targets work from one list.
define list_installed_files
list_tree() { [ ! -d "$$1" ] || find -L "$$1" -name __pycache__ -prune -o -type f -printf '%P\n' | \
	while read -r file; do echo "644 $$1/$$file $$2/$$file"; done; }; \
$(list_library_files); $(list_cli_files); \
echo "755 $(OUT)/mobyrinth $(PREFIX)/bin/mobyrinth"; \
list_tree python "$(PYTHONDIR)"; \
echo "link $$(realpath -ms --relative-to="$(PYTHONDIR)/mobyrinth" "$(LIBDIR)")/$(SHARED_LIBRARY)" \
	"$(PYTHONDIR)/mobyrinth/$(SHARED_LIBRARY)"; \
list_tree $(OUT)/data "$(PREFIX)/share/mobyrinth"; \
list_tree examples "$(PREFIX)/share/doc/mobyrinth/examples"; \
for page in docs/*.md; do echo "644 $$page $(PREFIX)/share/doc/mobyrinth/$${page#docs/}"; done; \
list_tree docs/images "$(PREFIX)/share/doc/mobyrinth/images"; \
echo "644 $(OUT)/copyright $(PREFIX)/share/doc/mobyrinth/copyright"; \
echo "644 $(OUT)/man/mobyrinth.6 $(PREFIX)/share/man/man6/mobyrinth.6"; \
echo "644 packaging/mobyrinth.desktop $(PREFIX)/share/applications/mobyrinth.desktop"; \
echo "644 assets/icons/app.png $(PREFIX)/share/icons/hicolor/$(ICON_PIXELS)x$(ICON_PIXELS)/apps/mobyrinth.png"
endef

$(OUT)/man/%: docs/man/%.scd
	@mkdir -p $(@D)
	@scdoc < $< > $@

# The fonts and the libraries that are compiled in require their licence notices to be distributed.
# Another distribution has the same libraries without Debian's notices.
$(OUT)/copyright: LICENSE docs/licences.md packaging/collect_licences.sh
	@rm -rf $(OUT)/notices && sh packaging/collect_licences.sh $(OUT)/notices $(wildcard $(CGLTF_HEADER)) \
		$(foreach package,$(NOTICED_PACKAGES),$(if $(wildcard /usr/share/doc/$(package)/copyright),$(package)))
	@cat LICENSE > $@
	@for notice in $(OUT)/notices/*.txt; do \
		[ ! -f $$notice ] || { printf '\n==== %s ====\n\n' $$(basename $$notice .txt); cat $$notice; }; done >> $@

.PHONY: install uninstall installables deb install-check
installables: all $(MAN_PAGES) $(OUT)/copyright

install: installables
	@$(call install_files,$(list_installed_files))
	@$(update_linker_cache)
	@echo "Installed under $(DESTDIR)$(PREFIX)"

# Removes only the installed files; a file that the user added stays, with its directory.
uninstall: data
	@$(call remove_files,$(list_installed_files))
	@[ ! -d "$(DESTDIR)$(PYTHONDIR)/mobyrinth" ] || find "$(DESTDIR)$(PYTHONDIR)/mobyrinth" -name '*.pyc' -delete
	@for directory in "$(PREFIX)/share/mobyrinth" "$(PREFIX)/share/doc/mobyrinth" "$(PYTHONDIR)/mobyrinth"; do \
		[ ! -d "$(DESTDIR)$$directory" ] || find "$(DESTDIR)$$directory" -type d -empty -delete; done

DEB_WORK := $(OUT)/deb

deb: installables
	@$(call require_programs,dpkg-deb dpkg-gencontrol patchelf)
	@rm -rf $(DEB_WORK)
	@umask 022 && $(MAKE) install DESTDIR=$(DEB_WORK)/debian/mobyrinth PREFIX=/usr \
		LIBDIR=/usr/lib/$$(dpkg-architecture -qDEB_HOST_MULTIARCH) > /dev/null
	@VERSION=$(VERSION) ABI_VERSION=$(ABI_VERSION) MAINTAINER='$(DEB_MAINTAINER)' \
		SOURCE_DATE_EPOCH=$(SOURCE_DATE_EPOCH) sh packaging/debian/build_packages.sh $(DEB_WORK) $(OUT)

install-check: installables
	@MAKE='$(MAKE)' OUT='$(OUT)' VERSION=$(VERSION) SOURCES_DIRECTORY='$(abspath $(SOURCES_DIRECTORY))' \
		sh tests/e2e/install/check.sh

test-full: install-check
