#include "ui/scene/level_picker.hpp"

#include <fmt/core.h>

#include "ui/text/names.hpp"

namespace seabattle::ui {

lay::Node level_picker(const Strings& strings, std::string_view id_prefix, ai::Level& level) {
    lay::Nodes options;
    // All of them, so that nothing moves when another is chosen.
    lay::Nodes descriptions;
    for (const ai::Level each : ai::kLevelWords.values()) {
        const std::string name = name_of(strings, each);
        options.push_back(
            lay::column({lay::picture(portrait_of(each)).height(1.6F, 3).grow(),
                         lay::text(name, {Face::print, 0.6F}, Align::centre).unbroken()})
                .gap(0)
                .pad(0, 0.08F)
                .width(2.9F, lay::kAny)
                .acting({.id = fmt::format("{}{}", id_prefix, ai::kLevelWords.name(each)),
                         .kind = Control::Kind::option,
                         .name = name,
                         .selected = each == level,
                         .press = [&level, each](Effects&) { level = each; }}));
        descriptions.push_back(
            lay::text(description_of(strings, each), kSmall, Align::centre, Colour::pencil)
                .hidden(each != level));
    }
    return lay::column({lay::tiles(options).gap(0.1F), lay::stack(descriptions).tight()}).gap(0.1F);
}

}  // namespace seabattle::ui
