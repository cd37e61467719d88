#include "ui/house_rules/rule_pictures.hpp"

#include <map>
#include <string_view>
#include <utility>

#include "ui/board/board_drawing.hpp"

namespace seabattle::ui {
namespace {

constexpr BoardSize kCorner{4, 2};

game::BoardView corner(Rules rules, const CellSet& ship, const CellSet& shots = {},
                       const CellSet& mines = {}) {
    rules.size = kCorner;
    rules.fleet = lengths({ship.size()});
    const Fleet fleet{rules, {Ship::on(ship)}, mines};
    Observation seen{rules};
    for (const Cell cell : shots) {
        seen.record({cell, answer_shot(rules, fleet, seen.hits(), cell)});
    }
    return {seen, fleet};
}

}  // namespace

lay::Node small_board(game::BoardView view) {
    const BoardSize size = view.answers.rules().size;
    return lay::canvas([size, shown = std::move(view)](Frame& frame, const Box& box) {
        const BoardLayout layout = BoardLayout::within(box, size);
        draw_squares(frame, layout);
        draw_board(frame, layout, shown, {.mark_water = false});
    });
}

lay::Node picture_of(const Rules& rules) {
    static const std::map<std::string_view, lay::Node> pictures{
        {"classic", lay::picture("doodle-anchor")},
        {"western", lay::picture("doodle-compass")},
        {"salvo", lay::picture("icon-target")},
        {"silent", lay::picture("doodle-fish")},
        {"quick", lay::picture("icon-clock")},
        {"kids", lay::picture("doodle-boat")},
        {"near",
         small_board(corner({.miss = Miss::nearby}, {{2, 0}, {3, 0}}, {{0, 0}, {1, 1}, {3, 1}}))},
        {"bent", small_board(corner({.hull = Hull::bent}, {{0, 0}, {1, 0}, {2, 0}, {2, 1}}))},
        {"islands", small_board(corner({.land = {{0, 0}, {0, 1}, {1, 1}}}, {{2, 0}, {3, 0}}))},
        {"mines", small_board(corner({.mines = 1}, {{2, 0}, {3, 0}}, {}, {{0, 1}}))},
        {"arsenal", lay::picture("plane-right")},
    };
    const auto found = pictures.find(preset_name(rules).value_or(""));
    return found == pictures.end() ? lay::picture("icon-pencil") : found->second;
}

lay::Node picture_tile(const lay::Node& picture, Control option) {
    option.kind = Control::Kind::option;
    const lay::Node name = lay::text(option.name, kBody, Align::centre).tight();
    return lay::column({picture.pad(0.4F, 0), name})
        .gap(0.1F)
        .pad(0.1F, 0.2F, 0.1F, 0.05F)
        .centred()
        .share()
        .acting(std::move(option));
}

}  // namespace seabattle::ui
