#include "ui/battle/celebration.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace seabattle::ui {

void draw_confetti(Frame& frame, Seconds elapsed) {
    constexpr int kPieces = 60;
    const Box page = frame.page.box;
    const float along = elapsed / kCelebration;
    Random random{Seed{}};
    const auto chance = [&] { return static_cast<float>(random.fraction()); };
    for (int piece = 0; piece < kPieces; ++piece) {
        // Thrown up from the two lower corners, and falling back.
        const float reach = page.w * (0.15F + 0.8F * chance()) * along * (2 - along);
        const float height = page.h * (0.45F + 0.55F * chance()) * 4 * along * (1 - along);
        const Point place{piece % 2 == 0 ? reach : page.w - reach, page.h - height};
        frame.add(Sprite{fmt::format("confetti-{}", piece / 2 % 4), Box::around(place, 0.7F, 0.7F),
                         Colour::ink, std::min(1.0F, 4 * (1 - along)), piece % 3 == 0});
    }
}

}  // namespace seabattle::ui
