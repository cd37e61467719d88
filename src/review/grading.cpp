#include "review/grading.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "ai/deductions.hpp"
#include "base/bad_input.hpp"
#include "rules/fleet_search.hpp"

namespace seabattle::review {
namespace {

/// Where the line between two grades may be drawn, as shares of the best cell's merit.
struct Borderland {
    double low = 0;
    double high = 0;
};

/// Below best, good and inaccurate. The first starts further down than sampling noise reaches.
constexpr std::array<Borderland, 3> kBorderlands{
    {{kLeastBestShare, 0.9}, {0.5, 0.6}, {0.24, 0.32}}};

/// The middle of the widest gap between cells, so that near-equal ones are not parted.
double border_in(Borderland land, const std::vector<double>& sorted_shares) {
    double border = land.low;
    double widest = 0;
    double below = 0;
    for (const double above : sorted_shares) {
        if (above > land.low && below < land.high && above - below > widest) {
            widest = above - below;
            border = std::clamp((above + below) / 2, land.low, land.high);
        }
        below = above;
    }
    return border;
}

Grade grade_of(double share, const std::vector<double>& sorted_shares) {
    const auto borders_missed = std::ranges::count_if(
        kBorderlands, [&](Borderland land) { return share < border_in(land, sorted_shares); });
    return static_cast<Grade>(borders_missed);
}

/// One position, and the cell that a shot in it is measured against.
class Examiner {
public:
    Examiner(const Observation& seen, const Assessment& assessment, const CellSet& volley)
        : seen_(seen), assessment_(assessment), known_(ai::deduce(seen)) {
        const CellSet passed_over = seen.unshot() - volley;
        if (const CellSet rivals = passed_over - leads_that_can_wait(volley); !rivals.empty()) {
            // Of two cells of equal merit, the likelier makes the plainer advice.
            rival_ = std::ranges::max(
                std::vector<Cell>{rivals.begin(), CellSet::end()}, {}, [&](Cell cell) {
                    return std::pair{assessment.merit[cell], assessment.heat[cell]};
                });
            top_merit_ = assessment.merit[rival_];
            top_chance_ = assessment.heat[peak_of(assessment.heat, passed_over)];
        }
        for (const Cell cell : seen.unshot()) {
            shares_.push_back(share_of(cell));
        }
        std::ranges::sort(shares_);
    }

    [[nodiscard]] Judgement judge(Cell cell) const {
        // It takes no sample to know proven water.
        if (assessment_.rough && !seen_.proven_water().contains(cell)) {
            return {Grade::ungraded, {Kind::too_few_samples}};
        }
        const Grade grade = grade_of(share_of(cell), shares_);
        if (grade == Grade::best) {
            return {grade, praise(cell)};
        }
        const bool close = grade == Grade::good && !leaves_wounded(cell);
        return {grade, close ? Grounds{Kind::near_best} : blame(cell), 1 - share_of(cell), rival_};
    }

private:
    using Kind = Grounds::Kind;

    /// A salvo that follows up a wounded ship may leave its doubtful decks until the answers are
    /// in.
    [[nodiscard]] CellSet leads_that_can_wait(const CellSet& volley) const {
        constexpr double kDoubtful = 0.5;
        CellSet leads;
        if (volley.size() < 2 || !volley.meets(known_.wounded.with_sides())) {
            return leads;
        }
        for (const Length length : distinct(known_.afloat)) {
            for_each_ship_within(
                known_.open | known_.wounded, length, known_.hull, [&](const Ship& ship) {
                    leads |= ship.cells().meets(known_.wounded) ? ship.cells() : CellSet{};
                });
        }
        for (const Cell cell : CellSet{leads}) {
            if (assessment_.heat[cell] >= kDoubtful) {
                leads.erase(cell);
            }
        }
        return leads;
    }

    [[nodiscard]] double share_of(Cell cell) const {
        return top_merit_ > 0 ? std::min(assessment_.merit[cell] / top_merit_, 1.0) : 1;
    }

