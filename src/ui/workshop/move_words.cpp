#include "ui/workshop/move_words.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "ui/board/heat_map.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {

std::vector<std::string> algorithm_of(const Strings& strings, ai::Level level, const Rules& rules) {
    std::vector<std::string> lines{
        (rules.mines > 0 ? strings.tr("A named deck? Fire at it.") + ' ' : "") +
            (rules.hull == Hull::bent ? strings.tr("Hits side by side? Fire beside them.")
                                      : strings.tr("Hits in a line? Fire at one of its ends.")),
        rules.miss == Miss::nearby ? strings.tr("A single hit, or a “near”? Fire round it.")
                                   : strings.tr("A single hit? Fire beside it.")};
    switch (level) {
        case ai::Level::parrot: return {strings.tr("Fire at any cell that has not been tried.")};
        case ai::Level::cadet: return {strings.tr("Fire at any cell that is not marked as water.")};
        case ai::Level::sailor:
            lines.push_back(strings.tr("Else, mostly, fire beside an old miss."));
            lines.push_back(strings.tr("Or anywhere that a ship can be."));
            break;
        case ai::Level::captain:
            lines.push_back(strings.tr("Else fire where the longest ship afloat fits."));
            break;
        case ai::Level::commodore:
            lines.push_back(
                strings.tr("Else count the fleets that fit, and fire at a likely cell."));
            break;
        case ai::Level::admiral:
            lines.push_back(strings.tr("Else count the fleets that fit, and weigh every cell."));
            break;
    }
    return lines;
}

std::size_t line_of(const review::Move& move) {
    if (!ai::follows_hits(move.level.value()) || move.decision.state == ai::State::destroy) {
        return 0;
    }
    const ai::Workings::Pick pick = move.decision.workings.pick;
    if (move.decision.state == ai::State::direction || pick == ai::Workings::Pick::other_lead) {
        return 1;
    }
    return move.level == ai::Level::sailor && pick == ai::Workings::Pick::anywhere ? 3 : 2;
}

std::string why_chosen(const Strings& strings, const Coordinates& coordinates,
                       const review::Move& move) {
    using Pick = ai::Workings::Pick;
    const ai::Workings& workings = move.decision.workings;
    const Cell cell = move.volley.shots.at(0).cell;
    const std::string name = coordinates.name(cell);
    if (!move.level) {
        return strings.tr("The program fires at {}.", name);
    }
    if (move.decision.reason.plan == ai::Reason::Plan::take_named) {
        return strings.tr("{} is a deck that the other side had to name.", name);
    }
    if (workings.offered.size() == 1) {
        return strings.tr("{} is the only cell on offer.", name);
    }
    const auto chances = [&] {
        const std::vector<Cell> cells(workings.offered.begin(), CellSet::end());
        const auto place = static_cast<std::size_t>(std::ranges::find(cells, cell) - cells.begin());
        const std::string own = percent(workings.chances.at(place));
        const std::string best = percent(std::ranges::max(workings.chances));
        return own == best
                   ? strings.tr("No cell is likelier: about {}.", own)
                   : strings.tr(
                         "About {}, against the best {}: it varies, so as not to be guessed.", own,
                         best);
    };
    switch (workings.pick) {
        case Pick::target:
        case Pick::other_lead:
            if (move.decision.reason.plan == ai::Reason::Plan::try_near) {
                return strings.tr("{} is drawn by lot from the cells round a “near”.", name);
            }
            if (move.board.answers.rules().hull == Hull::bent) {
                return strings.tr("{} is drawn by lot from the cells beside the hits.", name);
            }
            return move.decision.state == ai::State::destroy
                       ? strings.tr("{} is drawn by lot from the ends of the line of hits.", name)
                       : strings.tr("{} is drawn by lot from the cells beside the hit.", name);
        case Pick::beside_miss:
            return strings.tr("{} is drawn by lot from the cells beside old misses.", name);
        case Pick::longest_fits:
            if (const std::optional<Length>& ship = move.decision.reason.ship) {
                return strings.tr(
                    "{} is drawn by lot from the cells where the longest ship afloat ({}) still "
                    "fits.",
                    name, name_of(strings, *ship));
            }
            break;
        case Pick::by_chance:
            return strings.tr("{} is drawn by its chance.", name) + ' ' + chances();
        case Pick::by_network:
            return strings.tr("A neural network picks {}.", name) + ' ' + chances();
        case Pick::anywhere: break;
    }
    return strings.tr("{} is drawn by lot from all the shaded cells.", name);
}

std::string answers_to(const Strings& strings, const Coordinates& coordinates,
                       const review::Move& move) {
    const std::vector<Shot>& shots = move.volley.shots;
    if (shots.size() == 1) {
        return coordinates.name(shots[0].cell) + ": " +
               name_of(strings, shots[0].answer, move.board.answers.rules().miss);
    }
    const auto hits =
        std::ranges::count_if(shots, [](const Shot& shot) { return shot.answer.struck(); });
    const auto sunk = std::ranges::count_if(
        shots, [](const Shot& shot) { return shot.answer.length.has_value(); });
    return strings.tr_n("{} shot", "{} shots", static_cast<int>(shots.size())) + ": " +
           (sunk > 0 ? strings.tr("{} hit, {} sunk", hits, sunk)
                     : strings.tr_n("{} hit", "{} hits", static_cast<int>(hits)));
}

std::string table_of(const Ambient& ambient, const review::Demonstration& moves,
                     const std::string& program) {
    const Strings& strings = ambient.strings();
    std::string table =
        fmt::format("{}\t{}\t{}\t{}\t{}\n", strings.tr("Who"), strings.tr("State"),
                    strings.tr("Shot"), strings.tr("Answer"), strings.tr("Next state"));
    for (const review::Move& move : moves) {
        const Rules& rules = move.board.answers.rules();
        const Coordinates coordinates{ambient, rules.size};
        for (const Shot& shot : move.volley.shots) {
            table += fmt::format(
                "{}\t{}\t{}\t{}\t{}\n", move.level ? name_of(strings, *move.level) : program,
                move.state ? name_of(strings, *move.state) : "", coordinates.name(shot.cell),
                name_of(strings, shot.answer, rules.miss),
                move.next ? name_of(strings, *move.next) : "");
        }
    }
    return table;
}

}  // namespace seabattle::ui
