#include "seats/program.hpp"

#include <fmt/format.h>

#include <atomic>
#include <utility>

#include "base/text.hpp"
#include "game/game.hpp"
#include "os/process_child.hpp"
#include "os/task.hpp"
#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"

namespace seabattle::seats {
namespace {

/// What follows "ok".
std::string_view value_of(std::string_view reply) {
    const auto [verdict, value] = first_word_of(reply);
    if (lower_case(verdict) == "error") {
        constexpr std::size_t kMostQuoted = 200;
        throw BadInput(fmt::format("it refused: {}", value.substr(0, kMostQuoted)));
    }
    if (lower_case(verdict) != "ok") {
        throw BadInput(in_quotes(trimmed(reply)) + " is neither ok nor error");
    }
    return value;
}

std::vector<Cell> parse_volley(std::string_view text, const Observation& seen, int count) {
    const std::vector<std::string_view> words = split(text);
    if (words.empty() || std::ssize(words) > count) {
        throw BadInput(fmt::format("it named {} cells", words.size()));
    }
    std::vector<Cell> cells;
    CellSet open = seen.unshot();
    for (const std::string_view word : words) {
        cells.push_back(parse_cell(word, seen.rules().size));
        if (seen.rules().land.contains(cells.back())) {
            throw BadInput(fmt::format("it fired at the land at {}", to_string(cells.back())));
        }
        if (!open.contains(cells.back())) {
            throw BadInput(fmt::format("it fired at {} again", to_string(cells.back())));
        }
        open.erase(cells.back());
    }
    return cells;
}

std::string request_for(const Rules& rules, const Due& due) {
    std::string request = rules.turn == Turn::salvo ? fmt::format("shoot {}", due.shots) : "shoot";
    for (const Weapon weapon : kWeaponWords.values()) {
        request +=
            due.arms.charges[weapon] > 0 ? fmt::format(" {}", kWeaponWords.name(weapon)) : "";
    }
    return request;
}

class ProgramBot final : public Program {
public:
    ProgramBot(Rules rules, std::string command, std::chrono::milliseconds timeout,
               Audience audience)
        : rules_(std::move(rules)),
          command_(std::move(command)),
          timeout_(timeout),
          in_window_(audience == Audience::window),
          watched_(audience != Audience::nobody) {}
    ProgramBot(const ProgramBot&) = delete;
    ProgramBot(ProgramBot&&) = delete;
    ProgramBot& operator=(const ProgramBot&) = delete;
    ProgramBot& operator=(ProgramBot&&) = delete;

    ~ProgramBot() override {
        if (child_ && in_window_) {
            os::start_thread([child = std::move(child_)] { child->dismiss("quit"); });
        } else if (child_) {
            child_->dismiss("quit");
        }
    }

    [[nodiscard]] Participant participant() const override {
        return {.local = false, .name = name_, .program = true};
    }
    [[nodiscard]] std::optional<ProgramFault> fault() const override { return fault_; }

    void abandon() override { *unwanted_ = true; }

    void greet() override {
        if (child_) {
            return;
        }
        const std::string hello = fmt::format("hello {}", kProtocolVersion);
        try {
            child_ = in_window_
                         ? std::make_shared<os::Child>(command_, os::Child::Errors::kept, unwanted_)
                         : std::make_shared<os::Child>(command_);
        } catch (const std::runtime_error& error) {
            forfeit({.request = hello, .cause = error.what()});
        }
        fault_.reset();
        knows_rules_ = rules_ == Rules{};
        ask(hello, [this](std::string_view name) { name_ = printable(name); });
    }

    void begin(Seed seed, std::optional<OpponentId> opponent) override {
        placed_.reset();
        considered_.reset();
        greet();
        if (!std::exchange(knows_rules_, true)) {
            tell("rules " + to_string(rules_));
        }
        const std::string name =
            opponent ? fmt::format(" opponent=series{}", static_cast<std::uint64_t>(*opponent))
                     : "";
        tell(fmt::format("newgame{} seed={}", name, to_string(seed)));
    }

    Fleet place() override {
        return placed_.emplace(ask(
            "place", [&](std::string_view ships) { return parse_fleet(ships, rules_.ours()); }));
    }
    Fleet place_again(const std::optional<Fleet>& old) override {
        const Fleet placed = place();
        hears_incoming_ = !old || old == placed;
        return old.value_or(placed);
    }

