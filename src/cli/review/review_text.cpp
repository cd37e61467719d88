#include <fmt/format.h>

#include "cli/review/reviewed_game.hpp"
#include "review/messages.hpp"
#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"
#include "store/phrases.hpp"

namespace seabattle::cli {
namespace {

std::string remark_on(const review::GradedShot& graded) {
    std::string remark = as_clause(review::message_of(graded.judgement.reason));
    const std::optional<Cell> better = graded.judgement.better;
    if (const std::optional<Strike> strike = graded.judgement.reason.strike; better && strike) {
        remark += "; better " + to_string(*strike);
    } else if (better) {
        remark +=
            fmt::format("; better {} ({:.0f}%)", to_string(*better), 100 * graded.heat[*better]);
    }
    return graded.findings ? to_string(*graded.findings) + ": " + remark : remark;
}

std::string shot_line(const review::Review& review, const review::GradedShot& graded) {
    std::string line =
        fmt::format("{} {:4}  {:4} {:13} {:4.0f}% {:9.0f}%  {:10}  {}",
                    kSideWords.name(graded.shooter), graded.number, to_string(graded.shot.cell),
                    graded.findings ? std::string{kWeaponWords.name(graded.findings->strike.weapon)}
                                    : to_string(graded.shot.answer),
                    100 * graded.chance(), 100 * review.home_chances[graded.volley + 1],
                    review::kGradeWords.name(graded.judgement.grade), remark_on(graded));
    if (graded.intent) {
        line += fmt::format(" [{}: {}]", ai::kStateWords.name(graded.intent->state),
                            as_clause(review::message_of(*graded.intent)));
    }
    return line + '\n';
}

std::string summary_lines(const review::Review& review, const review::Shooting& summary) {
    if (!summary.accuracy()) {
        return summary.shots == 0 ? "  fired no shot\n" : "  no shot could be graded\n";
    }
    std::string text = fmt::format("  wasted     {:.1f} shots", summary.waste);
    for (const review::Grade grade : review::kGradeWords.values()) {
        if (grade != review::Grade::ungraded || summary.count(grade) > 0) {
            text += fmt::format(", {} {}", review::kGradeWords.name(grade), summary.count(grade));
        }
    }
    text += fmt::format("\n  luck       {:+.1f}: hit {} of {}, expected {:.1f}\n", summary.luck(),
                        summary.hits, summary.shots, summary.expected_hits);
    for (const std::size_t index : summary.costliest) {
        const review::GradedShot& graded = review.shots[index];
        text += fmt::format("  {:10} shot {}, {}: {}\n",
                            index == summary.costliest.front() ? "costliest" : "", graded.number,
                            to_string(graded.shot.cell), remark_on(graded));
    }
    return text;
}

std::string verdict_lines(const review::Verdict& verdict) {
    const std::optional<Ship>& place = verdict.advice.place;
    return fmt::format(
        "  placement  {}: Admiral needs {:.1f} +/- {:.1f} shots, and {:.1f} +/- {:.1f} for a "
        "random "
        "fleet ({} games each)\n  advice     {}{}\n",
        review::kCoverWords.name(verdict.cover), verdict.this_fleet.mean(),
        verdict.this_fleet.error(), verdict.random_fleet.mean(), verdict.random_fleet.error(),
        verdict.games, as_clause(review::message_of(verdict.advice)),
        place ? " (to " + to_string(*place) + ")" : "");
}

}  // namespace

std::string as_text(const ReviewedGame& reviewed) {
    const review::Review& review = reviewed.review;
    std::string text = fmt::format("rules: {}\n", to_string(reviewed.game.rules()));
    const review::Why& why = reviewed.why;
    text += fmt::format(
        "why: {}\nin shots, for home: shooting {:+.1f}, placement {:+.1f}, memory {:+.1f}, luck "
        "{:+.1f}\n",
        reviewed.why_text, why.shooting, why.placement, why.memory, why.luck);
    if (!review.shots.empty()) {
        text += "\nside shot  cell answer       chance  home wins  grade       why\n";
    }
    for (const review::GradedShot& graded : review.shots) {
        text += shot_line(review, graded);
    }
    for (const Side side : kBothSides) {
        text += fmt::format("\n{} ({}){}{}\n", kSideWords.name(side), reviewed.player(side),
                            reviewed.winner == side ? " won" : "",
                            reviewed.game.log().resigned() == side ? " resigned" : "");
        text += reviewed.game.secret_setup().sides[side].plays_from_memory()
                    ? "  played from memory, which the grades cannot know\n"
                    : "";
        text += summary_lines(review, review.summaries[side]);
        text += reviewed.verdicts[side] ? verdict_lines(*reviewed.verdicts[side]) : "";
    }
    return text;
}

}  // namespace seabattle::cli
