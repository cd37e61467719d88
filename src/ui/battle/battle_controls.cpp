#include <algorithm>
#include <utility>

#include "career/career.hpp"
#include "ui/arms/weapon_words.hpp"
#include "ui/battle/battle_scene.hpp"
#include "ui/battle/side_panels.hpp"
#include "ui/board/board_control.hpp"
#include "ui/board/heat_map.hpp"

namespace seabattle::ui {

lay::Node BattleScene::menu_button() {
    const bool brief = page().tall || page().low();
    const lay::Node button =
        Control{.id = "pause",
                .label = brief ? "" : tr("Pause"),
                .icon = std::holds_alternative<Watching>(mode_) ? "icon-gear" : "icon-pause",
                .name = tr("Pause"),
                .shortcut = Command::back,
                .press = [this](Effects& effects) { effects.report(pause()); }};
    return button.width(brief ? page().target() : 4.2F);
}

Control BattleScene::board(Side owner) {
    const bool steered =
        !std::holds_alternative<Watching>(mode_) && !std::holds_alternative<Answering>(mode_);
    Control control =
        board_control(board_id(owner), fleet_name(strings(), players_, owner), ambient(),
                      playback_.view()[owner], aims_[other(owner)].sight());
    if (game().rules().arms) {
        auto& ships = control.cells.value().ships;
        ships = [this, owner, afloat = ships] {
            return afloat() + ' ' + arms_in_words(strings(), arms_shown(owner));
        };
    }
    if (auto* const naming = std::get_if<Naming>(&mode_)) {
        if (owner == naming->side()) {
            naming->steer(control);
        }
    } else if (steered && owner != aimer()) {
        control.obey = [this](Command command, Effects& effects) {
            return steer(command, effects);
        };
        BoardCells& cells = control.cells.value();
        cells.describe = [this, contents = cells.describe](Cell cell) {
            return contents(cell) + marks_on(cell);
        };
        cells.point = [this](Cell cell) {
            aims_[aimer()].point_at(cell);
            complaint_.clear();
        };
        cells.action = game().rules().turn == Turn::salvo || aims_[aimer()].hand.held()
                           ? tr("Pick")
                           : tr("Fire");
    }
    return control;
}

std::string BattleScene::marks_on(Cell cell) const {
    const Aiming& aim = aims_[aimer()];
    std::string words = std::ranges::count(aim.picked(), cell) > 0 ? ", " + tr("selected") : "";
    if ((table_->notes(aimer()) & blank_cells(aimer())).contains(cell)) {
        words += ", " + tr("pencilled");
    }
    const std::optional<double> chance = aim.assistant.chance_at(shown_to(aimer()), cell);
    return chance ? words + ", " + percent(*chance) : words;
}

bool BattleScene::offers_fire_button() const {
    const auto picked = std::ssize(aims_[aimer()].picked());
    // With silent sinkings only the person knows how many of their ships are left to fire.
    const bool may_cut_short = table_->answerer() && game().rules().sinking == Sinking::silent;
    return ready_strike() || (std::holds_alternative<OnTurn>(mode_) && picked > 0 &&
                              (may_cut_short || picked >= volley_size()));
}

Action BattleScene::helping(std::string question, std::string yes, std::function<void()> help) {
    Action take = [this, help = std::move(help)](Effects&) {
        table_->mark_assisted();
        help();
    };
    const game::Record& record = table_->record();
    if (record.assisted || !career::is_rated(record) || ended()) {
        return take;
    }
    return reporting(
        Question{std::move(question),
                 tr("With help a win earns no points or medals, but a loss still counts."),
                 std::move(yes), std::move(take)});
}

Control BattleScene::fire_button() {
    const std::vector<Cell>& picked = aims_[aimer()].picked();
    const std::optional<Strike> strike = ready_strike();
    std::string label = picked.size() == 1
                            ? tr("Fire at {}", coordinates_of(other(aimer())).name(picked.front()))
                            : tr("Fire these");
    if (strike) {
        label = strike->weapon == Weapon::radar ? tr("Sweep here") : tr("Strike here");
    }
    return {.id = "fire",
            .label = std::move(label),
            .icon = strike ? icon_of(strike->weapon) : "aim",
            .tip = tr("Fire"),
            .selected = true,
            .shortcut = Command::fire,
            .press = [this](Effects&) { fire(); }};
}

lay::Node BattleScene::duty_buttons() {
    if (auto* const answering = std::get_if<Answering>(&mode_)) {
        return answering->buttons();
    }
    auto* const naming = std::get_if<Naming>(&mode_);
    return naming != nullptr ? naming->buttons() : lay::Node{};
}

lay::Node BattleScene::toolbar() {
    if (auto* const watching = std::get_if<Watching>(&mode_)) {
        return watching->toolbar(ambient(), [this](Effects& effects) { playback_.skip(effects); });
    }
    if (friend_) {
        return friend_->toolbar();
    }
    // Nobody has hints against a person.
    if (table_->record().against<game::Friend>() || table_->record().against<game::Nobody>()) {
        return lay::space();
    }
    Assistant& assistant = aims_[aimer()].assistant;
    const lay::Node hint = Control{
        .id = "hint",
        .label = tr("Hint"),
        .icon = "icon-bulb",
        .tip = tr("Admiral’s advice; the game counts as assisted"),
        .enabled = std::holds_alternative<OnTurn>(mode_),
        .shortcut = Command::hint,
        .press = helping(tr("Take a hint?"), tr("Hint"),
                         [this, &assistant] { assistant.ask_for_hint(shown_to(aimer())); })};
    const lay::Node heat =
        Control{.id = "heat",
                .icon = "icon-heat",
                .tip = tr("A map of the chances; the game counts as assisted"),
                .selected = assistant.heat_shown(),
                .shortcut = Command::chances,
                .press = helping(tr("Show where ships are likeliest?"), tr("Show"),
                                 [&assistant] { assistant.toggle_heat(); })};
    lay::Node undo;
    if (const std::optional<Side> owner = table_->answerer()) {
        const auto* const answering = std::get_if<Answering>(&mode_);
        const std::size_t given = answering != nullptr && caught_up()
                                      ? answering->call().answers_given()
                                      : game().seen_by(other(*owner)).answers();
        undo = Control{.id = "undo",
                       .icon = "icon-undo",
                       .tip = tr("Take back your last answer"),
                       .enabled = (given > 0 || table_->has_just_named()) && !ended(),
                       .shortcut = Command::undo,
                       .press = [this, given](Effects&) {
                           table_->has_just_named() ? take_back_naming() : take_back_to(given - 1);
                       }};
    }
    const float side = page().target();
    return lay::row({hint.width(page().tall || page().low() ? 4.8F : 4.3F), heat.width(side),
                     undo.width(side)})
        .gap(0.25F);
}

Pause BattleScene::pause() {
    if (players_.people_here() == 0 || ended()) {
        return {.rules = game().rules(), .unfinished = friend_ != nullptr};
    }
    Pause pause{game().rules(), [this, side = aimer()](Effects& effects) {
                    // The other side may have won under the card.
                    if (!ended()) {
                        table_->submit(side, Ended{Ending::resigned});
                    }
                    mode_.emplace<Waiting>();
                    if (table_->over()) {
                        effects.report(Finished{Finished::Show::result, table_->record()});
                    } else {
                        effects.close();
                    }
                }};
    if (players_.people_here() == 2) {
        pause.loser = players_.name(strings(), aimer());
        pause.winner = players_.name(strings(), other(aimer()));
    }
    return pause;
}

}  // namespace seabattle::ui
