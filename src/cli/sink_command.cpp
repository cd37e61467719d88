#include "cli/sink_command.hpp"

#include <fmt/format.h>

#include <fmt/ranges.h>
#include <ostream>

#include "ai/computer.hpp"
#include "cli/arena/lineup.hpp"
#include "cli/flags.hpp"
#include "cli/layouts/fleet_file.hpp"
#include "lab/arena/bouts.hpp"
#include "rules/notation.hpp"
#include "seats/program.hpp"

namespace seabattle::cli {
namespace {

char mark_of(const Observation& seen, Cell cell) {
    if (seen.hits().contains(cell)) {
        return '*';
    }
    if (seen.rules().land.contains(cell)) {
        return '#';
    }
    if (seen.mines().contains(cell)) {
        return '!';
    }
    return seen.misses().contains(cell) ? '~' : '.';
}

void print_field(const Observation& seen, std::ostream& out) {
    const BoardSize size = seen.rules().size;
    out << "  ";
    for (int col = 0; col < size.width; ++col) {
        out << ' ' << to_string(Cell{col, 0}).front();
    }
    for (int row = 0; row < size.height; ++row) {
        out << fmt::format("\n{:>2}", row + 1);
        for (int col = 0; col < size.width; ++col) {
            out << ' ' << mark_of(seen, {col, row});
        }
    }
    out << '\n';
}

void print_shots(const game::Game& game, const seats::Bot& bot, std::ostream& out) {
    out << "shot  cell  answer        state\n";
    std::size_t fired = 0;
    std::size_t answers = 0;
    for (const Volley& volley : game.log().volleys()) {
        const std::optional<ai::State> state = bot.state_after(answers);
        answers += volley.answers_given();
        out << (game.rules().turn == Turn::salvo ? "\n" : "");
        if (volley.strike) {
            out << fmt::format(
                "      {}\n", volley.is_radar() ? answers_text(volley) : to_string(*volley.strike));
        }
        for (const Shot& shot : volley.shots) {
            out << fmt::format(
                "{:>4}  {:<4}  {:<12}  {}{}\n", ++fired, to_string(shot.cell),
                to_string(shot.answer), state ? ai::kStateWords.name(*state) : "-",
                volley.strike ? fmt::format(", {}", kWeaponWords.name(volley.strike->weapon)) : "");
        }
    }
}

std::string checked_level(std::string_view text) {
    return std::string{seats::command_in(text) ? text
                                               : ai::kLevelWords.name(ai::kLevelWords.parse(text))};
}

class SinkCommand final : public Command {
public:
    Usage usage() override {
        return {"sink",
                "Fire at one fleet until it is destroyed, and show every shot",
                {argument("FILE", "A grid, or a list of ships; - for standard input", file_),
                 option("--level", "LEVEL",
                        fmt::format("{}, or exec:COMMAND (default: {})",
                                    fmt::join(ai::kLevelWords.words, ", "), level_),
                        level_, checked_level),
                 seed_flag(seed_), rules_flag(rules_), timeout_flag(timeout_ms_)}};
    }

    Status run(const Console& console) override {
        const Fleet fleet = read_fleet_file(file_, console.in, rules_);
        const Seed seed = seed_ ? *seed_ : fresh_seed();
        const std::optional<std::string_view> command = seats::command_in(level_);
        const seats::BotPtr bot = command
                                      ? seats::program_bot(rules_, std::string{*command},
                                                           std::chrono::milliseconds{timeout_ms_},
                                                           seats::Audience::terminal)
                                      : seats::level_bot(rules_, ai::kLevelWords.parse(level_));
        try {
            bot->start(seed, std::nullopt);
            const game::Game game = lab::sink_fleet(rules_, bot, fleet);
            const Observation& seen = game.seen_by(Side::home);
            print_shots(game, *bot, console.out);
            console.out << fmt::format("\n{} shots by {}, seed {}\n\n", seen.shots().size(),
                                       command ? bot->participant().name : level_, to_string(seed));
            print_field(seen, console.out);
            return Status::ok;
        } catch (const seats::Forfeit& forfeit) {
            console.err << "seabattle-cli: the player forfeits: " << forfeit.what() << '\n';
            return kForfeited;
        }
    }

private:
    std::string file_;
    std::string level_{ai::kLevelWords.name(ai::Level::admiral)};
    std::size_t timeout_ms_ = kUsualTimeoutMs;
    std::optional<Seed> seed_;
    Rules rules_;
};

}  // namespace

std::unique_ptr<Command> sink_command() {
    return std::make_unique<SinkCommand>();
}

}  // namespace seabattle::cli
