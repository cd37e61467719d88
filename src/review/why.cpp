#include "review/why.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/estimate.hpp"
#include "review/trial.hpp"
#include "rules/notation.hpp"
#include "rules/placement.hpp"

namespace seabattle::review {
namespace {

/// The computer itself, or for a person a quick level that shoots about as well. A hidden fleet
/// costs a weaker shooter more, and that is no bad luck.
ai::Computer stand_in(const game::Game& game, Side side, double waste) {
    constexpr double kSoundPlay = 1;
    if (game.level(side)) {
        return game.secret_setup().sides[side].computer();
    }
    return {waste < kSoundPlay ? ai::Level::commodore : ai::Level::captain};
}

bool was_hidden(const game::Record& record, Side owner) {
    return record.placed_by_hand[owner] ||
           record.setup.sides[owner].level() >= ai::Level::commodore;
}

/// What trial games say of one side's shooting at the other's fleet, in shots.
class SideTrials {
public:
    SideTrials(const game::Game& game, const Review& review, Side side, bool hidden)
        : seen_(game.seen_by(side)),
          target_(game.secret_setup().sides[other(side)].fleet),
          lost_(review.summaries[side].waste),
          shooter_(stand_in(game, side, lost_)),
          hidden_(hidden) {
        std::string cells;
        for (const GradedShot& graded : review.shots) {
            cells += to_string(graded.shot.cell);
        }
        // From the game, so that the trials' noise is not the same in every one. Not from the
        // side, so that two friends, who are each at home, see the same figures.
        seed_ = derive(Seed{}, cells);
    }

    /// None if the fleet is not known. Once they are played, they go to add().
    [[nodiscard]] std::vector<TrialGame> games(int trial) const {
        if (!target_) {
            return {};
        }
        const Observation blank{seen_.rules()};
        const Seed seed = derive(seed_, "shots", static_cast<std::uint64_t>(trial));
        const ai::Computer stranger{shooter_.level, seed};
        const ai::Computer itself{shooter_.level, seed, shooter_.memory};
        // One who wastes nothing, so that only the shots really fired count as shooting.
        const ai::Computer finisher{std::max(shooter_.level, ai::Level::commodore), seed,
                                    shooter_.memory};
        std::vector<TrialGame> games{{finisher, *target_, seen_}};
        if (hidden_ || shooter_.remembers()) {
            games.emplace_back(stranger, *target_, blank);
        }
        if (hidden_) {
            Random random{seed};
            games.emplace_back(stranger,
                               complete_fleet(seen_.rules(), {}, random).value_or(*target_), blank);
        }
        if (shooter_.remembers()) {
            games.emplace_back(itself, *target_, blank);
        }
        return games;
    }

    void add(const std::vector<TrialGame>& games) {
        if (games.empty()) {
            return;
        }
        needed_.add(games[0].shots());
        if (hidden_) {
            hiding_.add(games[1].shots() - games[2].shots());
        }
        if (shooter_.remembers()) {
            memory_.add(games.back().shots() - games[1].shots());
        }
    }

    /// To sink the whole fleet, had the game gone on.
    [[nodiscard]] double needed() const {
        if (needed_.count() > 0) {
            return needed_.mean();
        }
        return ai::projected_shots(seen_).value_or(seen_.rules().size.area() / 2) +
               seen_.plain_shots() - static_cast<int>(seen_.shots().size());
    }
    /// By the choice of cells. The review cannot know what Admiral remembered, and would blame it
    /// for using that.
    [[nodiscard]] double lost() const { return shooter_.remembers() ? 0 : lost_; }
    [[nodiscard]] double hiding() const { return hiding_.count() > 0 ? hiding_.mean() : 0; }
    [[nodiscard]] double memory() const { return memory_.count() > 0 ? memory_.mean() : 0; }

private:
    Observation seen_;
    std::optional<Fleet> target_;
    double lost_;
    ai::Computer shooter_;
    bool hidden_;
    Seed seed_{};
    Estimate needed_;
    /// What the fleet costs beyond a random one, and what memory adds to that.
    Estimate hiding_;
    Estimate memory_;
};

}  // namespace

Why::Part Why::greatest_for(Side side) const {
    const double sign = side == Side::home ? 1 : -1;
    const std::array parts{sign * shooting, sign * placement, sign * memory, sign * luck};
    return static_cast<Part>(std::ranges::max_element(parts) - parts.begin());
}

os::Steps<Why> explain(game::Record record, Review review, int trials) {
    const game::Game game{record.setup, record.log};
    BySide<SideTrials> sides{{game, review, Side::home, was_hidden(record, Side::away)},
                             {game, review, Side::away, was_hidden(record, Side::home)}};
    for (int trial = 0; trial < trials; ++trial) {
        for (const Side side : kBothSides) {
            std::vector<TrialGame> games = sides[side].games(trial);
            for (TrialGame& each : games) {
                while (each.step()) {
                    co_yield static_cast<float>(trial) / static_cast<float>(trials);
                }
            }
            sides[side].add(games);
        }
    }
    const auto& [home, away] = sides;
    Why why{.shooting = away.lost() - home.lost(),
            .placement = away.hiding() - home.hiding(),
            .memory = away.memory() - home.memory(),
            .own_fleet = away.hiding()};
    why.luck = away.needed() - home.needed() - why.margin();
    const game::Contender& person = game.secret_setup().sides.home;
    if (game.level(Side::away) && person.fleet) {
        why.recognised = recognise(game.rules_at(Side::home),
                                   game.secret_setup().sides.away.computer().memory, *person.fleet);
    }
    co_return why;
}

}  // namespace seabattle::review
