#include "ui/text/career_words.hpp"

namespace seabattle::ui {

MedalWords words_of(const Strings& strings, career::Medal medal) {
    using career::Medal;
    switch (medal) {
        case Medal::first_win:
            return {strings.tr("First victory"), strings.tr("Beat the computer.")};
        case Medal::captain:
            return {strings.tr("Captain’s match"), strings.tr("Beat Captain, or a higher level.")};
        case Medal::admiral: return {strings.tr("Admiral’s match"), strings.tr("Beat Admiral.")};
        case Medal::streak:
            return {strings.tr("Fair wind"),
                    strings.tr("Win five games in a row against Cadet or higher.")};
        case Medal::sharpshooter:
            return {
                strings.tr("Sharpshooter"),
                strings.tr("Beat Cadet or higher in 48 shots or fewer, under the classic rules.")};
        case Medal::broadside:
            return {strings.tr("Barrage"), strings.tr("Hit eight times in a row.")};
        case Medal::last_ship:
            return {strings.tr("By a hair"),
                    strings.tr("Beat Cadet or higher with only one ship left.")};
        case Medal::unscathed:
            return {strings.tr("Hardly a scratch"),
                    strings.tr("Beat Sailor or higher with half of your decks untouched.")};
        case Medal::explorer:
            return {strings.tr("Explorer"), strings.tr("Win under four sets of rules.")};
        case Medal::veteran:
            return {strings.tr("Old salt"),
                    strings.tr("Play fifty games against the computer to the end.")};
        case Medal::with_friend:
            return {strings.tr("Good company"),
                    strings.tr("Play a game to its end with another person.")};
        case Medal::graduate:
            return {strings.tr("Graduate"),
                    strings.tr("Finish the first eight lessons of the academy.")};
        case Medal::daily: break;
    }
    return {strings.tr("A week at sea"), strings.tr("Sink the daily fleet seven days in a row.")};
}

std::string name_of(const Strings& strings, career::Rank rank) {
    using career::Rank;
    switch (rank) {
        case Rank::landlubber: return strings.tr("Landlubber");
        case Rank::deckhand: return strings.tr("Deckhand");
        case Rank::boatswain: return strings.tr("Boatswain");
        case Rank::navigator: return strings.tr("Navigator");
        case Rank::lieutenant: return strings.tr("Lieutenant");
        case Rank::sea_wolf: return strings.tr("Sea wolf");
        case Rank::legend: break;
    }
    return strings.tr("Legend");
}

std::string picture_of(career::Medal medal) {
    return fmt::format("medal-{}", career::kMedalWords.name(medal));
}

std::string picture_of(career::Rank rank) {
    return fmt::format("insignia-{}", static_cast<int>(rank));
}

}  // namespace seabattle::ui
