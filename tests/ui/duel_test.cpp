#include "review/verify.hpp"
#include "rules/rules_notation.hpp"
#include "support/catch.hpp"
#include "support/duellist.hpp"
#include "support/scratch.hpp"

namespace seabattle::ui {
namespace {

constexpr const char* kDuelPage = "https://example.org/sea/";

struct Phone {
    explicit Phone(std::uint64_t seed, const std::string& name)
        : session(testing::new_session(Seed{seed}, folder.path())) {
        session.platform.page_address = kDuelPage;
        session.settings.pace = Pace::instant;
        session.next_game.rules = parse_rules("kids");
        session.save_settings();
        session.user_data.players().change(
            [&](career::Player& player) { player.profile.called = name; });
    }

    bool shows(std::string_view words) { return hands.robot().shows(words); }
    std::vector<career::Summary> history() { return session.user_data.logbook().history(); }

    testing::Scratch folder;
    Session session;
    testing::Duellist hands{session};
};

struct DuelFixture {
    /// Taras plays his battle, and stays on its result.
    void meet(const std::string& answer) {
        taras.hands.open(answer);
        taras.hands.go({"accept"});
        taras.hands.fire();
        REQUIRE(taras.hands.robot().scene() == "game over");
    }

    std::string result_of(const std::string& answer) {
        meet(answer);
        taras.hands.go({"send"});
        return taras.hands.message();
    }

