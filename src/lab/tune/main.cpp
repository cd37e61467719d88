#include <fmt/format.h>

#include <cstdio>

#include "ai/admiral/trained.hpp"
#include "base/bad_input.hpp"
#include "flags/flags.hpp"
#include "lab/tune/audit.hpp"
#include "lab/tune/bait.hpp"
#include "lab/tune/house_rules.hpp"
#include "lab/tune/training.hpp"
#include "lab/tune/trials.hpp"
#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"

namespace seabattle::tune {
namespace {

struct Options {
    std::string rules = "classic";
    std::string seed = "1";
    std::string opponent = "uniform";
    std::string level = "admiral";
    std::string from;
    std::string to = "shooter.inc";
    std::string bait = "timed";
    std::vector<std::string> tricks;
    int games = 1'000;
    int known = 0;
    int search = 3'000;
    TrainingOptions training;

    [[nodiscard]] Trial trial() const { return {parse_rules(rules), parse_seed(seed), games}; }
};

void train_network(const Options& options) {
    TrainingOptions training = options.training;
    training.seed = parse_seed(options.seed);
    training.games = options.games;
    const bool fresh = options.from.empty();
    training.warm_up = fresh ? std::min(options.games / 10, 4'000) : 0;
    const Weights start =
        fresh ? fresh_shooter(training.seed) : read_weights(options.from, ai::kShooterLayers);
    train(start, training, [&](int games, const Weights& weights, const Scoreboard& board) {
        write_weights(options.to, weights);
        fmt::print(stderr, "{} games\n", games);
        for (const auto& [name, figure] : board) {
            fmt::print(stderr, "  {:<40}{:7.2f} ± {:.2f}\n", name, figure.mean(), figure.error());
        }
    });
}

void print_house_rules() {
    for (const Rules& rules : held_out_rules()) {
        fmt::print("{}\n", to_string(rules));
    }
}

void print(const Options& options, const Estimate& shots) {
    fmt::print(
        R"({{"format": "seabattle-tune", "version": 1, "games": {}, "mean": {}, "standard_error": {}}})"
        "\n",
        options.games, shots.mean(), shots.error());
}

void print(const Options& options, const Variety& variety) {
    fmt::print(
        R"({{"format": "seabattle-tune", "version": 1, "games": {}, "entropy": {}, "distinct": {}}})"
        "\n",
        options.games, variety.entropy, variety.distinct_openings);
}

/// With `more` members, each after a comma.
void print(const Options& options, const Attack& attack, std::string_view more = "") {
    const auto json_of = [](const Estimate& shots) {
        return fmt::format(R"({{"mean": {}, "standard_error": {}}})", shots.mean(), shots.error());
    };
    fmt::print(
        R"({{"format": "seabattle-tune", "version": 1, "games": {}, "trick": {}, "shooter": {}{}}})"
        "\n",
        options.games, json_of(attack.trick), json_of(attack.shooter), more);
}

void print_solution(const Options& options) {
    const attack::GameTree tree{options.trial().rules};
    const auto [least, most] = tree.value(options.search);
    print(options, exact_attack(tree, options.trial()),
          fmt::format(R"(, "least_value": {}, "most_value": {})", least, most));
}

void print_bait(const Options& options) {
    std::vector<Fleet> tricks;
    tricks.reserve(options.tricks.size());
    for (const std::string& text : options.tricks) {
        tricks.push_back(parse_fleet(text, parse_rules(options.rules)));
    }
    print(options, shots_under(kBaitWords.parse(options.bait), tricks, options.trial()));
}

using flags::Range;
using flags::variable;

std::vector<flags::Flag> training_flags(Options& options) {
    TrainingOptions& training = options.training;

    return {variable("--seed", "", options.seed),
            variable("--games", "", options.games, Range{2, 100'000'000}),
            variable("--from", "Go on from the weights in this file", options.from),
            variable("--to", "The file that gets them, now and then", options.to),
            variable("--rate", "The first step size", training.rate, Range{0, 1}),
            variable("--last-rate", "The share of it that is left at the end", training.last_rate,
                     Range{0, 1}),
            variable("--softness", "What a point of a target's score stands for, in shots",
                     training.softness, Range{0, 10}),
            variable("--anchor", "What a nat of its chance adds to that", training.anchor,
                     Range{0, 10})};
}

std::vector<flags::Usage> tuning_commands(Options& options) {
    const flags::Flag known =
        variable("--known", "Games in its memory", options.known, Range{0, ai::Memory::kMaxGames});
    const flags::Flag opponent =
        variable("--opponent", "A family, a habit or admiral", options.opponent);
    std::vector<flags::Usage> commands{
        {"habit",
         "Admiral's shots at an opponent's fleets",
         {known, opponent},
         [&] {
             print(options,
                   shots_against(opponent_named(options.opponent), options.known, options.trial()));
         }},
        {"reuse",
         "Admiral's shots at a fleet that it has seen",
         {known},
         [&] { print(options, shots_at_old_fleet(options.known, options.trial())); }},
        {"hiding",
         "Shots at Admiral's fleets, fired in reading order",
         {known},
         [&] { print(options, shots_of_a_reader(options.known, options.trial())); }},
        {"variety",
         "How much the openings differ against one fleet",
         {opponent, variable("--level", "", options.level)},
         [&] {
             print(options, variety_of(ai::kLevelWords.parse(options.level),
                                       opponent_named(options.opponent), options.trial()));
         }},
        {"inside",
         "Attack Admiral with its own network",
         {variable("--search", "Games in the search", options.search, Range{100, 100'000'000})},
         [&] { print(options, inside_attack(options.search, options.trial())); }},
        {"solve",
         "The exact value of a tiny board, and the best attack on Admiral there",
         {variable("--search", "Rounds", options.search, Range{1, 100'000'000})},
         [&] { print_solution(options); }},
        {"bait",
         "Shots a game against an opponent who baits Admiral",
         {variable("--bait", "turns, dropped, timed or herding", options.bait),
          variable("--trick", "A fleet that `seabattle-cli exploit` found", options.tricks)},
         [&] { print_bait(options); }}};
    for (flags::Usage& command : commands) {
        command.flags.insert(command.flags.begin(),
                             {variable("--rules", "A preset, or KEY=VALUE words", options.rules),
                              variable("--seed", "", options.seed),
                              variable("--games", "", options.games, Range{2, 100'000'000})});
    }
    commands.push_back({"train", "Train Admiral's network", training_flags(options),
                        [&] { train_network(options); }});
    commands.push_back(
        {"rules", "List the house rules that training never meets", {}, print_house_rules});
    return commands;
}

}  // namespace
}  // namespace seabattle::tune

int main(int argc, char** argv) try {
    seabattle::tune::Options options;
    const seabattle::flags::Program program{
        .name = "seabattle-tune",
        .summary = "Trains Admiral, and measures what the arena does not",
        .commands = seabattle::tune::tuning_commands(options),
        .shows_defaults = true};
    return seabattle::flags::parse_tool(program, argc, argv).value_or(0);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    std::fputs("\n", stderr);
    return 1;
}
