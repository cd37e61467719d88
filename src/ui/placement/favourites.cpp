#include "ui/placement/favourites.hpp"

#include <algorithm>
#include <utility>

#include "ui/kit/draw/board_layout.hpp"

namespace seabattle::ui {
namespace {

/// Too small for drawings, so each thing is a colour.
void draw_miniature(Frame& frame, const BoardLayout& layout, const Rules& rules,
                    const Fleet& fleet) {
    const auto paint = [&](const CellSet& cells, Colour colour, float opacity) {
        for (const Cell cell : cells) {
            frame.add(Fill{layout.box(cell), colour, opacity});
        }
    };
    frame.add(Fill{layout.bounds(), Colour::wash, 0.7F});
    paint(rules.land, Colour::green, 0.45F);
    paint(fleet.mines(), Colour::red, 1);
    for (const Ship& ship : fleet.ships()) {
        if (ship.is_bent()) {
            paint(ship.cells(), Colour::ink, 1);
        } else {
            frame.add(Fill{layout.box(ship), Colour::ink});
        }
    }
}

}  // namespace

Control favourite_button(Ambient& ambient, store::Players& household, const Rules& rules,
                         const std::optional<Fleet>& fleet) {
    const Strings& strings = ambient.strings();
    const std::vector<Fleet> kept = household.current().favourites_for(rules);
    const bool is_kept = fleet && std::ranges::count(kept, *fleet) > 0;
    const bool full = !is_kept && kept.size() >= career::kMaxFavourites;
    return {.id = "favourite",

            .label = is_kept ? strings.tr("Remove") : strings.tr("Save"),
            .icon = is_kept ? "icon-trash" : "star",
            .tip = full ? strings.tr("This replaces the oldest of your favourite fleets")
                        : strings.tr("Your favourite fleets are placed with one click"),
            .enabled = fleet.has_value(),
            .press = [&household, rules, fleet, is_kept](Effects&) {
                if (is_kept) {
                    household.change([&](career::Player& owner) {
                        owner.remove_favourite({rules, fleet.value()});
                    });
                } else {
                    household.change([&](career::Player& owner) {
                        owner.add_favourite({rules, fleet.value()});
                    });
                }
            }};
}

lay::Node favourite_fleets(const Ambient& ambient, store::Players& household, const Rules& rules,
                           const std::optional<Fleet>& current,
                           const std::function<void(const Fleet&)>& place) {
    lay::Nodes slots;
    for (const Fleet& fleet : household.current().favourites_for(rules)) {
        const auto draw = [fleet, rules](Frame& frame, const Box& box) {
            draw_miniature(frame, BoardLayout::within(box.inset(0.13F), rules.size), rules, fleet);
        };
        const Control option{.id = fmt::format("favourite-{}", slots.size()),
                             .kind = Control::Kind::option,
                             .name = ambient.strings().tr("Favourite fleet {}", slots.size() + 1),
                             .selected = fleet == current,
                             .press = [place, fleet](Effects& effects) {
                                 place(fleet);
                                 effects.play(Sound::place);
                             }};
        slots.push_back(lay::canvas(draw).acting(option));
    }
    slots.resize(career::kMaxFavourites, lay::space());
    return lay::even_row(std::move(slots))
        .gap(0.05F)
        .height(std::max(ambient.page.target(), 1.65F));
}

}  // namespace seabattle::ui
