#include "ui/scene/level_picker.hpp"

#include <algorithm>

#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

constexpr float kLevelNameHeight = 1;

Box place_of(ai::Level level, const Box& row) {
    return row.top_part(row.h - kLevelNameHeight)
        .column(static_cast<int>(level), ai::kLevelWords.words.size(), 0.15F);
}

}  // namespace

void add_level_options(Controls& controls, std::string_view id_prefix, const Box& row,
                       ai::Level& level) {
    for (const ai::Level each : ai::kLevelWords.values()) {
        controls.push_back({.id = fmt::format("{}{}", id_prefix, ai::kLevelWords.name(each)),
                            .box = place_of(each, row),
                            .kind = Control::Kind::option,
                            .selected = each == level,
                            .press = [&level, each](Effects&) { level = each; }});
    }
}

void draw_level_options(Frame& frame, const Strings& strings, const Box& row, ai::Level level) {
    for (const ai::Level each : ai::kLevelWords.values()) {
        const Box place = place_of(each, row);
        const float side = std::min(place.w, place.h) - 0.1F;
        frame.add(Sprite{portrait_of(each), Box::around(place.centre(), side, side)});
    }
    frame.add(Text{name_of(strings, level),
                   {row.x, row.bottom() - kLevelNameHeight + 0.1F, row.w, kLevelNameHeight},
                   kBody,
                   Align::centre});
    frame.add(Text{description_of(strings, level),
                   {row.x, row.bottom() + 0.1F, row.w, 1.6F},
                   kSmall,
                   Align::centre,
                   Colour::pencil});
}

}  // namespace seabattle::ui
