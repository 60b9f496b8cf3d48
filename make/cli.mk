# mobyrinth-cli.

CLI_OBJECTS := $(call to_objects,$(call find_sources,frontend-cli))
CLI_FLAGS = $(call get_package_flags,libcjson)
CLI_LIBS = $(call get_package_libs,libcjson) $(ZIP_LIBS) $(CORE_LIBS) -pthread

.PHONY: cli
cli: $(OUT)/mobyrinth-cli

$(CLI_OBJECTS): PART_FLAGS = $(CLI_FLAGS)
$(OUT)/mobyrinth-cli: $(CLI_OBJECTS) $(COMMON_ARCHIVES)
	$(call link,$(CLI_LIBS))
