#include "ui/menus/settings_card.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <utility>

#include "ui/kit/widgets/tab_button.hpp"
#include "ui/scene/buttons.hpp"

namespace seabattle::ui {
namespace {

Control volume_slider(std::string id, std::string label, Volume& volume) {
    return {.id = std::move(id),
            .kind = Control::Kind::slider,
            .label = std::move(label),
            .share = volume.share(),
            .step =
                [&volume](int delta) {
                    volume.steps = std::clamp(volume.steps + delta, 0, Volume::kFull);
                },
            .slide =
                [&volume](float share) {
                    volume.steps = static_cast<int>(std::lround(share * Volume::kFull));
                }};
}

class SettingsCard final : public Scene {
public:
    using Scene::Scene;

    [[nodiscard]] std::string_view name() const override { return "settings"; }
    [[nodiscard]] bool is_card() const override { return true; }

    lay::Node view() override {
        // One column of large targets would be higher than a wide page.
        const int columns = page().crowded() ? 2 : 1;
        const auto listed = [&](Tab tab, lay::Nodes settings) {
            for (lay::Node& setting : settings) {
                setting = setting.share();
            }
            return lay::grid(columns, std::move(settings)).gap(1, 0).hidden(tab != tab_);
        };
        const lay::Node tabs =
            lay::even_row({tab_button("game", tr("General"), tab_, Tab::game),
                           tab_button("sight", tr("Accessibility"), tab_, Tab::sight)});
        // The tab that is closed keeps its room, so that nothing moves under the pointer.
        const lay::Node settings =
            lay::stack({listed(Tab::game, game_settings()), listed(Tab::sight, sight_settings())});
        return lay::card(page(), tr("Settings"), lay::column({tabs, settings}).gap(0.1F),
                         {done_button(strings())}, lay::kCardWidth * static_cast<float>(columns));
    }

private:
    enum class Tab : std::uint8_t { game, sight };

    Control toggle(std::string id, std::string label, bool& value) const {
        return {.id = std::move(id),
                .kind = Control::Kind::choice,
                .label = std::move(label),
                .value = value ? tr("yes") : tr("no"),
                .step = [&value](int) { value = !value; }};
    }

    lay::Nodes sight_settings() {
        Settings& chosen = ambient().settings;
        return {toggle("large-text", tr("Larger text"), chosen.large_text),
                toggle("plain-font", tr("Plain font"), chosen.plain_font),
                toggle("high-contrast", tr("High contrast"), chosen.high_contrast),
                toggle("less-motion", tr("Less motion"), chosen.less_motion)};
    }

    lay::Nodes game_settings() {
        Settings& chosen = ambient().settings;
        return {language_choice(ambient()),
                volume_slider("sound", tr("Sound"), chosen.sound),
                volume_slider("music", tr("Music"), chosen.music),
                pace_choice(ambient(), chosen.pace),
                Control{.id = "theme",
                        .kind = Control::Kind::choice,
                        .label = tr("Theme"),
                        .value = chosen.theme == Theme::paper ? tr("notebook") : tr("blackboard"),
                        .step =
                            [&chosen](int delta) {
                                chosen.theme = cycled(std::array{Theme::paper, Theme::night},
                                                      chosen.theme, delta);
                            }},
                toggle("water", tr("Mark proven water"), chosen.mark_water),
                toggle("remarks", tr("Opponent talks"), chosen.remarks),
                column_letters()};
    }

    /// Hidden in a language that has no word for its columns.
    lay::Node column_letters() {
        bool& by_word = ambient().settings.word_columns;
        std::string word{strings().language().column_word};
        std::erase(word, ' ');
        return lay::Node{Control{.id = "columns",
                                 .kind = Control::Kind::choice,
                                 .label = tr("Column letters"),
                                 .value = by_word ? word : tr("alphabet"),
                                 .step = [&by_word](int) { by_word = !by_word; }}}
            .hidden(word.empty());
    }

    Tab tab_ = Tab::game;
};

}  // namespace

ScenePtr settings_card(Ambient& ambient) {
    return std::make_unique<SettingsCard>(ambient);
}

}  // namespace seabattle::ui
