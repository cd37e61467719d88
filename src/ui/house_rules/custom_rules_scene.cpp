#include "ui/house_rules/custom_rules_scene.hpp"

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "rules/rules_notation.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/house_rules/rules_page.hpp"
#include "ui/house_rules/rules_preview.hpp"
#include "ui/kit/widgets/tab_button.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

enum class RulesTab : std::uint8_t { game, fleet };

/// A label of two lines would read on into the next one.
void draw_divider(Frame& frame, const Box& box) {
    frame.add(Stroke{{box.x, box.y}, {box.right(), box.y}, Colour::pencil, 0.025F});
}

class CustomRulesScene final : public Scene {
public:
    CustomRulesScene(Ambient& ambient, career::NextGame& next_game)
        : Scene(ambient), next_game_(next_game), rules_(next_game.rules) {}

    [[nodiscard]] std::string_view name() const override { return "custom rules"; }
    [[nodiscard]] bool moving() const override { return !preview_.fit(rules_); }
    void tick(Effects& /*effects*/) override { preview_.update(rules_); }

    lay::Node view() override {
        const lay::Node tabs = lay::when(
            tabbed(),
            lay::even_row({tab_button("game", tr("Board and turns"), tab_, RulesTab::game),
                           tab_button("fleet", tr("Ships"), tab_, RulesTab::fleet)}));
        const lay::Node choices =
            tabbed() ? lay::stack({game_choices().hidden(tab_ != RulesTab::game),
                                   fleet_choices().hidden(tab_ != RulesTab::fleet)})
                     : lay::column({game_choices(), fleet_choices()}).gap(0.3F);
        const std::string problem = objection();
        const lay::Node preview = preview_.node(
            ambient(), page().tall, problem.empty() ? description_of(strings(), rules_) : problem,
            problem.empty() ? Colour::ink : Colour::red);
        Control cancel = cancel_button(strings());
        cancel.id = "back";
        const Control done{.id = "done",
                           .kind = Control::Kind::primary,
                           .label = tr("Done"),
                           .enabled = preview_.fit(rules_) == Fit::fits,
                           .press = [this](Effects& effects) {
                               next_game_.rules = rules_;
                               if (!preset_name(rules_)) {
                                   next_game_.own_rules = rules_;
                               }
                               effects.close();
                           }};
        const std::string title = tr("Rules of your own");
        if (page().tall) {
            return rules_page(page(),
                              {title, lay::column({tabs, choices}).grow(0), preview, cancel, done});
        }
        return rules_page(page(),
                          {title, choices, preview,
                           lay::row({lay::Node{cancel}.width(4.4F, lay::kAny), tabs}), done});
    }

private:
    /// Whether the page is too short for all the choices at once.
    [[nodiscard]] bool tabbed() const {
        constexpr float kChoices = 5 + Length::kMaxDecks;
        const float other_parts = page().tall ? 11.5F : 4.5F;
        return kChoices * page().target() + other_parts > page().inner().h;
    }

    lay::Node game_choices() {
        lay::Nodes choices{side_choice("width", tr("Columns"), rules_.size.width),
                           side_choice("height", tr("Rows"), rules_.size.height),
                           word_choice(kTouchWords, tr("Ships touch"), rules_.touch),
                           word_choice(kSinkingWords, tr("A sunk ship"), rules_.sinking),
                           word_choice(kTurnWords, tr("A turn"), rules_.turn)};
        for (lay::Node& choice : choices) {
            choice = (&choice == &choices.front() ? choice : choice.over(draw_divider)).grow();
        }
        return lay::column(choices).gap(0);
    }

    /// The longest ship is at the top.
    lay::Node fleet_choices() {
        const auto label_for = [&](int decks) {
            return strings().tr_n("{} deck", "{} decks", decks);
        };
        lay::Nodes labels;
        for (int decks = 1; decks <= Length::kMaxDecks; ++decks) {
            labels.push_back(lay::text(label_for(decks), kLabel));
        }
        const lay::Node widest_label = lay::stack(labels).pad(0.15F, 0).unbroken().hidden();
        lay::Nodes choices;
        for (int decks = Length::kMaxDecks; decks > 0; --decks) {
            const Length length{decks};
            const Control choice{
                .id = fmt::format("ships-{}", decks),
                .kind = Control::Kind::choice,
                .label = label_for(decks),
                .value = std::to_string(std::ranges::count(rules_.fleet, length)),
                .step = [this, length](int delta) { change_fleet(length, delta); }};
            const lay::Node ship = lay::canvas([length](Frame& frame, const Box& box) {
                const float deck = std::min(0.5F, box.w / Length::kMaxDecks);
                frame.add(ship_sprite(length, Heading::across,
                                      {box.x, box.centre().y - deck / 2,
                                       deck * static_cast<float>(length.decks()), deck}));
            });
            // The ship lies between the choice's label and its value.
            choices.push_back(lay::row({lay::row({widest_label, ship.widen()})
                                            .gap(0.1F)
                                            .share(1 - Control::kValueShare),
                                        lay::space().share(Control::kValueShare)})
                                  .gap(0)
                                  .grow()
                                  .acting(choice));
        }
        return lay::column(choices).gap(0);
    }

    Control side_choice(std::string id, std::string label, int& cells) {
        return {.id = std::move(id),
                .kind = Control::Kind::choice,
                .label = std::move(label),
                .value = std::to_string(cells),
                .step = [this, &cells](int delta) {
                    cells = std::clamp(cells + delta, BoardSize::kMinSide, BoardSize::kMaxSide);
                    at_limit_ = false;
                }};
    }

    template <typename Enum>
    Control word_choice(const Keywords<Enum, 3>& words, const std::string& label, Enum& value) {
        return {.id = std::string{words.subject},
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

    career::NextGame& next_game_;
    Rules rules_;
    RulesPreview preview_;
    RulesTab tab_ = RulesTab::game;
    /// The last change to the fleet was refused.
    bool at_limit_ = false;
};

}  // namespace

ScenePtr custom_rules_scene(Ambient& ambient, career::NextGame& next_game) {
    return std::make_unique<CustomRulesScene>(ambient, next_game);
}

}  // namespace seabattle::ui
