#include "ui/analysis/wording.hpp"

#include <cmath>
#include <cstdlib>

namespace seabattle::ui {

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
    return strings.tr(message.pattern,
                      message.argument([&](Cell cell) { return coordinates.name(cell); }));
}

std::string hint_of(const Strings& strings, const Coordinates& coordinates,
                    const review::Grounds& reason) {
    using Kind = review::Grounds::Kind;
    switch (reason.kind) {
        case Kind::certain: return strings.tr("A ship has to be here.");
        case Kind::all_alike: return strings.tr("Any open cell is about as good.");
        case Kind::likeliest: return strings.tr("No cell is clearly likelier to hold a ship.");
        default: return sentence_of(strings, coordinates, message_of(reason));
    }
}

std::string sentence_of(const Strings& strings, review::Cover cover) {
    switch (cover) {
        case review::Cover::worse: return strings.tr("Easier to find than a random fleet");
        case review::Cover::better: return strings.tr("Harder to find than a random fleet");
        case review::Cover::alike: break;
    }
    return strings.tr("No clear difference from a random fleet");
}

}  // namespace seabattle::ui
