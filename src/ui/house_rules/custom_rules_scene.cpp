#include "ui/house_rules/custom_rules_scene.hpp"

#include <algorithm>
#include <functional>
#include <memory>
#include <utility>

#include "rules/rules_notation.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/draw/decor.hpp"
#include "ui/house_rules/rules_preview.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

Box rule_row(int index) {
    return Box{2, 3.2F, 13.6F, 1.1F}.row(index, 0.12F);
}

/// The longest ship is at the top, under the five other rules.
Box ship_row(Length length) {
    return rule_row(5 + Length::kMaxDecks - length.decks()).moved(0, 0.6F);
}

class CustomRulesScene final : public Scene {
public:
    explicit CustomRulesScene(Session& session) : Scene(session), rules_(session.settings.rules) {}

    [[nodiscard]] std::string_view name() const override { return "custom rules"; }
    [[nodiscard]] bool moving() const override { return !preview_.fit(rules_); }
    void tick(Effects& /*effects*/) override { preview_.update(rules_); }

    Controls controls() override {
        Controls controls{
            side_choice("width", rule_row(0), tr("Columns"), rules_.size.width),
            side_choice("height", rule_row(1), tr("Rows"), rules_.size.height),
            word_choice(kTouchWords, rule_row(2), tr("Ships touch"), rules_.touch),
            word_choice(kSinkingWords, rule_row(3), tr("A sunk ship"), rules_.sinking),
            word_choice(kTurnWords, rule_row(4), tr("A turn"), rules_.turn),
        };
        for (int decks = Length::kMaxDecks; decks > 0; --decks) {
            const Length length{decks};
            controls.push_back(
                {.id = fmt::format("ships-{}", decks),
                 .box = ship_row(length),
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
                                session().settings.rules = rules_;
                                if (!preset_name(rules_)) {
                                    session().settings.own_rules = rules_;
                                }
                                effects.close();
                            }});
        Control cancel = back_button(session());
        cancel.label = tr("Cancel");
        controls.push_back(cancel);
        return controls;
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        constexpr float kDeck = 0.58F;
        draw_title(frame, tr("Rules of your own"));
        for (int decks = 1; decks <= Length::kMaxDecks; ++decks) {
            const Box row = ship_row(Length{decks});
            frame.add(ship_sprite(
                Length{decks}, Heading::across,
                {row.x + 3, row.centre().y - kDeck / 2, kDeck * static_cast<float>(decks), kDeck}));
        }
        preview_.draw(frame, session(), {18, 3, 9, 9});
        const std::string problem = objection();
        frame.add(Text{problem.empty() ? description_of(strings(), rules_) : problem,
                       {17.6F, 12.6F, 9.6F, 4.6F},
                       kBody,
                       Align::top,
                       problem.empty() ? Colour::ink : Colour::red});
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
    /// The last change to the fleet was refused.
    bool at_limit_ = false;
};

}  // namespace

ScenePtr custom_rules_scene(Session& session) {
    return std::make_unique<CustomRulesScene>(session);
}

}  // namespace seabattle::ui
