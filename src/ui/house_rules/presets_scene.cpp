#include "ui/house_rules/presets_scene.hpp"

#include <memory>

#include "ui/house_rules/rule_pictures.hpp"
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
    [[nodiscard]] bool moving() const override { return !preview_.fit(next_game_.rules.ours()); }
    void tick(Effects& /*effects*/) override { preview_.update(next_game_.rules.ours()); }

    lay::Node view() override {
        lay::Nodes tiles;
        for (const Preset& preset : offered()) {
            tiles.push_back(tile(preset));
        }
        const Control handicap{.id = "handicap",
                               .label = tr("Even the odds"),
                               .selected = next_game_.rules.own.has_value(),
                               .press = reporting(Open::handicap)};
        const lay::Node grid = lay::grid(page().low() ? 4 : 3, tiles).gap(0.1F);
        const lay::Node choices =
            lay::column(
                {grid, lay::when(!page().tall, lay::space().grow()),
                 lay::row({lay::Node{starter_choice()}.share(8), lay::Node{handicap}.share(5)})
                     .grow(0)})
                .gap(0.3F);
        const Control custom{.id = "custom",
                             .label = tr("Rules of your own…"),
                             .icon = "icon-pencil",
                             .press = reporting(Open::custom_rules)};
        const Rules& rules = next_game_.rules;
        const RulesPreview::Words words{
            .lead = preset_name(rules) ? summary_of(strings(), rules) : "",
            .details = description_of(strings(), rules)};
        return rules_page(page(), {tr("Rules"), choices, preview_.node(ambient(), words), custom,
                                   main_back_button(strings())});
    }

private:
    [[nodiscard]] float picture_height() const {
        if (page().tall) {
            return page().box.h < 29 ? 1.2F : 1.7F;
        }
        return page().low() ? 2.2F : 1.7F;
    }

    lay::Node tile(const Preset& preset) {
        // The handicap was made for the rules that it is with, and goes with them.
        const bool chosen = preset.rules == without_handicap(next_game_.rules);
        const Rules rules = chosen ? next_game_.rules : preset.rules;
        return picture_tile(lay::stack({picture_of(preset.rules)}).height(picture_height()),
                            {.id = std::string{preset.name},
                             .name = name_of(strings(), preset.rules),
                             .value = summary_of(strings(), preset.rules),
                             .selected = chosen,
                             .press = [this, rules](Effects&) { next_game_.rules = rules; }});
    }

    Control starter_choice() {
        return {.id = "starts",
                .kind = Control::Kind::choice,
                .name = tr("Who starts"),
                .value = name_of(strings(), next_game_.starter),
                .step = [this](int delta) {
                    next_game_.starter =
                        cycled(game::kStarterWords.values(), next_game_.starter, delta);
                }};
    }

    [[nodiscard]] std::vector<Preset> offered() const {
        std::vector<Preset> all = presets();
        const Rules chosen = without_handicap(next_game_.rules);
        const Rules& own = preset_name(chosen) ? next_game_.own_rules : chosen;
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
