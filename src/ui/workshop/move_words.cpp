#include "ui/workshop/move_words.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "ui/board/heat_map.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {

std::vector<std::string> algorithm_of(const Strings& strings, ai::Level level) {
    std::vector<std::string> lines{strings.tr("Hits in a line? Fire at one of its ends."),
                                   strings.tr("A single hit? Fire beside it.")};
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
    if (workings.offered.size() == 1) {
        return strings.tr("{} is the only cell on offer.", name);
    }
    const auto chances = [&] {
        const std::vector<Cell> cells(workings.offered.begin(), CellSet::end());
        const auto place = static_cast<std::size_t>(std::ranges::find(cells, cell) - cells.begin());
        return strings.tr("Its chance of a deck is {}, and the best is {}.",
                          percent(workings.chances.at(place)),
                          percent(std::ranges::max(workings.chances)));
    };
    switch (workings.pick) {
        case Pick::target:
        case Pick::other_lead:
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
            return strings.tr("{} is drawn with the likeliest cells favoured.", name) + ' ' +
                   chances();
        case Pick::by_network:
            return strings.tr("{} is drawn by the scores of a neural network.", name) + ' ' +
                   chances();
        case Pick::anywhere: break;
    }
    return strings.tr("{} is drawn by lot from all the shaded cells.", name);
}

std::string answers_to(const Strings& strings, const Coordinates& coordinates,
                       const review::Move& move) {
    const std::vector<Shot>& shots = move.volley.shots;
    if (shots.size() == 1) {
        return coordinates.name(shots[0].cell) + ": " + name_of(strings, shots[0].answer);
    }
    const auto hits =
        std::ranges::count_if(shots, [](const Shot& shot) { return shot.answer.struck(); });
    return fmt::format("×{}: {}", shots.size(),
                       strings.tr_n("{} hit", "{} hits", static_cast<int>(hits)));
}

std::string table_of(const Strings& strings, const Coordinates& coordinates,
                     const review::Demonstration& moves, const std::string& program) {
    std::string table =
        fmt::format("{}\t{}\t{}\t{}\t{}\n", strings.tr("Who"), strings.tr("State"),
                    strings.tr("Shot"), strings.tr("Answer"), strings.tr("Next state"));
    for (const review::Move& move : moves) {
        for (const Shot& shot : move.volley.shots) {
            table += fmt::format(
                "{}\t{}\t{}\t{}\t{}\n", move.level ? name_of(strings, *move.level) : program,
                move.state ? name_of(strings, *move.state) : "", coordinates.name(shot.cell),
                name_of(strings, shot.answer), move.next ? name_of(strings, *move.next) : "");
        }
    }
    return table;
}

}  // namespace seabattle::ui
