#include "ui/fair_play/tool_card.hpp"

#include <utility>

#include "ui/scene/buttons.hpp"

namespace seabattle::ui {

lay::Node tool_card(const Ambient& ambient, std::string heading, const lay::Node& body,
                    lay::Nodes tools, bool tool_leads) {
    tools = lay::sharing(std::move(tools));
    Control closing = main_back_button(ambient.strings());
    closing.kind = tool_leads ? Control::Kind::button : closing.kind;
    const lay::Node done = lay::Node{closing}.share();
    // A phone has no room for three buttons in a row.
    if (ambient.page.tall && tools.size() > 1) {
        return lay::card(ambient.page, std::move(heading), lay::column({body, lay::row(tools)}),
                         {done});
    }
    tools.push_back(done);
    return lay::card(ambient.page, std::move(heading), body, std::move(tools), 22);
}

}  // namespace seabattle::ui
