#include "ui/arms/rack.hpp"

#include <algorithm>

#include "ui/arms/weapon_words.hpp"
#include "ui/board/board_drawing.hpp"

namespace seabattle::ui {
namespace {

/// One weapon, as it is drawn.
struct Mount {
    Weapon weapon = Weapon::radar;
    Length ship;
    int charges = 0;
    bool ripening = false;
    bool lost = false;
    Colour colour = Colour::ink;
};

std::optional<Mount> mount_of(const Rack& rack, Weapon weapon) {
    const auto carrier = std::ranges::find(rack.fleet, weapon, weapon_of);
    if (carrier == rack.fleet.end()) {
        return std::nullopt;
    }
    const int charges = rack.arms.charges[weapon];
    return Mount{weapon,
                 *carrier,
                 charges,
                 is_ripening(rack.seen, rack.arms, weapon),
                 rack.arms.carriers[weapon] == 0,
                 charges > 0 ? rack.colour : Colour::pencil};
}

/// The icon, with a square beside it for each charge, and an empty one for a charge that is to
/// come.
void draw_charged(Frame& frame, const Box& area, const Mount& mount) {
    const float side = std::min(area.h, area.w / 1.35F);
    const Box whole = Box::around(area.centre(), 1.35F * side, side);
    const Box icon = whole.left_part(side);
    frame.add(Sprite{icon_of(mount.weapon), icon, mount.colour, mount.charges > 0 ? 1 : 0.45F});
    for (int pip = 0; pip < mount.charges + (mount.ripening ? 1 : 0); ++pip) {
        const Box dot = Box::around({whole.right() - 0.15F * side,
                                     whole.y + side * (0.72F - 0.44F * static_cast<float>(pip))},
                                    0.24F * side, 0.24F * side);
        pip < mount.charges ? frame.add(Fill{dot, mount.colour})
                            : frame.outline(dot.inset(0.015F), mount.colour, 0.03F);
    }
    if (mount.lost) {
        frame.add(Stroke{{icon.x, icon.bottom()}, {icon.right(), icon.y}, Colour::red, 0.07F});
    }
}

void draw_mount(Frame& frame, const Box& box, const Mount& mount) {
    const Box inner = box.inset(0.12F);
    const float deck = std::min(0.36F, inner.w / static_cast<float>(mount.ship.decks()));
    const float height = std::min(inner.h, 1.6F);
    const Box both = Box::around(inner.centre(), inner.w, height);
    draw_charged(frame, both.top_part(height - 0.45F), mount);
    Sprite ship = ship_sprite(mount.ship, Heading::across,
                              Box::around({both.centre().x, both.bottom() - 0.18F},
                                          deck * static_cast<float>(mount.ship.decks()), deck),
                              mount.lost ? Colour::pencil : mount.colour);
    ship.opacity = mount.lost ? 0.45F : 1;
    frame.add(ship);
}

Control button_for(const Ambient& ambient, const Rack& rack, Weapon weapon) {
    const Strings& strings = ambient.strings();
    const bool held = rack.hand->held() == weapon;
    const auto key =
        static_cast<Command>(static_cast<int>(Command::first_choice) + static_cast<int>(weapon));
    // Its id changes as it is taken, which takes the focus off it and so gives the board the keys.
    return {.id = fmt::format("{}{}", kWeaponWords.name(weapon), held ? "-held" : ""),
            .kind = Control::Kind::option,
            .tip = name_of(strings, weapon) + ". " + description_of(strings, weapon),
            .name = name_of(strings, weapon),
            .value = charges_in_words(strings, rack.seen, rack.arms, weapon),
            .selected = held,
            .enabled = rack.arms.charges[weapon] > 0,
            // A gamepad's buttons for these choices have other work in a battle.
            .shortcut = ambient.device == Device::gamepad ? std::nullopt : std::optional{key},
            .press = [hand = rack.hand, changed = rack.changed, weapon](Effects& effects) {
                hand->take(weapon);
                changed(effects);
            }};
}

}  // namespace

lay::Nodes rack_places(const Ambient& ambient, const Rack& rack) {
    lay::Nodes places;
    for (const Weapon weapon : kWeaponWords.values()) {
        const std::optional<Mount> mount = mount_of(rack, weapon);
        if (!mount) {
            places.push_back(lay::space());
            continue;
        }
        const bool offered = rack.hand != nullptr && mount->charges > 0;
        const lay::Node place =
            lay::canvas([shown = *mount, offered](Frame& frame, const Box& box) {
                if (offered) {
                    frame.outline(box, Colour::ink, 0.045F);
                }
                draw_mount(frame, box, shown);
            });
        places.push_back(rack.hand != nullptr ? place.acting(button_for(ambient, rack, weapon))
                                              : place);
    }
    const Control turn{.id = "turn",
                       .icon = "icon-turn",
                       .tip = ambient.strings().tr("Turn the weapon"),
                       .shortcut = Command::rotate,
                       .press = [hand = rack.hand, changed = rack.changed](Effects& effects) {
                           hand->turn();
                           changed(effects);
                       }};
    places.push_back(rack.hand != nullptr && rack.hand->can_turn() ? lay::Node{turn}
                                                                   : lay::space());
    return places;
}

lay::Node rack_strip(const Rack& rack) {
    lay::Nodes marks;
    for (const Weapon weapon : kWeaponWords.values()) {
        if (const std::optional<Mount> mount = mount_of(rack, weapon)) {
            marks.push_back(lay::canvas([shown = *mount](Frame& frame, const Box& box) {
                                draw_charged(frame, box.inset(0, 0.08F), shown);
                            }).width(1.25F));
        }
    }
    return lay::row(marks).gap(0.2F);
}

}  // namespace seabattle::ui