    Phone taras{1, "Тарас"};
    Phone olya{2, "Оля"};
};

TEST_CASE_METHOD(DuelFixture,
                 "a duel and its rematch take five links, and both logbooks get the same games") {
    const std::string invitation = taras.hands.invite();
    CHECK(invitation.starts_with(std::string{kDuelPage} + "#duel="));
    CHECK(taras.shows("on trust"));
    olya.hands.open("Грай зі мною (" + invitation + ").");
    CHECK((olya.shows("Тарас challenges you") && olya.shows("on trust")));
    meet(olya.hands.answer(invitation));
    taras.hands.go({"again", "random", "start"});

    olya.hands.open(taras.hands.message());
    CHECK(olya.shows("offer of a rematch"));
    olya.hands.robot().click("accept");
    CHECK(olya.hands.robot().scene() == "battle");
    olya.hands.robot().wait();
    const bool won = olya.history().at(0).won;
    CHECK(olya.shows(won ? "Score 1 : 0" : "Score 0 : 1"));
    CHECK(olya.hands.robot().control("again").label == "Accept the rematch");
    olya.hands.go({"again", "random", "start"});
    olya.hands.fire();
    olya.hands.open(result_of(olya.hands.message()));
    olya.hands.go({"accept"});

    REQUIRE((taras.history().size() == 2 && olya.history().size() == 2));
    int wins = 0;
    for (const career::Summary& hers : olya.history()) {
        const std::vector<career::Summary> all = taras.history();
        const auto his = std::ranges::find(all, hers.id, &career::Summary::id);
        REQUIRE(his != all.end());
        CHECK((his->won != hers.won && his->shots == hers.rival_shots &&
               his->friend_name == "Оля" && hers.friend_name == "Тарас"));
        CHECK(review::verify(olya.session.user_data.logbook().record(hers).value()).result ==
              review::Verification::Result::unproven);
        wins += hers.won ? 1 : 0;
    }
    CHECK(olya.shows(fmt::format("Score {} : {}", wins, 2 - wins)));
    olya.hands.go({"review"});
    CHECK(olya.hands.robot().scene() == "review");
    for (Phone* const phone : {&taras, &olya}) {
        phone->hands.robot().stage().report(MainMenu{});
        phone->hands.go({"friends"});
        CHECK(!phone->hands.robot().has("continue"));
    }
}

TEST_CASE_METHOD(DuelFixture, "a result can be held and stepped, at a speed of its own") {
    olya.hands.open(result_of(olya.hands.answer(taras.hands.invite())));
    testing::Robot& robot = olya.hands.robot();
    for (const char* const id : {"accept", "hold", "pace"}) {
        robot.click(id);
    }
    CHECK((robot.control("pace").value == "slow" && olya.session.settings.pace == Pace::instant));
    for (int steps = 0; steps < 3; ++steps) {
        robot.wait();
        CHECK(std::ranges::count_if(robot.drawn<Text>(), [](const Text& text) {
                  return text.text == "Miss" || text.text == "Hit" || text.text.starts_with("Sunk");
              }) == steps);
        robot.click("step");
    }
    olya.hands.go({"hold"});
    CHECK(robot.scene() == "game over");
}

TEST_CASE_METHOD(DuelFixture, "the answerer can offer a rematch too, with the score") {
    olya.hands.open(result_of(olya.hands.answer(taras.hands.invite())));
    olya.hands.go({"accept", "again", "random", "start"});
    taras.hands.open(olya.hands.message());
    CHECK(taras.shows(taras.history().at(0).won ? "Оля offers you a rematch. Score 1 : 0"
                                                : "Оля offers you a rematch. Score 0 : 1"));
}

TEST_CASE_METHOD(DuelFixture, "each link of a duel works in a browser with empty storage") {
    const std::string answer = olya.hands.answer(taras.hands.invite());
    Phone messenger{3, ""};
    messenger.hands.open(answer);
    messenger.hands.go({"accept"});
    CHECK(!messenger.hands.robot().has("hint"));
    messenger.hands.fire();
    messenger.hands.go({"send"});
    Phone another{4, ""};
    another.hands.open(messenger.hands.message());
    another.hands.go({"accept"});
    CHECK(another.history().at(0).friend_name == "Тарас");
    CHECK(another.history().at(0).won != messenger.history().at(0).won);
}

TEST_CASE_METHOD(DuelFixture, "a link that is opened twice gives no second try") {
    const std::string invitation = taras.hands.invite();
    olya.hands.open(invitation);
    olya.hands.go({"accept", "random", "start"});
    olya.hands.fire(1);
    SECTION("by a reload") {
        olya.hands.reload();
    }
    SECTION("by the link") {
        olya.hands.open(invitation);
        CHECK(olya.shows("opened this link before"));
        olya.hands.go({"accept"});
    }
    SECTION("after it was dropped, by another player") {
        olya.hands.go({"pause", "leave", "friends", "continue", "drop-1", "yes"});
        CHECK(olya.shows("No game is waiting"));
        olya.session.user_data.players().add({"Дід"});
        olya.hands.open(invitation);
        olya.hands.go({"accept"});
    }
    REQUIRE(olya.hands.robot().scene() == "battle");
    CHECK(olya.shows("1 shot"));
    CHECK(olya.history().empty());
}

TEST_CASE_METHOD(DuelFixture,
                 "a link that is cut, stale, one's own or another's gets a plain message") {
    const std::string invitation = taras.hands.invite();
    const auto says = [](Phone& phone, const std::string& link, std::string_view words) {
        phone.hands.open(link);
        return phone.shows(words);
    };
    CHECK(says(taras, invitation, "your own link"));
    CHECK(says(olya, invitation.substr(0, invitation.size() - 1), "cut short"));
    CHECK(says(olya, std::string{kDuelPage} + "#duel=", "cut short"));
    const std::string answer = olya.hands.answer(invitation);
    CHECK(olya.shows("You sank the fleet in"));
    CHECK(says(olya, invitation, "already answered"));
    CHECK(says(olya, answer, "your own link"));
    const std::string result = result_of(answer);
    CHECK(says(taras, answer, "its duel is over"));
    CHECK(says(taras, result, "your own link"));
    CHECK(says(taras, invitation, "an old link of your own"));
    olya.hands.open(result);
    olya.hands.go({"accept"});
    CHECK(says(olya, result, "its duel is over"));
    olya.hands.go({"accept"});
    CHECK(olya.history().size() == 1);

    Phone third{3, "Дід"};
    const std::string second_answer = third.hands.answer(invitation);
    CHECK(says(third, answer, "not for you"));
    CHECK(says(third, result, "not for you"));
    meet(second_answer);
    CHECK(taras.history().size() == 2);
}

TEST_CASE_METHOD(DuelFixture,
                 "open duels show whose move it is, and an unanswered one counts for nobody") {
    const std::string answer = olya.hands.answer(taras.hands.invite());
    taras.hands.invite();
    taras.hands.open(answer);
    taras.hands.go({"accept", "pause", "leave", "friends"});
    CHECK(taras.hands.robot().control("continue").label == "Your move: 1");
    taras.hands.go({"continue"});
    CHECK((taras.shows("Duel: your move") && taras.shows("Duel: your friend’s move") &&
           taras.shows("Оля")));
    taras.hands.go({"drop-2", "yes"});
    CHECK(!taras.hands.robot().has("game-2"));
    CHECK(taras.history().empty());
}

TEST_CASE_METHOD(DuelFixture, "two tabs fire in one duel, and neither takes a shot back") {
    olya.hands.open(taras.hands.invite());
    olya.hands.go({"accept", "random", "start"});
    Session second = testing::new_session(Seed{5}, olya.folder.path());
    testing::Duellist tab{second};
    tab.open(olya.hands.robot().stage().fragment());
    tab.fire(1);
    olya.hands.robot().stage().activate("away-board", {5, 5});
    olya.hands.robot().wait();
    CHECK(second.user_data.duels().list().at(0).duel.answerer.value().shots == std::vector{Cell{}});
    CHECK(olya.shows("1 shot"));
}

TEST_CASE_METHOD(DuelFixture,
                 "a desktop that knows no page sends the bare code, and asks once for a name") {
    Phone desktop{3, ""};
    desktop.session.platform.page_address.reset();
    desktop.hands.go({"friends", "duel"});
    desktop.hands.robot().type("Дід");
    desktop.hands.go({"add", "random", "start"});
    const std::string code = desktop.hands.message();
    CHECK(code.find_first_not_of("0123456789ABCDEFGHJKMNPQRSTVWXYZ") == std::string::npos);

    olya.hands.go({"friends", "join"});
    olya.hands.robot().type(code + "!");
    CHECK(olya.shows("Дід challenges you"));
    olya.hands.go({"accept", "random", "start", "pause", "resign", "yes"});
    CHECK(olya.shows("You resigned."));
    desktop.hands.go({"back", "join"});
    desktop.hands.robot().type("Ось: " + olya.hands.message());
    desktop.hands.go({"accept"});
    desktop.hands.fire();
    CHECK(desktop.shows("The opponent resigned."));
    // It has learned of a page from the answer.
    desktop.hands.go({"send"});
    CHECK(desktop.hands.message().starts_with(kDuelPage));
}

TEST_CASE_METHOD(DuelFixture, "a duel travels in an export, and salvos offer none") {
    olya.hands.open(taras.hands.invite());
    olya.hands.go({"accept", "random", "start"});
    olya.hands.fire(1);
    const std::filesystem::path file = taras.folder / "export.jsonl";
    olya.session.user_data.export_to(file).finish();
    store::UserData laptop;
    CHECK(laptop.finish_import(laptop.check_import(file).finish()).finish().unfinished_games == 1);
    CHECK(laptop.duels().list() == olya.session.user_data.duels().list());

    taras.session.next_game.rules = parse_rules("salvo");
    taras.hands.go({"back"});
    CHECK(!taras.hands.robot().control("duel").enabled);
}

}  // namespace
}  // namespace seabattle::ui
