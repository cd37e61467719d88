#include "ui/house_rules/presets_scene.hpp"

#include <memory>

#include "ui/house_rules/rules_preview.hpp"
#include "ui/kit/draw/decor.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

struct PresetsLayout {
    Box first_row;
    Box preview;
    Box custom;
    Box done;
};

PresetsLayout lay_out_presets(const Page& page, std::size_t rows) {
    constexpr float kRow = 2;
    auto [title, body, footer, back, forward] = page.parts();
    if (page.tall) {
        const Box list = body.cut_top(kRow * static_cast<float>(rows), 0.5F);
        return {list.top_part(kRow), body, footer.cut_left(footer.w - 4.7F, page.gap()), footer};
    }
    return {body.top_part(kRow).left_part(14), body.right_part(9.4F), footer.left_part(14),
            forward};
}

class PresetsScene final : public Scene {
public:
    using Scene::Scene;

    [[nodiscard]] std::string_view name() const override { return "rules"; }
    [[nodiscard]] bool moving() const override { return !preview_.fit(next_game().rules); }
    void tick(Effects& /*effects*/) override { preview_.update(next_game().rules); }

    Controls controls() override {
        const PresetsLayout layout = lay_out_presets(page(), rows().size());
        Controls controls;
        for (const Preset& preset : rows()) {
            controls.push_back(
                {.id = std::string{preset.name},
                 .box = layout.first_row.row(static_cast<int>(controls.size())),
                 .kind = Control::Kind::option,
                 .name = name_of(strings(), preset.rules),
                 .value = summary_of(strings(), preset.rules),
                 .selected = preset.rules == next_game().rules,
                 .press = [this, preset](Effects&) { session().next_game.rules = preset.rules; }});
        }
        controls.push_back({.id = "custom",
                            .box = layout.custom,
                            .label = tr("Rules of your own…"),
                            .icon = "icon-pencil",
                            .press = reporting(Open::custom_rules)});
        controls.push_back(in_box(layout.done, done_button(strings())));
        return controls;
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_title(frame, tr("Rules"));
        const PresetsLayout layout = lay_out_presets(page(), rows().size());
        int index = 0;
        for (const auto& [id, rules] : rows()) {
            Box row = layout.first_row.row(index++).inset(0.25F, 0);
            frame.add(
                Text{name_of(strings(), rules), row.cut_left(0.3F * row.w, 0.25F), kSubheading});
            frame.add(Text{summary_of(strings(), rules), row, kSmall});
        }
        preview_.draw(frame, session(), layout.preview,
                      description_of(strings(), next_game().rules));
    }

private:
    [[nodiscard]] std::vector<Preset> rows() const {
        std::vector<Preset> all = presets();
        const Rules& own =
            preset_name(next_game().rules) ? next_game().own_rules : next_game().rules;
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
