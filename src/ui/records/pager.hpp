#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "ui/kit/widgets/control.hpp"

namespace seabattle::ui {

/// Where a list lies, and how much of it fits on a page.
struct ListLayout {
    Box first_row;
    Box buttons;
    std::size_t items = 0;
    std::size_t rows = 1;

    /// If the items do not all fit, the buttons take a row at the foot of `area`.
    static ListLayout within(Box area, float row_height, std::size_t items);

    [[nodiscard]] std::size_t pages() const { return items == 0 ? 1 : (items + rows - 1) / rows; }
    /// Of the rows of a full page and the buttons.
    [[nodiscard]] float height() const;
};

/// Shows a long list a page at a time. It remembers an item and not a page, since the number of
/// rows changes with the window.
class Pager {
public:
    void turn_to_item(std::size_t item) { item_ = item; }

    template <typename Item>
    [[nodiscard]] std::span<const Item> page_of(const std::vector<Item>& items,
                                                const ListLayout& list) const {
        const std::size_t first = page(list) * list.rows;
        return std::span{items}.subspan(first, std::min(list.rows, items.size() - first));
    }

    void add_controls(Controls& controls, const Strings& strings, const ListLayout& list);
    /// The wheel turns the pages.
    bool obey(Command command, const ListLayout& list);
    void draw(Frame& frame, const ListLayout& list) const;

private:
    [[nodiscard]] std::size_t page(const ListLayout& list) const {
        return std::min(item_ / list.rows, list.pages() - 1);
    }
    void turn_by(std::ptrdiff_t pages, const ListLayout& list);

    std::size_t item_ = 0;
};

}  // namespace seabattle::ui
