#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/keywords.hpp"
#include "review/assessment.hpp"

namespace seabattle::review {

/// Best first. A shot is ungraded where the chances are too rough to judge it by.
enum class Grade : std::uint8_t { best, good, inaccurate, blunder, ungraded };

inline constexpr Keywords<Grade, 5> kGradeWords{
    "a grade", {"best", "good", "inaccurate", "blunder", "ungraded"}};

/// No cell is graded best with a smaller share of the best cell's merit.
inline constexpr double kLeastBestShare = 0.84;

/// Why a shot got its grade.
struct Grounds {
    enum class Kind : std::uint8_t {
        certain,          ///< a deck had to be there
        all_alike,        ///< no cell was better than another
        follows_wound,    ///< it follows up the ship at `wounded`
        likeliest,        ///< no cell was clearly likelier
        informative,      ///< not the likeliest, but worth as much for what it tells
        near_best,        ///< sound, though not the best
        proven_water,     ///< the contact rule had ruled the cell out
        nothing_fits,     ///< no ship still afloat fits there
        left_wounded,     ///< the ship at `wounded` was left alone
        wrong_way,        ///< the ship at `wounded` more likely lay another way
        too_cramped,      ///< the longest ship afloat, `ship`, does not fit there
        unlikely,         ///< a ship was simply likelier elsewhere
        too_few_samples,  ///< too few fleets were found to judge by
    };

    Kind kind = Kind::likeliest;
    std::optional<Cell> wounded;
    std::optional<Length> ship;

    bool operator==(const Grounds&) const = default;
};

inline constexpr Keywords<Grounds::Kind, 13> kReasonWords{
    "a reason",
    {"certain", "all_alike", "follows_wound", "likeliest", "informative", "near_best",
     "proven_water", "nothing_fits", "left_wounded", "wrong_way", "too_cramped", "unlikely",
     "too_few_samples"}};

struct Judgement {
    Grade grade = Grade::best;
    Grounds reason;
    /// The share of the best shot's worth that this one gave up; zero if it is best or ungraded.
    double loss = 0;
    /// Unless it is best or ungraded.
    std::optional<Cell> better;

    bool operator==(const Judgement&) const = default;
};

/// Judges the cells of one volley. It is not told the answers, so luck cannot sway it. Each shot
/// of a salvo is measured against the best cell that the salvo left out.
std::vector<Judgement> judge(const Observation& seen, const Assessment& assessment,
                             std::span<const Cell> volley);

}  // namespace seabattle::review
