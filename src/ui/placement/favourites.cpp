#include "ui/placement/favourites.hpp"

#include <algorithm>

#include "ui/kit/draw/board_layout.hpp"

namespace seabattle::ui {
namespace {

Box thumbnail(const Box& row, int index) {
    return row.column(index, career::kMaxFavourites, 0.05F);
}

}  // namespace

Control favourite_button(Session& session, const Box& box, const Rules& rules,
                         const std::optional<Fleet>& fleet) {
    const Strings& strings = session.strings();
    const std::vector<Fleet> kept = session.user_data.favourites(rules);
    const bool is_kept = fleet && std::ranges::count(kept, *fleet) > 0;
    const bool full = !is_kept && kept.size() >= career::kMaxFavourites;
    return {.id = "favourite",
            .box = box,
            .label = is_kept ? strings.tr("Remove") : strings.tr("Keep"),
            .icon = is_kept ? "icon-trash" : "star",
            .tip = full ? strings.tr("This replaces the oldest of your favourite fleets")
                        : strings.tr("Your favourite fleets are placed with one click"),
            .enabled = fleet.has_value(),
            .press = [&session, rules, fleet, is_kept](Effects&) {
                if (is_kept) {
                    session.user_data.remove_favourite(rules, fleet.value());
                } else {
                    session.user_data.add_favourite(rules, fleet.value());
                }
            }};
}

void add_favourite_options(Controls& controls, const Session& session, const Box& row,
                           const Rules& rules, const std::optional<Fleet>& current,
                           const std::function<void(const Fleet&)>& place) {
    int index = 0;
    for (const Fleet& fleet : session.user_data.favourites(rules)) {
        controls.push_back({.id = fmt::format("favourite-{}", index),
                            .box = thumbnail(row, index),
                            .kind = Control::Kind::option,
                            .name = session.strings().tr("Favourite fleet {}", index + 1),
                            .selected = fleet == current,
                            .press = [place, fleet](Effects& effects) {
                                place(fleet);
                                effects.play(Sound::place);
                            }});
        ++index;
    }
}

void draw_favourites(Frame& frame, const Session& session, const Box& row, const Rules& rules) {
    int index = 0;
    for (const Fleet& fleet : session.user_data.favourites(rules)) {
        const BoardLayout layout =
            BoardLayout::within(thumbnail(row, index++).inset(0.13F), rules.size);
        frame.add(Fill{layout.bounds(), Colour::wash, 0.7F});
        for (const Ship& ship : fleet.ships()) {
            frame.add(Fill{layout.box(ship), Colour::ink});
        }
    }
}

}  // namespace seabattle::ui
