#include "game/game.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "rules/notation.hpp"

namespace seabattle::game {
namespace {

void require_running(const Game& game) {
    if (game.ended()) {
        throw BadInput("the game is over");
    }
}

void require_due(bool due) {
    if (!due) {
        throw BadInput("that is not what the game is waiting for");
    }
}

void require_truth(const Called& call, const Answered& reply, const Answered& truth) {
    if (reply.decks != truth.decks) {
        throw BadInput(fmt::format("{} was told of {} decks, but the fleet has {} there",
                                   to_string(call), reply.decks, truth.decks));
    }
    const auto [told, due] = std::ranges::mismatch(reply.answers, truth.answers);
    if (told != reply.answers.end() && due != truth.answers.end()) {
        throw BadInput(fmt::format(
            R"({} was answered "{}", but the fleet says "{}")",
            to_string(call.cells[static_cast<std::size_t>(due - truth.answers.begin())]),
            to_string(*told), to_string(*due)));
    }
}

bool keeps_turn(const Rules& rules, const Volley& volley) {
    return rules.turn == Turn::again &&
           std::ranges::any_of(volley.shots, [](const Shot& shot) { return shot.answer.struck(); });
}

}  // namespace

Called check_call(const Observation& seen, const Due& due, Called call) {
    if (const std::optional<Strike> strike = call.strike) {
        check_strike(seen, due.arms, *strike);
        std::vector<Cell> targets =
            strike->weapon == Weapon::radar ? std::vector<Cell>{} : seen.targets_of(*strike);
        // A record has a torpedo's cells only as far as it ran.
        if (std::ranges::mismatch(call.cells, targets).in1 != call.cells.end()) {
            throw BadInput(fmt::format("{} strikes {}, not {}", to_string(*strike),
                                       to_string(targets), to_string(call.cells)));
        }
        return {std::move(targets), strike};
    }
    if (call.cells.empty() || std::ssize(call.cells) > due.shots) {
        throw BadInput(fmt::format("{} shots were fired in a turn that allows {}",
                                   call.cells.size(), due.shots));
    }
    CellSet called;
    for (const Cell cell : call.cells) {
        seen.check_target(cell, called);
        called.insert(cell);
    }
    return call;
}

Observation check_naming(Observation seen, const std::optional<Fleet>& fleet, int count,
                         std::span<const Cell> decks) {
    if (std::ssize(decks) != count) {
        throw BadInput(fmt::format("{} decks were named, and {} were due", decks.size(), count));
    }
    for (const Cell deck : decks) {
        if (fleet && !fleet->cells().contains(deck)) {
            throw BadInput(
                fmt::format("{} was named, but the fleet has no deck there", to_string(deck)));
        }
        seen.record_naming(deck);
    }
    return seen;
}

Answered answers_of(const Fleet& fleet, const Observation& seen, const Called& call) {
    if (call.strike) {
        return Volley::of({}, strike_at(fleet, seen, *call.strike)).reply();
    }
    Answered reply;
    CellSet hits = seen.hits();
    for (const Cell cell : call.cells) {
        reply.answers.push_back(answer_shot(seen.rules(), fleet, hits, cell));
        hits |= fleet.cells() & CellSet{cell};
    }
    return reply;
}

Game::Game(Setup setup, const Log& log)
    : setup_(std::move(setup)),
      seen_{Observation{setup_.rules}, Observation{setup_.rules.mirrored()}},
      to_move_(setup_.first) {
    for (const Event& event : log.events()) {
        apply(event);
    }
}

void Game::apply(const Event& event) {
    try {
        std::visit([&](const auto& deed) { this->take(event.side, deed); }, event.deed);
    } catch (const IllegalEvent&) {
        throw;
    } catch (const BadInput& error) {
        const bool answers = std::holds_alternative<Answered>(event.deed) ||
                             (std::holds_alternative<Named>(event.deed) && to_name_ > 0);
        throw IllegalEvent(answers ? Foul::Kind::false_answer : Foul::Kind::illegal_move,
                           error.what());
    }
}

void Game::take(Side side, const Called& call) {
    require_running(*this);
    if (to_name_ > 0) {
        throw BadInput("a deck has yet to be named for the mine");
    }
    if (side != to_move_ || called_) {
        throw BadInput("it is the other side's turn");
    }
    called_ = check_call(seen_[side], due_from(side), call);
    log_.add({side, *called_});
}

void Game::take(Side side, const Answered& reply) {
    require_due(called_ && side != to_move_);
    const Called& call = called_.value();
    // How many answers a strike is due, its findings show.
    if (reply.answers.size() > call.cells.size() ||
        (!call.strike && (reply.answers.size() < call.cells.size() || reply.decks != 0))) {
        throw BadInput(fmt::format("{} answers were given to {} shots", reply.answers.size(),
                                   call.cells.size()));
    }
    require_truth(call, reply, known_answer().value_or(reply));
    const Volley volley = Volley::of(to_move_, call, reply);
    // A shot or a strike that is refused changes nothing, so only a salvo needs a copy.
    std::optional<Observation> copy =
        !call.strike && call.cells.size() > 1 ? std::optional{seen_[to_move_]} : std::nullopt;
    volley.record_in(copy ? *copy : seen_[to_move_]);
    if (copy) {
        seen_[to_move_] = std::move(*copy);
    }
    called_.reset();
    log_.add({side, reply});

    to_move_ = keeps_turn(rules(), volley) || setup_.sides[side].is<Nobody>() ? to_move_ : side;
    end_if_decided(side);
    if (!ended() && !setup_.sides[side].is<Nobody>()) {
        const auto mines = std::ranges::count(reply.answers, Outcome::mine, &Answer::outcome);
        to_name_ = std::min(static_cast<int>(mines), seen_[side].unknown_decks());
    }
}

void Game::take(Side side, const Named& naming) {
    require_due(due_from(side).kind == Due::Kind::name);
    seen_[other(side)] =
        check_naming(seen_[other(side)], setup_.sides[side].fleet, to_name_, naming.decks);
    to_name_ = 0;
    log_.add({side, naming});
}

void Game::take(Side side, const Revealed& shown) {
    require_due(ended() && !revealed_[side]);
    if (shown.fleet) {
        Setup whole = setup_;
        whole.sides[side].fleet = shown.fleet;
        // Under silent sinkings only the fleet shows how large its owner's salvos could be.
        setup_ = Game{std::move(whole), log_.first(log_.volleys().size())}.setup_;
    }
    revealed_[side] = true;
    log_.add({side, shown});
}

void Game::take(Side side, const Ended& ending) {
    const auto earlier = log_.ending(ending.how);
    if (ending.how == Ending::sunk) {
        require_due(seen_[other(side)].all_sunk());
    } else if (ending.how == Ending::foul || ending.how == Ending::forfeit) {
        revealed_[side] = true;
    } else if (!earlier || earlier->first != side) {
        require_running(*this);
    }
    if (!earlier) {
        called_.reset();
        log_.add({side, ending});
    }
}

void Game::end_if_decided(Side owner) {
    const Observation& seen = seen_[other(owner)];
    if (seen.all_sunk()) {
        take(owner, Ended{Ending::sunk});
    } else if (setup_.sides[owner].is<Friend>() &&
               seen.hits().size() + seen.unmarked().size() < seen.rules().decks()) {
        take(owner, Ended::by(Foul::Kind::false_answer, "its answers leave no room for a fleet"));
    }
}

Due Game::due() const {
    if (Due home = due_from(Side::home); home.kind != Due::Kind::nothing) {
        return home;
    }
    return due_from(Side::away);
}

Due Game::due_from(Side side) const {
    const auto& [home, away] = setup_.sides;
    if (ended()) {
        const bool owes = !setup_.sides[side].fleet && !revealed_[side] && !home.is<Nobody>() &&
                          !away.is<Nobody>();
        return owes ? Due{Due::Kind::reveal, side} : Due{};
    }
    if (to_name_ > 0) {
        return side == log_.volleys().back().shooter ? Due{Due::Kind::name, side, to_name_} : Due{};
    }
    if (!called_) {
        return side == to_move_ ? Due{Due::Kind::call, side, shots_due(), {}, {}, arms(side)}
                                : Due{};
    }
    return side != to_move_ ? Due{Due::Kind::answer, side, 0, called_->cells, called_->strike}
                            : Due{};
}

std::optional<Answered> Game::known_answer() const {
    const std::optional<Fleet>& target = setup_.sides[other(to_move_)].fleet;
    if (!called_ || !target) {
        return std::nullopt;
    }
    return answers_of(*target, seen_[to_move_], *called_);
}

int Game::shots_due() const {
    if (rules().turn != Turn::salvo) {
        return 1;
    }
    const Observation& damage = seen_[other(to_move_)];
    const std::optional<Fleet>& own = setup_.sides[to_move_].fleet;
    const int ships = own ? own->afloat(damage.hits()) : static_cast<int>(damage.afloat().size());
    return std::min(ships, seen_[to_move_].unshot().size());
}

std::optional<Fleet> Game::shown_fleet(Side owner) const {
    return ended() ? setup_.sides[owner].fleet : std::nullopt;
}

View Game::view(BySide<bool> viewers) const {
    const auto board_of = [&](Side owner) {
        return BoardView{seen_[other(owner)],
                         viewers[other(owner)] ? shown_fleet(owner) : setup_.sides[owner].fleet};
    };
    return {board_of(Side::home), board_of(Side::away)};
}

const Volley& fire(Game& game, std::span<const Cell> cells) {
    return make_call(game, {{cells.begin(), cells.end()}});
}

const Volley& make_call(Game& game, const Called& call) {
    const Side shooter = game.to_move();
    game.apply({shooter, call});
    game.apply({other(shooter), game.known_answer().value()});
    return game.log().volleys().back();
}

}  // namespace seabattle::game
