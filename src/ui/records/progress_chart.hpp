#pragma once

#include <span>

#include "career/summary.hpp"
#include "ui/kit/layout/node.hpp"

namespace seabattle::ui {

/// The shots thrown away in each of these games, as far as that is known. They must outlive it.
lay::Node progress_chart(const Strings& strings, std::span<const career::Summary> games);

}  // namespace seabattle::ui