    Called aim(const Observation& seen, const Due& due) override {
        return ask(request_for(rules_, due), [&](std::string_view words) {
            return rules_.arms && begins_with_weapon(words)
                       ? game::check_call(seen, due, parse_call(words, seen.rules().size))
                       : Called{parse_volley(words, seen, due.shots)};
        });
    }
    void hear(const Volley& volley, bool own) override {
        const std::string verb = own ? "result " : "incoming ";
        if (!own && !hears_incoming_) {
            return;
        }
        if (volley.strike) {
            tell(verb + answers_text(volley));
            return;
        }
        for (const Shot& shot : volley.shots) {
            tell(verb + shots_text({&shot, 1}));
        }
    }

    void hear_naming(Cell deck, bool own) override {
        if (!own || hears_incoming_) {
            tell(fmt::format("{} {}", own ? "gave" : "named", to_string(deck)));
        }
    }

    std::vector<Cell> name_decks(const Fleet& own, const Observation& incoming,
                                 int count) override {
        // It knows only a fleet that it placed itself.
        if (placed_ != own) {
            return Bot::name_decks(own, incoming, count);
        }
        return ask(fmt::format("name {}", count), [&](std::string_view words) {
            std::vector<Cell> decks;
            for (const std::string_view word : split(words)) {
                decks.push_back(parse_cell(word, incoming.rules().size));
            }
            game::check_naming(incoming, own, count, decks);
            return decks;
        });
    }

    /// The request is optional, so any reply to it will do.
    void consider(const Observation& seen) override {
        if (!watched_ || std::exchange(considered_, seen) == seen) {
            return;
        }
        try {
            note_state(seen, ai::kStateWords.parse(trimmed(value_of(reply_to("state")))));
        } catch (const BadInput&) {
            watched_ = false;
        }
    }

    void finish(bool won, const Standpoint& end) override {
        tell(fmt::format("gameover {} {}", won ? "win" : "loss", to_string(end.shown.value())));
    }

private:
    std::string reply_to(const std::string& request) {
        try {
            return child_->ask(request, timeout_);
        } catch (const os::ChildFailed& failure) {
            forfeit(
                {.kind = failure.late() ? ProgramFault::Kind::hung : ProgramFault::Kind::crashed,
                 .request = request,
                 .cause = std::string{"it "} + failure.what(),
                 .status = failure.status()});
        }
    }

    template <typename Read>
    std::invoke_result_t<Read, std::string_view> ask(const std::string& request, Read read) {
        const std::string reply = reply_to(request);
        try {
            return read(value_of(reply));
        } catch (const BadInput& nonsense) {
            const bool refused = lower_case(first_word_of(reply).first) == "error";
            forfeit({refused ? ProgramFault::Kind::refused : ProgramFault::Kind::nonsense, request,
                     std::string{trimmed(reply)}, nonsense.what()});
        }
    }

    void tell(const std::string& request) {
        ask(request, [](std::string_view value) {
            if (!value.empty()) {
                throw BadInput("it answered " + in_quotes(value) + " where a plain ok is due");
            }
        });
    }

    [[noreturn]] void forfeit(ProgramFault fault) {
        fault.errors = child_ && in_window_ ? child_->last_errors() : "";
        child_.reset();
        fault_ = fault;
        throw Forfeit(
            *this, printable(fmt::format("after {}, {}", in_quotes(fault.request), fault.cause)));
    }

    Rules rules_;
    std::string command_;
    std::string name_;
    std::chrono::milliseconds timeout_;
    bool in_window_;
    bool watched_;
    bool knows_rules_ = false;
    bool hears_incoming_ = true;
    std::optional<Fleet> placed_;
    std::optional<Observation> considered_;
    std::shared_ptr<std::atomic<bool>> unwanted_ = std::make_shared<std::atomic<bool>>(false);
    std::shared_ptr<os::Child> child_;
    std::optional<ProgramFault> fault_;
};

}  // namespace

std::optional<std::string_view> command_in(std::string_view name) {
    constexpr std::string_view kPrefix = "exec:";
    const bool found =
        lower_case(name).starts_with(kPrefix) && trimmed(name).size() > kPrefix.size();
    return found ? std::optional{name.substr(kPrefix.size())} : std::nullopt;
}

ProgramPtr program_bot(const Rules& rules, std::string command, std::chrono::milliseconds timeout,
                       Audience audience) {
    return std::make_shared<ProgramBot>(rules, std::move(command), timeout, audience);
}

ProgramPtr program_for_window(const Rules& rules, const std::string& command) {
    return program_bot(rules, command, kPatienceOfWindow, Audience::window);
}

}  // namespace seabattle::seats
