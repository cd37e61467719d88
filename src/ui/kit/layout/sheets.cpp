#include "ui/kit/layout/sheets.hpp"

#include <algorithm>
#include <utility>

#include "ui/kit/draw/decor.hpp"

namespace seabattle::ui::lay {

Node bare_page(const Page& page, const Node& content) {
    const Box outer = page.with_wings();
    const Box inner = page.inner();
    return stack({content}).pad(inner.x - outer.x, inner.y - outer.y, outer.right() - inner.right(),
                                outer.bottom() - inner.bottom());
}

Node titled_page(const Page& page, const Node& header, const Node& body, const Node& footer) {
    const float gap = page.tall ? 0.4F : 0.6F;
    return bare_page(page, column({header.grow(0), stack({space(), body}).grow(), footer.grow(0)})
                               .gap(page.low() ? 0.3F : gap));
}

Node title(const Page& page, std::string words) {
    return text(std::move(words), page.tall ? kTallHeading : kHeading)
        .tight()
        .over([](Frame& frame, const Box& box) {
            frame.add(Sprite{"underline",
                             {box.x - 0.1F, box.bottom() - 0.3F, std::min(box.w, 7.5F), 0.5F},
                             Colour::red});
        });
}

Node footer(const Page& page, const Node& back, const Node& forward, const Node& middle) {
    const Node first = back.width(4.4F, kAny);
    if (!page.tall) {
        const Node last = forward.spec() == nullptr ? space() : forward.height(1.7F, kAny);
        return row({first.snug().at(Anchor::start, Anchor::end), space().widen(),
                    middle.width(8, kAny).snug().at(Anchor::middle, Anchor::end), space().widen(),
                    last.width(page.low() ? 9 : 7, kAny)});
    }
    return forward.spec() == nullptr ? row({first, middle.widen()})
                                     : column({middle, row({first, forward.widen()})});
}

Node card(const Page& page, std::string heading, const Node& body, Nodes buttons, float width) {
    for (Node& button : buttons) {
        button = button.width(0, 7.5F).height(1.5F, kAny);
    }
    const float side = page.tall ? 0.5F : 0.9F;
    const Node sheet =
        column({text(std::move(heading), {Face::script, page.tall ? 1.2F : 1.4F}, Align::centre)
                    .tight(),
                body, even_row(std::move(buttons)).centred()})
            .pad(side, 0.6F, side, page.low() ? 0.5F : 0.7F)
            .width(0, width)
            .snug()
            .over(draw_card);
    // It is in the middle of what the red line of a wide page's margin leaves.
    const float shift = 2 * (page.inner().centre().x - page.box.centre().x);
    const float margin = page.low() ? 0.5F : 0.8F;
    return stack({sheet}).pad(0.35F + shift, margin, 0.35F, margin);
}

}  // namespace seabattle::ui::lay
