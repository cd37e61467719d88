#include "ui/fair_play/finding.hpp"

#include <utility>

namespace seabattle::ui {

lay::Node finding_note(const Strings& strings, const std::optional<FairnessFinding>& finding,
                       std::string expected) {
    const lay::Node mark = finding && finding->fair ? lay::picture("tick", 1, Colour::green)
                                                    : lay::picture("forbidden", 1, Colour::red);
    const lay::Node words = lay::stack(
        {lay::text(std::move(expected)).hidden(),
         lay::text(finding ? finding->words : strings.tr("Checking…"), kBody, Align::top)});
    return lay::column(
        {lay::row(
             {mark.size(1.4F, 1.4F).at(lay::Anchor::start, lay::Anchor::start).hidden(!finding),
              words.widen()}),
         lay::text(
             strings.tr("You need not take the game’s word for it: “seabattle-cli verify” checks "
                        "the game’s file in the same way."),
             kSmall, Align::centre, Colour::pencil)});
}

}  // namespace seabattle::ui
