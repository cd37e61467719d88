#include "review/handicap.hpp"

#include <algorithm>
#include <cmath>

#include "game/game.hpp"
#include "rules/placement.hpp"

namespace seabattle::review {
namespace {

/// On a fuller board a fleet is hard to place by hand, and the search for one is slow.
bool has_room(const Rules& rules) {
    const int pieces = static_cast<int>(rules.fleet.size()) + rules.mines;
    const int corners = (rules.size.width + 1) * (rules.size.height + 1) - 2 * rules.land.size();
    return 100 * 2 * (rules.decks() + rules.mines + pieces) <= 72 * corners &&
           fit_of(rules) == Fit::fits;
}

bool shrink(Rules& rules) {
    int& side = rules.size.width > rules.size.height ? rules.size.width : rules.size.height;
    if (side == BoardSize::kMinSide) {
        return false;
    }
    --side;
    rules = rules.theirs();
    return true;
}

/// Ever easier to sink.
std::vector<Handicap> smaller_seas(Rules whole) {
    std::vector<Handicap> seas;
    // The shortest ships take longest to find.
    std::vector<Length> fewer = whole.fleet;
    if (fewer.front() != fewer.back()) {
        std::erase(fewer, whole.fleet.back());
    }
    const Handicap even{whole.size, whole.fleet};
    const auto offer = [&](const std::vector<Length>& fleet) {
        Rules rules = whole;
        rules.fleet = fleet;
        const Handicap sea{rules.size, fleet};
        const bool fits = has_room(rules);
        if (fits && sea != even && (seas.empty() || sea != seas.back())) {
            seas.push_back(sea);
        }
        return fits;
    };
    do {
        offer(even.fleet);
        while (!offer(fewer) && fewer.size() > 1) {
            fewer.erase(fewer.begin());
        }
    } while (shrink(whole));
    return seas;
}

}  // namespace

std::vector<Rules> handicaps_for(const Rules& rules) {
    const Rules even = without_handicap(rules);
    std::vector<Rules> steps{even};
    for (const Handicap& sea : smaller_seas(even)) {
        Rules harder = even;
        harder.own = sea;
        steps.insert(steps.begin(), harder);
        steps.push_back(harder.mirrored());
    }
    return steps;
}

os::Steps<int> count_wins(Rules rules, BySide<ai::Level> levels, Seed seed, int games) {
    int wins = 0;
    for (int number = 0; number < games; ++number) {
        const auto computer_at = [&](Side side) {
            return ai::Computer{levels[side], derive(seed, kSideWords.name(side),
                                                     static_cast<std::uint64_t>(number))};
        };
        const BySide<ai::Computer> computers{computer_at(Side::home), computer_at(Side::away)};
        const BySide<ai::Shooter> shooters{computers.home.shooter(rules),
                                           computers.away.shooter(rules.mirrored())};
        game::Game game{{rules,
                         number % 2 == 0 ? Side::home : Side::away,
                         {game::contender_of(computers.home, rules.ours()),
                          game::contender_of(computers.away, rules)}}};
        while (!game.ended()) {
            co_yield static_cast<float>(number) / static_cast<float>(games);
            const Due due = game.due();
            if (due.kind == Due::Kind::name) {
                const Fleet& own = game.secret_setup().sides[due.side].fleet.value();
                game.apply({due.side, Named{computers[due.side].name_decks(
                                          own, game.seen_by(other(due.side)), due.shots)}});
            } else {
                const ai::Decision decision =
                    shooters[due.side](game.seen_by(due.side), due.shots, due.arms);
                game::make_call(game, {decision.cells, decision.strike});
            }
        }
        wins += game.winner() == Side::home ? 1 : 0;
    }
    co_return wins;
}

EvenOdds::EvenOdds(const Rules& rules)
    : steps_(handicaps_for(rules)), chances_(steps_.size()), place_(steps_.size() / 2) {
    if (const auto chosen = std::ranges::find(steps_, rules); rules.own && chosen != steps_.end()) {
        place_ = static_cast<std::size_t>(chosen - steps_.begin());
        searching_ = false;
    }
}

void EvenOdds::add(int wins) {
    constexpr int kMostOnTheWay = 150;
    for (int game = 0; game < kGamesAtATime; ++game) {
        chances_[place_].add(game < wins ? 1 : 0);
    }
    const auto lean = [this](std::size_t place) { return chances_[place].mean() - 0.5; };
    const double noise = 0.5 / std::sqrt(chance().count());
    if (!searching_ || (std::abs(lean(place_)) < 3 * noise && chance().count() < kMostOnTheWay)) {
        return;
    }
    const std::size_t next = lean(place_) < 0 ? place_ + 1 : place_ - 1;
    searching_ =
        next < steps_.size() && chances_[next].count() == 0 && std::abs(lean(place_)) > 1.5 * noise;
    if (searching_ || (next < steps_.size() && chances_[next].count() > 0 &&
                       std::abs(lean(next)) < std::abs(lean(place_)))) {
        place_ = next;
    }
}

void EvenOdds::step(int delta) {
    searching_ = false;
    place_ = static_cast<std::size_t>(
        std::clamp(static_cast<int>(place_) + delta, 0, static_cast<int>(steps_.size()) - 1));
}

}  // namespace seabattle::review
