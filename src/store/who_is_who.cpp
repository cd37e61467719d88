#include "store/who_is_who.hpp"

#include <algorithm>
#include <functional>
#include <set>

namespace seabattle::store {
namespace {

int games_of(const career::Player& player, const Household& household) {
    const auto found = household.games.find(player.key);
    return found == household.games.end() ? 0 : found->second;
}

/// Pairs off players, the surest pairs first. Only an id can give someone here a second partner.
class Pairing {
public:
    Pairing(const Household& exported, const Household& here) : exported_(exported), here_(here) {}

    /// `weight` is 0 for two whom this sign does not show to be one.
    void by(
        const std::function<int(const career::Player& theirs, const career::Player& own)>& weight,
        bool many_to_one = false) {
        std::multimap<int, std::pair<std::string, std::string>, std::greater<>> pairs;
        for (const career::Player& theirs : exported_.players) {
            for (const career::Player& own : here_.players) {
                if (const int sureness = weight(theirs, own); sureness > 0) {
                    pairs.emplace(sureness, std::pair{theirs.key, own.key});
                }
            }
        }
        for (const auto& [sureness, pair] : pairs) {
            if ((many_to_one || !taken_.contains(pair.second)) && keys_.insert(pair).second) {
                taken_.insert(pair.second);
            }
        }
    }

    [[nodiscard]] ImportPlan plan() const {
        ImportPlan plan{.keys = keys_};
        for (const career::Player& theirs : exported_.players) {
            if (!keys_.contains(theirs.key) && !theirs.removed && !is_vacant(theirs, exported_)) {
                plan.strangers.push_back({theirs.key, theirs.profile, games_of(theirs, exported_)});
            }
        }
        for (const career::Player& own : here_.players) {
            if (!taken_.contains(own.key) && !own.removed && !is_vacant(own, here_)) {
                plan.candidates.push_back({own.key, own.profile, games_of(own, here_)});
            }
        }
        return plan;
    }

private:
    const Household& exported_;
    const Household& here_;
    std::map<std::string, std::string> keys_;
    std::set<std::string> taken_;
};

}  // namespace

bool is_vacant(const career::Player& player, const Household& household) {
    return player.key.empty() && player.is_blank() && games_of(player, household) == 0;
}

ImportPlan who_is_who(const Household& exported, const Household& here, const SharedGames& shared) {
    const auto either_is_old = [](const career::Player& theirs, const career::Player& own) {
        return theirs.from_before_ids || own.from_before_ids;
    };
    Pairing pairing{exported, here};
    pairing.by(
        [](const career::Player& theirs, const career::Player& own) {
            return static_cast<int>(std::ranges::find_first_of(theirs.ids, own.ids) !=
                                    theirs.ids.end());
        },
        true);
    pairing.by([&](const career::Player& theirs, const career::Player& own) {
        const auto found = shared.find({theirs.key, own.key});
        return found != shared.end() && either_is_old(theirs, own) ? found->second : 0;
    });
    pairing.by([&](const career::Player& theirs, const career::Player& own) {
        // Someone whom this release removed has an id, and their name is free for others.
        const bool nameable = !own.removed && (!theirs.removed || theirs.ids.empty()) &&
                              !(theirs.called().empty() && theirs.removed);
        return static_cast<int>(nameable && either_is_old(theirs, own) &&
                                !is_vacant(theirs, exported) &&
                                same_name(theirs.called(), own.called()));
    });
    pairing.by([&](const career::Player& theirs, const career::Player& own) {
        return static_cast<int>(theirs.key.empty() && is_vacant(own, here));
    });
    return pairing.plan();
}

}  // namespace seabattle::store
