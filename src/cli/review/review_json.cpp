#include <cmath>
#include <nlohmann/json.hpp>

#include "cli/review/reviewed_game.hpp"
#include "review/messages.hpp"
#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"
#include "store/phrases.hpp"

namespace seabattle::cli {
namespace {

using Json = nlohmann::ordered_json;

/// Further digits would be noise.
double figure(double value) {
    return std::round(value * 1e4) / 1e4;
}

Json json_of(double value) {
    return figure(value);
}

Json json_of(Side side) {
    return kSideWords.name(side);
}

Json json_of(Length length) {
    return length.decks();
}

Json json_of(Cell cell) {
    return to_string(cell);
}

Json json_of(const Ship& ship) {
    return to_string(ship);
}

Json json_of(const Strike& strike) {
    return to_string(strike);
}

Json json_of(const Findings& findings) {
    return to_string(findings);
}

Json json_of(const review::Habit& habit) {
    return {{"kind", review::kHabitWords.name(habit.kind)}, {"indices", habit.shots}};
}

Json json_of(const ai::Decision& intent);
Json json_of(const review::Verdict& verdict);

template <typename Value>
Json json_of(const std::optional<Value>& value) {
    return value ? json_of(*value) : Json();
}

Json json_of(const ai::Decision& intent) {
    return {{"state", ai::kStateWords.name(intent.state)},
            {"plan", ai::kPlanWords.name(intent.reason.plan)},
            {"wounded", json_of(intent.reason.wounded)},
            {"decks", json_of(intent.reason.ship)},
            {"text", as_clause(review::message_of(intent))}};
}

Json json_of(const Estimate& estimate) {
    return {{"mean", figure(estimate.mean())}, {"standard_error", figure(estimate.error())}};
}

Json json_of(const review::Verdict& verdict) {
    return {{"games", verdict.games},
            {"this_fleet", json_of(verdict.this_fleet)},
            {"random_fleet", json_of(verdict.random_fleet)},
            {"comparison", review::kCoverWords.name(verdict.cover)},
            {"advice",
             {{"kind", review::kAdviceWords.name(verdict.advice.kind)},
              {"ship", json_of(verdict.advice.ship)},
              {"place", json_of(verdict.advice.place)},
              {"text", as_clause(review::message_of(verdict.advice))}}}};
}

Json shot_json(const review::GradedShot& graded) {
    const review::Judgement& judgement = graded.judgement;
    Json better;
    if (judgement.better) {
        better = {{"cell", json_of(*judgement.better)},
                  {"chance", figure(graded.heat[*judgement.better])}};
    }
    return {{"side", json_of(graded.shooter)},
            {"number", graded.number},
            {"volley_index", graded.volley},
            {"cell", json_of(graded.shot.cell)},
            {"answer", to_string(graded.shot.answer)},
            {"strike", json_of(graded.findings)},
            {"chance", figure(graded.chance())},
            {"grade", review::kGradeWords.name(judgement.grade)},
            {"loss", figure(judgement.waste)},
            {"reason",
             {{"kind", review::kReasonWords.name(judgement.reason.kind)},
              {"wounded", json_of(judgement.reason.wounded)},
              {"decks", json_of(judgement.reason.ship)},
              {"strike", json_of(judgement.reason.strike)},
              {"text", as_clause(review::message_of(judgement.reason))}}},
            {"better", better},
            {"intent", json_of(graded.intent)}};
}

Json side_json(const ReviewedGame& reviewed, Side side) {
    const review::Shooting& summary = reviewed.review.summaries[side];
    Json grades;
    for (const review::Grade grade : review::kGradeWords.values()) {
        grades[std::string{review::kGradeWords.name(grade)}] = summary.count(grade);
    }
    const std::optional<ai::Level> level = reviewed.game.level(side);
    return {{"level", level ? Json(ai::kLevelWords.name(*level)) : Json()},
            {"shots", summary.shots},
            {"hits", summary.hits},
            {"expected_hits", figure(summary.expected_hits)},
            {"luck", figure(summary.luck())},
            {"accuracy", json_of(summary.accuracy())},
            {"waste", figure(summary.waste)},
            {"habit", json_of(review::habit_of(reviewed.review, side))},
            {"grades", grades},
            {"costliest_indices", summary.costliest},
            {"placement", json_of(reviewed.verdicts[side])}};
}

}  // namespace

std::string as_json(const ReviewedGame& reviewed) {
    Json json{{"format", "seabattle-review"},
              {"version", 1},
              {"rules", to_string(reviewed.game.rules())},
              {"winner", json_of(reviewed.winner)},
              {"resigned", json_of(reviewed.game.log().resigned())},
              {"why",
               {{"shooting", figure(reviewed.why.shooting)},
                {"placement", figure(reviewed.why.placement)},
                {"memory", figure(reviewed.why.memory)},
                {"luck", figure(reviewed.why.luck)},
                {"text", reviewed.why_text}}},
              {"home", side_json(reviewed, Side::home)},
              {"away", side_json(reviewed, Side::away)},
              {"home_win_chances", Json::array()},
              {"shots", Json::array()}};
    for (const double chance : reviewed.review.home_chances) {
        json["home_win_chances"].push_back(figure(chance));
    }
    for (const review::GradedShot& graded : reviewed.review.shots) {
        json["shots"].push_back(shot_json(graded));
    }
    return json.dump(2) + '\n';
}

}  // namespace seabattle::cli
