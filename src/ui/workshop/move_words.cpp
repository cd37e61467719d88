#include "ui/workshop/move_words.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "ui/arms/weapon_words.hpp"
#include "ui/board/heat_map.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {

namespace {

std::vector<std::string> shooting_of(const Strings& strings, ai::Level level, const Rules& rules) {
    std::vector<std::string> lines{
        (rules.mines > 0 ? strings.tr("A named deck? Fire at it.") + ' ' : "") +
            (rules.hull == Hull::bent ? strings.tr("Hits side by side? Fire beside them.")
                                      : strings.tr("Hits in a line? Fire at one of its ends.")),
        (rules.miss == Miss::nearby ? strings.tr("A single hit, or a “near”? Fire round it.")
                                    : strings.tr("A single hit? Fire beside it.")) +
            (rules.arms ? ' ' + strings.tr("A radar found decks? Fire there.") : "")};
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

std::string gunnery_of(const Strings& strings, ai::Level level) {
    switch (level) {
        case ai::Level::parrot: return strings.tr("Now and then, use any weapon, anywhere.");
        case ai::Level::cadet: return strings.tr("A weapon left? Use it at once, anywhere.");
        case ai::Level::sailor:
            return strings.tr("No lead? Maybe use a weapon, wherever a ship can be.");
        case ai::Level::captain:
            return strings.tr("No lead? Use a weapon, at the better of two places.");
        case ai::Level::commodore:
            return strings.tr("No wounded ship? Use a weapon at its best place.");
        case ai::Level::admiral: break;
    }
    return strings.tr("Is a weapon worth more now than later? Use it.");
}

std::string why_struck(const Strings& strings, const Coordinates& coordinates,
                       const review::Move& move) {
    const Strike& strike = move.volley.strike.value();
    const Observation& seen = move.board.answers;
    const auto open = static_cast<int>(std::ranges::count_if(
        seen.targets_of(strike), [&](Cell cell) { return seen.unmarked().contains(cell); }));
    const std::string reach =
        strings.tr_n("It reaches {} open cell.", "It reaches {} open cells.", open);
    const std::string name = name_of(strings, coordinates, strike) + ". ";
    return name + (move.level >= ai::Level::commodore
                       ? reach + ' ' + strings.tr("No other place would save more shots.")
                       : reach);
}

}  // namespace

std::vector<std::string> algorithm_of(const Strings& strings, ai::Level level, const Rules& rules) {
    std::vector<std::string> lines = shooting_of(strings, level, rules);
    if (rules.arms) {
        lines.insert(lines.begin(), gunnery_of(strings, level));
    }
    return lines;
}

std::size_t line_of(const review::Move& move) {
    if (move.volley.strike) {
        return 0;
    }
    const std::size_t first = move.board.answers.rules().arms ? 1 : 0;
    if (!ai::follows_hits(move.level.value()) || move.decision.state == ai::State::destroy) {
        return first;
    }
    const ai::Workings::Pick pick = move.decision.workings.pick;
    if (move.decision.state == ai::State::direction || pick == ai::Workings::Pick::other_lead) {
        return first + 1;
    }
    return first +
           (move.level == ai::Level::sailor && pick == ai::Workings::Pick::anywhere ? 3 : 2);
}

std::string why_chosen(const Strings& strings, const Coordinates& coordinates,
                       const review::Move& move) {
    if (move.volley.strike) {
        return why_struck(strings, coordinates, move);
    }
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
            if (move.decision.reason.plan == ai::Reason::Plan::try_echo) {
                return strings.tr("{} is drawn by lot from the cells where the radar found decks.",
                                  name);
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
        case Pick::anywhere:
        case Pick::weapon: break;
    }
    return strings.tr("{} is drawn by lot from all the shaded cells.", name);
}

std::string answers_to(const Strings& strings, const Coordinates& coordinates,
                       const review::Move& move) {
    if (move.volley.strike) {
        return name_of(strings, move.volley.strike->weapon) + ": " +
               outcome_of(strings, move.volley.findings());
    }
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
        const auto add = [&](const std::string& shot, const std::string& answer) {
            table += fmt::format("{}\t{}\t{}\t{}\t{}\n",
                                 move.level ? name_of(strings, *move.level) : program,
                                 move.state ? name_of(strings, *move.state) : "", shot, answer,
                                 move.next ? name_of(strings, *move.next) : "");
        };
        if (move.volley.strike) {
            add(name_of(strings, coordinates, *move.volley.strike),
                outcome_of(strings, move.volley.findings()));
            continue;
        }
        for (const Shot& shot : move.volley.shots) {
            add(coordinates.name(shot.cell), name_of(strings, shot.answer, rules.miss));
        }
    }
    return table;
}

}  // namespace seabattle::ui
