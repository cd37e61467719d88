#include "lab/attack/trick_search.hpp"

#include <algorithm>
#include <cmath>

#include "base/estimate.hpp"

namespace seabattle::attack {
namespace {

/// Every round, and the final, gets as many games.
struct Round {
    std::size_t kept = 0;
    /// With variations on those that were kept.
    std::size_t tricks = 0;
};
constexpr std::array<Round, 5> kRounds{{{48, 48}, {20, 20}, {8, 10}, {4, 6}, {2, 5}}};
constexpr int kMovesInRound = 12;
constexpr std::size_t kFinalists = 3;

struct Contender {
    Trick trick;
    /// A running mean of the shots that its latest fleets have cost, and the games behind it.
    double cost = 0;
    double games = 0;

    void add(const Estimate& latest) {
        games += latest.count();
        cost += (latest.mean() - cost) * latest.count() / games;
    }
};

class Search {
public:
    Search(const Rules& rules, std::vector<Contender> contenders, int games, PlayGames play)
        : costs_(rules, games / 6.0), contenders_(std::move(contenders)), play_(std::move(play)) {}

    /// Keeps the dearest, and fills up with variations on them.
    void select(const Round& round, Random& random) {
        std::ranges::stable_sort(contenders_, std::greater{}, &Contender::cost);
        contenders_.erase(contenders_.begin() + static_cast<std::ptrdiff_t>(round.kept),
                          contenders_.end());
        while (contenders_.size() < round.tricks) {
            contenders_.push_back(contenders_[contenders_.size() - round.kept]);
            contenders_.back().trick.mutate(random);
        }
    }

    /// Lets each one's cost rest on these games above all.
    void measure(int games) {
        const std::vector<Estimate> latest = play_all(games);
        for (std::size_t index = 0; index < contenders_.size(); ++index) {
            contenders_[index].games /= 2;
            contenders_[index].add(latest[index]);
        }
    }

    /// Moves a ship of each, and takes back a move that clearly made the fleet cheaper.
    void move_all(int games, Random& random) {
        std::vector<Fleet> before = fleets();
        for (std::size_t index = 0; index < contenders_.size(); ++index) {
            // A ship that is already well placed stays, so another is tried.
            Trick& trick = contenders_[index].trick;
            for (int tries = 0; tries < 3 && trick.fleet() == before[index]; ++tries) {
                trick.move_ship(costs_, random);
            }
        }
        const std::vector<Estimate> latest = play_all(games);
        double noise = 0;
        for (const Estimate& each : latest) {
            noise += each.error() / static_cast<double>(latest.size());
        }
        for (std::size_t index = 0; index < contenders_.size(); ++index) {
            Contender& each = contenders_[index];
            const bool moved = each.trick.fleet() != before[index];
            if (moved && latest[index].mean() < each.cost - 1.5 * noise) {
                each.trick.restore(before[index]);
            } else {
                each.games *= moved ? 0.75 : 1;
                each.add(latest[index]);
            }
        }
    }

    [[nodiscard]] std::vector<Fleet> fleets() const {
        std::vector<Fleet> all;
        all.reserve(contenders_.size());
        for (const Contender& each : contenders_) {
            all.push_back(each.trick.fleet());
        }
        return all;
    }

private:
    /// Plays `games` games against each contender, which learns from them.
    std::vector<Estimate> play_all(int games) {
        const auto each = static_cast<std::size_t>(games);
        std::vector<Fleet> targets;
        for (const Fleet& fleet : fleets()) {
            targets.insert(targets.end(), each, fleet);
        }
        std::vector<Estimate> latest(contenders_.size());
        std::size_t index = 0;
        for (const Observation& game : play_(targets)) {
            costs_.learn(targets[index], game);
            contenders_[index / each].trick.observe(game);
            latest[index++ / each].add(static_cast<double>(game.shots().size()));
        }
        return latest;
    }

    PlaceCosts costs_;
    std::vector<Contender> contenders_;
    PlayGames play_;
};

}  // namespace

std::vector<Fleet> find_tricks(const Rules& rules, std::span<const Fleet> hints, int games,
                               const PlayGames& play, Random& random) {
    const auto games_for_each = [&](std::size_t tricks, int batches) {
        return std::max(games / static_cast<int>((kRounds.size() + 1) * tricks) / batches, 2);
    };
    std::vector<Contender> contenders;
    for (const Fleet& hint : hints) {
        contenders.push_back({Trick{rules, hint, random}});
    }
    while (contenders.size() < kRounds.front().tricks) {
        contenders.push_back({Trick{rules, random}});
    }
    Search search{rules, std::move(contenders), std::max(games, 600), play};
    for (const Round& round : kRounds) {
        const int each = games_for_each(round.tricks, kMovesInRound + 1);
        search.select(round, random);
        search.measure(each);
        for (int move = 0; move < kMovesInRound; ++move) {
            search.move_all(each, random);
        }
    }
    search.measure(games_for_each(kRounds.back().tricks, 1));
    search.select({kFinalists, kFinalists}, random);
    return search.fleets();
}

}  // namespace seabattle::attack
