# The layers. A layer is a directory; it may include headers of the layers in its USES variable, and
# of whatever those may include. `make lint` checks this. docs/architecture.md has the diagram.

USES.base :=
# os/level_files.c parses a file before a replay may replace it.
USES.os := base core/include

USES.core/include :=
USES.core/track := core/include
USES.core/geometry := core/track
USES.core/rules := core/track
USES.core/solver := core/track
USES.core/generator := core/solver
USES.core/environment := core/rules
USES.core/formats := core/geometry core/rules base

USES.frontend-cli/output := core/include os
USES.frontend-cli/input := frontend-cli/output
USES.frontend-cli/commands := frontend-cli/input
USES.frontend-cli := frontend-cli/commands

GL := frontend-gl
USES.$(GL)/platform := os
USES.$(GL)/assets := os
USES.$(GL)/draw := $(GL)/assets
USES.$(GL)/render := $(GL)/draw
USES.$(GL)/i18n := os core/include
USES.$(GL)/game := os core/include
USES.$(GL)/profile := $(GL)/game $(GL)/i18n $(GL)/platform
USES.$(GL)/editor := $(GL)/game $(GL)/i18n
USES.$(GL)/scene := $(GL)/draw core/include
USES.$(GL)/audio := $(GL)/platform core/include
USES.$(GL)/ui := $(GL)/draw $(GL)/platform
USES.$(GL)/app := $(addprefix $(GL)/,render profile editor scene audio ui)
USES.$(GL)/screens/common := $(GL)/app
USES.$(GL)/screens/menus := $(GL)/screens/common
USES.$(GL)/screens/play := $(GL)/screens/common
USES.$(GL)/screens/editor := $(GL)/screens/common
USES.$(GL) := $(addprefix $(GL)/screens/,menus play editor)
USES.web/platform := $(GL)

LAYERS := $(sort $(patsubst USES.%,%,$(filter USES.%,$(.VARIABLES))))

# Each layer is one static library. They are linked from the top layer down, so a call into a
# higher layer is normally an undefined symbol.
GAME_LAYERS := $(addprefix $(GL)/,screens/menus screens/play screens/editor screens/common app \
	render profile editor scene audio ui i18n game draw assets platform)
COMMON_ARCHIVES := $(OUT)/layers/os.a $(OUT)/layers/core.a $(OUT)/layers/base.a
$(foreach layer,base os $(GAME_LAYERS), \
	$(eval $(OUT)/layers/$(layer).a: $(call to_objects,$(call find_sources,$(layer)))))
