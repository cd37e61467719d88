#include "online/peer.hpp"

#include <functional>

#include "review/verify.hpp"
#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"
#include "support/catch.hpp"
#include "support/family_rules.hpp"
#include "support/mock_friend.hpp"
#include "support/play_out.hpp"

namespace seabattle::online {
namespace {

using online::Phase;
using testing::mock_server;
using testing::MockFriend;
using testing::MockNetwork;
using testing::seeded;

constexpr std::string_view kTinyRules = "size=5x5 fleet=3,2,1";

struct Couple {
    explicit Couple(std::string_view rules = kTinyRules, Seed seed = Seed{1})
        : network(seed),
          host(network, seeded(new_hosted_game(mock_server(), parse_rules(rules), "Ганна"), seed),
               seed),
          guest(network, seeded(new_joined_game(mock_server(), code(), "Bob"), seed),
                derive(seed, "guest")) {
        host.listen();
    }

    [[nodiscard]] std::string code() const { return host.series().game().room; }

    void play_until(const std::function<bool()>& done) {
        for (int step = 0; !done(); ++step) {
            REQUIRE(step < 20'000);
            network.now += std::chrono::milliseconds{250};
            host.play();
            guest.play();
        }
    }
    void play_volleys(std::size_t count) {
        play_until([&] { return host.series().record().log.volleys().size() >= count; });
    }
    void play_out() {
        play_until([&] { return host.peer().settled() && guest.peer().settled(); });
    }

    MockNetwork network;
    MockFriend host;
    MockFriend guest;
};

/// Both have filed the same honest game.
void check_agreement(const MockFriend& one, const MockFriend& two) {
    REQUIRE(!one.records.empty());
    REQUIRE(!two.records.empty());
    const game::Record& ours = one.records.back();
    const game::Record& theirs = two.records.back();
    CHECK(ours.log.volleys() == testing::mirrored(theirs.log));
    CHECK(ours.setup.sides.away.fleet == theirs.setup.sides.home.fleet);
    CHECK(game::winner_of(ours).value() == other(game::winner_of(theirs).value()));
    for (const game::Record& record : {ours, theirs}) {
        const review::Verification report = review::verify(record);
        CHECK(report.fault.empty());
        CHECK(report.unchecked.empty());
    }
}

void let_listen(MockNetwork& network, MockFriend& player) {
    for (int step = 0; step < 8; ++step) {
        network.now += std::chrono::seconds{1};
        player.listen();
    }
}

}  // namespace

TEST_CASE("two players finish a game under every preset, and neither fleet travels before the end",
          "[long]") {
    for (const Preset& preset : presets()) {
        CAPTURE(preset.name);
        Couple couple{preset.name};
        couple.play_out();
        check_agreement(couple.host, couple.guest);
        CHECK(couple.host.records.back().friend_name() == "Bob");
        CHECK(couple.guest.records.back().friend_name() == "Ганна");
        CHECK(store::parse_friend_game(couple.host.disk).standing == Standing::over);
        couple.host.peer().leave();
        CHECK(couple.host.disk.empty());
        const std::string& traffic = couple.network.traffic;
        CHECK(traffic.find(to_string(couple.host.series().game().fleet.value())) >
              traffic.rfind(" call "));
        CHECK(traffic.find(couple.host.series().game().secret) == std::string::npos);
    }
}

TEST_CASE("two players finish a game under every rule at once, each with a board of their own") {
    Couple couple{testing::kEveryRule};
    couple.play_out();
    const game::Record& hosts = couple.host.records.back();
    CHECK(couple.guest.records.back().setup.rules == hosts.setup.rules.mirrored());
    CHECK(testing::mirrored(couple.guest.records.back().log) == hosts.log.volleys());
    CHECK(couple.network.traffic.find(" name ") != std::string::npos);
    CHECK(review::verify(hosts).result == review::verify(couple.guest.records.back()).result);
    CHECK(review::verify(hosts).unchecked.empty());
    CHECK(review::verify(hosts).fault.empty());
}

TEST_CASE("a game survives delays, losses, repeats and cuts") {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        Couple couple{seed % 2 == 0 ? kTinyRules : "size=5x5 fleet=2,2 turn=salvo", Seed{seed}};
        couple.guest.listen();
        couple.host.listen();
        couple.network.faults = {.delay = 0.5, .loss = 0.1, .repeat = 0.2, .cut = 0.02};
        couple.play_out();
        check_agreement(couple.host, couple.guest);
    }
}

TEST_CASE("a kill of either player or of the server, at any step, loses and doubles nothing") {
    const int victim = GENERATE(0, 1, 2);
    bool reached_the_end = false;
    for (int steps = 1; !reached_the_end; ++steps) {
        CAPTURE(victim, steps);
        Couple couple{"size=5x5 fleet=5,5 touch=free turn=salvo"};
        int taken = 0;
        couple.play_until([&] { return taken++ == steps; });
        reached_the_end = couple.host.peer().settled() || couple.guest.peer().settled();
        const std::vector<std::string> said = couple.host.series().transcript().lines().home;
        if (victim == 0) {
            couple.network.restart_server();
        } else {
            (victim == 1 ? couple.host : couple.guest).restart();
        }
        // A guest who has yet to hear from the host needs the room to be there again.
        let_listen(couple.network, couple.host);
        couple.play_out();
        check_agreement(couple.host, couple.guest);
        const std::vector<std::string>& lines = couple.host.records.back().lines.home;
        CHECK(std::equal(said.begin(), said.end(), lines.begin()));
    }
}

TEST_CASE("a third player with the code gets no seat, even from a server that forgot the game") {
    Couple couple;
    couple.play_volleys(3);
    couple.guest.kill();
    if (GENERATE(false, true)) {
        couple.network.restart_server();
    }
    let_listen(couple.network, couple.host);
    CHECK(couple.host.peer().presence() == online::Presence::away);

    MockFriend third{couple.network, new_joined_game(mock_server(), couple.code(), "Eve")};
    let_listen(couple.network, third);
    CHECK(third.peer().failure() == net::Failure::taken);
    CHECK(third.disk.empty());

    couple.guest.restart();
    couple.play_out();
    check_agreement(couple.host, couple.guest);
}

TEST_CASE("a guest who only looks at the rules leaves the seat free") {
    Couple couple;
    {
        MockFriend visitor{couple.network, new_joined_game(mock_server(), couple.code(), "Eve")};
        visitor.listen();
        couple.host.listen();
        let_listen(couple.network, visitor);
        CHECK(visitor.series().phase() == Phase::invited);
        CHECK(visitor.series().rules() == parse_rules(kTinyRules));
        visitor.peer().leave();
    }
    let_listen(couple.network, couple.host);
    couple.play_out();
    CHECK(couple.host.records.back().friend_name() == "Bob");
}

TEST_CASE("a wrong code, a dead server and another version are told apart") {
    Couple couple;
    MockFriend lost{couple.network, new_joined_game(mock_server(), "00000000", "")};
    SECTION("code") {
        lost.listen();
        CHECK(lost.peer().failure() == net::Failure::unknown);
    }
    SECTION("server") {
        couple.network.up = false;
        lost.listen();
        CHECK(lost.peer().failure() == net::Failure::unreachable);
    }
    SECTION("version") {
        net::Link later{{mock_server(), "00000000", "host", std::string(32, 'a')},
                        couple.network.dialler(),
                        false};
        later.poll(couple.network.now);
        lost.listen();
        later.poll(couple.network.now);
        later.say(GENERATE("have 1 0 0", "have 3 0 0"));
        lost.listen();
        CHECK(lost.peer().failure() == net::Failure::version);
    }
}

TEST_CASE("anyone is paired only with a player who wants the same rules") {
    MockNetwork network;
    MockFriend odd{network, new_open_game(mock_server(), parse_rules("kids"), "odd")};
    MockFriend one{network, new_open_game(mock_server(), parse_rules(kTinyRules), "one")};
    MockFriend two{network, new_open_game(mock_server(), parse_rules(kTinyRules), "two"), Seed{2}};
    for (int step = 0; step < 200; ++step) {
        for (MockFriend* const player : {&odd, &one, &two}) {
            player->play();
        }
    }
    check_agreement(one, two);
    CHECK(odd.series().phase() == Phase::meeting);
}

TEST_CASE("a rematch has new keys and a running score, whatever is lost on the way") {
    Couple couple{kTinyRules, Seed{GENERATE(1U, 2U, 3U)}};
    couple.play_out();
    couple.network.faults = {.delay = 0.3, .loss = 0.3};
    for (const int round : {1, 2}) {
        couple.host.peer().act(&Series::offer_rematch);
        couple.host.restart();
        couple.guest.peer().act(&Series::offer_rematch);
        couple.play_until([&] {
            return couple.host.series().game().round == round &&
                   couple.guest.series().game().round == round;
        });
        couple.play_out();
        check_agreement(couple.host, couple.guest);
    }
    const BySide<int> wins = couple.host.series().wins();
    CHECK(wins.home + wins.away == 3);
    CHECK(couple.guest.series().wins() == BySide<int>{wins.away, wins.home});
    const auto key_in = [](const game::Record& record) {
        return online::Transcript{record.lines}.hello(Side::home).value().key;
    };
    CHECK(key_in(couple.guest.records.front()) != key_in(couple.guest.records.back()));
}

TEST_CASE("both agree on a resignation, whatever was in flight") {
    for (int steps = 0; steps < 8; ++steps) {
        Couple couple{kTinyRules, Seed{static_cast<std::uint64_t>(steps)}};
        couple.network.faults.delay = 0.5;
        couple.play_volleys(1);
        int taken = 0;
        couple.play_until([&] { return taken++ == steps; });
        couple.host.peer().act(testing::resign);
        if (steps % 3 == 2) {
            couple.guest.peer().act(testing::resign);
        }
        couple.play_out();
        check_agreement(couple.host, couple.guest);
        CHECK((steps % 3 == 2 || couple.host.records.back().log.resigned() == Side::home));
    }
}

/// Until it is the guest's move, with the host listening.
void pass_the_turn(Couple& couple) {
    couple.play_volleys(2);
    while (!testing::on_turn(couple.guest.series())) {
        couple.host.play();
        couple.guest.listen();
    }
    couple.host.listen();
}

/// In which those who are there only listen.
void pass_seconds(Couple& couple, int seconds) {
    for (; seconds > 0; --seconds) {
        couple.network.now += std::chrono::seconds{1};
        for (MockFriend* const player : {&couple.host, &couple.guest}) {
            if (player->alive()) {
                player->listen();
            }
        }
    }
}

/// Takes the player's place at the server, to say what their program would not.
void say_for(Couple& couple, MockFriend& player, const std::vector<std::string>& messages) {
    player.kill();
    const FriendGame game = store::parse_friend_game(player.disk);
    net::Link liar{{mock_server(), game.room, std::string{kRoleWords.name(game.role)}, game.ticket,
                    game.partner},
                   couple.network.dialler(),
                   true};
    liar.poll(couple.network.now);
    for (const std::string& message : messages) {
        liar.say(message);
    }
}

/// The guest makes what moves it can, waits for two minutes, and tries to claim.
bool guest_claims(Couple& couple) {
    couple.guest.play();
    pass_seconds(couple, 121);
    couple.guest.peer().claim();
    return !couple.guest.records.empty();
}

TEST_CASE("after two minutes of the other side's move, a game can be claimed, on this side alone") {
    Couple couple;
    pass_the_turn(couple);
    const bool connected = GENERATE(true, false);
    if (!connected) {
        couple.guest.kill();
    }
    for (int second = 0; second < 120; ++second) {
        couple.host.peer().claim();
        REQUIRE(couple.host.records.empty());
        couple.network.now += std::chrono::seconds{1};
        couple.host.listen();
        if (connected) {
            couple.guest.listen();
        }
    }
    CHECK((!connected || couple.guest.peer().waited() >= std::chrono::seconds{119}));
    couple.host.peer().claim();
    couple.host.restart();
    const game::Record& record = couple.host.records.at(0);
    CHECK(couple.host.records.back().log == record.log);
    CHECK(record.foul().value().kind == game::Foul::Kind::stalled);
    CHECK(game::winner_of(record) == Side::home);
    CHECK(review::verify(record).result == review::Verification::Result::unproven);

    couple.guest.restart();
    couple.guest.listen();
    let_listen(couple.network, couple.host);
    couple.guest.listen();
    CHECK(couple.guest.peer().presence() == Presence::left);
    CHECK(couple.guest.series().phase() == Phase::battle);
    CHECK((couple.guest.records.empty() && !couple.guest.disk.empty()));
}

TEST_CASE("one who was slow or away, and was claimed against, cannot claim in turn") {
    const bool reloads = GENERATE(false, true);
    Couple couple;
    pass_the_turn(couple);
    SECTION("slow") {
        pass_seconds(couple, 121);
    }
    SECTION("asleep") {
        for (int second = 0; second < 121; ++second) {
            couple.network.now += std::chrono::seconds{1};
            couple.host.listen();
        }
    }
    SECTION("closed") {
        couple.guest.kill();
        pass_seconds(couple, 121);
        FriendGame saved = store::parse_friend_game(couple.guest.disk);
        saved.updated -= std::chrono::seconds{121};
        couple.guest.disk = store::friend_game_text(saved);
        if (reloads) {
            couple.guest.restart();
            couple.guest.listen();
            couple.guest.kill();
        }
    }
    SECTION("offline, with a move on its way") {
        couple.network.up = false;
        couple.network.restart_server();
        couple.guest.play();
        pass_seconds(couple, 121);
        couple.network.up = true;
        couple.guest.listen();
    }
    SECTION("slow, with a move that crosses the claim") {
        pass_seconds(couple, 121);
        couple.guest.play();
    }
    couple.host.peer().claim();
    REQUIRE(!couple.host.records.empty());
    if (!couple.guest.alive()) {
        couple.guest.restart();
    }
    pass_seconds(couple, 10);
    couple.host.kill();
    if (reloads) {
        couple.guest.restart();
    }
    CHECK(!guest_claims(couple));

    couple.guest.peer().act(testing::resign);
    pass_seconds(couple, 10);
    CHECK(game::winner_of(couple.guest.records.at(0)) == Side::away);
}

TEST_CASE("one who was slow cannot claim against a friend who has gone, with a word or without") {
    const bool kept = GENERATE(false, true);
    Couple couple;
    pass_the_turn(couple);
    pass_seconds(couple, 121);
    if (kept) {
        couple.host.peer().put_aside();
    }
    couple.host.kill();
    couple.guest.listen();
    couple.guest.restart();
    CHECK(!guest_claims(couple));

    // The answer is all that the friend says before going again.
    couple.host.restart();
    const std::size_t heard = couple.guest.series().transcript().lines().away.size();
    for (int step = 0; couple.guest.series().transcript().lines().away.size() == heard; ++step) {
        REQUIRE(step < 10);
        couple.host.listen();
        couple.guest.listen();
    }
    couple.host.kill();
    CHECK(guest_claims(couple));
}

TEST_CASE("one who holds their move for a friend who has gone keeps their claim") {
    Couple couple;
    pass_the_turn(couple);
    couple.host.kill();
    pass_seconds(couple, 200);
    CHECK(guest_claims(couple));
}

TEST_CASE("one who was only away keeps their claim, unless the friend says that they claimed") {
    const bool claimed = GENERATE(false, true);
    Couple couple;
    pass_the_turn(couple);
    couple.guest.kill();
    couple.network.now += std::chrono::hours{1};
    couple.host.listen();
    pass_seconds(couple, 121);
    if (claimed) {
        say_for(couple, couple.guest, {"bye claimed"});
        couple.host.listen();
    }
    couple.host.peer().claim();
    CHECK(couple.host.records.empty() == claimed);
}

TEST_CASE("the word of a claim that had no cause does not stop one's own") {
    Couple couple;
    pass_the_turn(couple);
    SECTION("in time") {
        pass_seconds(couple, 110);
    }
    SECTION("away once, but played on with") {
        while (testing::on_turn(couple.guest.series())) {
            couple.guest.play();
            pass_seconds(couple, 1);
        }
        couple.network.now += std::chrono::hours{1};
        pass_seconds(couple, 10);
    }
    say_for(couple, couple.host, {"waited 500", "bye claimed"});
    couple.guest.listen();
    REQUIRE(couple.guest.peer().status().claimed);
    CHECK(guest_claims(couple));
}

TEST_CASE("a slow player's clock catches up with the other side's after a restart") {
    Couple couple;
    pass_the_turn(couple);
    pass_seconds(couple, 80);
    couple.guest.restart();
    pass_seconds(couple, 20);
    CHECK(couple.guest.peer().waited() >= std::chrono::seconds{98});
}

TEST_CASE("a device's own sleep does not count against the other side") {
    Couple couple;
    pass_the_turn(couple);
    couple.network.now += std::chrono::hours{1};
    couple.host.listen();
    CHECK(couple.host.peer().waited() <= std::chrono::seconds{10});
}

TEST_CASE(
    "a resignation is a loss though the other side has gone, and reaches them if they return") {
    Couple couple;
    pass_the_turn(couple);
    couple.guest.kill();
    couple.host.peer().act(testing::resign);
    let_listen(couple.network, couple.host);
    const game::Record record = couple.host.records.at(0);
    CHECK(game::winner_of(record) == Side::away);
    CHECK(review::verify(record).result == review::Verification::Result::unproven);
    couple.guest.restart();
    couple.play_until([&] { return !couple.guest.records.empty(); });
    CHECK(game::winner_of(couple.guest.records.back()) == Side::home);
    CHECK(!couple.guest.records.back().foul());
}

TEST_CASE("nothing that is unsigned ends, stops or deletes a game") {
    Couple couple;
    pass_the_turn(couple);
    const FriendGame theirs = couple.guest.series().saved();
    const std::string own_line = couple.guest.series().receipt();
    couple.guest.kill();
    net::Link liar{{mock_server(), theirs.room, "guest", theirs.ticket, theirs.partner},
                   couple.network.dialler(),
                   true};
    liar.poll(couple.network.now);
    std::string later_line = own_line;
    later_line.replace(0, 1, "1");
    for (const std::string& message : std::vector<std::string>{
             "have 2 0 400", "have 2 7 0", "have 1 0 400", "yours", "yours " + own_line,
             "yours " + later_line, "yours " + couple.host.series().receipt(), "waited 500",
             "later", "bye claimed", "bye"}) {
        liar.say(message);
        couple.host.listen();
        CAPTURE(message);
        CHECK(!couple.host.peer().failure());
    }
    couple.host.peer().leave();
    CHECK(couple.host.records.empty());
    couple.host.restart();
    couple.guest.restart();
    couple.play_out();
    check_agreement(couple.host, couple.guest);
}

TEST_CASE("a guest who comes by a link waits for a host who is away, frozen or on a new server") {
    Couple couple;
    const std::string code = couple.code();
    couple.host.kill();
    MockFriend early{couple.network, new_joined_game(mock_server(), code, "Eve", true)};
    for (int round = 0; round < 20; ++round) {
        let_listen(couple.network, early);
        if (round == 7) {
            couple.network.restart_server();
        } else if (round == 12) {
            early.restart();
        }
    }
    CHECK(!early.peer().failure());
    couple.host.restart();
    for (int step = 0; step < 200; ++step) {
        couple.network.now += std::chrono::milliseconds{250};
        couple.host.play();
        early.play();
    }
    check_agreement(couple.host, early);
}

TEST_CASE("a waiting host dials again, and can be found at every moment") {
    Couple couple;
    for (int second = 0; second < 45; ++second) {
        couple.network.now += std::chrono::seconds{1};
        couple.host.listen();
        if (second > 2) {
            CHECK(couple.host.peer().presence() == Presence::away);
        }
    }
    CHECK(couple.network.connections_made() == 3);
    couple.play_out();
}

FriendGame under_first_version(FriendGame game, const Rules& rules) {
    const SigningKey key = Secrets{game.secret}.key();
    game.lines.home = {Transcript{Version::first}.sign(
        Side::home, key, hello_move({key.public_key(), rules, game.name}))};
    game.updated = time_now();
    return game;
}

TEST_CASE("a game that began under version 1 is finished under it, and proves nothing") {
    Couple couple;
    FriendGame host = under_first_version(couple.host.series().saved(), parse_rules(kTinyRules));
    FriendGame guest = under_first_version(couple.guest.series().saved(), parse_rules(kTinyRules));
    const bool begun = GENERATE(true, false);
    if (begun) {
        host.lines.away = guest.lines.home;
        guest.lines.away = host.lines.home;
        couple.guest.disk = store::friend_game_text(guest);
        couple.guest.restart();
    }
    couple.host.disk = store::friend_game_text(host);
    couple.host.restart();
    couple.host.listen();
    couple.play_out();
    // An invitation that nobody had taken is played under version 2.
    CHECK(review::verify(couple.host.records.back()).result ==
          (begun ? review::Verification::Result::unproven : review::Verification::Result::holds));
    CHECK(couple.host.series().allows_rematch() == !begun);
}

TEST_CASE("an old copy of a game stops, signs no move twice, and does not end the real game") {
    Couple couple;
    couple.play_volleys(1);
    const std::string old = couple.host.disk;
    SECTION("in the same game") {
        couple.play_volleys(5);
    }
    SECTION("in its rematch") {
        couple.play_out();
        couple.host.peer().act(&Series::offer_rematch);
        couple.guest.peer().act(&Series::offer_rematch);
        couple.play_until([&] { return couple.host.series().phase() == Phase::battle; });
    }
    const std::string real = std::exchange(couple.host.disk, old);
    couple.host.restart();
    for (int exchange = 0; exchange < 3; ++exchange) {
        couple.host.listen();
        couple.guest.listen();
    }
    CHECK(couple.host.peer().failure() == net::Failure::behind);

    const game::SignedLines before = couple.host.series().transcript().lines();
    couple.host.peer().act(testing::resign);
    CHECK(couple.host.series().transcript().lines() == before);
    couple.host.peer().leave();
    CHECK(couple.host.disk.empty());
    couple.guest.listen();
    REQUIRE(couple.guest.peer().presence() != online::Presence::left);

    couple.host.disk = real;
    couple.host.restart();
    couple.play_out();
    check_agreement(couple.host, couple.guest);
}

TEST_CASE("a phrase arrives once") {
    Couple couple;
    couple.play_volleys(1);
    couple.host.peer().say(Phrase::nice_shot);
    couple.guest.listen();
    CHECK(couple.guest.peer().status().phrase.away == Phrase::nice_shot);
    CHECK(couple.guest.peer().status().phrases.away == 1);
}

TEST_CASE("an invitation reads the same however it was passed on") {
    for (const char* const typed : {"48219375", " 4821-9375\n", "48 21 93 75", "4821\u20139375"}) {
        CHECK(parse_invitation(typed) == Invitation{std::nullopt, "48219375"});
    }
    const std::string link = link_to(mock_server(), "48219375");
    for (const std::string& typed :
         {link, "Грай зі мною: " + link + ".", std::string{"127.0.0.1:8080/#JOIN=4821-9375"}}) {
        CHECK(parse_invitation(typed) == Invitation{mock_server(), "48219375", true});
    }
    CHECK(parse_invitation("127.0.0.1:8080 4821 9375") == Invitation{mock_server(), "48219375"});
    for (const char* const typed :
         {"", "4821937", "482193750", "4821O375", "ftp://a#join=48219375"}) {
        CHECK(!parse_invitation(typed));
    }
}

}  // namespace seabattle::online
