#include "ui/house_rules/presets_scene.hpp"

#include <memory>

#include "ui/house_rules/rules_page.hpp"
#include "ui/house_rules/rules_preview.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

class PresetsScene final : public Scene {
public:
    PresetsScene(Ambient& ambient, career::NextGame& next_game)
        : Scene(ambient), next_game_(next_game) {}

    [[nodiscard]] std::string_view name() const override { return "rules"; }
    [[nodiscard]] bool moving() const override { return !preview_.fit(next_game_.rules); }
    void tick(Effects& /*effects*/) override { preview_.update(next_game_.rules); }

    lay::Node view() override {
        lay::Nodes list;
        for (const Preset& preset : rows()) {
            list.push_back(entry(preset));
        }
        const lay::Node custom = Control{.id = "custom",
                                         .label = tr("Rules of your own…"),
                                         .icon = "icon-pencil",
                                         .press = reporting(Open::custom_rules)};
        const lay::Node done = done_button(strings());
        const bool beside = page().tall && page().box.h < 30;
        // On a low page the list leaves no room for a button under it.
        return rules_page(
            page(), {tr("Rules"), lay::column(list).gap(0),
                     preview_.node(ambient(), beside, description_of(strings(), next_game_.rules)),
                     lay::when(!page().low(), custom),
                     page().low() ? lay::even_row({custom, done}) : done});
    }

private:
    lay::Node entry(const Preset& preset) {
        const std::string title = name_of(strings(), preset.rules);
        const std::string summary = summary_of(strings(), preset.rules);
        return lay::row(
                   {lay::text(title, kSubheading).share(3), lay::text(summary, kSmall).share(7)})
            .gap(0.25F)
            .pad(0.25F, 0)
            .height(2)
            .tight()
            .acting({.id = std::string{preset.name},
                     .kind = Control::Kind::option,
                     .name = title,
                     .value = summary,
                     .selected = preset.rules == next_game_.rules,
                     .press = [this, preset](Effects&) { next_game_.rules = preset.rules; }});
    }

    [[nodiscard]] std::vector<Preset> rows() const {
        std::vector<Preset> all = presets();
        const Rules& own = preset_name(next_game_.rules) ? next_game_.own_rules : next_game_.rules;
        if (!preset_name(own)) {
            all.push_back({"own", own});
        }
        return all;
    }

    career::NextGame& next_game_;
    RulesPreview preview_;
};

}  // namespace

ScenePtr presets_scene(Ambient& ambient, career::NextGame& next_game) {
    return std::make_unique<PresetsScene>(ambient, next_game);
}

}  // namespace seabattle::ui
