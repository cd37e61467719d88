#include "ui/menus/help_scene.hpp"

#include <cstdint>
#include <memory>
#include <utility>

#include "rules/notation.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/board/board_node.hpp"
#include "ui/kit/input/bindings.hpp"
#include "ui/kit/widgets/tab_button.hpp"
#include "ui/menus/special_rules_key.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

enum class HelpTab : std::uint8_t { rules, playing };

/// A small game in progress that shows every kind of mark that these rules have.
game::BoardView example(const Rules& played) {
    const Rules rules{.size = {7, 6},
                      .fleet = lengths({3, 2, 1}),
                      .miss = played.miss,
                      .hull = played.hull,
                      .land = played.land.empty() ? CellSet{} : CellSet{{5, 5}, {6, 5}, {6, 4}},
                      .mines = played.mines > 0 ? 1 : 0};
    const Fleet fleet =
        parse_fleet(fmt::format("B2-C2 {} B5{}", rules.hull == Hull::bent ? "F3+G3+F4" : "F2-F4",
                                rules.mines > 0 ? " *D6" : ""),
                    rules);
    Observation seen{rules};
    for (const std::string_view name : {"D5", "B2", "C2", "F4", "F5", "G1"}) {
        const Cell cell = parse_cell(name, rules.size);
        seen.record({cell, answer_shot(rules, fleet, seen.hits(), cell)});
    }
    return {seen, fleet};
}

class HelpScene final : public Scene {
public:
    HelpScene(Ambient& ambient, Rules rules) : Scene(ambient), rules_(std::move(rules)) {}

    [[nodiscard]] std::string_view name() const override { return "help"; }

    lay::Node view() override {
        const lay::Node title = lay::title(page(), tr("How to play"));
        Control back = back_button(strings());
        back.kind = Control::Kind::primary;
        const lay::Node leave = lay::Node{back}
                                    .width(4.4F, lay::kAny)
                                    .narrow()
                                    .at(lay::Anchor::start, lay::Anchor::end);
        // Special rules take a sheet of their own.
        const bool two_sheets = rules_.has_family_rules();
        const lay::Node tabs =
            lay::when(two_sheets,
                      lay::even_row({tab_button("rules", tr("Rules"), tab_, HelpTab::rules),
                                     tab_button("playing", tr("Controls"), tab_, HelpTab::playing)})
                          .grow(0));
        const bool rules_alone = two_sheets && tab_ == HelpTab::rules;
        const lay::Node sheet = rules_alone ? rules_sheet() : sections();
        if (page().tall) {
            const lay::Node figure = lay::row({board().width(6.8F), legend().widen()});
            return lay::titled_page(
                page(), title,
                lay::column({rules_alone ? figure.grow(0).spare() : figure, sheet.grow(3)}),
                lay::row({leave, tabs}));
        }
        // The words need the page's whole height, unless they are short enough to start below the
        // title.
        const lay::Node words =
            lay::column({two_sheets ? tabs : lay::space().height(2).spare(), sheet});
        const lay::Node figure =
            lay::column({title, board().width(8).at(lay::Anchor::start, lay::Anchor::start),
                         legend().grow(0.5F), leave});
        return lay::bare_page(page(), lay::row({figure.width(9), words.widen()}).gap(0.6F));
    }

private:
    [[nodiscard]] lay::Node board() const {
        return board_node(ambient(), {.size = example_.answers.rules().size,
                                      .contents =
                                          [this](Frame& frame, const BoardLayout& layout) {
                                              draw_board(frame, layout, example_, {});
                                          }})
            .height(5.7F, lay::kAny);
    }

    [[nodiscard]] bool cramped() const { return page().tall && page().box.h < 29; }

    [[nodiscard]] lay::Node rules_sheet() const {
        const bool small =
            cramped() || (page().tall && career::special_rules_in(rules_).size() > 2);
        const Lettering lettering = small ? kSmall : kBody;
        return lay::column({lay::text(tr("Rules: {}", name_of(strings(), rules_)), kSubheading,
                                      Align::left, Colour::red)
                                .tight(),
                            lay::text(basics_of(strings(), rules_), lettering, Align::top),
                            special_rules_key(strings(), rules_, lettering)})
            .gap(0.2F)
            .grow();
    }

