#include "ui/analysis/wording.hpp"

#include <cmath>
#include <cstdlib>

#include "ui/arms/weapon_words.hpp"

namespace seabattle::ui {
namespace {

std::string filled_in(const Strings& strings, const review::Message& message,
                      const std::string& subject) {
    return message.count ? strings.tr_n(message.pattern, message.plural, *message.count, subject)
                         : strings.tr(message.pattern, subject);
}

}  // namespace

std::string name_of(const Strings& strings, review::Grade grade) {
    switch (grade) {
        case review::Grade::best: return strings.tr("Best shot");
        case review::Grade::good: return strings.tr("Good shot");
        case review::Grade::inaccurate: return strings.tr("Inaccurate");
        case review::Grade::ungraded: return strings.tr("Not graded");
        case review::Grade::blunder: break;
    }
    return strings.tr("Blunder");
}

std::string in_tenths(const Strings& strings, double number) {
    const long tenths = std::lround(10 * number);
    const std::string mark = strings.tr_as("decimal mark", ".");
    return fmt::format("{}{}{}{}", tenths < 0 ? "-" : "", std::abs(tenths) / 10, mark,
                       std::abs(tenths) % 10);
}

std::string sentence_of(const Strings& strings, const Coordinates& coordinates,
                        const review::Message& message) {
    return filled_in(strings, message,
                     message.argument([&](Cell cell) { return coordinates.name(cell); }));
}

std::string sentence_of(const Strings& strings, const review::Message& message) {
    return filled_in(strings, message, "");
}

std::string cost_of(const Strings& strings, const review::Judgement& judgement) {
    if (judgement.waste >= 1.5) {
        return strings.tr_n("about {} shot thrown away", "about {} shots thrown away",
                            static_cast<int>(std::lround(judgement.waste)));
    }
    if (judgement.waste >= 0.95) {
        return strings.tr("a whole shot thrown away");
    }
    return judgement.waste < 0.1
               ? strings.tr("little lost this time")
               : strings.tr("{} of a shot thrown away", in_tenths(strings, judgement.waste));
}

std::string name_of(const Strings& strings, const Coordinates& coordinates,
                    const review::GradedShot& graded) {
    return graded.findings ? name_of(strings, graded.findings->strike.weapon) + ' ' +
                                 coordinates.name(graded.shot.cell)
                           : coordinates.name(graded.shot.cell);
}

std::string better_than(const Strings& strings, const Coordinates& coordinates,
                        const review::GradedShot& graded) {
    const std::optional<Strike>& strike = graded.judgement.reason.strike;
    return (strike && !graded.findings ? name_of(strings, strike->weapon) + ' ' : "") +
           coordinates.name(graded.judgement.better.value());
}

std::string verdict_on(const Strings& strings, const Coordinates& coordinates,
                       const review::Judgement& judgement) {
    return name_of(strings, judgement.grade) +
           (judgement.is_mistake() ? ": " + cost_of(strings, judgement) : "") + ". " +
           sentence_of(strings, coordinates, message_of(judgement.reason));
}

std::string sentence_of(const Strings& strings, const review::Verdict& verdict) {
    if (verdict.roomy) {
        return strings.tr("Well hidden: the boats have plenty of room");
    }
    switch (verdict.cover) {
        case review::Cover::worse: return strings.tr("Easier to find than a random fleet");
        case review::Cover::better: return strings.tr("Harder to find than a random fleet");
        case review::Cover::alike: break;
    }
    return strings.tr("No clear difference from a random fleet");
}

}  // namespace seabattle::ui
