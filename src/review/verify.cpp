#include "review/verify.hpp"

#include <fmt/format.h>

#include "game/game.hpp"
#include "review/verify_remote.hpp"
#include "rules/notation.hpp"
#include "rules/possibility.hpp"

namespace seabattle::review {
namespace {

void check_possible(Observation seen, const Volley& volley) {
    if (volley.strike) {
        record_checked_findings(seen, volley.findings());
        return;
    }
    for (const Shot& shot : volley.shots) {
        record_checked(seen, shot);
    }
}

/// Each check throws BadInput at the first thing that does not hold.
class Audit {
public:
    explicit Audit(game::Record record) : record_(std::move(record)) {}

    static os::Steps<Verification> run(Audit audit, std::optional<std::string> noted_digest) {
        const game::Record& record = audit.record_;
        try {
            if (record.against<ai::Computer>()) {
                audit.check_commitment();
                audit.check_engines();
                audit.check_placement();
            } else if (record.against<game::Friend>()) {
                verify_remote(record, audit.report_);
            } else if (record.against<game::Program>()) {
                audit.report_.unchecked.emplace_back(
                    "that no ship was moved, as a program commits to nothing");
            } else {
                audit.report_.unchecked.emplace_back(
                    "that no ship was moved, as two people commit to nothing");
            }
            if (noted_digest) {
                audit.check_digest(*noted_digest);
            }
            if (record.against<game::Friend>()) {
                co_return audit.report_;
            }
            game::Game game{record.setup};
            for (const Volley& volley : record.log.volleys()) {
                co_yield static_cast<float>(game.log().volleys().size()) /
                    static_cast<float>(record.log.volleys().size());
                audit.check_volley(game, volley);
            }
            audit.check_ending(game);
            audit.report_answers(game);
            audit.report_shots();
        } catch (const BadInput& error) {
            audit.report_.result = Verification::Result::fails;
            audit.report_.fault = error.what();
        }
        co_return audit.report_;
    }

private:
    void note(std::string finding) { report_.findings.push_back(std::move(finding)); }

    void cannot_replay(std::string_view what, ai::EngineVersion engine) {
        report_.result = Verification::Result::not_replayed;
        note(fmt::format("{} could not be replayed: engine {} played, and this is engine {}", what,
                         static_cast<int>(engine), static_cast<int>(ai::kEngineVersion)));
    }

    void check_commitment() {
        if (!record_.commitment) {
            if (record_.purpose != game::Purpose::practice) {
                throw BadInput("the commitment is missing");
            }
            note("commitment: none, as this is a practice game");
            report_.unchecked.emplace_back(
                "that the computer's fleet and seed were fixed beforehand, as there is no "
                "commitment");
            return;
        }
        const std::string digest = hex_digest(game::committed_text(record_));
        if (digest != record_.commitment->digest) {
            throw BadInput(fmt::format(
                "the commitment does not match: the salt, the rules and the computer's level, "
                "engine, fleet, seed and memory give {}, not {}",
                digest, record_.commitment->digest));
        }
        note("commitment: opens to " + digest);
    }

    void check_digest(const std::string& noted) {
        if (!record_.commitment) {
            throw BadInput("the record has no commitment to open to the digest that was noted");
        }
        if (record_.commitment->digest != noted) {
            throw BadInput(
                fmt::format("the commitment opens to {}, not to the digest that was noted",
                            record_.commitment->digest));
        }
        note("digest: it is the one that was noted");
    }

    /// Another engine's shots cannot be replayed, so the list must be one that play can leave.
    void check_engines() const {
        constexpr ai::EngineVersion kFirstEngine{1};
        const ai::Level level = record_.computer().level;
        std::optional<ai::EngineVersion> before;
        for (const auto& [engine, first_volley] : record_.engines) {
            const int number = static_cast<int>(engine);
            if (engine < kFirstEngine) {
                throw BadInput(fmt::format("there never was an engine {}", number));
            }
            // A release may resume a later one's game, but the first reads only its own saves.
            if (before && (engine == before || engine == kFirstEngine)) {
                throw BadInput(fmt::format("engine {} cannot have taken over from engine {}",
                                           number, static_cast<int>(*before)));
            }
            if (first_volley > (before ? record_.log.volleys().size() : 0)) {
                throw BadInput(fmt::format("engine {} cannot have begun after volley {}", number,
                                           first_volley));
            }
            if (engine == kFirstEngine &&
                (level == ai::Level::parrot || level == ai::Level::commodore)) {
                throw BadInput(
                    fmt::format("engine {} had no level {}", number, ai::kLevelWords.name(level)));
            }
            before = engine;
        }
    }

    void check_placement() {
        const game::Contender& seat = record_.setup.sides.away;
        const ai::EngineVersion engine = record_.engines.at(0).version;
        if (record_.purpose != game::Purpose::regular) {
            note("placement: the computer's fleet was given to it, not drawn from its seed");
            return;
        }
        const Fleet placed = seat.computer().place(record_.setup.rules);
        if (placed == seat.fleet && engine <= ai::kEngineVersion) {
            note("placement: the computer's fleet follows from its seed");
        } else if (engine != ai::kEngineVersion) {
            cannot_replay("placement: it", engine);
        } else {
            throw BadInput("the computer's fleet is not the one that its seed gives, which is " +
                           to_string(placed));
        }
    }

