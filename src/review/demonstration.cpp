#include "review/demonstration.hpp"

#include "ai/simulation.hpp"
#include "seats/seats.hpp"
#include "seats/table.hpp"

namespace seabattle::review {
namespace {

/// Like any seat, it is shown no fleet. It makes one decision when it is asked to, and leaves that
/// in the move.
class OpenSeat final : public seats::Seat {
public:
    OpenSeat(const game::Contender& who, const Rules& rules, seats::ProgramPtr program)
        : level_(who.level()), program_(level_ ? nullptr : std::move(program)) {
        if (level_) {
            computer_ = who.computer();
            shooter_ = computer_.shooter(rules);
        }
    }

    void ask_for(Move& move) { move_ = &move; }

    [[nodiscard]] seats::Participant participant() const override {
        return {.local = false, .level = level_};
    }

    std::optional<Deed> poll(const seats::Standpoint& point) override {
        if (point.log.ended()) {
            return program_ ? program_->poll(point) : std::nullopt;
        }
        if (point.due.kind == Due::Kind::name) {
            return program_ ? program_->poll(point)
                            : Named{computer_.name_decks(point.own.value(), point.incoming,
                                                         point.due.shots)};
        }
        if (point.due.kind != Due::Kind::call || move_ == nullptr) {
            return std::nullopt;
        }
        Move& move = *std::exchange(move_, nullptr);
        if (program_) {
            std::optional<Deed> deed = program_->poll(point);
            move.state = program_->state_after(point.seen.answers());
            return deed;
        }
        move.decision = shooter_(point.seen, point.due.shots, point.due.arms);
        move.state = move.decision.state;
        return seats::call_of(move.decision, point.seen);
    }

private:
    std::optional<ai::Level> level_;
    seats::ProgramPtr program_;
    ai::Computer computer_;
    ai::Shooter shooter_;
    Move* move_ = nullptr;
};

/// False if it has a fault.
bool seat_program(seats::Program& program, game::Setup& setup) try {
    game::Contender& home = setup.sides.home;
    program.start(std::get<game::Program>(home.who).seed, std::nullopt);
    if (!setup.sides.away.is<game::Nobody>()) {
        home.fleet = program.place_again(home.fleet);
    }
    return true;
} catch (const seats::Forfeit&) {
    return false;
}

}  // namespace

os::Steps<Demonstration> demonstrate(game::Setup setup, seats::ProgramPtr program) {
    Demonstration moves;
    if (program && !seat_program(*program, setup)) {
        co_return moves;
    }
    const BySide<std::shared_ptr<OpenSeat>> seats{
        std::make_shared<OpenSeat>(setup.sides.home, setup.rules, program),
        std::make_shared<OpenSeat>(setup.sides.away, setup.rules.mirrored(), nullptr)};
    seats::Table table{{{.setup = setup}}, {seats.home, seats.away}};
    const game::Game& game = table.game();
    BySide<std::optional<std::size_t>> latest;
    const auto move_of = [&](Side side) {
        const std::optional<ai::Level> level = game.level(side);
        return Move{.level = level,
                    .state = level ? std::optional{ai::State::hunt} : std::nullopt,
                    .board = table.view()[other(side)],
                    .volley = {side},
                    .previous = latest[side]};
    };
    for (;;) {
        const Side side = game.ended() ? game.log().volleys().back().shooter : game.to_move();
        Move move = move_of(side);
        const std::size_t volleys = game.log().volleys().size();
        if (!game.ended()) {
            seats[side]->ask_for(move);
            table.pump();
            // A table stops at a computer's answer, and a naming may follow.
            table.pump();
        }
        if (game.log().volleys().size() == volleys) {
            moves.push_back(std::move(move));
            break;
        }
        move.volley = game.log().volleys().back();
        if (move.previous) {
            moves[*move.previous].next = move.state;
        }
        latest[side] = moves.size();
        moves.push_back(std::move(move));
        co_yield static_cast<float>(game.seen_by(Side::home).hits().size()) /
            static_cast<float>(setup.rules.decks());
    }
    const Side idle = other(moves.back().volley.shooter);
    if (const std::optional<ai::Level> level = game.level(idle); level && latest[idle]) {
        moves[latest[idle].value()].next = ai::state_of(*level, game.seen_by(idle));
    }
    co_return moves;
}

os::Steps<std::vector<int>> count_shots(std::vector<ai::Computer> computers, Rules rules,
                                        Fleet fleet) {
    std::vector<int> counts;
    for (const ai::Computer& computer : computers) {
        const ai::Shooter shooter = computer.shooter(rules);
        Observation seen{rules};
        while (ai::play_on(shooter, fleet, seen)) {
            co_yield static_cast<float>(counts.size()) / static_cast<float>(computers.size());
        }
        counts.push_back(seen.plain_shots());
    }
    co_return counts;
}

os::Steps<std::vector<int>> count_shots(seats::ProgramPtr program, std::vector<Seed> seeds,
                                        Rules rules, Fleet fleet) {
    std::vector<int> counts;
    for (const Seed seed : seeds) {
        game::Setup setup{
            rules, Side::home, {{game::Program{.seed = seed}}, {game::Nobody{}, fleet}}};
        if (!seat_program(*program, setup)) {
            break;
        }
        seats::Table table{{{.setup = setup}}, {program, seats::seat_for(setup.sides.away)}};
        table.pump();
        if (program->fault()) {
            break;
        }
        counts.push_back(table.game().seen_by(Side::home).plain_shots());
        co_yield static_cast<float>(counts.size()) / static_cast<float>(seeds.size());
    }
    co_return counts;
}

}  // namespace seabattle::review
