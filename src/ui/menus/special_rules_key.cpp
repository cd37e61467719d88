#include "ui/menus/special_rules_key.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "ui/arms/weapon_words.hpp"
#include "ui/board/board_drawing.hpp"

namespace seabattle::ui {
namespace {

constexpr Cell kFirst{0, 0};

/// The first cell of a board, drawn as a battle draws it.
lay::Node square_of(Observation seen) {
    return lay::canvas([view = game::BoardView{std::move(seen)}](Frame& frame, const Box& box) {
        const BoardLayout layout = BoardLayout::within(box, {1, 1});
        draw_board(frame, layout, view, {.mark_water = false});
    });
}

lay::Node answered(const Rules& rules, Outcome outcome) {
    Observation seen{rules};
    seen.record({kFirst, {outcome}});
    return square_of(std::move(seen));
}

lay::Node named_deck() {
    Observation seen{Rules{.mines = 1}};
    seen.record_naming(kFirst);
    return square_of(std::move(seen));
}

void draw_bent_ship(Frame& frame, const Box& box) {
    draw_ship(frame, BoardLayout::within(box, {2, 2}), Ship::on({{0, 0}, {0, 1}, {1, 1}}));
}

void draw_coast(Frame& frame, const Box& box) {
    draw_land(frame, BoardLayout::within(box, {2, 2}), {{0, 0}, {0, 1}, {1, 1}});
}

void draw_hidden_mine(Frame& frame, const Box& box) {
    draw_mine(frame, BoardLayout::within(box, {1, 1}), kFirst);
}

/// With the shortest ship that carries it.
lay::Node carried(Weapon weapon) {
    return lay::canvas([weapon](Frame& frame, const Box& box) {
        const int decks = carrier_decks(weapon);
        const float deck = std::min(box.w, box.h) / 4;
        const Box icon = Box::around(box.centre() - Point{0, deck / 2}, 3 * deck, 3 * deck);
        frame.add(Sprite{icon_of(weapon), icon});
        frame.add(ship_sprite(Length{decks}, Heading::across,
                              Box::around({icon.centre().x, icon.bottom() + deck / 2},
                                          deck * static_cast<float>(decks), deck),
                              Colour::ink));
    });
}

}  // namespace

lay::Node special_rules_key(const Strings& strings, const Rules& rules, Lettering lettering) {
    lay::Nodes entries;
    const auto add = [&](const lay::Node& mark, std::string words) {
        entries.push_back(
            lay::row({mark.size(1.2F, 1.2F), lay::text(std::move(words), lettering).widen()})
                .gap(0.3F));
    };
    if (rules.miss == Miss::nearby) {
        const Rules only{.miss = Miss::nearby};
        add(answered(only, Outcome::nearby),
            strings.tr("“Near”: a miss with a deck in the eight cells round it."));
        add(answered(only, Outcome::miss), strings.tr("A plain miss: no deck is in those cells."));
    }
    if (rules.hull == Hull::bent) {
        add(lay::canvas(draw_bent_ship),
            strings.tr("A ship has any shape of cells joined side to side."));
    }
    if (!rules.land.empty()) {
        add(lay::canvas(draw_coast),
            strings.tr("Land: no ships and no shots. A ship may touch it."));
    }
    if (rules.mines > 0) {
        add(lay::canvas(draw_hidden_mine),
            strings.tr_n("Each side hides {} mine, as it does a one-decker.",
                         "Each side hides {} mines, as it does one-deckers.", rules.mines));
        add(answered({.mines = 1}, Outcome::mine),
            strings.tr("A shot at a mine is a miss. Mines need not be found."));
        add(named_deck(), strings.tr("Whoever fires at a mine names a deck of their own that is "
                                     "neither hit nor named."));
    }
    if (rules.arms && entries.size() > 2) {
        // There is no room for more, and in battle each weapon tells what it does.
        add(lay::picture(icon_of(Weapon::torpedo)),
            strings.tr("Each class of ship carries a weapon."));
    } else if (rules.arms) {
        for (const Weapon weapon : kWeaponWords.values()) {
            add(carried(weapon), name_of(strings, weapon) + ". " + description_of(strings, weapon));
        }
        entries.push_back(lay::text(
            strings.tr("A weapon is lost with the last ship of its class. It has one charge; all "
                       "but the torpedo have two if you first sink a third of the fleet."),
            lettering));
    }
    return lay::column(entries).gap(0.1F);
}

}  // namespace seabattle::ui
