#include "ui/router/narrator.hpp"

#include <algorithm>
#include <utility>

namespace seabattle::ui {
namespace {

/// How to work a board without seeing it. Empty if the scene has none to work.
std::string board_keys(const Controls& controls, const Strings& strings) {
    const auto key = [&](Command command) {
        return binding_name(strings, command, Device::keyboard);
    };
    const bool worked = std::ranges::any_of(controls, [](const Control& control) {
        return control.cells && !control.cells->action.empty();
    });
    return worked ? strings.tr(
                        "The {} move over the board, and {} acts on a cell. {} lets you type a "
                        "cell, {} reads out the row, and {} the ships left.",
                        key(Command::left), key(Command::select), key(Command::type_cell),
                        key(Command::read_row), key(Command::read_ships))
                  : "";
}

}  // namespace

Narration narration_of(const Scene& scene, const Panel& panel, const Page& page) {
    Frame picture{.page = page};
    scene.draw(picture, {});
    return narration_of(std::string{scene.name()}, picture, panel.controls(), panel.focus());
}

void Narrator::tell(Scene& scene, const Panel& panel, const Ambient& ambient, Cause cause,
                    Effects& effects) {
    const Arrival arrival = std::exchange(arrival_, Arrival::none);
    const bool came_to_rest = std::exchange(was_moving_, scene.moving()) && !scene.moving();
    Effects own;
    const bool speaks = scene.narrate(own);
    std::vector<std::string> said;
    const auto say = [&](const std::string& sentence) {
        if (!sentence.empty() && std::ranges::count(said, sentence) == 0) {
            effects.announce(said.emplace_back(sentence));
        }
    };

    std::vector<std::string> texts;
    if (arrival == Arrival::fresh ||
        (!speaks && (arrival == Arrival::back || came_to_rest || cause != Cause::time))) {
        const Narration now = narration_of(scene, panel, ambient.page);
        texts = new_texts(now);
        if (arrival != Arrival::none) {
            // A card is short, and asks something. A page is read at the player's own pace.
            say(now.title);
            texts = arrival == Arrival::fresh && scene.is_card() ? now.texts : decltype(texts){};
            texts.push_back(board_keys(panel.controls(), ambient.strings()));
        }
    }
    if (arrival != Arrival::none) {
        focus_ = {};
    }
    const std::string focus = focus_news(panel.focus(), ambient.strings());
    say(cause == Cause::command ? focus : "");
    std::ranges::for_each(texts, say);
    std::ranges::for_each(own.take_requests().announcements, say);
}

std::string Narrator::focus_news(const Control* control, const Strings& strings) {
    if (control == nullptr) {
        focus_ = {};
        return {};
    }
    const std::optional<BoardCells>& cells = control->cells;
    const std::optional<Cell> cursor = cells ? cells->cursor : std::nullopt;
    const Focus before =
        std::exchange(focus_, {control->id, cells ? "" : describe(strings, *control), cursor});
    if (before == focus_) {
        return {};
    }
    return cells && cursor && before.id == control->id ? cells->describe(*cursor)
                                                       : describe(strings, *control);
}

std::vector<std::string> Narrator::new_texts(const Narration& now) {
    std::vector<std::string> texts = now.texts;
    texts.insert(texts.begin(), now.title);
    const std::vector<std::string> before = std::exchange(texts_, texts);
    std::erase_if(texts,
                  [&](const std::string& text) { return std::ranges::count(before, text) > 0; });
    return texts;
}

}  // namespace seabattle::ui
