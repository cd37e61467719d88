#include <fmt/format.h>

#include <functional>

#include "career/summary.hpp"
#include "online/secrets.hpp"
#include "review/review.hpp"
#include "review/verify.hpp"
#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"
#include "support/catch.hpp"
#include "support/mock_friend.hpp"

namespace seabattle::online {
namespace {

using Kind = game::Foul::Kind;
using Result = review::Verification::Result;

/// An honest player, and a script in the other seat that signs whatever it is told to.
class Contest {
public:
    explicit Contest(std::string_view rules = "size=5x5 fleet=2,1")
        : rules_(parse_rules(rules)), honest(new_hosted_game(testing::mock_server(), rules_, "")) {
        say(online::hello_move({key_.public_key(), rules_, "Eve"}));
    }

    void say(const std::string& move) { honest.hear(line_for(move)); }
    [[nodiscard]] std::string line_for(const std::string& move) const {
        return honest.transcript().sign(Side::away, key_, move);
    }

    void begin(const std::string& ships) {
        say(fmt::format("commit {} {}", online::seal_of(key_.public_key(), "reveal salt " + ships),
                        online::seal_of(key_.public_key(), "coin 0 salt")));
        honest.place(parse_fleet("A1-B1 E5", rules_));
    }

    /// The script answers as if it had these ships, and fires at these cells and then along row 3.
    void fight(const std::string& ships, const std::vector<std::string>& own_calls,
               const std::vector<std::string>& honest_calls) {
        say("coin 0 salt");
        const Fleet fleet = parse_fleet(ships, rules_);
        BySide<std::size_t> made{};
        while (honest.table() && !testing::game_of(honest).ended()) {
            const game::Game& match = testing::game_of(honest);
            const Due due = match.due();
            const std::vector<std::string>& calls =
                due.side == Side::home ? honest_calls : own_calls;
            if (due.kind == Due::Kind::answer) {
                const Cell cell = due.cells.at(0);
                say("answer " + shots_text(std::vector<Shot>{
                                    {cell, answer_shot(rules_, fleet,
                                                       match.seen_by(Side::home).hits(), cell)}}));
            } else if (made[due.side] == calls.size()) {
                return;
            } else if (due.side == Side::away) {
                say("call " + calls[made.away++]);
            } else {
                honest.table()->submit(Side::home,
                                       Called{{parse_cell(calls[made.home++], rules_.size)}});
            }
        }
    }

    /// The script wins on the board, after the honest player has missed at C3.
    void win(const std::string& ships) { fight(ships, {"D2", "A1", "B1", "E5"}, {"C3", "C1"}); }

    [[nodiscard]] game::Record filed() const {
        REQUIRE(honest.phase() == online::Phase::over);
        game::Record record = honest.record();
        record.ended = record.started;
        return store::parse_record(store::record_text(record));
    }

