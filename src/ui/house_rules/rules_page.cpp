#include "ui/house_rules/rules_page.hpp"

#include "ui/kit/layout/sheets.hpp"

namespace seabattle::ui {

lay::Node rules_page(const Page& page, const RulesPage& parts) {
    const lay::Node title = lay::title(page, parts.title);
    if (page.tall) {
        const lay::Node body = lay::column({parts.choices.grow(0), parts.preview}).gap(0.3F);
        return lay::titled_page(page, title, body, lay::footer(page, parts.left, parts.right));
    }
    const lay::Node choices =
        lay::column({title, lay::stack({parts.choices}).grow(), parts.left}).gap(0.3F);
    const lay::Node preview = lay::column(
        {lay::stack({parts.preview}).grow(), lay::stack({parts.right}).height(1.7F, lay::kAny)});
    const float share = page.low() ? 11.5F : 10;
    return lay::bare_page(page, lay::row({choices.share(14.5F), preview.share(share)}).gap(0.6F));
}

}  // namespace seabattle::ui
