#include "ui/scene/level_picker.hpp"

#include <fmt/core.h>

#include "base/name.hpp"
#include "base/utf8.hpp"
#include "ui/text/glyphs.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {

lay::Node level_picker(Ambient& ambient, ai::Level& level) {
    const Strings& strings = ambient.strings();
    std::optional<ChosenProgram>& program = ambient.program;
    lay::Nodes options;
    // All of them, so that nothing moves when another is chosen.
    lay::Nodes descriptions;
    const auto offer = [&](std::optional<ai::Level> each, const std::string& name,
                           std::string description) {
        const bool selected = program && program->selected ? !each : each == level;
        const auto choose = [&level, &program, each](Effects&) {
            level = each.value_or(level);
            if (program) {
                program->selected = !each;
            }
        };
        options.push_back(
            lay::column(
                {lay::picture(portrait_of(each)).height(1.6F, 3).grow(),
                 lay::text(
                     each || characters(name).size() <= 12 ? name : shortened_name(name, 10) + "…",
                     {Face::print, program ? 0.5F : 0.6F}, Align::centre)
                     .unbroken()})
                .gap(0)
                .pad(0, 0.08F)
                .width(program ? 2.3F : 2.9F, lay::kAny)
                .acting({.id = each ? std::string{ai::kLevelWords.name(*each)} : "program",
                         .kind = Control::Kind::option,
                         .name = name,
                         .selected = selected,
                         .press = choose}));
        descriptions.push_back(
            lay::text(std::move(description), kSmall, Align::centre, Colour::pencil)
                .hidden(!selected));
    };
    for (const ai::Level each : ai::kLevelWords.values()) {
        offer(each, name_of(strings, each), description_of(strings, each));
    }
    if (program) {
        offer(std::nullopt, program_name(strings, program->name),
              program_name(strings, program->name) + ": " + ending_of(program->command, 36));
    }
    return lay::column({lay::tiles(options).gap(0.1F), lay::stack(descriptions).tight()}).gap(0.1F);
}

}  // namespace seabattle::ui
