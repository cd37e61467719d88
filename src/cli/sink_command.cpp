#include "cli/sink_command.hpp"

#include <fmt/format.h>

#include <ostream>

#include "ai/computer.hpp"
#include "cli/flags.hpp"
#include "cli/layouts/fleet_file.hpp"
#include "lab/arena/bouts.hpp"
#include "rules/notation.hpp"

namespace seabattle::cli {
namespace {

char mark_of(const Observation& seen, Cell cell) {
    if (seen.hits().contains(cell)) {
        return '*';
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

class SinkCommand final : public Command {
public:
    Usage usage() override {
        return {"sink",
                "Fire at one fleet until it is destroyed, and show every shot",
                {argument("FILE", "A grid, or a list of ships; - for standard input", file_),
                 level_flag(level_), seed_flag(seed_), rules_flag(rules_)}};
    }

    Status run(const Console& console) override {
        const Fleet fleet = read_fleet_file(file_, console.in, rules_);
        const Seed seed = seed_ ? *seed_ : fresh_seed();
        const ai::Shooter shooter = ai::Computer{level_, seed}.shooter(rules_);
        std::vector<ai::Decision> decisions;
        const seats::BotPtr bot =
            seats::baseline_bot(rules_, [&](const Observation& so_far, int count, Random&) {
                return decisions.emplace_back(shooter(so_far, count)).cells;
            });
        const Observation seen = lab::sink_fleet(rules_, bot, fleet).seen_by(Side::home);

        console.out << "shot  cell  answer        state\n";
        std::size_t fired = 0;
        for (const ai::Decision& decision : decisions) {
            console.out << (rules_.turn == Turn::salvo ? "\n" : "");
            for (const Cell cell : decision.cells) {
                const Answer& answer = seen.shots().at(fired++).answer;
                console.out << fmt::format("{:>4}  {:<4}  {:<12}  {}\n", fired, to_string(cell),
                                           to_string(answer), ai::kStateWords.name(decision.state));
            }
        }
        console.out << fmt::format("\n{} shots by {}, seed {}\n\n", seen.shots().size(),
                                   ai::kLevelWords.name(level_), to_string(seed));
        print_field(seen, console.out);
        return Status::ok;
    }

private:
    std::string file_;
    ai::Level level_ = ai::Level::admiral;
    std::optional<Seed> seed_;
    Rules rules_;
};

}  // namespace

std::unique_ptr<Command> sink_command() {
    return std::make_unique<SinkCommand>();
}

}  // namespace seabattle::cli
