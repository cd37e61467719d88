#include "game/record.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/sha256.hpp"
#include "game/game.hpp"
#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"

namespace seabattle::game {
namespace {

std::string in_hex(Seed seed) {
    return fmt::format("{:016x}", static_cast<std::uint64_t>(seed));
}

/// Old records are checked against this text, so it can never change.
std::string promise_text(const Rules& rules, const Contender& contender, ai::EngineVersion engine,
                         std::string_view salt) {
    const ai::Computer& computer = contender.computer();
    std::string text = fmt::format(
        "seabattle commitment 1\nsalt {}\nrules {}\nlevel {}\nengine {}\nfleet {}\nseed {}\n", salt,
        to_string(rules), ai::kLevelWords.name(computer.level), static_cast<int>(engine),
        to_string(contender.fleet.value()), to_string(computer.seed));
    for (const ai::Encounter& game : computer.memory.games) {
        text += fmt::format("memory {}\n", memory_line(game));
    }
    return text;
}

}  // namespace

std::string fresh_id() {
    return in_hex(fresh_seed());
}

std::optional<Side> winner_of(const Record& record) {
    return Game{record.setup, record.log}.winner();
}

bool is_over(const Record& record) {
    return Game{record.setup, record.log}.ended();
}

Record begin_record(std::string player, Setup setup, std::optional<Commitment> commitment,
                    Purpose purpose) {
    Record record{.id = fresh_id(),
                  .player = std::move(player),
                  .started = time_now(),
                  .purpose = purpose,
                  .setup = std::move(setup),
                  .commitment = std::move(commitment)};
    hand_to_current_engine(record);
    return record;
}

void hand_to_current_engine(Record& record) {
    for (EngineTerm& term : record.engines) {
        term.first_volley = std::min(term.first_volley, record.log.volleys().size());
    }
    if (record.against<ai::Computer>() &&
        (record.engines.empty() || record.engines.back().version != ai::kEngineVersion)) {
        record.engines.push_back({ai::kEngineVersion, record.log.volleys().size()});
    }
}

void rewind(Record& record, const Log& log) {
    record.log = log;
    std::erase_if(record.engines,
                  [&](const EngineTerm& term) { return term.first_volley > log.volleys().size(); });
    hand_to_current_engine(record);
}

Commitment commit(const Rules& rules, const Contender& contender, SeedSource& seeds) {
    std::string salt = in_hex(seeds.draw("salt"));
    salt += in_hex(seeds.draw("salt"));
    return {salt, hex_digest(promise_text(rules, contender, ai::kEngineVersion, salt))};
}

std::string committed_text(const Record& record) {
    return promise_text(record.setup.rules, record.setup.sides.away, record.engines.at(0).version,
                        record.commitment.value().salt);
}

std::string memory_line(const ai::Encounter& game) {
    std::string line =
        fmt::format("{}; {};", to_string(game.rules), game.fleet ? to_string(*game.fleet) : "?");
    for (const Cell cell : game.shots) {
        line += ' ';
        line += to_string(cell);
    }
    if (game.own_needed || game.opponent_needed) {
        const auto text_of = [](std::optional<int> need) {
            return need ? std::to_string(*need) : "?";
        };
        line += fmt::format("{}; {} {}", game.shots.empty() ? " " : "", text_of(game.own_needed),
                            text_of(game.opponent_needed));
    }
    return line;
}

std::string volley_text(const Volley& volley) {
    return std::string{kSideWords.name(volley.shooter)} + ": " + answers_text(volley) +
           (volley.named.empty() ? "" : "; names " + to_string(volley.named));
}

std::string record_file_name(const Record& record) {
    // Two devices can each end an exported game in their own way, so the id is not enough.
    std::string game = record.id;
    for (const Volley& volley : record.log.volleys()) {
        game += volley_text(volley);
    }
    game += record.log.resigned() ? kSideWords.name(*record.log.resigned()) : "";
    std::string started = time_text(record.started);
    std::erase(started, ':');
    return fmt::format("{}-{}.json", started, hex_digest(game).substr(0, 12));
}

}  // namespace seabattle::game
