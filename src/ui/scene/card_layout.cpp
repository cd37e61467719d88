#include "ui/scene/card_layout.hpp"

#include <algorithm>

namespace seabattle::ui {

CardLayout CardLayout::of(const Page& page, const Box& card) {
    Box body = card.inset(page.tall ? 0.5F : 0.9F, 0.7F);
    body.cut_top(1.9F);
    const Box buttons = body.cut_bottom(std::max(page.button(), 1.5F), 0.4F);
    return {card, body, buttons};
}

CardLayout CardLayout::centred(const Page& page, float width, float body_height) {
    const float around_body = page.box.h - of(page, page.box).body.h;
    return of(page, page.card(width, body_height + around_body));
}

Box CardLayout::button(int index, int count) const {
    const float width = std::min(buttons.w, 6.6F * static_cast<float>(count));
    return Box::around(buttons.centre(), width, buttons.h).column(index, count, 0.4F);
}

}  // namespace seabattle::ui
