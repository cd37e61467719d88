#include "ui/menus/help_scene.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "rules/notation.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/kit/draw/decor.hpp"
#include "ui/kit/input/bindings.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

/// A small game in progress that shows every kind of mark.
game::BoardView example() {
    const Rules rules{.size = {7, 6}, .fleet = lengths({3, 2, 1})};
    const Fleet fleet = parse_fleet("B2-C2 F2-F4 B5", rules);
    Observation seen{rules};
    for (const std::string_view name : {"D5", "B2", "C2", "F4", "F5", "G1"}) {
        const Cell cell = parse_cell(name, rules.size);
        seen.record({cell, answer_shot(rules, fleet, seen.hits(), cell)});
    }
    return {seen, fleet};
}

struct HelpLayout {
    Box board;
    Box legend;
    std::array<Box, 3> sections;
    Lettering lettering;
};

HelpLayout lay_out_help(const Page& page) {
    Box rest = page.parts().body;
    const bool cramped = page.tall && rest.h < 24;
    Box figure = page.tall ? rest.cut_top(cramped ? 5.7F : 6.4F, 0.4F) : rest.cut_left(9, 1);
    Box board = page.tall ? figure.cut_left(7, 0.5F) : figure.cut_top(7, 1).left_part(8);
    board.cut_top(page.tall ? 0.8F : 1);
    board.cut_left(page.tall ? 0.8F : 1);
    // The last section of a wide page runs on beside the footer.
    const Box section = rest.top_part(page.tall ? rest.h / 3 : 5);
    return {board,
            figure.top_part(std::min(figure.h, 6.0F)),
            {section, section.row(1), page.tall ? section.row(2) : section.row(2).top_part(6.3F)},
            cramped ? kSmall : kBody};
}

class HelpScene final : public Scene {
public:
    using Scene::Scene;

    [[nodiscard]] std::string_view name() const override { return "help"; }

    Controls controls() override {
        Control back = in_box(page().parts().back, back_button(session()));
        back.kind = Control::Kind::primary;
        return {back};
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_title(frame, tr("How to play"));
        const HelpLayout layout = lay_out_help(page());
        const BoardLayout board = BoardLayout::within(layout.board, example_.answers.rules().size);
        draw_grid(frame, board, Coordinates{session(), board.size});
        draw_board(frame, board, example_, {});
        draw_legend(frame, layout.legend);
        const auto section = [&](Box box, std::string title, std::string text) {
            frame.add(
                Text{std::move(title), box.cut_top(1.2F), kSubheading, Align::left, Colour::red});
            frame.add(Text{std::move(text), box, layout.lettering, Align::top});
        };
        if (const Rules& rules = next_game().rules; rules != Rules{}) {
            section(layout.sections[0], tr("Rules: {}", name_of(strings(), rules)),
                    description_of(strings(), rules));
        } else {
            section(
                layout.sections[0], tr("The classic rules"),
                tr("Each side hides ten ships on a 10×10 board. Ships may not touch, even at the "
                   "corners. Take turns to fire at a cell; a hit earns another shot. Whoever sinks "
                   "the whole enemy fleet first wins."));
        }
        section(layout.sections[1], tr("The computer"),
                tr("It never sees your fleet, only the answers to its own shots. It hunts until it "
                   "hits, tries the four sides to find the direction, and then destroys the ship "
                   "along its line."));
        section(layout.sections[2], tr("Controls"), controls_in_words());
    }

private:
    [[nodiscard]] std::string controls_in_words() const {
        const Device device = session().device;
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
                "hint, {} a map of chances. {} and {} reach the buttons, {} goes back, {} pauses.",
                key(Command::select), key(Command::pencil), key(Command::hint),
                key(Command::chances), key(Command::previous), key(Command::next),
                key(Command::back), key(Command::pause));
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
            "screen.",
            key(Command::left), key(Command::confirm), key(Command::type_cell),
            binding_name(strings(), Command::pencil, Device::mouse), key(Command::pencil),
            key(Command::hint), key(Command::chances), key(Command::next), key(Command::back),
            "F11");
    }

    void draw_legend(Frame& frame, const Box& legend) const {
        Box line = legend.top_part(legend.h / 5);
        const auto icon = [&] { return Box::around(line.left_part(1).centre(), 1, 1); };
        const auto entry = [&](std::string sprite, Colour colour, std::string meaning) {
            frame.add(Sprite{std::move(sprite), icon(), colour});
            frame.add(Text{std::move(meaning), line.right_part(line.w - 1.2F).inset(0, -0.1F),
                           page().tall ? kSmall : kBody});
            line = line.row(1);
        };
        entry("miss-0", Colour::ink, tr("Miss"));
        entry("hit-0", Colour::red, tr("Hit"));
        frame.add(ship_sprite(Length{1}, Heading::across, icon(), Colour::pencil));
        entry("scribble-1", Colour::red, tr("Sunk"));
        entry("water", Colour::pencil, tr("No ship can be here"));
        entry("ring", Colour::flame, tr("The latest shots"));
    }

    game::BoardView example_ = example();
};

}  // namespace

ScenePtr help_scene(Session& session) {
    return std::make_unique<HelpScene>(session);
}

}  // namespace seabattle::ui
