#include "ui/scene/level_picker.hpp"

#include <algorithm>

#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

constexpr float kLevelDescription = 1.5F;

Box place_of(ai::Level level, const Box& area) {
    constexpr int kCount = ai::kLevelWords.words.size();
    constexpr float kNameWidth = 3;
    const int rows = area.w >= kNameWidth * kCount ? 1 : 2;
    const int columns = (kCount + rows - 1) / rows;
    const auto index = static_cast<int>(level);
    return area.top_part((area.h - kLevelDescription) / static_cast<float>(rows) - 0.1F)
        .row(index / columns, 0.1F)
        .column(index % columns, columns, 0.15F);
}

}  // namespace

void add_level_options(Controls& controls, const Strings& strings, std::string_view id_prefix,
                       const Box& area, ai::Level& level) {
    for (const ai::Level each : ai::kLevelWords.values()) {
        controls.push_back({.id = fmt::format("{}{}", id_prefix, ai::kLevelWords.name(each)),
                            .box = place_of(each, area),
                            .kind = Control::Kind::option,
                            .name = name_of(strings, each),
                            .selected = each == level,
                            .press = [&level, each](Effects&) { level = each; }});
    }
}

void draw_level_options(Frame& frame, const Strings& strings, const Box& area, ai::Level level) {
    for (const ai::Level each : ai::kLevelWords.values()) {
        Box place = place_of(each, area).inset(0.08F);
        frame.add(Text{
            name_of(strings, each), place.cut_bottom(0.8F), {Face::print, 0.6F}, Align::centre});
        const float side = std::min(place.w, place.h);
        frame.add(Sprite{portrait_of(each), Box::around(place.centre(), side, side)});
    }
    frame.add(Text{description_of(strings, level), area.bottom_part(kLevelDescription), kSmall,
                   Align::centre, Colour::pencil});
}

}  // namespace seabattle::ui
