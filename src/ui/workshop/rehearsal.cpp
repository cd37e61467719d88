#include "ui/workshop/rehearsal.hpp"

#include "base/name.hpp"
#include "rules/placement.hpp"

namespace seabattle::ui {
namespace {

game::Setup setup_for(const Demonstrate& what, game::SeedSource& seeds) {
    Random random{seeds.draw("workshop")};
    const auto placed = [&](ai::Level level, const Rules& board) {
        return game::contender_of({level, seeds.draw("computer")}, board);
    };
    const game::Contender program{game::Program{}};
    if (what.rival) {
        return {what.rules,
                random.pick(kBothSides),
                {what.level ? placed(*what.level, what.rules.ours()) : program,
                 placed(*what.rival, what.rules)}};
    }
    return {
        what.rules,
        Side::home,
        {what.level ? game::Contender{ai::Computer{*what.level}} : program,
         {game::Nobody{}, what.fleet ? *what.fleet : random_fleet(what.rules.theirs(), random)}}};
}

}  // namespace

Rehearsal::Rehearsal(Ambient& ambient, game::SeedSource& seeds, const Demonstrate& what)
    : ambient_(ambient), seeds_(seeds), setup_(setup_for(what, seeds)) {
    play_again();
}

void Rehearsal::play_again() {
    for (const Side side : kBothSides) {
        if (auto* const computer = std::get_if<ai::Computer>(&setup_.sides[side].who)) {
            computer->seed = seeds_.draw("computer");
        }
    }
    if (auto* const own = std::get_if<game::Program>(&setup_.sides.home.who)) {
        own->seed = seeds_.draw("program");
        leash_.emplace(
            ambient_.platform.start_program(setup_.rules, ambient_.program.value().command));
    }
    game_.emplace(review::demonstrate(setup_, leash_ ? leash_->program() : nullptr));
}

std::optional<review::Demonstration> Rehearsal::poll() {
    std::optional<review::Demonstration> moves = game_ ? game_->poll() : std::nullopt;
    if (!moves) {
        return std::nullopt;
    }
    game_.reset();
    fault_ = leash_ ? leash_->program()->fault() : std::nullopt;
    if (leash_ && !fault_) {
        ambient_.program.value().name = shortened_name(leash_->program()->participant().name);
    }
    leash_.reset();
    // A program's fleet is known only once it has played.
    for (const review::Move& move : *moves) {
        if (move.volley.shooter == Side::away) {
            setup_.sides.home.fleet = move.board.fleet;
        }
    }
    return moves->size() > 1 ? std::move(moves) : std::nullopt;
}

}  // namespace seabattle::ui
