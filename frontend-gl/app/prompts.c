/* Button prompts for the active input device. */
#include "frontend-gl/app/app.h"

#include "frontend-gl/ui/button_labels.h"
#include "frontend-gl/ui/commands.h"

static ui_prompt make_control_prompt(const application *app, int control, const char *label_key) {
    return (ui_prompt){.glyph =
                           ui_make_glyph(app->input.pad_style, app->input.active_device, control),
                       .label = label_key ? app_get_text(app, label_key) : nullptr};
}

ui_prompt app_make_action_prompt(const application *app, action prompted_action,
                                 const char *label_key) {
    int control = bindings_get_primary_control(&app->settings.bindings, app->input.active_device,
                                               prompted_action);
    return make_control_prompt(app, control, label_key);
}

ui_prompt app_make_command_prompt(const application *app, ui_command command,
                                  const char *label_key) {
    int control = ui_get_command_control(app->input.active_device, command);
    ui_prompt prompt = make_control_prompt(app, control, label_key);
    prompt.command = command;
    return prompt;
}

bool app_draw_back_prompts(application *app) {
    ui_rect area = app->ui.safe_area;
    const ui_prompt prompts[] = {app_make_command_prompt(app, UI_ACCEPT, "prompt.choose"),
                                 app_make_command_prompt(app, UI_BACK, "prompt.back")};
    ui_draw_prompts(&app->ui, ui_cut_bottom(&area, UI_PROMPT_HEIGHT), UI_CENTRE, prompts, 2);
    return ui_consume_command(&app->ui, UI_BACK);
}
