#include "ui/menus/settings_card.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <utility>

#include "ui/draw/decor.hpp"
#include "ui/scene/buttons.hpp"

namespace seabattle::ui {
namespace {

constexpr Box kSettingsCard{6.5F, 2.6F, 15, 14.8F};
constexpr Box kSetting{7.4F, 5.2F, 13.2F, 1.15F};
constexpr float kSettingGap = 0.22F;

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
        Settings& chosen = session().settings;
        Controls controls{
            language_choice(session(), kSetting),
            volume_slider("sound", kSetting.row(1, kSettingGap), tr("Sound"), chosen.sound),
            volume_slider("music", kSetting.row(2, kSettingGap), tr("Music"), chosen.music),
            pace_choice(session(), kSetting.row(3, kSettingGap)),
            {.id = "theme",
             .box = kSetting.row(4, kSettingGap),
             .kind = Control::Kind::choice,
             .label = tr("Theme"),
             .value = chosen.theme == Theme::paper ? tr("notebook") : tr("blackboard"),
             .step =
                 [&chosen](int delta) {
                     chosen.theme =
                         cycled(std::array{Theme::paper, Theme::night}, chosen.theme, delta);
                 }},
            {.id = "water",
             .box = kSetting.row(5, kSettingGap),
             .kind = Control::Kind::choice,
             .label = tr("Mark proven water"),
             .value = chosen.mark_water ? tr("yes") : tr("no"),
             .step = [&chosen](int) { chosen.mark_water = !chosen.mark_water; }},
        };
        if (const Language& language = strings().language(); !language.column_word.empty()) {
            std::string letters{chosen.word_columns ? language.column_word
                                                    : language.column_letters};
            std::erase(letters, ' ');
            controls.push_back(
                {.id = "columns",
                 .box = kSetting.row(6, kSettingGap),
                 .kind = Control::Kind::choice,
                 .label = tr("Column letters"),
                 .value = chosen.word_columns ? letters : tr("alphabet"),
                 .step = [&chosen](int) { chosen.word_columns = !chosen.word_columns; }});
        }
        controls.push_back(done_button(
            strings(),
            Box::around({kSettingsCard.centre().x, kSettingsCard.bottom() - 1.5F}, 6, 1.5F)));
        return controls;
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_card(frame, kSettingsCard, tr("Settings"));
    }
};

}  // namespace

ScenePtr settings_card(Session& session) {
    return std::make_unique<SettingsCard>(session);
}

}  // namespace seabattle::ui
