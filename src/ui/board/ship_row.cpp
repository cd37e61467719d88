#include "ui/board/ship_row.hpp"

#include "ui/board/board_drawing.hpp"

namespace seabattle::ui {

std::vector<Box> lay_out_ships(const std::vector<Length>& ships, const Box& area, float largest) {
    constexpr float kShrink = 0.95F;
    // An area may have no size at all.
    constexpr float kSpeck = 0.01F;
    for (float deck = largest;; deck *= kShrink) {
        std::vector<Box> boxes;
        Point next{area.x, area.y};
        bool fits = true;
        for (const Length length : ships) {
            const float width = deck * static_cast<float>(length.decks());
            if (next.x + width > area.right()) {
                next = {area.x, next.y + 1.3F * deck};
            }
            boxes.push_back({next.x, next.y, width, deck});
            fits = fits && width <= area.w && next.y + deck <= area.bottom();
            next.x += width + 0.5F * deck;
        }
        if (fits || deck < kSpeck) {
            return boxes;
        }
    }
}

std::vector<Length> ships_afloat(const game::BoardView& view) {
    if (!view.fleet) {
        return view.answers.afloat();
    }
    std::vector<Length> afloat;
    for (const Ship& ship : view.fleet->ships()) {
        if (!view.answers.hits().includes(ship.cells())) {
            afloat.push_back(ship.length());
        }
    }
    return afloat;
}

void draw_ship_list(Frame& frame, const Box& area, const game::BoardView& view) {
    const std::vector<Length>& fleet = view.answers.rules().fleet;
    const std::vector<Box> boxes = lay_out_ships(fleet, area, 0.7F);
    std::vector<Length> afloat = ships_afloat(view);
    for (std::size_t index = 0; index < fleet.size(); ++index) {
        const Box& box = boxes[index];
        Sprite ship = ship_sprite(fleet[index], Heading::across, box);
        if (remove_one(afloat, fleet[index])) {
            frame.add(ship);
            continue;
        }
        ship.colour = Colour::pencil;
        ship.opacity = 0.5F;
        frame.add(ship);
        frame.add(Stroke{{box.x, box.bottom() - 0.2F * box.h},
                         {box.right(), box.y + 0.2F * box.h},
                         Colour::red,
                         0.07F});
    }
}

}  // namespace seabattle::ui
