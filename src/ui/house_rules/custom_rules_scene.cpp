#include "ui/house_rules/custom_rules_scene.hpp"

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "rules/rules_notation.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/house_rules/rules_preview.hpp"
#include "ui/kit/draw/decor.hpp"
#include "ui/kit/widgets/tab_button.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

constexpr int kRuleRows = 5;

enum class RulesTab : std::uint8_t { game, fleet };

/// What is not on show is empty.
struct CustomRulesLayout {
    std::optional<Box> tabs;
    std::optional<Box> first_rule;
    /// The longest ship is at the top.
    std::optional<Box> first_ship;
    Box preview;
};

CustomRulesLayout lay_out_custom_rules(const Page& page, RulesTab tab) {
    constexpr float kRules = kRuleRows;
    constexpr float kShips = Length::kMaxDecks;
    constexpr float kLeastPreview = 7;
    const float row = page.tall || page.low() ? page.button() : 1.22F;
    CustomRulesLayout layout;
    Box body = page.parts().body;
    if (page.low() || (page.tall && body.h < (kRules + kShips) * row + kLeastPreview)) {
        layout.tabs = page.low() ? page.footer_middle() : body.cut_top(row, page.gap());
        const Box rows = page.low() ? body.cut_left(16, 1.5F) : body.cut_top(kShips * row, 0.5F);
        if (tab == RulesTab::game) {
            layout.first_rule = rows.top_part(rows.h / kRules);
        } else {
            layout.first_ship = rows.top_part(row);
        }
    } else if (page.tall) {
        layout.first_rule = body.cut_top(kRules * row, 0.4F).top_part(row);
        layout.first_ship = body.cut_top(kShips * row, 0.5F).top_part(row);
    } else {
        Box column = body.cut_left(13.6F, 1.5F);
        layout.first_rule = column.cut_top(kRules * row, 0.6F).top_part(row);
        layout.first_ship = column.top_part(row);
    }
    layout.preview = body;
    return layout;
}

class CustomRulesScene final : public Scene {
public:
    explicit CustomRulesScene(Session& session) : Scene(session), rules_(session.next_game.rules) {}

    [[nodiscard]] std::string_view name() const override { return "custom rules"; }
    [[nodiscard]] bool moving() const override { return !preview_.fit(rules_); }
    void tick(Effects& /*effects*/) override { preview_.update(rules_); }

