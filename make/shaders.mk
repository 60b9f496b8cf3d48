# `make test` validates each shader with glslangValidator: without macros, with each, and with all.

SHADER_STAGES := $(wildcard shaders/*.vert shaders/*.frag)
SHADER_LIBRARIES := $(wildcard shaders/*.glsl)
# The game prepends the #version line and expands #include itself.
SHADER_PREFACE := '\#version 330 core' '\#extension GL_GOOGLE_include_directive : require' '\#line 1'
find_shader_macros = $(filter-out FRAGMENT,$(sort $(shell cat $(1) $$(sed -n \
	's|^.include "\(.*\)"|shaders/\1|p' $(1)) | grep -oP '(ifdef |defined.)\K\w+')))

.PHONY: check-shaders
check-shaders: $(SHADER_STAGES:%=$(OUT)/%.ok)
test: $(if $(filter $(ONLY)%,frontend-gl/render),check-shaders)

$(OUT)/shaders/%.ok: shaders/% $(SHADER_LIBRARIES)
	@echo "GLSL $<"
	@mkdir -p $(@D)
	@{ printf '%s\n' $(SHADER_PREFACE); cat $<; } > $(@:.ok=)
	@for macros in '' $(addprefix -D,$(call find_shader_macros,$<)) \
			'$(addprefix -D,$(call find_shader_macros,$<))'; do \
		glslangValidator -l -I"$(CURDIR)/shaders" $(if $(filter %.frag,$<),-DFRAGMENT) $$macros $(@:.ok=) \
			> $@.log || { echo "$< $$macros"; cat $@.log; exit 1; }; \
	done
	@touch $@