    [[nodiscard]] lay::Node section(std::string title, std::string words) const {
        return lay::column(
                   {lay::text(std::move(title), kSubheading, Align::left, Colour::red).tight(),
                    lay::text(std::move(words), cramped() ? kSmall : kBody, Align::top)})
            .gap(0)
            .grow();
    }

    [[nodiscard]] lay::Node rules_section() const {
        if (rules_ != Rules{}) {
            return section(tr("Rules: {}", name_of(strings(), rules_)),
                           description_of(strings(), rules_));
        }
        return section(
            tr("The classic rules"),
            tr("Each side hides ten ships on a 10×10 board. Ships may not touch, even at the "
               "corners. Take turns to fire at a cell; a hit earns another shot. Whoever sinks "
               "the whole enemy fleet first wins."));
    }

    [[nodiscard]] lay::Node sections() const {
        return lay::column({rules_.has_family_rules() ? lay::Node{} : rules_section(),
                            section(tr("The computer"),
                                    tr("It never sees your fleet, only the answers to "
                                       "its own shots. From Sailor up, it hunts until it "
                                       "hits, tries the four sides to find the "
                                       "direction, and then destroys the ship "
                                       "along its line.")),
                            section(tr("Controls"), controls_in_words())})
            .gap(0.2F);
    }

    [[nodiscard]] std::string controls_in_words() const {
        const Device device = ambient().device;
        if (device == Device::touch) {
            return tr(
                "Tap a cell to aim, and tap it again to fire; sliding moves the aim. A long press "
                "pencils a note of your own, or explains a button. A tap skips an animation.");
        }
        const auto key = [&](Command command) {
            return binding_name(strings(), command,
                                device == Device::gamepad ? device : Device::keyboard);
        };
        if (device == Device::gamepad) {
            return tr(
                "Aim with the D-pad or the stick, and fire with {}. {} pencils a note, {} is a "
                "hint, {} a map of chances. {} and {} reach the buttons, {} goes back, {} pauses. "
                "{} draws a ship.",
                key(Command::select), key(Command::pencil), key(Command::hint),
                key(Command::chances), key(Command::previous), key(Command::next),
                key(Command::back), key(Command::pause), key(Command::draw));
        }
        if (page().tall) {
            return tr(
                "Click a cell to fire, or press {} and type it. Where the cells are small, a click "
                "aims and a button fires. The buttons at the top give a hint and a map of chances.",
                key(Command::type_cell));
        }
        return tr(
            "Click a cell to fire, or aim with the {} and press {}; {} lets you type the cell. A "
            "click also skips an animation. A {} or {} pencils a note of your own; {} is a hint, "
            "{} a map of chances. {} reaches the buttons, {} pauses or goes back, and {} fills the "
            "screen. {} draws a ship.",
            key(Command::left), key(Command::confirm), key(Command::type_cell),
            binding_name(strings(), Command::pencil, Device::mouse), key(Command::pencil),
            key(Command::hint), key(Command::chances), key(Command::next), key(Command::back),
            "F11", key(Command::draw));
    }

    [[nodiscard]] lay::Node legend() const {
        const auto entry = [&](const lay::Node& mark, std::string meaning) {
            return lay::row({mark.size(1, 1),
                             lay::text(std::move(meaning), page().tall ? kSmall : kBody).widen()})
                .gap(0.2F);
        };
        const lay::Node wreck = lay::stack({lay::picture("ship-1", 1, Colour::pencil),
                                            lay::picture("scribble-1", 1, Colour::red)});
        return lay::column(
                   {entry(lay::picture("miss-0"), tr("Miss")),
                    entry(lay::picture("hit-0", 1, Colour::red), tr("Hit")),
                    entry(wreck, tr("Sunk")),
                    entry(lay::picture("water", 1, Colour::pencil), tr("No ship can be here")),
                    entry(lay::picture("ring", 1, Colour::flame), tr("The latest shots"))})
            .gap(page().tall ? 0 : 0.15F)
            .tight()
            .centred();
    }

    Rules rules_;
    game::BoardView example_ = example(rules_);
    HelpTab tab_ = HelpTab::rules;
};

}  // namespace

ScenePtr help_scene(Ambient& ambient, const Rules& rules) {
    return std::make_unique<HelpScene>(ambient, rules);
}

}  // namespace seabattle::ui
