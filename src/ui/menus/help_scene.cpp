#include "ui/menus/help_scene.hpp"

#include <memory>
#include <utility>

#include "rules/notation.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/draw/decor.hpp"
#include "ui/scene/buttons.hpp"

namespace seabattle::ui {
namespace {

/// A small game in progress that shows every kind of mark.
play::BoardView example() {
    const Rules rules{.size = {7, 6}, .fleet = lengths({3, 2, 1})};
    const Fleet fleet = parse_fleet("B2-C2 F2-F4 B5", rules);
    Observation seen{rules};
    for (const std::string_view name : {"D5", "B2", "C2", "F4", "F5", "G1"}) {
        const Cell cell = parse_cell(name, rules.size);
        seen.record({cell, answer_shot(rules, fleet, seen.hits(), cell)});
    }
    return {seen, fleet};
}

class HelpScene final : public Scene {
public:
    using Scene::Scene;

    [[nodiscard]] std::string_view name() const override { return "help"; }

    Controls controls() override {
        Control back = back_button(session());
        back.kind = Control::Kind::primary;
        return {back};
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_title(frame, tr("How to play"));
        const BoardLayout layout{example_.answers.rules().size, {3, 4}, 1};
        draw_grid(frame, layout, Coordinates{session(), layout.size});
        draw_board(frame, layout, example_, {});
        draw_legend(frame);
        section(frame, {12, 2.6F, 15, 5.6F}, tr("The classic rules"),
                tr("Each side hides ten ships on a 10×10 board. Ships may not touch, even at the "
                   "corners. Take turns to fire at a cell; a hit earns another shot. Whoever sinks "
                   "the whole enemy fleet first wins."));
        section(frame, {12, 7.8F, 15, 5.6F}, tr("The computer"),
                tr("It never sees your fleet, only the answers to its own shots. It hunts until it "
                   "hits, tries the four sides to find the direction, and then destroys the ship "
                   "along its line."));
        section(
            frame, {12, 13, 15, 6.6F}, tr("Controls"),
            tr("Click a cell to fire, or aim with the arrows and press Enter. A click also skips "
               "an animation. Right-click or M pencils a note of your own; H is a hint, C a map of "
               "chances. Tab reaches the "
               "buttons, Esc pauses or goes back, and F11 fills the screen."));
    }

private:
    static void section(Frame& frame, const Box& box, std::string title, std::string text) {
        constexpr float kTitleHeight = 1.3F;
        frame.add(Text{std::move(title), box.top_part(kTitleHeight), kSubheading, Align::left,
                       Colour::red});
        frame.add(Text{std::move(text),
                       {box.x, box.y + kTitleHeight, box.w, box.h - kTitleHeight - 0.4F},
                       kBody,
                       Align::top});
    }

    void draw_legend(Frame& frame) const {
        Box icon{3, 11, 1, 1};
        const auto entry = [&](std::string sprite, Colour colour, std::string meaning) {
            frame.add(Sprite{std::move(sprite), icon, colour});
            frame.add(Text{std::move(meaning), {icon.right() + 0.3F, icon.y, 7, 1}});
            icon = icon.row(1, 0.2F);
        };
        entry("miss-0", Colour::ink, tr("Miss"));
        entry("hit-0", Colour::red, tr("Hit"));
        frame.add(ship_sprite(Length{1}, Heading::across, icon, Colour::pencil));
        entry("scribble-1", Colour::red, tr("Sunk"));
        entry("water", Colour::pencil, tr("No ship can be here"));
        entry("ring", Colour::flame, tr("The latest shots"));
    }

    play::BoardView example_ = example();
};

}  // namespace

ScenePtr help_scene(Session& session) {
    return std::make_unique<HelpScene>(session);
}

}  // namespace seabattle::ui
