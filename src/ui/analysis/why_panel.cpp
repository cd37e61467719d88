#include "ui/analysis/why_panel.hpp"

#include <fmt/ranges.h>

#include <cmath>

#include "review/account.hpp"
#include "ui/analysis/wording.hpp"

namespace seabattle::ui {
namespace {

std::string waste_figure(const review::Shooting& shooting) {
    if (!shooting.accuracy()) {
        return "–";
    }
    const long shots = std::lround(shooting.waste);
    return shots == 0 && !shooting.costliest.empty() ? "<1" : std::to_string(shots);
}

}  // namespace

std::string account_in_words(const Strings& strings, const Analysis& analysis) {
    std::string words;
    if (const std::optional<review::Review>& review = analysis.review()) {
        for (const review::Message& message :
             account_of(analysis.record(), *review, analysis.why())) {
            words += (words.empty() ? "" : " ") + sentence_of(strings, message);
        }
    }
    return words;
}

std::string waste_line(const Strings& strings, const review::Shooting& shooting) {
    return strings.tr("Shots thrown away: {}", waste_figure(shooting));
}

std::string waste_in_words(const Strings& strings, const Analysis& analysis,
                           const Participants& players) {
    const BySide<review::Shooting>& sides = analysis.review().value().summaries;
    if (review::is_personal(analysis.record())) {
        return sides.home.accuracy() ? waste_line(strings, sides.home) : "";
    }
    std::vector<std::string> figures;
    for (const Side side : kBothSides) {
        if (sides[side].accuracy()) {
            figures.push_back(
                fmt::format("{} ({})", waste_figure(sides[side]), players.name(strings, side)));
        }
    }
    return figures.empty()
               ? ""
               : strings.tr("Shots thrown away: {}", fmt::format("{}", fmt::join(figures, ", ")));
}

lay::Node why_summary(const Strings& strings, const std::shared_ptr<Analysis>& analysis,
                      const Participants& players, bool with_figure) {
    constexpr Lettering kWhySentence{Face::print, 0.6F};
    const std::string account = account_in_words(strings, *analysis);
    lay::Nodes lines{
        lay::text(strings.tr("Working out why…"), kSmall, Align::centre, Colour::pencil)};
    if (!account.empty()) {
        lines = {lay::text(account, kWhySentence, Align::centre),
                 lay::text(with_figure ? waste_in_words(strings, *analysis, players) : "", kSmall,
                           Align::centre, Colour::pencil)};
    }
    // Room for two lines, so that nothing moves when the answer comes.
    return lay::stack(
               {lay::text("1\n2", kWhySentence).hidden(), lay::column(lines).gap(0).centred()})
        .pad(0.2F, 0.05F)
        .tight()
        .share()
        .over([](Frame& frame, const Box& box) {
            frame.add(Fill{box, Colour::card, 0.7F});
            frame.outline(box, Colour::pencil, 0.03F);
        })
        .acting({.id = "why",
                 .kind = Control::Kind::option,
                 .name = strings.tr("What to learn from it"),
                 .enabled = !account.empty(),
                 .press = reporting(Finished{Finished::Show::why, analysis->record(), analysis})});
}

}  // namespace seabattle::ui
