#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "cli/arena/report.hpp"
#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"

namespace seabattle::cli {
namespace {

using Json = nlohmann::ordered_json;

template <typename Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

Json name_or_null(const std::string& name) {
    return name.empty() ? Json() : Json(printable(name));
}

Json estimate_json(const lab::Sample& tally) {
    return {{"games", tally.count()},
            {"mean", or_null(tally.mean())},
            {"standard_error", or_null(tally.standard_error())}};
}

Json wins_json(const Report& report, const Score& score) {
    if (!report.contest.is_duel()) {
        return {};
    }
    Json wins = estimate_json(score.wins);
    wins["won"] = score.wins.sum();
    return wins;
}

Json distribution_json(const lab::Sample& tally) {
    Json json = estimate_json(tally);
    json["percentiles"] = json["histogram"] = Json::object();
    for (const auto& [value, times] : tally.histogram()) {
        json["histogram"][std::to_string(value)] = times;
    }
    if (tally.count() > 0) {
        for (const std::size_t percent : Report::kPercentiles) {
            json["percentiles"][std::to_string(percent)] = tally.percentile(percent);
        }
    }
    return json;
}

}  // namespace

std::string as_json(const Report& report) {
    Json json{{"format", "seabattle-arena"},
              {"version", 1},
              {"player", name_or_null(report.names.players.home)},
              {"own_fleets", name_or_null(report.names.fleets.home)},
              {"rival", name_or_null(report.names.players.away)},
              {"fleets", name_or_null(report.names.fleets.away)},
              {"rules", to_string(report.contest.rules)},
              {"seed", to_string(report.contest.seed)},
              {"games_asked", report.contest.games},
              {"games", report.overall.wins.count()},
              {"shots", distribution_json(report.overall.shots)},
              {"volleys", estimate_json(report.overall.volleys)},
              {"wins", wins_json(report, report.overall)},
              {"wins_as_first", wins_json(report, report.by_first_to_fire.home)},
              {"wins_as_second", wins_json(report, report.by_first_to_fire.away)},
              {"series", Json::array()},
              {"forfeits", Json::array()}};
    for (const Score& score : report.by_place_in_series) {
        json["series"].push_back(
            {{"shots", estimate_json(score.shots)}, {"wins", wins_json(report, score)}});
    }
    for (const ForfeitedGame& forfeit : report.forfeits) {
        json["forfeits"].push_back({{"game", forfeit.game},
                                    {"by", forfeit.side == Side::home ? "player" : "rival"},
                                    {"reason", forfeit.reason}});
    }
    return json.dump(2) + '\n';
}

}  // namespace seabattle::cli
