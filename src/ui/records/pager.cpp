#include "ui/records/pager.hpp"

#include <fmt/format.h>

#include <utility>

namespace seabattle::ui {
namespace {

constexpr float kAbovePageButtons = 0.15F;

}  // namespace

ListLayout ListLayout::within(Box area, float row_height, std::size_t items) {
    const auto rows_in = [&](float height) {
        return static_cast<std::size_t>(std::max(1.0F, height / row_height + 0.01F));
    };
    ListLayout list{area.top_part(row_height), {}, items, rows_in(area.h)};
    if (items > list.rows) {
        const float side = std::min(row_height, 1.65F);
        list.rows = rows_in(area.h - side - kAbovePageButtons);
        area.cut_top(row_height * static_cast<float>(list.rows), kAbovePageButtons);
        list.buttons = Box::around(area.top_part(side).centre(), 7.2F * side, side);
    }
    return list;
}

float ListLayout::height() const {
    return pages() > 1 ? buttons.bottom() - first_row.y : first_row.h * static_cast<float>(items);
}

void Pager::turn_by(std::ptrdiff_t pages, const ListLayout& list) {
    const auto wanted =
        std::max<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(page(list)) + pages, 0);
    item_ = std::min(static_cast<std::size_t>(wanted), list.pages() - 1) * list.rows;
}

void Pager::add_controls(Controls& controls, const Strings& strings, const ListLayout& list) {
    if (list.pages() == 1) {
        return;
    }
    const auto add = [&](const char* id, const char* icon, std::string name, const Box& box,
                         std::ptrdiff_t pages, std::optional<Command> shortcut) {
        controls.push_back({.id = id,
                            .box = box,
                            .icon = icon,
                            .name = std::move(name),
                            .enabled = pages < 0 ? page(list) > 0 : page(list) + 1 < list.pages(),
                            .shortcut = shortcut,
                            .press = [this, pages, list](Effects&) { turn_by(pages, list); }});
    };
    const auto all = static_cast<std::ptrdiff_t>(list.pages());
    Box row = list.buttons;
    const Box first = row.cut_left(row.h, 0.2F * row.h);
    const Box last = row.cut_right(row.h, 0.2F * row.h);
    add("first-page", "icon-first", strings.tr("First page"), first, -all, Command::first);
    add("previous-page", "icon-left", strings.tr("Previous page"), row.left_part(row.h), -1, {});
    add("next-page", "icon-right", strings.tr("Next page"), row.right_part(row.h), 1, {});
    add("last-page", "icon-last", strings.tr("Last page"), last, all, Command::last);
}

bool Pager::obey(Command command, const ListLayout& list) {
    const bool turns = command == Command::more || command == Command::less;
    if (turns) {
        turn_by(command == Command::more ? -1 : 1, list);
    }
    return turns;
}

void Pager::draw(Frame& frame, const ListLayout& list) const {
    if (list.pages() > 1) {
        frame.add(Text{fmt::format("{} / {}", page(list) + 1, list.pages()),
                       list.buttons.inset(2.25F * list.buttons.h, 0), kBody, Align::centre});
    }
}

}  // namespace seabattle::ui
