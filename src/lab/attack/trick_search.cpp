#include "lab/attack/trick_search.hpp"

#include <algorithm>
#include <cmath>

namespace seabattle::attack {
namespace {

/// The parents of each generation in a search of 3,000 games. Each generation gets as many games.
/// A longer search has more parents, more generations and more games for each fleet.
constexpr double kFirstParents = 12;
constexpr double kLastParents = 4;
constexpr double kGenerations = 8;
constexpr std::size_t kFinalists = 3;
/// Before it has played, a child is taken to cost what its parent does, as if by so many games.
constexpr double kInheritedGames = 5;

struct Contender {
    Trick trick;
    /// The mean shots that its fleet has cost, and the games behind that.
    double cost = 0;
    double games = 0;
};

class Search {
public:
    Search(Rules rules, std::vector<Contender> contenders, int games, PlayGames play)
        : rules_(std::move(rules)),
          costs_(games / 6.0),
          contenders_(std::move(contenders)),
          play_(std::move(play)) {}

    /// Shares the games among the contenders, which learn from them.
    void measure(double games) {
        const auto each = std::max(static_cast<std::size_t>(games) / contenders_.size(), kLeast);
        std::vector<Fleet> targets;
        for (const Fleet& fleet : fleets()) {
            targets.insert(targets.end(), each, fleet);
        }
        std::size_t index = 0;
        for (const Observation& game : play_(targets)) {
            const Timeline timeline{game};
            costs_.learn(rules_, targets[index], timeline);
            Contender& played = contenders_[index++ / each];
            played.trick.observe(timeline);
            played.cost +=
                (static_cast<double>(game.shots().size()) - played.cost) / ++played.games;
        }
    }

    /// The first fleets have their shortest ships anywhere, so nothing is lost by moving them all.
    void settle(Random& random) {
        for (Contender& each : contenders_) {
            each.trick.move_shortest(costs_, random);
            each.games = 1;
        }
    }

    void keep_dearest(std::size_t count) {
        std::ranges::stable_sort(contenders_, std::greater{}, &Contender::cost);
        if (count < contenders_.size()) {
            contenders_.erase(contenders_.begin() + static_cast<std::ptrdiff_t>(count),
                              contenders_.end());
        }
    }

    /// Gives each contender a child with a fleet that none has, if a few moves find one.
    void breed(Random& random) {
        constexpr int kTries = 6;
        for (std::size_t parent = contenders_.size(); parent-- > 0;) {
            Contender child = contenders_[parent];
            child.games = std::min(child.games, kInheritedGames);
            for (int tried = 0; tried < kTries && has(child.trick.fleet()); ++tried) {
                child.trick.mutate(random);
                if (tried == 0 && random.below(3) > 0) {
                    child.trick.move_shortest(costs_, random);
                } else {
                    child.trick.move_any(costs_, random);
                }
            }
            if (!has(child.trick.fleet())) {
                contenders_.push_back(std::move(child));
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
    static constexpr std::size_t kLeast = 2;

    [[nodiscard]] bool has(const Fleet& fleet) const {
        return std::ranges::any_of(
            contenders_, [&](const Contender& each) { return each.trick.fleet() == fleet; });
    }

    Rules rules_;
    PlaceCosts costs_;
    std::vector<Contender> contenders_;
    PlayGames play_;
};

}  // namespace

std::vector<Fleet> find_tricks(const Rules& rules, std::span<const Fleet> hints, int games,
                               const PlayGames& play, Random& random) {
    const double scale = std::cbrt(games / 3000.0);
    const auto scaled = [&](double count) {
        return std::max(static_cast<std::size_t>(std::lround(count * scale)), kFinalists);
    };
    std::vector<Contender> contenders;
    while (contenders.size() < scaled(3 * kFirstParents)) {
        contenders.push_back({contenders.size() < hints.size()
                                  ? Trick{rules, hints[contenders.size()], random}
                                  : Trick{rules, random}});
    }
    const std::size_t generations = scaled(kGenerations);
    // Besides the generations: two rounds for the first fleets, and the final.
    const double share = games / (static_cast<double>(generations) + 3);
    Search search{rules, std::move(contenders), std::max(games, 600), play};
    search.measure(share);
    search.settle(random);
    search.measure(share);
    for (std::size_t generation = 0; generation < generations; ++generation) {
        const double done = static_cast<double>(generation) / static_cast<double>(generations - 1);
        search.keep_dearest(scaled(kFirstParents * std::pow(kLastParents / kFirstParents, done)));
        search.breed(random);
        search.measure(share);
    }
    search.keep_dearest(scaled(kLastParents + 1));
    search.measure(share);
    search.keep_dearest(kFinalists);
    return search.fleets();
}

}  // namespace seabattle::attack
