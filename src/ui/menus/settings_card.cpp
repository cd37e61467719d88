#include "ui/menus/settings_card.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <utility>

#include "base/text.hpp"
#include "store/user_data.hpp"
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

Control language_choice(Ambient& ambient) {
    return {.id = "language",
            .kind = Control::Kind::choice,
            .label = ambient.strings().tr("Language"),
            .value = ambient.strings().language().own_name,
            .step = [&ambient](int delta) {
                ambient.settings.language =
                    cycled(ambient.translations.codes(), ambient.strings().language().code, delta);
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
                           tab_button("sight", tr("Accessibility"), tab_, Tab::sight),
                           tab_button("files", tr("Files"), tab_, Tab::files)})
                .gap(0.15F);
        // The tab that is closed keeps its room, so that nothing moves under the pointer.
        const lay::Node settings =
            lay::stack({listed(Tab::game, game_settings()), listed(Tab::sight, sight_settings()),
                        files().hidden(tab_ != Tab::files)});
        const Control quit{
            .id = "quit", .label = tr("Quit"), .icon = "icon-door", .press = &Effects::quit};
        return lay::card(
            page(), tr("Settings"), lay::column({tabs, settings}).gap(0.1F),
            {main_back_button(strings()), lay::when(ambient().platform.can_quit, quit)},
            lay::kCardWidth * static_cast<float>(columns));
    }

private:
    enum class Tab : std::uint8_t { game, sight, files };

    Control toggle(std::string id, std::string label, bool& value) const {
        return {.id = std::move(id),
                .kind = Control::Kind::choice,
                .label = std::move(label),
                .value = value ? tr("yes") : tr("no"),
                .step = [&value](int) { value = !value; }};
    }

    [[nodiscard]] lay::Node files() const {
        const auto explained = [](const Control& button, std::string words) {
            return lay::column(
                       {button, lay::text(std::move(words), kSmall, Align::centre, Colour::pencil)})
                .gap(0.1F);
        };
        const auto save = [](Effects& effects) { effects.save_file(store::export_file_name()); };
        return lay::column(
                   {explained({.id = "export", .label = tr("Export"), .press = save},
                              tr("Save all players, games and settings in one file")),
                    explained({.id = "import", .label = tr("Import"), .press = &Effects::open_file},
                              tr("Add an exported file to what is here"))})
            .centred();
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
        Settings& chosen = ambient().settings;
        const Language& language = strings().language();
        std::string word{language.column_word};
        std::erase(word, ' ');
        // By their tenth column, in which they differ.
        const auto up_to_ten = [](std::string_view row) {
            const std::vector<std::string_view> letters = split(row);
            return letters.size() < 10 ? "" : fmt::format("{}…{}", letters[0], letters[9]);
        };
        const std::string letters =
            up_to_ten(chosen.short_columns ? language.short_letters : language.column_letters);
        const auto step = [&chosen](int delta) {
            constexpr std::array kWays{std::pair{false, false}, std::pair{true, false},
                                       std::pair{false, true}};
            std::tie(chosen.short_columns, chosen.word_columns) =
                cycled(kWays, std::pair{chosen.short_columns, chosen.word_columns}, delta);
        };
        return lay::Node{Control{.id = "columns",
                                 .kind = Control::Kind::choice,
                                 .label = tr("Column letters"),
                                 .value = chosen.word_columns ? word : letters,
                                 .step = step}}
            .hidden(word.empty());
    }

    Tab tab_ = Tab::game;
};

}  // namespace

ScenePtr settings_card(Ambient& ambient) {
    return std::make_unique<SettingsCard>(ambient);
}

}  // namespace seabattle::ui
