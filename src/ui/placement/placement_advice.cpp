#include <utility>

#include "review/recognition.hpp"
#include "ui/kit/input/bindings.hpp"
#include "ui/placement/placement_scene.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {

Text PlacementScene::advice() const {
    const auto line = [&](std::string words, Colour colour = Colour::ink) {
        return Text{std::move(words),
                    {},
                    page().tall ? kSmall : kLabel,
                    page().tall ? Align::centre : Align::left,
                    colour};
    };
    if (std::string reason = objection(); !reason.empty()) {
        return line(std::move(reason), Colour::red);
    }
    if (!complaint_.empty() && !(editor_.held() && cursor_)) {
        return line(complaint_, Colour::red);
    }
    if (editor_.busy()) {
        return line(how_to_go_on());
    }
    const std::optional<Fleet> fleet = editor_.fleet();
    if (const auto known =
            fleet ? review::recognise(editor_.rules(), brief_.memory, *fleet) : std::nullopt) {
        return line(known->earlier == fleet
                        ? tr("You have used this fleet before, and Admiral remembers it.")
                        : tr("This is much like a fleet that Admiral remembers."),
                    Colour::red);
    }
    if (const std::optional<Coaching> coached = coaching()) {
        return line(coached->words, coached->passes ? Colour::green : Colour::ink);
    }
    // The remark gives way while the fleet is half placed.
    if (!brief_.remark.empty() && (fleet || editor_.placed().empty())) {
        const bool may_bend = !fleet && editor_.rules().hull == Hull::bent;
        return line(brief_.remark + (may_bend ? ' ' + tr("Draw a ship to bend it.") : ""));
    }
    return fleet ? line(tr("The fleet is ready. You can still move any ship."), Colour::green)
                 : line(how_to_place());
}

std::string PlacementScene::objection() const {
    if (const std::optional<Piece> piece = preview()) {
        const std::optional<Clash> clash = editor_.clash_of(*piece);
        return clash ? reason_for(*clash, *piece) : "";
    }
    const std::optional<Sketch>& sketch = editor_.sketch();
    if (!sketch) {
        return {};
    }
    // No other length would mend a bad start, so that is said first.
    const Piece start{Ship::on({sketch->start()})};
    if (const std::optional<Clash> clash = editor_.clash_of(start)) {
        return reason_for(*clash, start);
    }
    const int decks = sketch->cells().size();
    const std::string none = strings().tr_n("The dock has no ship of {} deck.",
                                            "The dock has no ship of {} decks.", decks);
    return none + ' ' +
           (decks < editor_.docked().front().length.decks() ? tr("Draw a longer one.")
                                                            : tr("Draw a shorter one."));
}

std::string PlacementScene::reason_for(const Clash& clash, const Piece& piece) const {
    const bool meets_mine = mines_among(editor_.placed()).contains(clash.other.first());
    switch (clash.kind) {
        case Clash::Kind::off_board: return tr("It does not fit this way round. Turn it.");
        case Clash::Kind::overlap:
            return meets_mine ? tr("A mine is already there.")
                              : tr("Another ship is already there.");
        case Clash::Kind::on_land: return tr("That is land.");
        case Clash::Kind::bent: return tr("Under these rules ships are straight.");
        case Clash::Kind::contact: break;
    }
    return meets_mine || piece.mine ? tr("A mine needs as much room round it as a ship.")
                                    : description_of(strings(), editor_.rules().touch);
}

std::string PlacementScene::how_to_go_on() const {
    const Device device = ambient().device;
    const std::optional<FleetEditor::Held>& held = editor_.held();
    if (!held) {
        return drag_start_ || touch_
                   ? tr("Let go to place it.")
                   : tr("Draw with the {}. {} places it, {} rubs it out.", key_name(Command::left),
                        key_name(Command::select), key_name(Command::back));
    }
    if (held->mine) {
        return tr("Choose a cell for the mine.");
    }
    return device == Device::touch
               ? tr("Tap where the ship goes, or tap the ship to turn it.")
               : tr("To turn the ship: {}.", binding_name(strings(), Command::rotate, device));
}

std::string PlacementScene::how_to_place() const {
    const Device device = ambient().device;
    const bool bends = editor_.rules().hull == Hull::bent;
    const Piece::Kind next = editor_.docked().front();
    if (next.mine) {
        return tr("Now hide the mines: choose a cell for each.");
    }
    if (device == Device::keyboard || device == Device::gamepad) {
        return bends ? tr("To bend a ship, draw it: press {}, and lead it round a corner.",
                          key_name(Command::draw))
                     : tr("Choose a cell. {} takes a ship, and {} draws one.",
                          key_name(Command::select), key_name(Command::draw));
    }
    if (bends && next.length.decks() > 2) {
        return tr("Draw each ship with one stroke. Turn a corner to bend it.");
    }
    return device == Device::touch && !editor_.placed().empty()
               ? keys_in_words()
               : tr("Draw each ship with one stroke, or drag it from the dock.");
}

std::string PlacementScene::key_name(Command command) const {
    return binding_name(strings(), command,
                        ambient().device == Device::gamepad ? Device::gamepad : Device::keyboard);
}

std::string PlacementScene::keys_in_words() const {
    if (ambient().device == Device::touch) {
        return tr("Drag a ship to move it, and tap it to turn it.");
    }
    if (ambient().device == Device::gamepad) {
        return tr(
            "{} takes or drops a ship, {} turns it, {} reaches the buttons. {} places the rest, "
            "then starts.",
            key_name(Command::select), key_name(Command::rotate), key_name(Command::next),
            key_name(Command::pause));
    }
    return tr(
        "Choose a cell with the {}, or type it. {} takes or drops a ship, {} turns it. {} places "
        "the rest, then starts.",
        key_name(Command::left), key_name(Command::select), key_name(Command::rotate),
        key_name(Command::confirm));
}

}  // namespace seabattle::ui
