#include "review/review.hpp"

#include <algorithm>

#include "review/gunnery.hpp"
#include "review/win_chance.hpp"

namespace seabattle::review {
namespace {

/// The cells are those that were fired at, since another engine may have played the game.
std::vector<ai::Decision> intents_of(ai::Level level, const Observation& seen,
                                     std::span<const Cell> cells) {
    const ai::State state = ai::state_of(level, seen);
    const ai::Deductions known = ai::deduce(seen);
    std::vector<ai::Decision> intents;
    intents.reserve(cells.size());
    for (const Cell cell : cells) {
        intents.push_back({state, {cell}, ai::reason_for(level, known, cell)});
    }
    return intents;
}

void describe_strike(const Observation& seen, const Findings& findings, GradedShot& graded) {
    graded.findings = findings;
    graded.targets = seen.targets_of(findings.strike);
    graded.shot = {findings.strike.cell, {}, true};
    for (const Shot& shot : findings.shots) {
        const auto weight = [](const Answer& answer) {
            return std::pair{answer.struck(), answer.outcome};
        };
        graded.shot.answer = std::ranges::max(graded.shot.answer, shot.answer, {}, weight);
    }
    if (graded.intent) {
        graded.intent = {.state = graded.intent->state,
                         .reason = {ai::Reason::Plan::use_weapon},
                         .strike = findings.strike};
    }
}

void grade_volley(const Standing& standing, const Assessment& assessment, const Volley& volley,
                  Review& review) {
    const Observation& seen = standing.seen[volley.shooter];
    const std::optional<ai::Level> level = standing.levels[volley.shooter];
    const std::vector<Judgement> judgements =
        judge_call(seen, assessment, standing.arms(volley.shooter), volley.call());
    const std::vector<Cell> cells =
        volley.strike ? std::vector{volley.strike->cell} : volley.cells();
    const std::vector<ai::Decision> intents =
        level ? intents_of(*level, seen, cells) : std::vector<ai::Decision>{};
    auto number =
        static_cast<int>(std::ranges::count(review.shots, volley.shooter, &GradedShot::shooter));
    for (std::size_t index = 0; index < cells.size(); ++index) {
        review.shots.push_back({
            .shooter = volley.shooter,
            .number = ++number,
            .volley = review.home_chances.size() - 1,
            .shot = volley.strike ? Shot{} : volley.shots[index],
            .heat = assessment.heat,
            .judgement = judgements[index],
            .intent = level ? std::optional{intents[index]} : std::nullopt,
        });
    }
    if (volley.strike) {
        describe_strike(seen, volley.findings(), review.shots.back());
    }
}

void keep_costliest(const std::vector<GradedShot>& shots, std::vector<std::size_t>& flawed) {
    const auto cost = [&](std::size_t index) { return shots[index].judgement.waste; };
    std::ranges::stable_sort(flawed, std::ranges::greater{}, cost);
    std::vector<std::size_t> different;
    for (const std::size_t index : flawed) {
        const auto repeats = [&](std::size_t kept) {
            return same_mistake(shots[kept], shots[index]);
        };
        if (different.size() < Shooting::kCostliest && std::ranges::none_of(different, repeats)) {
            different.push_back(index);
        }
    }
    flawed = different;
}

Shooting summarise(const std::vector<GradedShot>& shots, Side side) {
    Shooting summary;
    for (std::size_t index = 0; index < shots.size(); ++index) {
        const GradedShot& graded = shots[index];
        if (graded.shooter != side) {
            continue;
        }
        ++summary.shots;
        ++summary.grades.at(static_cast<std::size_t>(graded.judgement.grade));
        summary.hits += graded.hits();
        summary.expected_hits += graded.expected_hits();
        summary.waste += graded.judgement.waste;
        if (graded.judgement.is_mistake()) {
            summary.costliest.push_back(index);
        }
    }
    keep_costliest(shots, summary.costliest);
    return summary;
}

}  // namespace

double GradedShot::chance() const {
    double none = 1;
    for (const Cell cell : targets) {
        none *= 1 - heat[cell];
    }
    return findings ? 1 - none : heat[shot.cell];
}

int GradedShot::hits() const {
    const auto struck = [](const Shot& each) { return each.answer.struck(); };
    return static_cast<int>(
        std::ranges::count_if(findings ? findings->shots : std::vector{shot}, struck));
}

double GradedShot::expected_hits() const {
    if (!findings || findings->strike.weapon == Weapon::torpedo) {
        return chance();
    }
    double sum = 0;
    for (const Shot& each : findings->shots) {
        sum += heat[each.cell];
    }
    return sum;
}

bool same_mistake(const GradedShot& one, const GradedShot& other) {
    const Judgement& left = one.judgement;
    const Judgement& right = other.judgement;
    const bool particular = left.reason.kind != Grounds::Kind::unlikely;
    return one.shooter == other.shooter && left.is_mistake() && right.is_mistake() &&
           left.reason.kind == right.reason.kind &&
           (left.better == right.better || (particular && left.reason == right.reason));
}

std::optional<std::size_t> Review::turning_point() const {
    constexpr double kLeastTurn = 0.15;
    const auto chance = [&](std::size_t volley) {
        return home_chances.back() >= 0.5 ? home_chances[volley] : 1 - home_chances[volley];
    };
    std::size_t after = home_chances.size() - 1;
    while (after > 0 && chance(after - 1) >= 0.5) {
        --after;
    }
    // The last shot always ends at certainty, and turns nothing.
    if (after == 0 || after == home_chances.size() - 1 ||
        chance(after) - chance(after - 1) < kLeastTurn) {
        return std::nullopt;
    }
    return after - 1;
}

os::Steps<Review> review_game(game::Game game) {
    const std::vector<Volley>& volleys = game.log().volleys();
    Standing standing = opening_of(game);
    const BySide<ai::Evaluation::Judge> judges{
        ai::Evaluation::judge_for(standing.seen.home.rules()),
        ai::Evaluation::judge_for(standing.seen.away.rules())};
    Review review{.home_chances = {home_chance(standing)}};
    for (std::size_t index = 0; index < volleys.size(); ++index) {
        co_yield static_cast<float>(index) / static_cast<float>(volleys.size());
        const Volley& volley = volleys[index];
        const Observation& seen = standing.seen[volley.shooter];
        grade_volley(standing, assess(seen, judges[volley.shooter]), volley, review);
        advance(standing, game, index);
        review.home_chances.push_back(home_chance(standing));
    }
    review.summaries = {summarise(review.shots, Side::home), summarise(review.shots, Side::away)};
    co_return review;
}

os::Steps<double> waste_in(game::Game game, Side side) {
    const std::vector<Volley>& volleys = game.log().volleys();
    Standing standing = opening_of(game);
    const ai::Evaluation::Judge admiral = ai::Evaluation::judge_for(standing.seen[side].rules());
    double waste = 0;
    for (std::size_t index = 0; index < volleys.size(); ++index) {
        if (volleys[index].shooter == side) {
            co_yield static_cast<float>(index) / static_cast<float>(volleys.size());
            const Observation& seen = standing.seen[side];
            for (const Judgement& judgement : judge_call(
                     seen, assess(seen, admiral), standing.arms(side), volleys[index].call())) {
                waste += judgement.waste;
            }
        }
        advance(standing, game, index);
    }
    co_return waste;
}

Observation seen_before(const game::Game& game, const GradedShot& graded) {
    std::size_t answers = 0;
    for (const Volley& volley : std::span{game.log().volleys()}.first(graded.volley)) {
        answers += volley.shooter == graded.shooter ? volley.answers_given() : 0;
    }
    return game.seen_by(graded.shooter).after(answers);
}

game::Game game_before(const game::Game& game, std::size_t volley) {
    return game::Game{game.secret_setup(), game.log().first(volley)};
}

}  // namespace seabattle::review
