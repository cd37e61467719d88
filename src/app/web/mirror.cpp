#include "app/web/mirror.hpp"

#include <fmt/format.h>

#include <span>

namespace seabattle::app {
namespace {

using emscripten::val;

template <typename Values>
val array_of(const Values& values) {
    val array = val::array();
    for (const auto& value : values) {
        array.call<void>("push", value);
    }
    return array;
}

std::string kind_name(ui::Control::Kind kind) {
    using Kind = ui::Control::Kind;
    switch (kind) {
        case Kind::option: return "option";
        case Kind::slider: return "slider";
        case Kind::board: return "board";
        case Kind::field: return "field";
        case Kind::button:
        case Kind::primary:
        case Kind::choice: break;
    }
    return "button";
}

void add_board(val& control, const ui::Narration::Board& board) {
    const auto width = static_cast<std::size_t>(board.size.width);
    val rows = val::array();
    for (std::span rest{board.cells}; !rest.empty(); rest = rest.subspan(width)) {
        rows.call<void>("push", array_of(rest.first(width)));
    }
    control.set("rows", rows);
    if (board.cursor) {
        control.set("cursor", array_of(std::array{board.cursor->col, board.cursor->row}));
    }
}

val control_of(const ui::Narration::Element& element, const sdl::Viewport& viewport) {
    val control = val::object();
    control.set("id", element.id);
    control.set("kind", kind_name(element.kind));
    control.set("name", element.words);
    control.set("value", element.value);
    control.set("detail", element.board ? element.board->action : element.detail);
    control.set("share", element.share);
    control.set("selected", element.selected);
    control.set("enabled", element.enabled);
    control.set("focused", element.focused);
    const SDL_Rect box = viewport.edges(element.box);
    control.set("box", array_of(std::array{box.x, box.y, box.w, box.h}));
    if (element.board) {
        add_board(control, *element.board);
    }
    return control;
}

val colours_of(const ui::Settings& settings) {
    val colours = val::object();
    for (const auto& [use, colour] : {std::pair{"ink", ui::Colour::ink},
                                      {"paper", ui::Colour::paper},
                                      {"card", ui::Colour::card}}) {
        const ui::Rgb rgb =
            ui::rgb_of(colour, {settings.theme == ui::Theme::night, settings.high_contrast});
        colours.set(use, fmt::format("#{:06x}", static_cast<std::uint32_t>(rgb)));
    }
    return colours;
}

}  // namespace

val mirror_of(const ui::Stage& stage, const ui::Session& session, const sdl::Viewport& viewport) {
    const ui::Narration narration = stage.narration();
    const ui::Control* const focus = stage.panel().focus();
    val controls = val::array();
    for (const ui::Narration::Element& element : narration.controls) {
        controls.call<void>("push", control_of(element, viewport));
    }
    val scene = val::object();
    scene.set("name", narration.scene);
    scene.set("title", narration.title);
    scene.set("texts", array_of(narration.texts));
    scene.set("controls", controls);
    scene.set("focusNews", focus != nullptr ? describe(session.strings(), *focus) : "");
    scene.set("language", session.strings().language().code);
    scene.set("depth", stage.depth());
    scene.set("fragment", stage.fragment());
    scene.set("unit", viewport.unit());
    scene.set("colours", colours_of(session.settings));
    scene.set("plainFont", session.settings.plain_font);
    return scene;
}

}  // namespace seabattle::app