    Controls controls() override {
        const CustomRulesLayout layout = lay_out_custom_rules(page(), tab_);
        Controls controls;
        if (const std::optional<Box>& tabs = layout.tabs) {
            controls = {in_box(tabs->column(0, 2, page().gap()),
                               tab_button("game", tr("Board and turns"), tab_, RulesTab::game)),
                        in_box(tabs->column(1, 2, page().gap()),
                               tab_button("fleet", tr("Ships"), tab_, RulesTab::fleet))};
        }
        if (const std::optional<Box>& first = layout.first_rule) {
            controls.insert(
                controls.end(),
                {side_choice("width", *first, tr("Columns"), rules_.size.width),
                 side_choice("height", first->row(1), tr("Rows"), rules_.size.height),
                 word_choice(kTouchWords, first->row(2), tr("Ships touch"), rules_.touch),
                 word_choice(kSinkingWords, first->row(3), tr("A sunk ship"), rules_.sinking),
                 word_choice(kTurnWords, first->row(4), tr("A turn"), rules_.turn)});
        }
        for (int decks = Length::kMaxDecks; layout.first_ship && decks > 0; --decks) {
            const Length length{decks};
            controls.push_back(
                {.id = fmt::format("ships-{}", decks),
                 .box = layout.first_ship->row(Length::kMaxDecks - decks),
                 .kind = Control::Kind::choice,
                 .label = strings().tr_n("{} deck", "{} decks", decks),
                 .value = std::to_string(std::ranges::count(rules_.fleet, length)),
                 .step = [this, length](int delta) { change_fleet(length, delta); }});
        }
        controls.push_back({.id = "done",
                            .box = page().parts().forward,
                            .kind = Control::Kind::primary,
                            .label = tr("Done"),
                            .enabled = preview_.fit(rules_) == Fit::fits,
                            .press = [this](Effects& effects) {
                                session().next_game.rules = rules_;
                                if (!preset_name(rules_)) {
                                    session().next_game.own_rules = rules_;
                                }
                                effects.close();
                            }});
        Control cancel = in_box(page().parts().back, cancel_button(strings()));
        cancel.id = "back";
        controls.push_back(cancel);
        return controls;
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        // Larger labels leave the ships less room.
        const float indent = settings().large_text ? 4.5F : 3.5F;
        const float deck = settings().large_text ? 0.34F : 0.5F;
        draw_title(frame, tr("Rules of your own"));
        const CustomRulesLayout layout = lay_out_custom_rules(page(), tab_);
        for (int decks = 1; layout.first_ship && decks <= Length::kMaxDecks; ++decks) {
            const Box row = layout.first_ship->row(Length::kMaxDecks - decks);
            frame.add(ship_sprite(Length{decks}, Heading::across,
                                  {row.x + indent, row.centre().y - deck / 2,
                                   deck * static_cast<float>(decks), deck}));
        }
        // A label of two lines would read on into the next one.
        for (int row = 1; layout.first_rule && row < kRuleRows; ++row) {
            const Box box = layout.first_rule->row(row);
            frame.add(Stroke{{box.x, box.y}, {box.right(), box.y}, Colour::pencil, 0.025F});
        }
        const std::string problem = objection();
        preview_.draw(frame, session(), layout.preview,
                      problem.empty() ? description_of(strings(), rules_) : problem,
                      problem.empty() ? Colour::ink : Colour::red);
    }

private:
    Control side_choice(std::string id, const Box& box, std::string label, int& cells) {
        return {.id = std::move(id),
                .box = box,
                .kind = Control::Kind::choice,
                .label = std::move(label),
                .value = std::to_string(cells),
                .step = [this, &cells](int delta) {
                    cells = std::clamp(cells + delta, BoardSize::kMinSide, BoardSize::kMaxSide);
                    at_limit_ = false;
                }};
    }

    template <typename Enum>
    Control word_choice(const Keywords<Enum, 3>& words, const Box& box, const std::string& label,
                        Enum& value) {
        return {.id = std::string{words.subject},
                .box = box,
                .kind = Control::Kind::choice,
                .label = label,
                .value = name_of(strings(), value),
                .step = [this, &words, &value](int delta) {
                    value = cycled(words.values(), value, delta);
                    at_limit_ = false;
                }};
    }

    void change_fleet(Length length, int delta) {
        at_limit_ = rules_.fleet.size() == (delta > 0 ? Rules::kMaxShips : 1);
        if (at_limit_) {
            return;
        }
        if (delta > 0) {
            rules_.fleet.insert(std::ranges::upper_bound(rules_.fleet, length, std::greater{}),
                                length);
        } else {
            remove_one(rules_.fleet, length);
        }
    }

    [[nodiscard]] std::string objection() const {
        switch (preview_.fit(rules_).value_or(Fit::fits)) {
            case Fit::ship_too_long: return tr("The longest ship is longer than the board.");
            case Fit::no_room:
                return tr(
                    "This fleet cannot fit. Take fewer ships or a larger board, or let the ships "
                    "touch.");
            case Fit::too_crowded:
                return tr(
                    "Too crowded: no way was found to place this fleet. Take fewer ships or a "
                    "larger board.");
            case Fit::fits: break;
        }
        return at_limit_ ? tr("A fleet has from 1 to {} ships.", Rules::kMaxShips) : "";
    }

    Rules rules_;
    RulesPreview preview_;
    RulesTab tab_ = RulesTab::game;
    /// The last change to the fleet was refused.
    bool at_limit_ = false;
};

}  // namespace

ScenePtr custom_rules_scene(Session& session) {
    return std::make_unique<CustomRulesScene>(session);
}

}  // namespace seabattle::ui
