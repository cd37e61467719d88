#include "ai/evaluation.hpp"

#include <algorithm>
#include <utility>

#include "ai/admiral/salvo.hpp"
#include "ai/portable_math.hpp"

namespace seabattle::ai {

Evaluation::Judge Evaluation::judge_for(const Rules& rules) {
    return std::make_shared<const Admiral>(Admiral{Prior{rules, {}}, Policy::greedy()});
}

Evaluation::Evaluation(Observation seen, Census census, Judge judge)
    : seen_(std::move(seen)),
      census_(std::move(census)),
      admiral_(std::move(judge)),
      belief_(seen_, admiral_->prior, census_) {}

Grid<double> Evaluation::scores() const {
    Grid<double> shares;
    if (live().empty()) {
        return shares;
    }
    const std::vector<float> scores = admiral_->score_targets(Features{seen_, belief_});
    const float top = std::ranges::max(scores);
    auto score = scores.begin();
    for (const Cell cell : targets()) {
        shares[cell] = portable_exp(*score++ - top);
    }
    return shares;
}

void Evaluation::allow_for(Cell cell) {
    allow_for_shot(belief_, seen_, cell, admiral_->policy.worth_a_chase);
    discount_found_ships(census_.placements, seen_, cell);
}

}  // namespace seabattle::ai
