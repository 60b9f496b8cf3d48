# `make install-library` and `make install-cli`, which need none of the game's packages, and their
# counterparts uninstall-library and uninstall-cli. `make install` includes both parts.

CMAKE_FILES := mobyrinth-config.cmake mobyrinth-config-version.cmake
PACKAGE_FILES := $(addprefix $(OUT)/,mobyrinth.pc $(CMAKE_FILES))

# Each list prints "MODE SOURCE TARGET" for each file; MODE is `link` for a symbolic link.
define list_library_files
for library in libmobyrinth.a $(SHARED_LIBRARY); do echo "644 $(OUT)/$$library $(LIBDIR)/$$library"; done; \
echo "link $(SHARED_LIBRARY) $(LIBDIR)/libmobyrinth.so"; \
echo "644 $(OUT)/mobyrinth.pc $(LIBDIR)/pkgconfig/mobyrinth.pc"; \
for file in $(CMAKE_FILES); do echo "644 $(OUT)/$$file $(LIBDIR)/cmake/mobyrinth/$$file"; done; \
for header in core/include/*.h; do echo "644 $$header $(PREFIX)/include/$${header##*/}"; done
endef
define list_cli_files
echo "755 $(OUT)/mobyrinth-cli $(PREFIX)/bin/mobyrinth-cli"; \
echo "644 $(OUT)/man/mobyrinth-cli.1 $(PREFIX)/share/man/man1/mobyrinth-cli.1"; \
for set in benchmarks/*.txt; do echo "644 $$set $(PREFIX)/share/mobyrinth/$$set"; done
endef

# Each takes a list.
define install_files
{ $(1); } | while read -r mode source target; do \
	if [ $$mode = link ]; then ln -sf "$$source" "$(DESTDIR)$$target"; \
	else install -D -m $$mode "$$source" "$(DESTDIR)$$target"; fi || exit 1; done
endef
define remove_files
{ $(1); } | while read -r mode source target; do rm -f "$(DESTDIR)$$target" || exit 1; done
endef
update_linker_cache = $(if $(DESTDIR),:,if [ "$$(id -u)" = 0 ] && [ "$(PREFIX:/=)" = /usr/local ]; then ldconfig; fi)

# These depend on PREFIX and LIBDIR, so they are always rewritten. The rename lets a user replace a
# file that `sudo make install` wrote.
.PHONY: $(PACKAGE_FILES)
$(OUT)/mobyrinth.pc: packaging/mobyrinth.pc.in
$(addprefix $(OUT)/,$(CMAKE_FILES)): $(OUT)/%: packaging/cmake/%.in
$(PACKAGE_FILES):
	@mkdir -p $(@D)
	@sed -e 's|@VERSION@|$(VERSION)|' -e 's|@PRIVATE_LIBS@|$(strip $(CORE_LIBS))|' \
		-e 's|@SHARED_LIBRARY@|$(SHARED_LIBRARY)|' \
		-e "s|@PREFIX_FROM_LIBDIR@|$$(realpath -ms --relative-to="$(LIBDIR)" "$(PREFIX)")|" \
		-e "s|@INCLUDE_FROM_HERE@|$$(realpath -ms --relative-to="$(LIBDIR)/pkgconfig" "$(PREFIX)/include")|" \
		$< > $@.$$$$ && mv -f $@.$$$$ $@

.PHONY: install-library install-cli uninstall-library uninstall-cli install-parts-check
install: $(PACKAGE_FILES)
install-library: library $(PACKAGE_FILES)
	@$(call install_files,$(list_library_files))
	@$(update_linker_cache)
	@echo "Installed the library under $(DESTDIR)$(PREFIX)"

install-cli: cli $(OUT)/man/mobyrinth-cli.1
	@$(call install_files,$(list_cli_files))
	@echo "Installed mobyrinth-cli under $(DESTDIR)$(PREFIX)"

uninstall-library:
	@$(call remove_files,$(list_library_files))

uninstall-cli:
	@$(call remove_files,$(list_cli_files))

install-parts-check: library cli
	@MAKE='$(MAKE)' VERSION=$(VERSION) sh tests/e2e/install/check_parts.sh

test-full: install-parts-check
