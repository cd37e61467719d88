#include "ui/records/pager.hpp"

#include <fmt/format.h>

namespace seabattle::ui {

void Pager::set_count(std::size_t items) {
    pages_ = std::max<std::size_t>((items + rows_ - 1) / rows_, 1);
    turn_by(0);
}

void Pager::turn_by(std::ptrdiff_t pages) {
    page_ = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(
        static_cast<std::ptrdiff_t>(page_) + pages, 0, static_cast<std::ptrdiff_t>(pages_) - 1));
}

void Pager::add_controls(Controls& controls) {
    if (pages_ == 1) {
        return;
    }
    const auto add = [&](const char* id, const char* icon, const Box& box, std::ptrdiff_t pages,
                         std::optional<Command> shortcut) {
        controls.push_back({.id = id,
                            .box = box,
                            .icon = icon,
                            .enabled = pages < 0 ? page_ > 0 : page_ + 1 < pages_,
                            .shortcut = shortcut,
                            .press = [this, pages](Effects&) { turn_by(pages); }});
    };
    const auto all = static_cast<std::ptrdiff_t>(pages_);
    const float pitch = 1.25F * box_.h;
    add("first-page", "icon-first", box_.left_part(box_.h), -all, Command::first);
    add("previous-page", "icon-left", box_.left_part(box_.h).moved(pitch, 0), -1, {});
    add("next-page", "icon-right", box_.right_part(box_.h).moved(-pitch, 0), 1, {});
    add("last-page", "icon-last", box_.right_part(box_.h), all, Command::last);
}

bool Pager::obey(Command command) {
    const bool turns = command == Command::more || command == Command::less;
    if (turns) {
        turn_by(command == Command::more ? -1 : 1);
    }
    return turns;
}

void Pager::draw(Frame& frame) const {
    if (pages_ > 1) {
        frame.add(Text{fmt::format("{} / {}", page_ + 1, pages_), box_.inset(2.3F * box_.h, 0),
                       kBody, Align::centre});
    }
}

}  // namespace seabattle::ui
