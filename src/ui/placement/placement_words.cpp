#include <algorithm>
#include <utility>

#include "ui/board/coordinates.hpp"
#include "ui/placement/placement_scene.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {

bool PlacementScene::narrate(Effects& effects) {
    if (brief_.solved && coaching().value().passes) {
        std::exchange(brief_.solved, {})(effects);
    }
    const std::vector<Ship> before = std::exchange(told_ships_, editor_.placed());
    for (const Ship& ship : editor_.placed()) {
        if (std::ranges::count(before, ship) == 0) {
            effects.announce(
                tr("Placed: {}, {}.", name_of(strings(), ship.length()), place_in_words(ship)));
        }
    }
    if (const std::string state = state_in_words(); std::exchange(told_state_, state) != state) {
        effects.announce(state);
    }
    return true;
}

std::string PlacementScene::place_in_words(const Ship& ship) const {
    const Coordinates coordinates{ambient(), editor_.rules().size};
    return ship.length().decks() == 1
               ? coordinates.name(ship.first())
               : tr("from {} to {}", coordinates.name(ship.first()), coordinates.name(ship.last()));
}

std::string PlacementScene::state_in_words() const {
    const auto called = [&](Length length) {
        return name_of(strings(), length) + ", " +
               strings().tr_n("{} deck", "{} decks", length.decks());
    };
    const std::optional<FleetEditor::Held>& held = editor_.held();
    if (!held) {
        const std::vector<Length> docked = editor_.docked();
        return docked.empty() ? advice().text : tr("Next ship: {}.", called(docked.front()));
    }
    std::string words = called(held->length);
    if (held->length.decks() > 1) {
        words += ", " + (held->heading == Heading::across ? tr("horizontal") : tr("vertical"));
    }
    if (const std::optional<Ship> ship = cursor_ ? editor_.preview(*cursor_) : std::nullopt) {
        words += ", " + place_in_words(*ship);
    }
    // What is wrong with the place, and for the first ship how to turn it.
    const Text remark = advice();
    const bool worth_saying = remark.colour == Colour::red || editor_.placed().empty();
    return tr("In hand: {}.", words) + (worth_saying ? ' ' + remark.text : "");
}

std::string PlacementScene::keys_in_words() const {
    const Device device = ambient().device;
    const auto key = [&](Command command) {
        return binding_name(strings(), command,
                            device == Device::mouse ? Device::keyboard : device);
    };
    if (device == Device::touch) {
        return tr("Drag a ship to move it, and tap it to turn it.");
    }
    if (device == Device::gamepad) {
        return tr(
            "{} takes or drops a ship, {} turns it, {} reaches the buttons. {} places the rest, "
            "then starts.",
            key(Command::select), key(Command::rotate), key(Command::next), key(Command::pause));
    }
    return tr(
        "Choose a cell with the {}, or type it. {} takes or drops a ship, {} turns it. {} places "
        "the rest, then starts.",
        key(Command::left), key(Command::select), key(Command::rotate), key(Command::confirm));
}

}  // namespace seabattle::ui