    void check_named(Kind kind, std::string_view words) const {
        const game::Record record = filed();
        CHECK(record.foul().value().by == Side::away);
        CHECK(record.foul().value().kind == kind);
        CHECK(game::winner_of(record) != Side::away);
        CHECK(career::summarise(record, "").won == record.foul().value().proved());
        CHECK_THAT(review::verify(record).fault, testing::mentions(std::string{words}));
        CHECK(review::review_game(game::Game{record.setup, record.log}).finish().shots.size() >=
              record.log.volleys().size());
    }

private:
    Rules rules_;
    SigningKey key_{sha256("Eve")};

public:
    Series honest;
};

}  // namespace

TEST_CASE("the script's honest win stands") {
    Contest contest;
    contest.begin("A5-B5 E1");
    contest.win("A5-B5 E1");
    contest.say("reveal salt A5-B5 E1");
    CHECK(game::winner_of(contest.filed()) == Side::away);
    CHECK(review::verify(contest.filed()).result == Result::unproven);
    const bool true_end = GENERATE(true, false);
    contest.say(true_end ? "end won" : "end lost");
    CHECK(review::verify(contest.filed()).result == (true_end ? Result::holds : Result::unproven));
    CHECK(contest.honest.allows_rematch() == true_end);
}

TEST_CASE("a false count or a false torpedo answer is a foul") {
    const auto [answer, kind, words] = GENERATE(table<std::string, Kind, std::string>(
        {{"radar D2 finds 0", Kind::false_answer, "was told of 0 decks, but the fleet has 1"},
         {"torpedo C1 down finds C1 miss, C2 miss, C3 miss, C4 miss, C5 miss", Kind::false_answer,
          "C3"},
         {"torpedo C1 down finds C1 miss", Kind::false_answer, "in that order"},
         {"radar D3 finds 1", Kind::illegal_move, "other cells"}}));
    Contest contest{"size=5x5 fleet=2,1 arms=yes"};
    contest.begin("A5-B5 C3");
    contest.fight("A5-B5 C3", {"D2"}, {});
    const std::string call = answer.starts_with("radar") ? "radar D2" : "torpedo C1 down";
    contest.honest.table()->submit(Side::home, parse_call(call, {5, 5}));
    contest.say("answer " + answer);
    contest.say("resign");
    contest.say("reveal salt A5-B5 C3");
    contest.check_named(kind, words);
}

TEST_CASE("a false answer is found at the reveal") {
    Contest contest;
    contest.begin("A5-B5 C3");
    contest.win("A5-B5 E1");
    contest.say("reveal salt A5-B5 C3");
    contest.check_named(Kind::false_answer, "away gave a false answer: C3");
}

TEST_CASE(
    "a player who says miss to everything is stopped while there is still a cell to fire at") {
    Contest contest{"size=5x5 fleet=2,1 turn=one"};
    contest.begin("A5-B5 E1");
    contest.say("coin 0 salt");
    while (contest.honest.phase() == online::Phase::battle) {
        const game::Game& match = testing::game_of(contest.honest);
        const Due due = match.due();
        const CellSet open = match.seen_by(due.side).unshot();
        if (due.kind == Due::Kind::answer) {
            contest.say(fmt::format("answer {} miss", to_string(due.cells.at(0))));
        } else if (due.side == Side::away) {
            contest.say("call " + to_string(open.first()));
        } else {
            contest.honest.table()->submit(Side::home, Called{{open.first()}});
        }
    }
    contest.check_named(Kind::false_answer, "no room for a fleet");
}

TEST_CASE("a moved fleet is named") {
    Contest contest;
    contest.begin("A5-B5 C3");
    contest.win("A5-B5 E1");
    contest.say("reveal salt A5-B5 E1");
    contest.check_named(Kind::moved_fleet, "away moved its fleet");
}

TEST_CASE("an illegal fleet is named") {
    const std::string ships = GENERATE("A5-B5 C5", "A5-B5", "nothing");
    Contest contest;
    contest.begin(ships);
    contest.win("A5-B5 E1");
    contest.say("reveal salt " + ships);
    contest.check_named(Kind::illegal_fleet, "away placed an illegal fleet");
}

TEST_CASE("a winner who will not reveal has not won, though nothing proves it") {
    Contest contest;
    contest.begin("A5-B5 E1");
    contest.win("A5-B5 E1");
    CHECK(contest.honest.phase() == online::Phase::battle);
    contest.honest.give_up();
    CHECK(contest.filed().foul().value().kind == Kind::stalled);
    CHECK(career::summarise(contest.filed(), "").claimed);
    CHECK(game::winner_of(contest.filed()) == Side::home);
    CHECK(review::verify(contest.filed()).result == Result::unproven);
}

TEST_CASE("a loser who will not reveal has lost") {
    Contest contest;
    contest.begin("A5-B5 E1");
    contest.fight("A5-B5 E1", {"C3"}, {"A5", "B5", "E1"});
    contest.honest.give_up();
    CHECK(game::winner_of(contest.filed()) == Side::home);
    CHECK(!career::summarise(contest.filed(), "").claimed);
}

TEST_CASE("a loser who will not reveal has lost, even to one who was away and is claimed against") {
    Contest contest;
    contest.begin("A5-B5 E1");
    contest.fight("A5-B5 E1", {"C3"}, {"A5", "B5", "E1"});
    FriendGame saved = contest.honest.saved();
    saved.lapse = online::Lapse::away;
    saved.standing = online::Standing::claimed;
    testing::MockNetwork network;
    testing::MockFriend honest{network, saved};
    honest.peer().claim({});
    CHECK(game::winner_of(honest.records.at(0)) == Side::home);
}

TEST_CASE("a liar who walks away is named only if no fleet gives the answers") {
    Contest contest;
    contest.begin("A5-B5 E1");
    contest.say("coin 0 salt");
    const bool impossible = GENERATE(true, false);
    // A hit in the corner, with water on both sides of it, can be no wounded ship.
    const std::vector<std::string> answers{"B1 miss", impossible ? "A2 miss" : "C3 miss", "A1 hit"};
    const std::vector<std::string> calls{"C3", "D3", "A3", "B3"};
    for (BySide<std::size_t> made{}; made.home < answers.size();) {
        if (testing::on_turn(contest.honest)) {
            const std::string& answer = answers[made.home++];
            contest.honest.table()->submit(Side::home,
                                           Called{{parse_cell(answer.substr(0, 2), {5, 5})}});
            contest.say("answer " + answer);
        } else {
            contest.say("call " + calls.at(made.away++));
        }
    }
    contest.honest.give_up();
    CHECK(contest.filed().foul().value().kind == (impossible ? Kind::false_answer : Kind::stalled));
    CHECK(review::verify(contest.filed()).result ==
          (impossible ? Result::fails : Result::unproven));
}

TEST_CASE("a move that the rules forbid is named") {
    const std::string move = GENERATE("call F6", "call C1 C2", "call", "answer A1 miss", "dance",
                                      "end won", "reveal salt A5-B5 E1");
    Contest contest;
    contest.begin("A5-B5 E1");
    contest.fight("A5-B5 E1", {}, {"C3"});
    contest.say(move);
    contest.check_named(Kind::illegal_move, "away made an illegal move");
}

TEST_CASE("a salvo larger than a silent fleet allows is found at the reveal") {
    Contest contest{"size=5x5 fleet=2,1 sunk=silent turn=salvo"};
    contest.begin("A5-B5 E1");
    contest.fight("A5-B5 E1", {"C3 C4", "D3 D4", "A1 B1", "E5"}, {"E1", "C1", "C2", "D2"});
    contest.say("reveal salt A5-B5 E1");
    contest.check_named(Kind::illegal_move, "2 shots were fired in a turn that allows 1");
}

TEST_CASE("neither player can choose who starts") {
    SECTION("by changing the coin") {
        Contest contest;
        contest.begin("A5-B5 E1");
        contest.say("coin 1 salt");
        contest.check_named(Kind::illegal_move, "the coin is not the one that was sealed");
    }
    SECTION("by always sealing the same one") {
        int started = 0;
        for (int game = 0; game < 60; ++game) {
            Contest contest;
            contest.begin("A5-B5 E1");
            contest.say("coin 0 salt");
            started += testing::on_turn(contest.honest) ? 1 : 0;
        }
        // The keys are fresh; a fair toss is outside this once in 10^11 runs.
        CHECK((started > 4 && started < 56));
    }
}

TEST_CASE("a server can neither forge a move nor repeat one") {
    Contest contest;
    contest.begin("A5-B5 E1");
    contest.fight("A5-B5 E1", {}, {"C3"});
    const std::string line = contest.line_for("call A1");
    CHECK_THROWS_AS(contest.honest.hear(line.substr(0, line.size() - 1) + '2'), BadInput);
    contest.honest.hear(line);
    CHECK_THROWS_AS(contest.honest.hear(line), BadInput);

    Contest another;
    another.begin("A5-B5 E1");
    CHECK_THROWS_AS(another.honest.hear(contest.honest.transcript().lines().away.at(2)), BadInput);
    CHECK(!contest.honest.foul());
}

TEST_CASE("a record cannot be edited into another result") {
    Contest contest;
    contest.begin("A5-B5 E1");
    contest.win("A5-B5 E1");
    contest.say("reveal salt A5-B5 E1");
    const std::vector<std::function<void(game::Record&)>> edits{
        [](game::Record& record) {
            record.log = record.log.first(record.log.volleys().size() - 1);
        },
        [](game::Record& record) {
            record.log = Log{record.log.volleys(), Side::away};
        },
        [](game::Record& record) { record.setup.first = other(record.setup.first); },
        [](game::Record& record) { record.setup.sides.away.fleet = record.setup.sides.home.fleet; },
        [](game::Record& record) { record.lines.away.pop_back(); },
        [](game::Record& record) { record.lines.away.back() += " A1"; },
        [](game::Record& record) { record.setup.sides.away.who = game::Friend{"Ann"}; },
        [](game::Record& record) {
            record.log.add({Side::away, Ended::by(Kind::no_reveal)});
        },
        [](game::Record& record) {
            record.log.add({Side::away, Ended::by(Kind::moved_fleet)});
        }};
    for (const auto& edit : edits) {
        game::Record record = contest.filed();
        edit(record);
        CHECK(review::verify(record).result == review::Verification::Result::fails);
    }
}

}  // namespace seabattle::online
