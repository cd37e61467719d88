#include "ui/router/game_start.hpp"

#include <utility>

#include "store/saves.hpp"
#include "ui/battle/battle_scene.hpp"
#include "ui/modes/interlude.hpp"
#include "ui/placement/placement_scene.hpp"
#include "ui/text/names.hpp"
#include "ui/text/participants.hpp"
#include "ui/text/record_words.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {

GameStart::GameStart(Session& session, game::Scenario scenario, seats::SeatPtr program)
    : session_(session),
      scenario_(std::move(scenario)),
      program_(std::move(program)),
      record_(game::prepare(scenario_, session.user_data.players().key(),
                            session.user_data.players().current().memory_to_use(), session.seeds)) {
    // A challenge has a remark of its own, and its card has told the rules.
    if (scenario_.purpose == game::Purpose::regular) {
        news_ = session.introduce(scenario_.rules);
    }
}

std::optional<Side> GameStart::waiting_for() const {
    for (const Side side : kBothSides) {
        if (!record_.setup.sides[side].fleet && !(scenario_.entrants[side].on_paper && ready_)) {
            return side;
        }
    }
    return std::nullopt;
}

void GameStart::take(const FleetPlaced& placed) {
    const Side side = waiting_for().value();
    record_.setup.sides[side].fleet = placed.fleet;
    record_.placed_by_hand[side] = placed.by_hand;
    ready_ = false;
}

ScenePtr GameStart::begin_battle(std::optional<game::SavedGame> replaces, Effects& effects) {
    effects.play(Sound::bell);
    game::begin(record_, scenario_, session_.seeds);
    if (program_) {
        session_.user_data.commands().note(session_.program.value().command, record_.id);
    }
    return battle_scene(
        session_, session_.user_data.players(), session_.remarks,
        session_.user_data.saves().table_for({record_}, std::move(replaces), program_));
}

ScenePtr GameStart::next_page(Effects& effects) {
    const std::optional<Side> side = waiting_for();
    if (!side) {
        return nullptr;
    }
    if (!ready_) {
        effects.play(Sound::page);
    }
    return scenario_.entrants[*side].on_paper ? paper_page() : placing_page(*side);
}

ScenePtr GameStart::paper_page() const {
    const Rules own = scenario_.rules.ours();
    const Strings& strings = session_.strings();
    return interlude_scene(
        session_,
        {.name = "paper",
         .picture = "doodle-boat",
         .title = strings.tr("Draw your fleet on paper"),
         .text = description_of(strings, scenario_.rules) + '\n' +
                 news_or(strings.tr("The computer calls its shots, and you answer them.") + ' ' +
                         memory_remark(strings, record_.computer().memory)),
         .ships = own.fleet,
         .grid = own.size,
         .land = own.land,
         .seal = record_.commitment.value().digest});
}

ScenePtr GameStart::placing_page(Side side) const {
    const Strings& strings = session_.strings();
    const auto placing = [&](PlacementScene::Brief brief) {
        return std::make_unique<PlacementScene>(session_, session_.user_data.players(),
                                                session_.seeds, record_.setup.rules_at(side),
                                                std::move(brief));
    };
    if (record_.against<ai::Computer>()) {
        return placing(
            {.title = strings.tr("Place your fleet"),
             .remark = news_or(remark_on(strings, record_.purpose, record_.shots_to_beat)),
             .seal = record_.commitment.value().digest,
             .memory = record_.computer().memory,
             .offer_favourites = true});
    }
    if (program_) {
        return placing({.title = strings.tr("Place your fleet"),
                        .remark = news_or(strings.tr("Games against a program are not rated.")),
                        .offer_favourites = true});
    }
    Participants players{record_};
    players.introduce(record_, session_.user_data.players());
    const PlacementScene::Brief brief{
        .title = strings.tr("{} places the fleet", players.name(strings, side)),
        .remark = news_,
        .other_fleet_placed = record_.setup.sides[other(side)].fleet.has_value()};
    if (ready_) {
        return placing(brief);
    }
    return interlude_scene(session_,
                           {.name = "hand-over",
                            .picture = players.portrait(side),
                            .title = brief.title,
                            .text = strings.tr("{} looks away until the ships are hidden.",
                                               players.name(strings, other(side))),
                            .fleet_placed = brief.other_fleet_placed});
}

}  // namespace seabattle::ui
