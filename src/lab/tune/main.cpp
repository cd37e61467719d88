#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cstdio>

#include "base/bad_input.hpp"
#include "lab/tune/bait.hpp"
#include "lab/tune/placement_training.hpp"
#include "lab/tune/training.hpp"
#include "lab/tune/trials.hpp"
#include "lab/tune/weights_file.hpp"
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
    std::string bait = "timed";
    std::vector<std::string> tricks;
    int games = 1'000;
    int known = 0;
    TrainingOptions training;
    PlacementOptions placing;

    [[nodiscard]] Trial trial() const { return {parse_rules(rules), parse_seed(seed), games}; }
};

void print_progress(int games, const Scoreboard& board) {
    fmt::print(stderr, "{} games:", games);
    for (const auto& [name, shots] : board) {
        fmt::print(stderr, " {} {:.2f}", name, shots.mean());
    }
    fmt::print(stderr, "\n");
}

void print_weights(const Options& options) {
    TrainingOptions training = options.training;
    training.rules = parse_rules(options.rules);
    training.seed = parse_seed(options.seed);
    training.games = options.games;
    if (!options.from.empty()) {
        training.start = read_weights(options.from);
    }
    fmt::print("{}", weights_text(train(training, print_progress)));
}

void print_placement(const Options& options) {
    PlacementOptions placing = options.placing;
    placing.rules = parse_rules(options.rules);
    placing.seed = parse_seed(options.seed);
    placing.games = options.games;
    const ai::PlacementWeights start = ai::profile_for(placing.rules).guarded_placement;
    fmt::print("{}", weights_text(train_placement(start, placing, print_progress)));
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

void add_training_options(CLI::App& command, Options& options) {
    TrainingOptions& training = options.training;
    command.add_option("--from", options.from, "Go on from these weights, not the likeliest cell");
    command.add_option("--effort", training.effort, "Samples a move")
        ->check(CLI::Range(1, 100'000));
    command.add_option("--rate", training.rate, "The first step size")->check(CLI::Range(0.0, 1.0));
    command.add_option("--temperature", training.temperature, "Of the softmax over the scores")
        ->check(CLI::Range(0.01, 10.0));
    command.add_option("--entropy", training.entropy, "The bonus for a nat, in shots")
        ->check(CLI::Range(0.0, 1.0));
    command.add_option("--endgame-entropy", training.endgame_entropy, "The same, in the endgame")
        ->check(CLI::Range(0.0, 10.0));
    command.add_option("--guard", training.guard, "What the adversary counts for, beside a game")
        ->check(CLI::Range(0.0, 10.0));
    command
        .add_option("--adversary-temperature", training.adversary_temperature,
                    "Of its softmax over places, in shots")
        ->check(CLI::Range(0.01, 10.0));
    command.add_option("--share", training.shares, "An opponent, and its weight in the mix");
}

void add_commands(CLI::App& app, Options& options) {
    const auto command = [&](const char* name, const char* summary, std::function<void()> run) {
        CLI::App* added = app.add_subcommand(name, summary)->callback(std::move(run));
        added->add_option("--rules", options.rules, "A preset, or KEY=VALUE words");
        added->add_option("--seed", options.seed);
        added->add_option("--games", options.games)->check(CLI::Range(2, 100'000'000));
        return added;
    };
    add_training_options(*command("train", "Print the weights of a network for these rules",
                                  [&] { print_weights(options); }),
                         options);
    CLI::App* place = command("place", "Print the weights of Admiral's guarded placement",
                              [&] { print_placement(options); });
    place->add_option("--rounds", options.placing.rounds)->check(CLI::Range(1, 1'000));
    place->add_option("--rate", options.placing.rate, "The step size")
        ->check(CLI::Range(0.0, 10.0));
    CLI::App* habit = command("habit", "Admiral's shots at an opponent's fleets", [&] {
        print(options,
              shots_against(opponent_named(options.opponent), options.known, options.trial()));
    });
    CLI::App* reuse = command("reuse", "Admiral's shots at a fleet that it has seen", [&] {
        print(options, shots_at_old_fleet(options.known, options.trial()));
    });
    CLI::App* hiding = command("hiding", "Shots at Admiral's fleets, fired in reading order", [&] {
        print(options, shots_of_a_reader(options.known, options.trial()));
    });
    CLI::App* variety = command("variety", "How much the openings differ against one fleet", [&] {
        print(options, variety_of(ai::kLevelWords.parse(options.level),
                                  opponent_named(options.opponent), options.trial()));
    });
    CLI::App* bait = command("bait", "Shots a game against an opponent who baits Admiral", [&] {
        std::vector<Fleet> tricks;
        tricks.reserve(options.tricks.size());
        for (const std::string& text : options.tricks) {
            tricks.push_back(parse_fleet(text, parse_rules(options.rules)));
        }
        print(options, shots_under(kBaitWords.parse(options.bait), tricks, options.trial()));
    });
    bait->add_option("--bait", options.bait, "turns, dropped, timed or herding");
    bait->add_option("--trick", options.tricks, "A fleet that `seabattle-cli exploit` found");
    for (CLI::App* each : {habit, reuse, hiding}) {
        each->add_option("--known", options.known, "Games in its memory")
            ->check(CLI::Range(0, int{ai::Memory::kMaxGames}));
    }
    for (CLI::App* each : {habit, variety}) {
        each->add_option("--opponent", options.opponent, "A family, a habit or admiral");
    }
    variety->add_option("--level", options.level);
}

}  // namespace
}  // namespace seabattle::tune

int main(int argc, char** argv) try {
    CLI::App app{"Trains Admiral, and measures what the arena does not", "seabattle-tune"};
    seabattle::tune::Options options;
    app.option_defaults()->always_capture_default();
    app.require_subcommand(1);
    seabattle::tune::add_commands(app, options);
    CLI11_PARSE(app, argc, argv);
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    std::fputs("\n", stderr);
    return 1;
}
