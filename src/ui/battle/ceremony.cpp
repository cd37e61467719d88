#include "ui/battle/ceremony.hpp"

#include <algorithm>

namespace seabattle::ui {
namespace {

constexpr Seconds kForEachAward{2.2F};
constexpr Seconds kDrawingAnAward{0.8F};

}  // namespace

void Ceremony::tick(Effects& effects) {
    if (!under_way()) {
        return;
    }
    if (shown_ <= Seconds{} && shown_ + kTick > Seconds{}) {
        effects.play(Sound::medal);
    }
    shown_ += kTick;
    if (shown_ >= kForEachAward) {
        awards_.erase(awards_.begin());
        shown_ = {};
    }
}

void Ceremony::draw(Frame& frame) const {
    if (!under_way() || shown_ < Seconds{}) {
        return;
    }
    const Award& award = awards_.front();
    const Box slip = Box::around(frame.page.inner().centre(), 8.5F, 7.6F);
    frame.add(Fill{slip.moved(0.15F, 0.2F), Colour::shadow, 0.35F});
    frame.add(Fill{slip, Colour::card});
    frame.outline(slip, Colour::red);
    const auto line = [&](float down, float height) {
        return Box{slip.x + 0.3F, slip.y + down, slip.w - 0.6F, height};
    };
    // The page names the awards too, so a screen reader is not told twice.
    frame.add(Text{award.heading, line(0.2F, 0.9F), kLabel, Align::centre, Colour::pencil, false});
    frame.add(Sprite{.name = award.picture,
                     .box = Box::around(line(1.2F, 4.6F).centre(), 4.6F, 4.6F),
                     .drawn = std::min(shown_ / kDrawingAnAward, 1.0F)});
    frame.add(Text{award.name, line(5.9F, 1.4F), kSubheading, Align::centre, Colour::red, false});
}

}  // namespace seabattle::ui
