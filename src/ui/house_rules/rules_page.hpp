#pragma once

#include <string>

#include "ui/kit/layout/node.hpp"

namespace seabattle::ui {

/// What a page for choosing rules is made of.
struct RulesPage {
    std::string title;
    lay::Node choices;
    lay::Node preview;
    /// The two ends of the footer.
    lay::Node left;
    lay::Node right;
};

/// On a wide page the choices and the preview each have the whole height.
lay::Node rules_page(const Page& page, const RulesPage& parts);

}  // namespace seabattle::ui
