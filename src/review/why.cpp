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

/// The computer itself, or the level that shoots most like this person.
ai::Computer stand_in(const game::Game& game, const Review& review, Side side) {
    if (game.level(side)) {
        return game.secret_setup().sides[side].computer();
    }
    // Midway between the levels' accuracies.
    constexpr std::array kBorders{0.38, 0.57, 0.77, 0.89};
    const double accuracy = review.summaries[side].accuracy.value_or(0.8);
    return {static_cast<ai::Level>(
        std::ranges::count_if(kBorders, [&](double border) { return accuracy > border; }))};
}

/// The shots that a choice of cell adds to a game, on average.
double shots_lost(const Judgement& judgement) {
    // A poor shot still tells something, so it costs less than its loss. why_benchmark checks this.
    constexpr double kShotsPerLoss = 0.25;
    const Grounds::Kind kind = judgement.reason.kind;
    const bool wasted = kind == Grounds::Kind::proven_water || kind == Grounds::Kind::nothing_fits;
    return wasted ? 1 : kShotsPerLoss * judgement.loss;
}

/// What trial games say of one side's shooting at the other's fleet, in shots.
class SideTrials {
public:
    SideTrials(const game::Game& game, const Review& review, Side side)
        : seen_(game.seen_by(side)),
          target_(game.secret_setup().sides[other(side)].fleet),
          shooter_(stand_in(game, review, side)) {
        std::string cells;
        for (const GradedShot& graded : review.shots) {
            cells += to_string(graded.shot.cell);
            lost_ += graded.shooter == side ? shots_lost(graded.judgement) : 0;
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
        Random random{seed};
        const Fleet usual = complete_fleet(seen_.rules(), {}, random).value_or(*target_);
        std::vector<TrialGame> games{
            {finisher, *target_, seen_}, {stranger, *target_, blank}, {stranger, usual, blank}};
        if (remembers()) {
            games.emplace_back(itself, *target_, blank);
        }
        return games;
    }

    void add(const std::vector<TrialGame>& games) {
        if (games.empty()) {
            return;
        }
        needed_.add(games[0].shots());
        hiding_.add(games[1].shots() - games[2].shots());
        if (remembers()) {
            memory_.add(games[3].shots() - games[1].shots());
        }
    }

    /// To sink the whole fleet, had the game gone on.
    [[nodiscard]] double needed() const {
        if (needed_.count() > 0) {
            return needed_.mean();
        }
        return ai::projected_shots(seen_).value_or(seen_.rules().size.area() / 2);
    }
    /// By the choice of cells. The review cannot know what Admiral remembered, and would blame it
    /// for using that.
    [[nodiscard]] double lost() const { return remembers() ? 0 : lost_; }
    [[nodiscard]] double hiding() const { return hiding_.count() > 0 ? hiding_.mean() : 0; }
    [[nodiscard]] double memory() const { return memory_.count() > 0 ? memory_.mean() : 0; }

private:
    [[nodiscard]] bool remembers() const { return !shooter_.memory.games.empty(); }

    Observation seen_;
    std::optional<Fleet> target_;
    ai::Computer shooter_;
    Seed seed_{};
    double lost_ = 0;
    Estimate needed_;
    /// What the fleet costs beyond a random one, and what memory adds to that.
    Estimate hiding_;
    Estimate memory_;
};

}  // namespace

std::optional<Why::Cause> Why::remembered() const {
    constexpr double kBeyondNoise = 3.5;
    if (memory > -kBeyondNoise) {
        return std::nullopt;
    }
    return recognised ? Cause::fleet : Cause::habit;
}

Why::Cause Why::cause_for(Side winner) const {
    const double sign = winner == Side::home ? 1 : -1;
    std::vector<std::pair<double, Cause>> parts{{sign * shooting, Cause::shooting},
                                                {sign * placement, Cause::placement}};
    // Only Admiral remembers, and it sits away.
    if (const std::optional<Cause> cause = remembered(); cause && winner == Side::away) {
        parts.emplace_back(-memory, *cause);
    }
    const auto [most, cause] = std::ranges::max(parts);
    if (sign * luck <= most || sign * luck <= 2 * sign * (margin() - luck)) {
        return cause;
    }
    constexpr double kClearFavourite = 0.8;
    const double expected = winner == Side::home ? first_chance : 1 - first_chance;
    return expected >= kClearFavourite ? Cause::favourite : Cause::luck;
}

os::Steps<Why> explain(game::Game game, Review review, int trials) {
    BySide<SideTrials> sides{{game, review, Side::home}, {game, review, Side::away}};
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
            .first_chance = review.home_chances.front()};
    why.luck = away.needed() - home.needed() - why.margin();
    const game::Contender& person = game.secret_setup().sides.home;
    if (game.level(Side::away) && person.fleet) {
        why.recognised = recognise(game.rules_at(Side::home),
                                   game.secret_setup().sides.away.computer().memory, *person.fleet);
    }
    co_return why;
}

}  // namespace seabattle::review
