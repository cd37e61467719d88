#include "store/player.hpp"

#include <algorithm>

#include "rules/utf8.hpp"

namespace seabattle::store {
namespace {

bool teaches(const play::Record& record) {
    return record.computer() && record.purpose != play::Purpose::practice &&
           !record.log.volleys.empty();
}

ai::Encounter encounter_in(const play::Record& record) {
    BySide<Observation> seen{Observation{record.setup.rules}, Observation{record.setup.rules}};
    for (const Volley& volley : record.log.volleys) {
        for (const Shot& shot : volley.shots) {
            seen[volley.shooter].record(shot);
        }
    }
    return ai::Encounter::from(seen.away, seen.home, record.setup.seats.home.fleet);
}

}  // namespace

std::optional<std::string> tidy_name(std::string_view typed) {
    std::string name;
    for (const std::string_view word : split(typed, " ")) {
        name += name.empty() ? "" : " ";
        name += word;
    }
    const std::vector<Character> letters = characters(name);
    if (letters.size() > kMaxNameCharacters ||
        !std::ranges::all_of(letters, &Character::printable)) {
        return std::nullopt;
    }
    return name;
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

bool Player::learn(const play::Record& record, const std::string& file) {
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

}  // namespace seabattle::store
