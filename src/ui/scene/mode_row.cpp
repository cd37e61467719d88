#include "ui/scene/mode_row.hpp"

#include <utility>

namespace seabattle::ui {

lay::Node mode_row(const Page& page, std::string sprite, const Control& button, std::string words) {
    constexpr float kPicture = 2.8F;
    const lay::Node picture =
        lay::picture(std::move(sprite)).width(kPicture).height(0, kPicture).grow();
    const lay::Node text = lay::text(std::move(words)).widen();
    if (page.tall) {
        return lay::column({button, lay::row({picture, text}).gap(0.5F)})
            .gap(0.15F)
            .pad(0, 0.15F, 0, 0)
            .grow();
    }
    return lay::row({picture, lay::Node{button}.width(8).height(1.7F, lay::kAny).snug(), text})
        .gap(0.6F)
        .grow();
}

}  // namespace seabattle::ui
