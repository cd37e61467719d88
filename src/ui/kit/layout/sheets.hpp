#pragma once

#include <string>

#include "ui/kit/layout/node.hpp"

// The two things that a scene is: a page, or a card over one.

namespace seabattle::ui::lay {

/// The content, stretched over the page inside its margins.
Node bare_page(const Page& page, const Node& content);
/// The body is stretched over what the other two leave.
Node titled_page(const Page& page, const Node& header, const Node& body, const Node& footer);
/// Underlined, for a page's header.
Node title(const Page& page, std::string words);
/// `forward` is the button that leads on. On a tall page `middle` goes above the two if it must.
Node footer(const Page& page, const Node& back, const Node& forward = {}, const Node& middle = {});

inline constexpr float kCardWidth = 15;

/// Taped over a shaded page, as high as its body asks and no larger than fits.
Node card(const Page& page, std::string heading, const Node& body, Nodes buttons,
          float width = kCardWidth);

}  // namespace seabattle::ui::lay
