#pragma once

#include <span>

#include "review/grounds.hpp"

namespace seabattle::review {

/// Best first. A shot is ungraded where the chances are too rough to judge it by.
enum class Grade : std::uint8_t { best, good, inaccurate, blunder, ungraded };

inline constexpr Keywords<Grade, 5> kGradeWords{
    "a grade", {"best", "good", "inaccurate", "blunder", "ungraded"}};

/// By the shots that a cell throws away.
Grade grade_of(double waste);

struct Judgement {
    Grade grade = Grade::best;
    Grounds reason;
    /// The shots that it threw away; zero if it is best or ungraded.
    double waste = 0;
    /// Unless it is best or ungraded.
    std::optional<Cell> better;

    [[nodiscard]] bool is_mistake() const {
        return grade == Grade::inaccurate || grade == Grade::blunder;
    }
    bool operator==(const Judgement&) const = default;
};

/// Judges the cells of one volley. It is not told the answers, so luck cannot sway it. The shots of
/// a salvo are taken best first, each allowing for those before, so their order does not matter.
std::vector<Judgement> judge(const Observation& seen, const Assessment& assessment,
                             std::span<const Cell> volley);

/// The volley that Admiral would fire now, but for its dice: `shots` cells, or all that are worth a
/// shot if there are fewer.
std::vector<Cell> hint(const Observation& seen, const Assessment& assessment, int shots);

}  // namespace seabattle::review
