#include "ui/menus/settings_card.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <utility>

#include "ui/kit/draw/decor.hpp"
#include "ui/kit/widgets/tab_button.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/card_layout.hpp"

namespace seabattle::ui {
namespace {

Control volume_slider(std::string id, const Box& box, std::string label, Volume& volume) {
    return {.id = std::move(id),
            .box = box,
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

    Controls controls() override {
        const Box tabs = layout().body.top_part(page().button());
        Controls controls = tab_ == Tab::game ? game_settings() : sight_settings();
        controls.insert(controls.begin(), {tab_button("game", tabs.column(0, 2, page().gap()),
                                                      tr("General"), tab_, Tab::game),
                                           tab_button("sight", tabs.column(1, 2, page().gap()),
                                                      tr("Accessibility"), tab_, Tab::sight)});
        controls.push_back(done_button(strings(), layout().button()));
        return controls;
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_card(frame, layout().card, tr("Settings"));
    }

private:
    enum class Tab : std::uint8_t { game, sight };

    Control toggle(std::string id, int index, std::string label, bool& value) const {
        return {.id = std::move(id),
                .box = row(index),
                .kind = Control::Kind::choice,
                .label = std::move(label),
                .value = value ? tr("yes") : tr("no"),
                .step = [&value](int) { value = !value; }};
    }

    Controls sight_settings() {
        Settings& chosen = session().settings;
        return {toggle("large-text", 0, tr("Larger text"), chosen.large_text),
                toggle("plain-font", 1, tr("Plain font"), chosen.plain_font),
                toggle("high-contrast", 2, tr("High contrast"), chosen.high_contrast),
                toggle("less-motion", 3, tr("Less motion"), chosen.less_motion)};
    }

    Controls game_settings() {
        Settings& chosen = session().settings;
        Controls controls{
            language_choice(session(), row(0)),
            volume_slider("sound", row(1), tr("Sound"), chosen.sound),
            volume_slider("music", row(2), tr("Music"), chosen.music),
            pace_choice(session(), row(3), session().settings.pace),
            {.id = "theme",
             .box = row(4),
             .kind = Control::Kind::choice,
             .label = tr("Theme"),
             .value = chosen.theme == Theme::paper ? tr("notebook") : tr("blackboard"),
             .step =
                 [&chosen](int delta) {
                     chosen.theme =
                         cycled(std::array{Theme::paper, Theme::night}, chosen.theme, delta);
                 }},
            toggle("water", 5, tr("Mark proven water"), chosen.mark_water),
            toggle("remarks", 6, tr("Opponent talks"), chosen.remarks),
        };
        if (const Language& language = strings().language(); !language.column_word.empty()) {
            std::string letters{chosen.word_columns ? language.column_word
                                                    : language.column_letters};
            std::erase(letters, ' ');
            controls.push_back(
                {.id = "columns",
                 .box = row(7),
                 .kind = Control::Kind::choice,
                 .label = tr("Column letters"),
                 .value = chosen.word_columns ? letters : tr("alphabet"),
                 .step = [&chosen](int) { chosen.word_columns = !chosen.word_columns; }});
        }
        return controls;
    }

    [[nodiscard]] float pitch() const { return page().button() + 0.08F; }
    [[nodiscard]] int columns() const { return page().low() ? 2 : 1; }
    /// With room for the row that only some languages have, so that nothing moves under the
    /// pointer.
    [[nodiscard]] int rows() const { return 8 / columns(); }
    [[nodiscard]] CardLayout layout() const {
        return CardLayout::centred(page(), 15 * static_cast<float>(columns()),
                                   static_cast<float>(1 + rows()) * pitch());
    }
    /// Of a setting, under the tabs.
    [[nodiscard]] Box row(int index) const {
        return layout()
            .body.top_part(pitch())
            .row(1 + index % rows())
            .column(index / rows(), columns(), 1)
            .top_part(page().button());
    }

    Tab tab_ = Tab::game;
};

}  // namespace

ScenePtr settings_card(Session& session) {
    return std::make_unique<SettingsCard>(session);
}

}  // namespace seabattle::ui
