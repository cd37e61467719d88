#include "ui/house_rules/rules_page.hpp"

#include "ui/kit/layout/sheets.hpp"

namespace seabattle::ui {

lay::Node rules_page(const Page& page, const RulesPage& parts) {
    const lay::Node title = lay::title(page, parts.title);
    if (page.tall) {
        return lay::titled_page(page, title, lay::column({parts.choices, parts.preview}).gap(0.5F),
                                lay::footer(page, parts.left, parts.right));
    }
    const lay::Node choices =
        lay::column({title, lay::stack({parts.choices}).grow(), parts.left}).gap(0.3F);
    const lay::Node preview =
        lay::column({parts.preview.width(0, 10),
                     lay::stack({parts.right}).height(1.7F, lay::kAny).pad(1, 0, 0, 0)});
    return lay::bare_page(page, lay::row({choices.share(14.5F), preview.share(10)}).gap(0.5F));
}

}  // namespace seabattle::ui