    [[nodiscard]] ai::EngineVersion engine_of(std::size_t volley) const {
        ai::EngineVersion engine = record_.engines.at(0).version;
        for (const game::EngineTerm& term : record_.engines) {
            engine = term.first_volley <= volley ? term.version : engine;
        }
        return engine;
    }

    void check_aim(const game::Game& game, const Volley& volley) {
        if (!game.level(volley.shooter) || game.ended() || volley.shooter != game.to_move()) {
            return;
        }
        const ai::EngineVersion engine = engine_of(game.log().volleys().size());
        // Some levels of an earlier engine play as they do now, so it is replayed until it differs.
        const bool replays = engine <= ai::kEngineVersion && engine != other_engine_;
        const ai::Decision decision =
            replays ? record_.computer().decide(game.seen_by(volley.shooter), game.shots_due(),
                                                game.arms(volley.shooter))
                    : ai::Decision{};
        const Called aimed{decision.cells, decision.strike};
        const Called fired = volley.strike ? Called{.strike = volley.strike} : volley.call();
        if (replays && aimed == fired) {
            replayed_ += volley.answers_given();
        } else if (engine != ai::kEngineVersion) {
            other_engine_ = engine;
            not_replayed_ += volley.answers_given();
        } else {
            throw BadInput(fmt::format(
                "the computer's shot is {} in the record, but its seed and the answers give {}",
                to_string(fired), to_string(aimed)));
        }
    }

    void check_naming(game::Game& game, const Volley& volley) const {
        if (volley.named.empty()) {
            return;
        }
        const game::Contender& namer = record_.setup.sides[volley.shooter];
        Observation seen = game.seen_by(other(volley.shooter));
        // In practice the computer has another fleet than the one that it named from.
        if (namer.is<ai::Computer>() && record_.purpose != game::Purpose::practice &&
            engine_of(game.log().volleys().size() - 1) == ai::kEngineVersion) {
            const std::vector<Cell> due =
                namer.computer().name_decks(namer.fleet.value(), seen, game.due().shots);
            if (due != volley.named) {
                throw BadInput(
                    fmt::format("the computer names {} in the record, but its seed gives {}",
                                to_string(volley.named), to_string(due)));
            }
        }
        for (const Cell deck : namer.fleet ? std::vector<Cell>{} : volley.named) {
            record_checked_naming(seen, deck);
        }
        game.apply({volley.shooter, Named{volley.named}});
    }

    void check_volley(game::Game& game, const Volley& volley) {
        const std::size_t number = game.log().volleys().size() + 1;
        try {
            check_aim(game, volley);
            game.apply({volley.shooter, volley.call()});
            // A stored game opens with an impossible answer from paper, but it does not verify.
            if (!game.known_answer()) {
                check_possible(game.seen_by(volley.shooter), volley);
            }
            game.apply({other(volley.shooter), volley.reply()});
            check_naming(game, volley);
        } catch (const BadInput& error) {
            throw BadInput(fmt::format("volley {}, by {}: {}", number,
                                       kSideWords.name(volley.shooter), error.what()));
        }
    }

    void check_ending(const game::Game& game) const {
        const std::optional<Side> resigned = record_.log.resigned();
        if (!resigned && !game.winner()) {
            throw BadInput("the volleys stop before the game is over");
        }
        if (resigned && game.winner()) {
            throw BadInput("a side resigns after the game is over");
        }
        if (resigned && game.level(*resigned)) {
            throw BadInput("the computer resigns in the record, which it never does");
        }
    }

    void report_answers(const game::Game& game) {
        const std::size_t by_home = game.seen_by(Side::away).answers();
        const std::size_t by_away = game.seen_by(Side::home).answers();
        if (record_.setup.sides.home.fleet) {
            note(fmt::format("answers: all {} agree with the fleets", by_home + by_away));
        } else {
            note(
                fmt::format("answers: the computer's {} agree with its fleet; no contradiction "
                            "was found in the {} given from paper",
                            by_away, by_home));
            if (possibility_of(game.seen_by(Side::away)) == Possibility::unknown) {
                report_.unchecked.emplace_back(
                    "that some fleet gives the answers from paper, as the search for one gave up");
            }
        }
    }

    void report_shots() {
        if (record_.against<game::Program>()) {
            note("shots: a program played, and is never run from a record");
        } else if (!record_.against<ai::Computer>()) {
            note("shots: two people played, so there is nothing to replay");
        } else if (!other_engine_ || replayed_ > 0) {
            note(
                fmt::format("shots: {} of the computer's {} follow from its seed, its memory and "
                            "the answers alone",
                            replayed_, replayed_ + not_replayed_));
        }
        if (other_engine_) {
            cannot_replay(fmt::format("shots: {} of the computer's", not_replayed_),
                          *other_engine_);
        }
    }

    game::Record record_;
    Verification report_;
    std::size_t replayed_ = 0;
    std::size_t not_replayed_ = 0;
    std::optional<ai::EngineVersion> other_engine_;
};

}  // namespace

os::Steps<Verification> verify_in_steps(game::Record record,
                                        std::optional<std::string> noted_digest) {
    return Audit::run(Audit{std::move(record)}, std::move(noted_digest));
}

}  // namespace seabattle::review
