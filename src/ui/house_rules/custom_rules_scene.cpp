#include "ui/house_rules/custom_rules_scene.hpp"

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "rules/rules_notation.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/house_rules/land_editor.hpp"
#include "ui/house_rules/rules_page.hpp"
#include "ui/house_rules/rules_preview.hpp"
#include "ui/kit/widgets/tab_button.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

enum class RulesTab : std::uint8_t { game, fleet, extras, land };

/// A label of two lines would read on into the next one.
void draw_divider(Frame& frame, const Box& box) {
    frame.add(Stroke{{box.x, box.y}, {box.right(), box.y}, Colour::pencil, 0.025F});
}

class CustomRulesScene final : public Scene {
public:
    CustomRulesScene(Ambient& ambient, career::NextGame& next_game)
        : Scene(ambient),
          next_game_(next_game),
          rules_(without_handicap(next_game.rules)),
          land_(ambient, rules_.size, rules_.land) {}

    [[nodiscard]] std::string_view name() const override { return "custom rules"; }
    [[nodiscard]] bool moving() const override { return !preview_.fit(rules()); }
    void tick(Effects& /*effects*/) override { preview_.update(rules()); }
    void follow(const Pointer& pointer, Effects& /*effects*/) override {
        if (tab_ == RulesTab::land) {
            land_.follow(pointer, place("board"));
        }
    }

    lay::Node view() override {
        if (tab_ == RulesTab::fleet && !tabbed()) {
            tab_ = RulesTab::game;
        }
        const std::string problem = objection();
        const Colour colour = problem.empty() ? Colour::ink : Colour::red;
        if (tab_ != RulesTab::land) {
            const std::string words =
                problem.empty() ? description_of(strings(), rules()) : problem;
            return whole_page(choices(),
                              preview_.node(ambient(), {.details = words, .colour = colour}));
        }
        // Its height is fixed, so that the board stays under the finger whatever it says.
        const lay::Node remark = lay::text(problem.empty() ? land_.advice() : problem,
                                           page().tall ? kSmall : kBody, Align::top, colour)
                                     .tight()
                                     .height(page().tall ? 2.1F : 2.7F);
        if (page().tall) {
            return whole_page(land_.tools(), lay::column({land_.board(), remark}).gap(0.2F));
        }
        return whole_page(lay::column({land_.tools(), remark}), land_.board());
    }

private:
    [[nodiscard]] Rules rules() const {
        Rules whole = rules_;
        whole.land = land_.land();
        return whole;
    }

    lay::Node whole_page(const lay::Node& choices, const lay::Node& preview) {
        const Control cancel = back_button(strings());
        const Control done{
            .id = "done",
            .kind = Control::Kind::primary,
            .label = tr("Save"),
            .enabled = preview_.fit(rules()) == Fit::fits && objection_to_arms().empty(),
            .press = [this](Effects& effects) {
                keep();
                effects.close();
            }};
        const std::string title = tr("Rules of your own");
        const lay::Node body = lay::column({tabs(), choices}).gap(0.3F);
        return page().tall
                   ? rules_page(page(), {title, body, preview, cancel, done})
                   : rules_page(page(), {title, body, preview, {}, lay::even_row({cancel, done})});
    }

    void keep() {
        const Rules made = rules();
        // A handicap was made for the rules as they were, and goes if they change.
        if (made != without_handicap(next_game_.rules)) {
            next_game_.rules = made;
        }
        if (!preset_name(made)) {
            next_game_.own_rules = made;
        }
    }

    /// Whether the page is too short for the game's choices and the fleet's at once.
    [[nodiscard]] bool tabbed() const {
        constexpr float kRows = 6 + Length::kMaxDecks;
        const float other_parts = page().tall ? 11.5F : 3;
        return kRows * page().target() + other_parts > page().inner().h;
    }

    lay::Node tabs() {
        // Its id changes as it opens, which takes the focus off it and so gives the board the keys.
        Control land = tab_button(tab_ == RulesTab::land ? "land-open" : "land", tr("Land"), tab_,
                                  RulesTab::land);
        land.press = [this](Effects&) {
            tab_ = RulesTab::land;
            at_limit_ = false;
            land_.lift_pen();
        };
        return lay::even_row(
                   {tab_button("game", tr("Basics"), tab_, RulesTab::game),
                    lay::when(tabbed(), tab_button("fleet", tr("Ships"), tab_, RulesTab::fleet)),
                    tab_button("extras", tr("Extras"), tab_, RulesTab::extras), land})
            .gap(0.2F)
            .grow(0);
    }

    lay::Node choices() {
        if (tab_ == RulesTab::extras) {
            return extra_choices();
        }
        return tabbed() ? lay::stack({game_choices().hidden(tab_ != RulesTab::game),
                                      fleet_choices().hidden(tab_ != RulesTab::fleet)})
                        : lay::column({game_choices(), fleet_choices()}).gap(0.1F);
    }

