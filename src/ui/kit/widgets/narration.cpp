#include "ui/kit/widgets/narration.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace seabattle::ui {
namespace {

void add_words(std::string& to, const std::string& words, std::string_view separator) {
    to += to.empty() ? "" : separator;
    to += words;
}

Narration::Board board_of(const BoardCells& cells) {
    Narration::Board board{cells.layout.size, {}, cells.cursor, cells.action};
    for (int row = 0; row < board.size.height; ++row) {
        for (int col = 0; col < board.size.width; ++col) {
            board.cells.push_back(cells.describe({col, row}));
        }
    }
    return board;
}

Narration::Element element_of(const Control& control, bool focused) {
    const std::string& called = control.name.empty() ? control.label : control.name;
    const bool bare_slider = control.kind == Control::Kind::slider && control.value.empty();
    return {.id = control.id,
            .kind = control.kind,
            .words = called.empty() ? control.tip : called,
            .value = bare_slider ? fmt::format("{:.0f}%", 100 * control.share) : control.value,
            .detail = called.empty() || called == control.tip ? "" : control.tip,
            .share = control.share,
            .box = control.box,
            .enabled = control.enabled,
            .selected = control.selected,
            .focused = focused,
            .board = control.cells ? std::optional{board_of(*control.cells)} : std::nullopt};
}

/// Gives a text to the control that it is written in. False if there is none.
bool absorb(std::vector<Narration::Element>& elements, const Text& text) {
    const auto around = std::ranges::find_if(elements, [&](const Narration::Element& element) {
        return element.box.contains(text.box.centre());
    });
    if (around == elements.end()) {
        return false;
    }
    const bool told = around->board || around->kind == Control::Kind::field ||
                      (around->words + around->value).find(text.text) != std::string::npos;
    if (!told) {
        add_words(around->detail, text.text, ", ");
    }
    return true;
}

float anchor_of(const Text& text) {
    if (text.align == Align::right) {
        return text.box.right();
    }
    return text.align == Align::centre ? text.box.centre().x : text.box.x;
}

/// Scenes draw in the order that they are read, but a line may be drawn in pieces.
std::vector<std::string> lines_of(std::vector<Text> texts) {
    constexpr float kLevel = 0.15F;
    std::vector<std::string> lines;
    for (auto first = texts.begin(); first != texts.end();) {
        const auto end = std::find_if(first, texts.end(), [&](const Text& text) {
            return std::abs(text.box.centre().y - first->box.centre().y) > kLevel;
        });
        std::ranges::stable_sort(first, end, {}, anchor_of);
        for (lines.emplace_back(); first != end; ++first) {
            add_words(lines.back(), first->text, ", ");
        }
    }
    return lines;
}

}  // namespace

Narration narration_of(std::string scene, const Frame& picture, const Controls& controls,
                       const Control* focus) {
    Narration narration{std::move(scene)};
    for (const Control& control : controls) {
        narration.controls.push_back(element_of(control, &control == focus));
    }
    std::vector<Text> texts;
    for (const Item& item : picture.items) {
        const auto* const text = std::get_if<Text>(&item);
        if (text != nullptr && text->spoken && !text->text.empty() &&
            !absorb(narration.controls, *text)) {
            texts.push_back(*text);
        }
    }
    const auto title =
        std::ranges::max_element(texts, {}, [](const Text& text) { return text.lettering.size; });
    if (title != texts.end()) {
        narration.title = title->text;
        texts.erase(title);
    }
    narration.texts = lines_of(std::move(texts));
    return narration;
}

std::string row_in_words(const BoardCells& cells, int row) {
    std::string words;
    for (int col = 0; col < cells.layout.size.width; ++col) {
        add_words(words, cells.describe({col, row}), "; ");
    }
    return words;
}

}  // namespace seabattle::ui
