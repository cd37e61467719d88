#include "ui/kit/input/bindings.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace seabattle::ui {
namespace {

template <typename Trigger>
struct Binding {
    Trigger trigger;
    Command command;
};

constexpr auto kKeyboard = std::to_array<Binding<Key>>({
    {Key::enter, Command::confirm},
    {Key::space, Command::select},
    {Key::escape, Command::back},
    {Key::tab, Command::next},
    {Key::back_tab, Command::previous},
    {Key::left, Command::left},
    {Key::right, Command::right},
    {Key::up, Command::up},
    {Key::down, Command::down},
    {Key::home, Command::first},
    {Key::end, Command::last},
    {Key::erase, Command::erase},
    {Key::erase_forward, Command::erase_forward},
    {Key::erase_forward, Command::erase},
    {Key::paste, Command::paste},
    {letter_key('r'), Command::rotate},
    {letter_key('x'), Command::draw},
    {letter_key('m'), Command::pencil},
    {letter_key('h'), Command::hint},
    {letter_key('c'), Command::chances},
    {letter_key('u'), Command::undo},
    {letter_key('f'), Command::fire},
    {letter_key('f'), Command::figures},
    {letter_key('s'), Command::step},
    {letter_key('s'), Command::ships},
    {letter_key('1'), Command::first_choice},
    {letter_key('2'), Command::second_choice},
    {letter_key('3'), Command::third_choice},
    {letter_key('4'), Command::fourth_choice},
    {letter_key('5'), Command::fifth_choice},
    {letter_key('t'), Command::type_cell},
    {letter_key('w'), Command::read_row},
    {letter_key('v'), Command::read_ships},
});

constexpr auto kGamepad = std::to_array<Binding<PadButton>>({
    {PadButton::a, Command::pick_letters},
    {PadButton::a, Command::select},
    {PadButton::a, Command::confirm},
    {PadButton::b, Command::back},
    {PadButton::x, Command::rotate},
    {PadButton::x, Command::pencil},
    {PadButton::x, Command::figures},
    {PadButton::x, Command::first_choice},
    {PadButton::y, Command::erase},
    {PadButton::y, Command::hint},
    {PadButton::y, Command::ships},
    {PadButton::y, Command::step},
    {PadButton::y, Command::second_choice},
    {PadButton::view, Command::chances},
    {PadButton::start, Command::pause},
    {PadButton::start, Command::confirm},
    {PadButton::left_shoulder, Command::previous},
    {PadButton::right_shoulder, Command::next},
    {PadButton::left_trigger, Command::undo},
    {PadButton::right_trigger, Command::fire},
    {PadButton::right_trigger, Command::draw},
    {PadButton::right_trigger, Command::third_choice},
    {PadButton::left, Command::left},
    {PadButton::right, Command::right},
    {PadButton::up, Command::up},
    {PadButton::down, Command::down},
});

enum class MouseGesture : std::uint8_t { right_click, wheel_up, wheel_down };

constexpr auto kMouse = std::to_array<Binding<MouseGesture>>({
    {MouseGesture::right_click, Command::rotate},
    {MouseGesture::right_click, Command::pencil},
    {MouseGesture::wheel_up, Command::more},
    {MouseGesture::wheel_up, Command::rotate},
    {MouseGesture::wheel_down, Command::less},
    {MouseGesture::wheel_down, Command::rotate},
});

template <typename Bindings, typename Trigger>
std::vector<Command> bound_to(const Bindings& bindings, Trigger trigger) {
    std::vector<Command> commands;
    for (const auto& binding : bindings) {
        if (binding.trigger == trigger) {
            commands.push_back(binding.command);
        }
    }
    return commands;
}

std::string name_of(const Strings& strings, Key key) {
    switch (key) {
        case Key::enter: return "Enter";
        case Key::escape: return "Esc";
        case Key::space: return strings.tr("Space");
        case Key::tab: return "Tab";
        case Key::back_tab: return "Shift+Tab";
        case Key::left:
        case Key::right:
        case Key::up:
        case Key::down: return strings.tr("arrows");
        case Key::home: return "Home";
        case Key::end: return "End";
        case Key::erase: return "Backspace";
        case Key::erase_forward: return "Delete";
        case Key::paste: return "Ctrl+V";
        default: break;
    }
    const auto letter = static_cast<char>(key);
    return {letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter};
}

std::string name_of(const Strings& strings, PadButton button) {
    constexpr auto kNames =
        std::to_array<const char*>({"A", "B", "X", "Y", "View", "Start", "LB", "RB", "LT", "RT"});
    return button < PadButton::left ? kNames.at(static_cast<std::size_t>(button))
                                    : strings.tr("D-pad");
}

std::optional<std::string> pad_or_touch_name(const Strings& strings, Command command,
                                             Device device) {
    const auto* const bound = std::ranges::find(kGamepad, command, &Binding<PadButton>::command);
    if (device == Device::gamepad && bound != kGamepad.end()) {
        return name_of(strings, bound->trigger);
    }
    // The scenes with a board read these gestures from the pointer.
    if (device == Device::touch && (command == Command::pencil || command == Command::rotate)) {
        return command == Command::pencil ? strings.tr("long press") : strings.tr("tap");
    }
    return std::nullopt;
}

}  // namespace

std::vector<Command> commands_of(const Input& input) {
    if (const auto* const key = std::get_if<KeyPressed>(&input)) {
        return bound_to(kKeyboard, key->key);
    }
    if (const auto* const pad = std::get_if<PadPressed>(&input)) {
        return bound_to(kGamepad, pad->button);
    }
    if (const auto* const wheel = std::get_if<WheelTurned>(&input)) {
        return bound_to(kMouse,
                        wheel->notches > 0 ? MouseGesture::wheel_up : MouseGesture::wheel_down);
    }
    const auto* const pressed = std::get_if<PointerPressed>(&input);
    return pressed != nullptr && pressed->button == MouseButton::right
               ? bound_to(kMouse, MouseGesture::right_click)
               : std::vector<Command>{};
}

std::string binding_name(const Strings& strings, Command command, Device device) {
    if (const std::optional<std::string> name = pad_or_touch_name(strings, command, device)) {
        return *name;
    }
    const auto* const gesture = std::ranges::find(kMouse, command, &Binding<MouseGesture>::command);
    const auto* const key = std::ranges::find(kKeyboard, command, &Binding<Key>::command);
    if (gesture != kMouse.end() && (device == Device::mouse || key == kKeyboard.end())) {
        return gesture->trigger == MouseGesture::right_click ? strings.tr("right click")
                                                             : strings.tr("wheel");
    }
    return key == kKeyboard.end() ? "" : name_of(strings, key->trigger);
}

std::string with_shortcut(const Strings& strings, const std::string& words, Command command,
                          Device device) {
    const std::string name = device == Device::keyboard || device == Device::mouse
                                 ? binding_name(strings, command, device)
                                 : pad_or_touch_name(strings, command, device).value_or("");
    return name.empty() ? words : fmt::format("{} ({})", words, name);
}

}  // namespace seabattle::ui
