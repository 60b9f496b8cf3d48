# The zip reader in os/, which both programs link. libmobyrinth does not.

ZIP_LIBS = $(call get_package_libs,minizip zlib)

$(call to_objects,$(wildcard os/zip_*.c) tests/helpers/zip_builder.c): PART_FLAGS = \
	$(call get_package_flags,minizip zlib)
