# libmobyrinth, static and shared.

ABI_VERSION := $(shell sed -n 's/^.define MB_ABI_VERSION //p' core/include/mobyrinth.h)
VERSION := $(shell sed -n 's/^.define MB_VERSION "\(.*\)"/\1/p' core/include/mobyrinth.h)

GEOMETRY_SOURCES := $(call find_sources,core/track core/geometry)
TABLE_TOOL_SOURCES := tools/codegen/print_reach_table.c $(GEOMETRY_SOURCES) core/rules/kinds.c
REACH_TABLE := $(OUT)/generated/reach_table.c
# PORTABLE_SOURCES need only a C compiler and xxHash's header, and use no floating point. The
# environments are not among them, because their rewards are floats.
PORTABLE_SOURCES := $(GEOMETRY_SOURCES) $(REACH_TABLE) \
	$(call find_sources,core/rules core/solver core/generator)
CORE_OBJECTS := $(call to_objects,$(PORTABLE_SOURCES) $(call find_sources,core/formats core/environment))
BASE_OBJECTS := $(call to_objects,$(call find_sources,base))
CORE_LIBS = $(call get_package_libs,inih libutf8proc)

.PHONY: library
library: $(OUT)/libmobyrinth.a $(OUT)/libmobyrinth.so

$(CORE_OBJECTS) $(BASE_OBJECTS): PART_FLAGS = -fPIC -fno-semantic-interposition
ifeq ($(origin CFLAGS),file)
# Many Intel cores lose a quarter of the ticks to jumps that cross a 32-byte line.
ALIGNED_JUMPS := -Wa,-mbranches-within-32B-boundaries
$(CORE_OBJECTS) $(BASE_OBJECTS): private TUNING := -O3 \
	$(shell $(CC) $(ALIGNED_JUMPS) -xc -c /dev/null -o /dev/null 2> /dev/null && echo $(ALIGNED_JUMPS))
endif
$(OUT)/layers/core.a: $(CORE_OBJECTS)

# One relocatable object, so that all symbols without the mb prefix can be made local.
$(OUT)/obj/mobyrinth.o: $(CORE_OBJECTS) $(OUT)/layers/base.a
	@$(CC) -r -nostdlib $^ -o $@
	@$(OBJCOPY) --wildcard --keep-global-symbol='mb_*' $@
$(OUT)/libmobyrinth.a: $(OUT)/obj/mobyrinth.o

$(OUT)/libmobyrinth.so.$(ABI_VERSION): $(CORE_OBJECTS) $(OUT)/layers/base.a core/exports.map
	$(call link,-shared -Xlinker -soname=$(@F) -Xlinker --version-script=core/exports.map $(CORE_LIBS))

$(OUT)/libmobyrinth.so: $(OUT)/libmobyrinth.so.$(ABI_VERSION)
	@ln -sf $(<F) $@

$(OUT)/generated/print_reach_table: $(TABLE_TOOL_SOURCES) \
		$(shell find core/include core/track core/geometry core/rules -name '*.h') | $(BUILD_FLAGS_FILE)
	@mkdir -p $(@D)
	@$(HOST_CC) $(BASE_FLAGS) $(WARNINGS) -O1 $(TABLE_TOOL_SOURCES) -o $@

$(REACH_TABLE): $(OUT)/generated/print_reach_table
	@$< > $@