    static lay::Node divided(lay::Nodes choices) {
        for (lay::Node& choice : choices) {
            choice = (&choice == &choices.front() ? choice : choice.over(draw_divider)).grow();
        }
        return lay::column(choices).gap(0);
    }

    lay::Node game_choices() {
        return divided({side_choice("width", tr("Columns"), rules_.size.width),
                        side_choice("height", tr("Rows"), rules_.size.height),
                        word_choice(kTouchWords, tr("Ships touch"), rules_.touch),
                        word_choice(kSinkingWords, tr("A sunk ship"), rules_.sinking),
                        word_choice(kTurnWords, tr("A turn"), rules_.turn)});
    }

    lay::Node extra_choices() {
        const Control mines{.id = "mines",
                            .kind = Control::Kind::choice,
                            .label = tr("Mines"),
                            .value = std::to_string(rules_.mines),
                            .step = [this](int delta) { change_mines(delta); }};
        const Control arms{.id = "arms",
                           .kind = Control::Kind::choice,
                           .label = tr("Weapons"),
                           .value = rules_.arms ? tr("four") : strings().tr_as("weapons", "none"),
                           .step = [this](int /*delta*/) { rules_.arms = !rules_.arms; }};
        const auto explained = [](const Control& choice, std::string words) {
            return lay::column(
                       {choice, lay::text(std::move(words), kSmall, Align::top, Colour::pencil)
                                    .tight()
                                    .pad(0.15F, 0, 0, 0.2F)})
                .gap(0)
                .centred();
        };
        return divided({explained(word_choice(kMissWords, tr("A close miss"), rules_.miss),
                                  tr("“Near” tells of a ship in the eight cells round it.")),
                        explained(word_choice(kHullWords, tr("Ships"), rules_.hull),
                                  tr("A bent ship has any shape of joined cells.")),
                        explained(mines, tr("Whoever fires at one names a deck of their own.")),
                        explained(arms, tr("Each class of ship carries a weapon."))});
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
                    land_.resize(rules_.size);
                    at_limit_ = false;
                }};
    }

    template <typename Enum, std::size_t Count>
    Control word_choice(const Keywords<Enum, Count>& words, const std::string& label, Enum& value) {
        return {.id = std::string{words.subject},
                .kind = Control::Kind::choice,
                .label = label,
                .value = name_of(strings(), value),
                .step = [this, &words, &value](int delta) {
                    value = cycled(words.values(), value, delta);
                    at_limit_ = false;
                }};
    }

    [[nodiscard]] bool full() const {
        return rules_.fleet.size() + static_cast<std::size_t>(rules_.mines) >= Rules::kMaxShips;
    }

    void change_mines(int delta) {
        at_limit_ = delta > 0 && full();
        if (!at_limit_) {
            rules_.mines = std::clamp(rules_.mines + delta, 0, Rules::kMaxMines);
        }
    }

    void change_fleet(Length length, int delta) {
        at_limit_ = delta > 0 ? full() : rules_.fleet.size() == 1;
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

    [[nodiscard]] std::string objection_to_arms() const {
        if (rules_.arms && rules_.turn == Turn::salvo) {
            return tr("Weapons do not go with salvos, where every ship already fires.");
        }
        return rules_.arms && rules_.sinking == Sinking::silent
                   ? tr("Weapons do not go with secret sinkings: a lost weapon would give one "
                        "away.")
                   : "";
    }

    [[nodiscard]] std::string objection() const {
        if (std::string clash = objection_to_arms(); !clash.empty()) {
            return clash;
        }
        const Fit fit = preview_.fit(rules()).value_or(Fit::fits);
        if (fit != Fit::fits && preview_.cause() == RulesPreview::Cause::land) {
            return tr(
                "The land leaves too little room for the fleet. Rub some out, or take a larger "
                "board.");
        }
        if (fit != Fit::fits && preview_.cause() == RulesPreview::Cause::mines) {
            return tr(
                "The mines leave too little room for the fleet. Take fewer mines or a larger "
                "board.");
        }
        switch (fit) {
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
        if (!at_limit_) {
            return {};
        }
        return full() && (rules_.mines > 0 || tab_ == RulesTab::extras)
                   ? tr("A side has up to {} ships and mines together.", Rules::kMaxShips)
                   : tr("A fleet has from 1 to {} ships.", Rules::kMaxShips);
    }

    career::NextGame& next_game_;
    /// But for the land, which the editor has.
    Rules rules_;
    LandEditor land_;
    RulesPreview preview_;
    RulesTab tab_ = RulesTab::game;
    /// The last change to the fleet or the mines was refused.
    bool at_limit_ = false;
};

}  // namespace

ScenePtr custom_rules_scene(Ambient& ambient, career::NextGame& next_game) {
    return std::make_unique<CustomRulesScene>(ambient, next_game);
}

}  // namespace seabattle::ui
