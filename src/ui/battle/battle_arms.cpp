#include "ui/arms/weapon_words.hpp"
#include "ui/battle/battle_scene.hpp"

namespace seabattle::ui {

Arms BattleScene::arms_shown(Side side) const {
    return arms_of(shown_to(side), shown_to(other(side)));
}

Rack BattleScene::rack_of(Side side) {
    const auto* const turn = std::get_if<OnTurn>(&mode_);
    return {shown_to(side),
            game().rules_at(side).fleet,
            arms_shown(side),
            players_.local(side) ? Colour::ink : Colour::red,
            turn != nullptr && turn->side == side ? &aims_[side].hand : nullptr,
            [this](Effects& effects) { tell_weapon(effects); }};
}

lay::Node BattleScene::rack(Side side) {
    if (!game().rules().arms) {
        return {};
    }
    lay::Nodes places = rack_places(ambient(), rack_of(side));
    if (page().tall || page().low()) {
        const lay::Node turn = places.back();
        places = lay::sharing(places);
        places.back() = turn.width(page().target());
        return lay::row(places).gap(0.2F).height(page().target());
    }
    for (lay::Node& place : places) {
        place = place.size(1.6F, 1.84F);
    }
    return lay::column(places).gap(0.2F);
}

std::optional<Strike> BattleScene::ready_strike() const {
    return std::holds_alternative<OnTurn>(mode_) ? aims_[aimer()].hand.ready(shown_to(aimer()))
                                                 : std::nullopt;
}

void BattleScene::tell_weapon(Effects& effects) {
    Aiming& aim = aims_[aimer()];
    aim.take_volley();
    complaint_.clear();
    const std::optional<Cell> cell = aim.hand.laid() ? aim.hand.laid() : aim.sight();
    if (aim.hand.held() && cell) {
        const Strike strike = aim.hand.over(*cell, size_of(other(aimer())));
        effects.announce(name_of(strings(), coordinates_of(other(aimer())), strike));
    }
}

void BattleScene::lay_weapon(Cell cell, Effects& effects) {
    const bool again = aims_[aimer()].hand.lay(cell);
    if (!ready_strike()) {
        complain(tr("It would reach no cell where a ship can be."), effects);
        effects.play(Sound::refuse);
        return;
    }
    // The second half of a double click must not fire it, or a shot after it.
    effects.move_on();
    if (again) {
        fire();
    } else {
        effects.play(Sound::pen);
        tell_weapon(effects);
    }
}

std::string BattleScene::weapon_coaching() const {
    const Weapon weapon = aims_[aimer()].hand.held().value();
    return ready_strike()
               ? tr("Pick the same cell again to fire.")
               : charges_in_words(strings(), shown_to(aimer()), arms_shown(aimer()), weapon);
}

}  // namespace seabattle::ui
