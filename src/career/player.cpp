#include "career/player.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace seabattle::career {
namespace {

bool teaches(const game::Record& record) {
    return record.against<ai::Computer>() && record.purpose != game::Purpose::practice &&
           !record.log.volleys().empty() && !record.setup.rules.own;
}

ai::Encounter encounter_in(const game::Record& record) {
    BySide<Observation> seen{Observation{record.setup.rules}, Observation{record.setup.rules}};
    for (const Volley& volley : record.log.volleys()) {
        volley.record_in(seen[volley.shooter]);
    }
    return ai::Encounter::from(seen.away, seen.home, record.setup.sides.home.fleet);
}

/// Puts before `kept` the latest of `more` that it lacks, as far as there is room.
template <typename Item>
void add_older(std::vector<Item>& kept, std::vector<Item> more) {
    std::erase_if(more, [&](const Item& item) { return std::ranges::count(kept, item) > 0; });
    const std::size_t spare = std::min(ai::Memory::kMaxGames - kept.size(), more.size());
    kept.insert(kept.begin(), more.end() - static_cast<std::ptrdiff_t>(spare), more.end());
}

/// Puts them last. Returns how many found no room.
int add_favourites(std::vector<Favourite>& kept, const std::vector<Favourite>& more) {
    int left_out = 0;
    for (const Favourite& favourite : more) {
        const auto alike = [&](const Favourite& own) {
            return own.rules.places_like(favourite.rules);
        };
        if (std::ranges::any_of(kept, [&](const Favourite& own) {
                return alike(own) && own.fleet == favourite.fleet;
            })) {
            continue;
        }
        if (std::cmp_less(std::ranges::count_if(kept, alike), kMaxFavourites) &&
            kept.size() < kMaxFavouritesInAll) {
            kept.push_back(favourite);
        } else {
            ++left_out;
        }
    }
    return left_out;
}

constexpr std::size_t kStandInDigits = 16;

}  // namespace

std::string fresh_stand_in() {
    return '#' + game::fresh_id();
}

bool is_stand_in(std::string_view key) {
    return key.starts_with('#') && is_hex(key.substr(1), kStandInDigits);
}

void NextGame::take_changes(const NextGame& before, const NextGame& after) {
    level = after.level == before.level ? level : after.level;
    rules = after.rules == before.rules ? rules : after.rules;
    own_rules = after.own_rules == before.own_rules ? own_rules : after.own_rules;
    starter = after.starter == before.starter ? starter : after.starter;
}

bool Player::is_blank() const {
    return *this == Player{.key = key,
                           .ids = ids,
                           .from_before_ids = from_before_ids,
                           .next_game = next_game,
                           .rules_met = rules_met};
}

int Player::unite(const Player& other) {
    for (const std::string& id : other.ids) {
        if (std::ranges::count(ids, id) == 0) {
            ids.push_back(id);
        }
        if (ids.size() > kMaxIds) {
            ids.erase(ids.begin() + 1);
        }
    }
    from_before_ids = from_before_ids || other.from_before_ids;
    if (other.removed) {
        return 0;
    }
    // An import takes nothing away, and brings back whoever was removed since the export.
    if (std::exchange(removed, false) || is_blank()) {
        learning = other.learning;
        profile = other.profile;
    }
    profile = {called().empty() ? other.called() : called(),
               profile.picture == 0 ? other.profile.picture : profile.picture};
    NextGame chosen = other.next_game;
    chosen.take_changes({}, next_game);
    next_game = chosen;
    progress.unite(other.progress);
    rules_met.insert(other.rules_met.begin(), other.rules_met.end());
    if (learning || !other.learning) {
        add_older(memory.games, other.memory.games);
        add_older(learned_from, other.learned_from);
    }
    return add_favourites(favourites, other.favourites);
}

std::vector<Fleet> Player::favourites_for(const Rules& rules) const {
    std::vector<Fleet> fleets;
    for (const Favourite& favourite : favourites) {
        if (favourite.rules.places_like(rules) && fleets.size() < kMaxFavourites) {
            fleets.push_back(favourite.fleet);
        }
    }
    return fleets;
}

void Player::add_favourite(const Favourite& favourite) {
    remove_favourite(favourite);
    favourites.insert(favourites.begin(), favourite);
    std::size_t alike = 0;
    for (auto kept = favourites.begin(); kept != favourites.end();) {
        const bool too_many = kept->rules.places_like(favourite.rules) && ++alike > kMaxFavourites;
        kept = too_many ? favourites.erase(kept) : kept + 1;
    }
    if (favourites.size() > kMaxFavouritesInAll) {
        favourites.pop_back();
    }
}

void Player::remove_favourite(const Favourite& favourite) {
    std::erase_if(favourites, [&](const Favourite& kept) {
        return kept.fleet == favourite.fleet && kept.rules.places_like(favourite.rules);
    });
}

bool Player::learn(const game::Record& record, const std::string& file) {
    if (!learning || !teaches(record) || std::ranges::count(learned_from, file) > 0) {
        return false;
    }
    memory.add(encounter_in(record));
    learned_from.push_back(file);
    if (learned_from.size() > ai::Memory::kMaxGames) {
        learned_from.erase(learned_from.begin());
    }
    return true;
}

}  // namespace seabattle::career
