#include "ui/scene/level_picker.hpp"

#include <fmt/core.h>

#include "base/name.hpp"
#include "base/utf8.hpp"
#include "ui/text/glyphs.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

/// On the shoulder of the portrait in this box.
void draw_stamp(Frame& frame, const Box& box) {
    const float side = std::min(box.w, box.h);
    const Box stamp =
        Box::around(box.centre() + Point{0.38F * side, 0.26F * side}, 0.5F * side, 0.5F * side);
    frame.add(Fill{stamp.scaled(0.62F), Colour::card});
    frame.add(Sprite{"ring", stamp, Colour::green});
    frame.add(Sprite{"tick", stamp.scaled(0.62F), Colour::green});
}

}  // namespace

lay::Node level_picker(Ambient& ambient, ai::Level& level, const std::set<ai::Level>& beaten) {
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
        const bool stamped = each && beaten.contains(*each);
        options.push_back(
            lay::column(
                {lay::stack({lay::picture(portrait_of(each)).grow(),
                             lay::when(stamped, lay::canvas(draw_stamp).grow())})
                     .height(1.6F, 3)
                     .grow(),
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
                         .value = stamped ? strings.tr("beaten") : "",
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
