#include "ui/kit/draw/page.hpp"

#include <algorithm>

namespace seabattle::ui {
namespace {

constexpr Box kLeastTall{0, 0, 14, 24.8F};
constexpr Box kMostTall{0, 0, 16, 32};
/// In points. Under this a wide page's cells are too small for a finger.
constexpr float kLowUnit = 24;
constexpr float kMouseTarget = 1.3F;
constexpr float kLeastWings = 3.7F;
constexpr float kMostWings = 7;

bool is_tall(int width, int height) {
    return height > width;
}

}  // namespace

int Page::unit_for(int width, int height) {
    const Box least = is_tall(width, height) ? kLeastTall : Page{}.box;
    return std::max(1, static_cast<int>(std::min(static_cast<float>(width) / least.w,
                                                 static_cast<float>(height) / least.h)));
}

Page Page::for_window(int width, int height, float density) {
    const auto unit = static_cast<float>(unit_for(width, height));
    if (!is_tall(width, height)) {
        const float spare = (static_cast<float>(width) / unit - Page{}.box.w) / 2;
        const bool low = unit / density < kLowUnit && spare >= kLeastWings;
        return {.wings = low ? std::min(spare, kMostWings) : 0, .unit = unit, .density = density};
    }
    return {{0, 0, std::clamp(static_cast<float>(width) / unit, kLeastTall.w, kMostTall.w),
             std::clamp(static_cast<float>(height) / unit, kLeastTall.h, kMostTall.h)},
            true,
            0,
            unit,
            density};
}

float Page::target() const {
    // Half a point is lost to rounding. A window smaller than any phone gets what it has room for.
    constexpr float kFinger = 44.5F;
    const float finger = kFinger * density / unit;
    if (low()) {
        return std::clamp(finger, 2.35F, 2.5F);
    }
    return tall ? std::clamp(finger, 1.65F, 1.8F) : std::clamp(finger, kMouseTarget, 1.6F);
}

bool Page::crowded() const {
    return !tall && target() > kMouseTarget;
}

Box Page::inner() const {
    if (low()) {
        return box.inset(-2, 0.3F);
    }
    // A wide page has the red line of a notebook's margin at its left.
    return tall ? box.inset(0.5F, 0.4F) : Box{box.x + 2, box.y + 0.4F, box.w - 3, box.h - 1.1F};
}

}  // namespace seabattle::ui
