#include <utility>

#include "ui/programs/program_cards.hpp"
#include "ui/router/router.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {

Route Router::to(RunProgram run, Effects& effects) {
    const Strings& strings = session_.strings();
    if (!session_.platform.start_program) {
        return to(
            Question{strings.tr("Your own program"),
                     strings.tr(
                         "A browser cannot start a program. Play this game on Linux or Windows.")},
            effects);
    }
    auto* const scenario = std::get_if<game::Scenario>(&run.errand);
    const auto* const game = std::get_if<game::Record>(&run.errand);
    if (!run.agreed) {
        if (run.command.empty() && game == nullptr) {
            run.command = session_.user_data.commands().latest();
        }
        return Route::open(command_card(session_, run));
    }
    session_.user_data.commands().note(run.command);
    Rules rules;
    std::optional<seats::ProgramSeat::Opening> opening;
    if (scenario != nullptr) {
        rules = scenario->rules;
        opening = {session_.seeds.draw("program")};
        scenario->entrants.away.program.value().seed = opening->seed;
    } else if (game != nullptr) {
        rules = game->setup.rules;
        opening = {game->program().seed, game->setup.sides.away.fleet};
    }
    // It plays away.
    auto seat = std::make_shared<seats::ProgramSeat>(
        session_.platform.start_program(rules.mirrored(), run.command), std::move(opening));
    return Route::open(starting_card(session_, std::move(run), std::move(seat)));
}

Route Router::to(const ProgramReady& ready, Effects& effects) {
    const std::string name = ready.seat->participant().name;
    session_.program = {ready.run.command, name, true};
    if (const auto* const asked = std::get_if<game::Scenario>(&ready.run.errand)) {
        game::Scenario scenario = *asked;
        scenario.entrants.away.program.value().name = name;
        scenario.entrants.away.fleet = ready.seat->fleet();
        return start(scenario, ready.seat, effects);
    }
    if (const auto* const game = std::get_if<game::Record>(&ready.run.errand)) {
        const std::optional<game::SavedGame> saved = session_.user_data.saves().load();
        if (!saved || saved->record.id != game->id) {
            return to(WentOnElsewhere{game->id}, effects);
        }
        session_.user_data.commands().note(ready.run.command, game->id);
        return resume(*saved, effects, ready.seat);
    }
    effects.announce(
        session_.strings().tr("{} is now your opponent.", program_name(session_.strings(), name)));
    return to(MainMenu{}, effects);
}

Route Router::to(ProgramFailed failure, Effects& effects) {
    effects.play(Sound::refuse);
    return Route::open(fault_card(session_, std::move(failure)));
}

}  // namespace seabattle::ui
