#include "play/record.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "play/game.hpp"
#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"
#include "rules/sha256.hpp"

namespace seabattle::play {
namespace {

std::string in_hex(Seed seed) {
    return fmt::format("{:016x}", static_cast<std::uint64_t>(seed));
}

/// Old records are checked against this text, so it can never change.
std::string promise_text(const Rules& rules, const Seat& seat, ai::EngineVersion engine,
                         std::string_view salt) {
    const ai::Computer& computer = seat.computer.value();
    std::string text = fmt::format(
        "seabattle commitment 1\nsalt {}\nrules {}\nlevel {}\nengine {}\nfleet {}\nseed {}\n", salt,
        to_string(rules), ai::kLevelWords.name(computer.level), static_cast<int>(engine),
        to_string(seat.fleet.value()), to_string(computer.seed));
    for (const ai::Encounter& game : computer.memory.games) {
        text += fmt::format("memory {}\n", memory_line(game));
    }
    return text;
}

}  // namespace

Time time_now() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

std::string fresh_id() {
    return in_hex(fresh_seed());
}

std::optional<Side> winner_of(const Record& record) {
    const std::optional<Side> on_the_board = Game{record.setup, record.log}.winner();
    const std::optional<Foul> foul = record.foul();
    if (foul && foul->proved()) {
        return other(foul->by);
    }
    return foul && on_the_board == foul->by ? std::nullopt : on_the_board;
}

bool is_over(const Record& record) {
    return winner_of(record) || record.foul();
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
        term.first_volley = std::min(term.first_volley, record.log.volleys.size());
    }
    if (record.computer() &&
        (record.engines.empty() || record.engines.back().version != ai::kEngineVersion)) {
        record.engines.push_back({ai::kEngineVersion, record.log.volleys.size()});
    }
}

void rewind(Record& record, const Log& log) {
    record.log = log;
    std::erase_if(record.engines,
                  [&](const EngineTerm& term) { return term.first_volley > log.volleys.size(); });
    hand_to_current_engine(record);
}

Commitment commit(const Rules& rules, const Seat& seat, SeedSource& seeds) {
    std::string salt = in_hex(seeds.draw("salt"));
    salt += in_hex(seeds.draw("salt"));
    return {salt, hex_digest(promise_text(rules, seat, ai::kEngineVersion, salt))};
}

std::string committed_text(const Record& record) {
    return promise_text(record.setup.rules, record.setup.seats.away, record.engines.at(0).version,
                        record.commitment.value().salt);
}

std::string hex_digest(std::string_view text) {
    std::string hex;
    for (const std::uint8_t byte : sha256(text)) {
        constexpr std::string_view kDigits = "0123456789abcdef";
        hex += kDigits[byte / 16U];
        hex += kDigits[byte % 16U];
    }
    return hex;
}

std::string memory_line(const ai::Encounter& game) {
    std::string line =
        fmt::format("{}; {};", to_string(game.rules), game.fleet ? to_string(*game.fleet) : "?");
    for (const Cell cell : game.shots) {
        line += ' ';
        line += to_string(cell);
    }
    if (game.own_pace || game.opponent_pace) {
        const auto text_of = [](std::optional<int> pace) {
            return pace ? std::to_string(*pace) : "?";
        };
        line += fmt::format("{}; {} {}", game.shots.empty() ? " " : "", text_of(game.own_pace),
                            text_of(game.opponent_pace));
    }
    return line;
}

}  // namespace seabattle::play
