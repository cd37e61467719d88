#pragma once

#include "match/side.hpp"
#include "ui/draw/geometry.hpp"

// The review's page: the board on the left, and what is said of it on the right.
namespace seabattle::ui {

inline constexpr Box kReviewBoard{3, 3.8F, 11, 11};
inline constexpr Box kReviewLegend{3, 15.1F, 11, 0.8F};
inline constexpr Box kReviewStepper{2, 16.3F, 12, 1.2F};

inline constexpr BySide<Box> kReviewTabs{{15, 0.6F, 6, 3.7F}, {21.2F, 0.6F, 6, 3.7F}};
inline constexpr Box kReviewNote{15, 4.7F, 12.2F, 5.1F};
inline constexpr Box kReviewGraph{15, 11, 12.2F, 2.7F};
/// The first of three rows.
inline constexpr Box kReviewCostliest{15, 14.85F, 12.2F, 0.88F};

}  // namespace seabattle::ui
