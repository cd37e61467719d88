#include "ui/widgets/text_field.hpp"

#include "rules/text.hpp"
#include "rules/utf8.hpp"
#include "ui/effects.hpp"

namespace seabattle::ui {
namespace {

std::string take_last_character(std::string& text) {
    std::string last{text.empty() ? "" : characters(text).back().bytes};
    text.resize(text.size() - last.size());
    return last;
}

std::string take_first_character(std::string& text) {
    std::string first{first_character(text).bytes};
    text.erase(0, first.size());
    return first;
}

}  // namespace

bool TextField::handle(const Input& input, Effects& effects) {
    const std::string before = text();
    if (const auto* const entered = std::get_if<TextEntered>(&input)) {
        if (!insert(entered->text)) {
            effects.play(Sound::refuse);
        }
    } else if (const auto* const pressed = std::get_if<KeyPressed>(&input)) {
        press(pressed->key, effects);
    }
    return text() != before;
}

void TextField::set(std::string_view text) {
    before_caret_.clear();
    after_caret_.clear();
    insert(text);
}

bool TextField::insert(std::string_view typed) {
    // The clipboard may hold a whole book.
    constexpr std::size_t kMaxPastedBytes = 4096;
    std::size_t length = characters(text()).size();
    for (const Character& letter : characters(typed.substr(0, kMaxPastedBytes))) {
        const bool blank = kBlanks.find(letter.bytes) != std::string_view::npos;
        if (blank ? before_caret_.empty() || before_caret_.back() == ' ' : !letter.printable()) {
            continue;
        }
        if (length++ == max_characters_) {
            return false;
        }
        before_caret_ += blank ? " " : letter.bytes;
    }
    return true;
}

void TextField::press(Key key, Effects& effects) {
    switch (key) {
        case Key::erase: take_last_character(before_caret_); break;
        case Key::paste: effects.paste(); break;
        case Key::left: after_caret_.insert(0, take_last_character(before_caret_)); break;
        case Key::right: before_caret_ += take_first_character(after_caret_); break;
        case Key::home: after_caret_.insert(0, std::exchange(before_caret_, {})); break;
        case Key::end: before_caret_ += std::exchange(after_caret_, {}); break;
        default: break;
    }
}

void TextField::draw(Frame& frame, const Box& box, const std::string& hint) const {
    frame.add(Fill{box, Colour::wash, 0.3F});
    frame.add(Stroke{{box.x, box.bottom()}, {box.right(), box.bottom()}});
    const Box line = box.inset(0.25F, 0.04F);
    frame.add(Text{before_caret_ + '|' + after_caret_, line, kLabel});
    if (text().empty()) {
        frame.add(Text{hint, line.right_part(line.w - 0.3F), kLabel, Align::left, Colour::pencil});
    }
}

}  // namespace seabattle::ui
