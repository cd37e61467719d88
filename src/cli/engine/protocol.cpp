#include "cli/engine/protocol.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <istream>
#include <ostream>
#include <utility>
#include <variant>

#include "base/text.hpp"
#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"
#include "seats/bot.hpp"
#include "seats/program.hpp"

namespace seabattle::cli {
namespace {

enum class Verb : std::uint8_t {
    hello,
    rules,
    newgame,
    place,
    shoot,
    result,
    incoming,
    name,
    named,
    gave,
    gameover,
    state,
    odds,
    quit,
};
constexpr Keywords<Verb, 14> kVerbs{
    "a request",
    {"hello", "rules", "newgame", "place", "shoot", "result", "incoming", "name", "named", "gave",
     "gameover", "state", "odds", "quit"}};

enum class Verdict : std::uint8_t { win, loss, abort };
constexpr Keywords<Verdict, 3> kVerdicts{"the end of a game", {"win", "loss", "abort"}};

std::string greet(const Engine& engine, std::string_view version) {
    if (parse_unsigned(version) != std::uint64_t{seats::kProtocolVersion}) {
        throw BadInput(fmt::format("this engine speaks protocol version {}, not {}",
                                   seats::kProtocolVersion, in_quotes(version)));
    }
    return fmt::format("seabattle {}", ai::kLevelWords.name(engine.level()));
}

void start_game(Engine& engine, std::string_view words) {
    std::optional<std::string> opponent;
    std::optional<Seed> seed;
    for (const std::string_view word : split(words)) {
        const std::size_t value_start = word.find('=') + 1;
        const std::string key = lower_case(word.substr(0, value_start));
        const std::string_view value = word.substr(value_start);
        if (key == "opponent=" && !opponent && !value.empty()) {
            opponent = value;
        } else if (key == "seed=" && !seed) {
            seed = parse_seed(value);
        } else {
            throw BadInput(fmt::format("newgame takes opponent=NAME and seed=N, once each, not {}",
                                       in_quotes(word)));
        }
    }
    engine.start(std::move(opponent), seed ? *seed : fresh_seed());
}

void end_game(Engine& engine, std::string_view words) {
    const auto [ending, fleet] = first_word_of(words);
    static_cast<void>(kVerdicts.parse(ending));
    engine.finish(fleet.empty() ? std::nullopt : std::optional{parse_fleet(fleet, engine.rules())});
}

/// One, unless it is given.
int parse_count(std::string_view number, std::string_view subject) {
    const std::uint64_t count = number.empty() ? 1 : parse_unsigned(number).value_or(0);
    if (count == 0) {
        throw BadInput(fmt::format("{}, not {}", subject, in_quotes(number)));
    }
    constexpr std::uint64_t kEveryCell = kLargestBoard.area();
    return static_cast<int>(std::min(count, kEveryCell));
}

std::string list_odds(const Engine& engine) {
    const Grid<double> chances = engine.odds();
    std::string text;
    for (const Cell cell : engine.rules().board()) {
        text += text.empty() ? "" : " ";
        // Rounding must not turn a small doubt into a certainty.
        constexpr double kStep = 0.0001;
        const double chance = chances[cell];
        text += chance <= 0 || chance > 1 - 1e-9
                    ? fmt::format("{}", chance <= 0 ? 0 : 1)
                    : fmt::format("{:.4f}", std::clamp(chance, kStep, 1 - kStep));
    }
    return text;
}

Called shoot(const Engine& engine, std::string_view words) {
    if (!begins_with_weapon(words)) {
        return engine.aim(parse_count(words, "a salvo has 1 or more shots"));
    }
    ByWeapon<bool> offered;
    for (const std::string_view word : split(words)) {
        offered[kWeaponWords.parse(word)] = true;
    }
    return engine.aim(1, offered);
}

std::variant<Shot, Findings> parse_news(std::string_view words, BoardSize size) {
    if (begins_with_weapon(words)) {
        return parse_findings(words, size);
    }
    const auto [cell, answer] = first_word_of(words);
    return Shot{parse_cell(cell, size), parse_answer(answer, size)};
}

/// What follows "ok".
std::string carry_out(Engine& engine, Verb verb, std::string_view rest) {
    const bool stands_alone = verb == Verb::place || verb >= Verb::state;
    if (stands_alone && !rest.empty()) {
        throw BadInput(fmt::format("{} takes nothing, not {}", kVerbs.name(verb), in_quotes(rest)));
    }
    switch (verb) {
        case Verb::hello: return greet(engine, rest);
        case Verb::rules: engine.set_rules(parse_rules(rest)); break;
        case Verb::newgame: start_game(engine, rest); break;
        case Verb::place: return to_string(engine.place());
        case Verb::shoot: return to_string(shoot(engine, rest));
        case Verb::result:
            std::visit([&](const auto& news) { engine.record_result(news); },
                       parse_news(rest, engine.seen().rules().size));
            break;
        case Verb::incoming:
            std::visit([&](const auto& news) { engine.record_incoming(news); },
                       parse_news(rest, engine.own_board().rules().size));
            break;
        case Verb::name:
            return to_string(engine.name_decks(parse_count(rest, "1 or more decks are named")));
        case Verb::named: engine.record_named(parse_cell(rest, engine.seen().rules().size)); break;
        case Verb::gave:
            engine.record_given(parse_cell(rest, engine.own_board().rules().size));
            break;
        case Verb::gameover: end_game(engine, rest); break;
        case Verb::state: return std::string{ai::kStateWords.name(engine.state())};
        case Verb::odds: return list_odds(engine);
        case Verb::quit: break;
    }
    return {};
}

/// The next line, with each run of blanks as one space. However long it is, no more is kept than
/// shows that it is over the limit.
std::optional<std::string> read_request(std::istream& in) {
    std::string line;
    bool gap = false;
    char letter = 0;
    while (in.get(letter) && letter != '\n') {
        if (kBlanks.find(letter) != std::string_view::npos) {
            gap = !line.empty();
        } else if (line.size() <= kMaxRequestBytes) {
            line += std::exchange(gap, false) ? " " : "";
            line += letter;
        }
    }
    constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
    if (line.starts_with(kByteOrderMark) && line.size() <= kMaxRequestBytes) {
        line = std::string{trimmed(std::string_view{line}.substr(kByteOrderMark.size()))};
    }
    return in || !line.empty() ? std::optional{line} : std::nullopt;
}

}  // namespace

std::string respond(Engine& engine, std::string_view request) {
    try {
        if (request.size() > kMaxRequestBytes) {
            throw BadInput(fmt::format("the line is longer than {} bytes", kMaxRequestBytes));
        }
        const auto [verb, rest] = first_word_of(request);
        const std::string value = carry_out(engine, kVerbs.parse(verb), rest);
        return value.empty() ? "ok" : "ok " + value;
    } catch (const BadInput& error) {
        return "error " + printable(error.what());
    }
}

void serve(Engine& engine, std::istream& in, std::ostream& out) {
    while (const std::optional<std::string> request = read_request(in)) {
        if (lower_case(*request) == kVerbs.name(Verb::quit) || !out) {
            return;
        }
        if (!request->empty()) {
            out << respond(engine, *request) << '\n' << std::flush;
        }
    }
}

}  // namespace seabattle::cli
