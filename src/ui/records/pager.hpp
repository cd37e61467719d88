#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "ui/widgets/control.hpp"

namespace seabattle::ui {

/// Shows a long list a page at a time.
class Pager {
public:
    /// Its buttons go in `box`, and only when there is more than one page.
    Pager(std::size_t rows, const Box& box) : rows_(rows), box_(box) {}

    void set_count(std::size_t items);
    void turn_to_item(std::size_t item) { page_ = item / rows_; }

    /// The list must have as many items as were last counted.
    template <typename Item>
    [[nodiscard]] std::span<const Item> page_of(const std::vector<Item>& items) const {
        const std::size_t first = page_ * rows_;
        return std::span{items}.subspan(first, std::min(rows_, items.size() - first));
    }

    void add_controls(Controls& controls);
    /// The wheel turns the pages.
    bool obey(Command command);
    void draw(Frame& frame) const;

private:
    void turn_by(std::ptrdiff_t pages);

    std::size_t rows_;
    Box box_;
    std::size_t pages_ = 1;
    std::size_t page_ = 0;
};

}  // namespace seabattle::ui
