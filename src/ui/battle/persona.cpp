#include "ui/battle/persona.hpp"

#include <algorithm>

#include "rules/arms.hpp"

namespace seabattle::ui {
namespace {

bool ends_with_misses(const Observation& seen, std::ptrdiff_t count) {
    return std::ssize(seen.shots()) >= count &&
           std::none_of(seen.shots().end() - count, seen.shots().end(),
                        [](const Shot& shot) { return shot.answer.struck(); });
}

/// To the last shot, and with a charge in it.
bool lost_a_weapon(const Observation& own, const Observation& incoming) {
    const std::optional<Length> sunk = incoming.shots().back().answer.length;
    return sunk && own.rules().arms && own.charges_of(weapon_of(*sunk)) > 0 &&
           arms_of(own, incoming).carriers[weapon_of(*sunk)] == 0;
}

}  // namespace

bool down_to_last_ship(const Observation& seen) {
    const Rules& rules = seen.rules();
    const bool last = rules.sinking == Sinking::silent
                          ? rules.decks() - seen.hits().size() <= rules.fleet.back().decks()
                          : seen.afloat().size() == 1;
    return last && rules.fleet.size() > 1 && !seen.all_sunk();
}

Persona::Persona(ai::Level level, const Observation& own, const Observation& incoming)
    : level_(level),
      own_seen_(own.shots().size()),
      incoming_seen_(incoming.shots().size()),
      strikes_seen_(own.uses().size()) {}

std::optional<Occasion> Persona::occasion_in(const Observation& own,
                                             const Observation& incoming) const {
    const bool fired = own.shots().size() > own_seen_;
    const bool fired_at = incoming.shots().size() > incoming_seen_;
    const std::size_t shots = own.shots().size() + incoming.shots().size();
    // Small things are worth a word only after a long silence.
    const bool rested = shots >= spoke_at_ + 14;
    const std::array<std::pair<Occasion, bool>, 9> occasions{
        {{Occasion::greeting, shots == 0},
         {Occasion::own_last_ship, fired_at && down_to_last_ship(incoming)},
         {Occasion::your_last_ship, fired && down_to_last_ship(own)},
         {Occasion::lost_weapon, fired_at && lost_a_weapon(own, incoming)},
         {Occasion::strike, own.uses().size() > strikes_seen_},
         {Occasion::lost_ship, rested && fired_at && incoming.shots().back().answer.length},
         {Occasion::sinking, rested && fired && own.shots().back().answer.length},
         {Occasion::hit, rested && fired && own.shots().back().answer.outcome == Outcome::hit},
         {Occasion::dry_spell, rested && fired && ends_with_misses(own, 6)}}};
    for (const auto& [occasion, arises] : occasions) {
        if (arises && !used_.contains(occasion) && !own.all_sunk() && !incoming.all_sunk()) {
            return occasion;
        }
    }
    return std::nullopt;
}

bool Persona::update(const Observation& own, const Observation& incoming, RemarkPicker& remarks,
                     bool talks) {
    constexpr std::size_t kShotsShown = 5;
    const std::size_t shots = own.shots().size() + incoming.shots().size();
    const std::optional<Occasion> occasion = talks ? occasion_in(own, incoming) : std::nullopt;
    if (own.shots().size() > own_seen_ && own.shots().back().answer.struck()) {
        mood_ = Mood::glad;
    } else if (down_to_last_ship(incoming) || (incoming.shots().size() > incoming_seen_ &&
                                               incoming.shots().back().answer.struck())) {
        mood_ = Mood::worried;
    } else if (shots != own_seen_ + incoming_seen_) {
        mood_ = Mood::calm;
    }
    strikes_seen_ = own.uses().size();
    own_seen_ = own.shots().size();
    incoming_seen_ = incoming.shots().size();
    if (occasion) {
        used_.insert(*occasion);
        spoke_at_ = shots;
        remark_ = remarks.next(level_, *occasion);
    } else if (shots >= spoke_at_ + kShotsShown || !talks) {
        remark_.reset();
    }
    return occasion.has_value();
}

std::string Persona::remark(const Strings& strings) const {
    return remark_ ? words_of(strings, *remark_) : "";
}

}  // namespace seabattle::ui
