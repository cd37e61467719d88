#include "ui/house_rules/presets_scene.hpp"

#include <memory>

#include "ui/draw/decor.hpp"
#include "ui/house_rules/rules_preview.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

Box preset_row(std::size_t index) {
    return Box{2, 3.2F, 14, 1.9F}.row(static_cast<int>(index), 0.1F);
}

class PresetsScene final : public Scene {
public:
    using Scene::Scene;

    [[nodiscard]] std::string_view name() const override { return "rules"; }
    [[nodiscard]] bool moving() const override { return !preview_.fit(settings().rules); }
    void tick(Effects& /*effects*/) override { preview_.update(settings().rules); }

    Controls controls() override {
        Controls controls;
        for (const Preset& preset : rows()) {
            controls.push_back(
                {.id = std::string{preset.name},
                 .box = preset_row(controls.size()),
                 .kind = Control::Kind::option,
                 .selected = preset.rules == settings().rules,
                 .press = [this, preset](Effects&) { session().settings.rules = preset.rules; }});
        }
        controls.push_back({.id = "custom",
                            .box = {2, 17.8F, 14, 1.3F},
                            .label = tr("Rules of your own…"),
                            .icon = "icon-pencil",
                            .press = reporting(Open::custom_rules)});
        controls.push_back(done_button(strings(), page().parts().forward));
        return controls;
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        constexpr float kNameWidth = 4.3F;
        draw_title(frame, tr("Rules"));
        std::size_t index = 0;
        for (const auto& [id, rules] : rows()) {
            const Box row = preset_row(index++).inset(0.3F, 0.05F);
            frame.add(
                Text{name_of(strings(), rules), row.left_part(kNameWidth - 0.3F), kSubheading});
            frame.add(
                Text{summary_of(strings(), rules), row.right_part(row.w - kNameWidth), kSmall});
        }
        preview_.draw(frame, session(), {18, 3, 9, 9});
        frame.add(Text{description_of(strings(), settings().rules),
                       {17.6F, 12.6F, 9.6F, 4.6F},
                       kBody,
                       Align::top});
    }

private:
    [[nodiscard]] std::vector<Preset> rows() const {
        std::vector<Preset> all = presets();
        const Rules& own = preset_name(settings().rules) ? settings().own_rules : settings().rules;
        if (!preset_name(own)) {
            all.push_back({"own", own});
        }
        return all;
    }

    RulesPreview preview_;
};

}  // namespace

ScenePtr presets_scene(Session& session) {
    return std::make_unique<PresetsScene>(session);
}

}  // namespace seabattle::ui