    [[nodiscard]] std::optional<Cell> wound_beside(Cell cell) const {
        const CellSet wounds = CellSet{cell}.with_sides() & known_.wounded;
        return wounds.empty() ? std::nullopt : std::optional{wounds.first()};
    }

    [[nodiscard]] bool leaves_wounded(Cell cell) const {
        return wound_beside(rival_) && !wound_beside(cell);
    }

    [[nodiscard]] bool all_alike() const {
        const CellSet open = known_.open;
        return std::all_of(open.begin(), CellSet::end(),
                           [&](Cell cell) { return share_of(cell) >= kBorderlands[0].high; });
    }

    /// Sampling may overlook a rare fleet, so this needs a proof of its own.
    [[nodiscard]] bool must_hold_a_deck(Cell cell) const {
        if (assessment_.heat[cell] < 1 - 1e-9) {
            return false;
        }
        const auto ruled_out = [&](Outcome water) {
            Observation missed = seen_;
            try {
                missed.record({cell, {water}});
            } catch (const BadInput&) {
                return true;
            }
            Random random{Seed{}};
            return search_fleet(missed, {}, random, kQuickSearch).proved_impossible;
        };
        return ruled_out(Outcome::miss) && ruled_out(Outcome::nearby) && ruled_out(Outcome::mine);
    }

    [[nodiscard]] Grounds praise(Cell cell) const {
        const double chance = assessment_.heat[cell];
        if (must_hold_a_deck(cell)) {
            return {Kind::certain};
        }
        if (const std::optional<Cell> wound = wound_beside(cell)) {
            return {Kind::follows_wound, wound};
        }
        if (all_alike()) {
            return {Kind::all_alike};
        }
        return {chance >= kLeastBestShare * top_chance_ ? Kind::likeliest : Kind::informative};
    }

    [[nodiscard]] bool fits(Length length, Cell cell) const {
        bool found = false;
        for_each_ship_within(
            known_.open | known_.wounded, length, known_.hull,
            [&](const Ship& ship) { found = found || (ship.covers(cell) && seen_.admits(ship)); });
        return found;
    }

    [[nodiscard]] Grounds blame(Cell cell) const {
        if (seen_.proven_water().contains(cell)) {
            return {Kind::proven_water};
        }
        // Sampling may overlook a rare fleet, so "nothing fits" needs a proof of its own.
        if (std::ranges::none_of(known_.afloat, [&](Length ship) { return fits(ship, cell); })) {
            return {Kind::nothing_fits};
        }
        if (leaves_wounded(cell)) {
            return {Kind::left_wounded, wound_beside(rival_)};
        }
        if (wound_beside(rival_)) {
            const CellSet ship = joined_to(*wound_beside(rival_), known_.wounded);
            if (ship.with_sides().contains(cell)) {
                return {Kind::wrong_way, wound_beside(rival_)};
            }
        }
        if (!fits(known_.afloat.front(), cell) && fits(known_.afloat.front(), rival_)) {
            return {.kind = Kind::too_cramped, .ship = known_.afloat.front()};
        }
        return {Kind::unlikely};
    }

    const Observation& seen_;
    const Assessment& assessment_;
    ai::Deductions known_;
    Cell rival_;
    double top_merit_ = 0;
    double top_chance_ = 0;
    std::vector<double> shares_;
};

}  // namespace

std::vector<Judgement> judge(const Observation& seen, const Assessment& assessment,
                             std::span<const Cell> volley) {
    CellSet targets;
    for (const Cell cell : volley) {
        targets.insert(cell);
    }
    const Examiner examiner{seen, assessment, targets};
    std::vector<Judgement> judgements;
    std::ranges::transform(volley, std::back_inserter(judgements),
                           [&](Cell cell) { return examiner.judge(cell); });
    return judgements;
}

}  // namespace seabattle::review
