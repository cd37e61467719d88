#include <fstream>

#include "review/verify.hpp"
#include "store/formats.hpp"
#include "support/battles.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"
#include "support/scratch.hpp"
#include "support/shell_player.hpp"

namespace seabattle::testing {
namespace {

/// A window on Linux, which notes every command that it starts.
struct ProgramWindow {
    ProgramWindow() {
        session.settings.pace = ui::Pace::instant;
        session.next_game.rules = parse_rules("kids");
        session.platform.start_program = [this](const Rules& rules, const std::string& command) {
            started.push_back(command);
            return seats::program_bot(rules, command, patience, seats::Audience::window);
        };
    }

    void go(std::initializer_list<std::string_view> buttons) {
        for (const std::string_view id : buttons) {
            robot.click(id);
            robot.wait();
        }
    }
    void choose(const std::string& command) {
        go({"modes", "program"});
        robot.type(command);
        go({"accept"});
    }
    void fire(std::string_view cells) {
        for (const std::string_view name : split(cells)) {
            robot.click(robot.cell("away-board", parse_cell(name, session.next_game.rules.size)));
            robot.wait();
        }
    }
    /// Its requests are written down as they come.
    [[nodiscard]] std::string overheard(std::string_view cases = "") const {
        return fmt::format("tee -a '{}' | {{ {}; }}", (folder / "heard").string(),
                           shell_player(cases));
    }
    [[nodiscard]] std::string text_of(const char* file) const {
        return store::read_document(folder / file).value_or("");
    }

    Scratch folder;
    std::chrono::milliseconds patience = std::chrono::minutes{1};
    std::vector<std::string> started;
    ui::Session session = new_session(Seed{1}, folder / "data");
    Robot robot{session};
};

constexpr std::string_view kEveryDeck = "A1 B1 C1 A3 B3 A5 B5 F6";

TEST_CASE_METHOD(ProgramWindow,
                 "a program is the seventh opponent, and a game against it is not rated") {
    CHECK_FALSE(robot.has("program"));
    choose(overheard());
    CHECK((robot.control("program").name == "Tin Man" && robot.control("program").selected));
    go({"play", "random", "start"});
    CHECK(robot.shows("hunt"));
    fire(kEveryDeck);
    CHECK((robot.shows("Victory") && robot.shows("not rated")));
    CHECK(eventually([&] { return text_of("heard").find("gameover loss") != std::string::npos; }));

    const std::vector<career::Summary> history = session.user_data.logbook().history();
    REQUIRE(history.size() == 1);
    CHECK(history[0].program_name == "Tin Man");
    const career::Career career = career::career_of(history, {});
    CHECK((career.games == 0 && career.honours.medals.empty()));
    const game::Record record = session.user_data.logbook().record(history[0]).value();
    CHECK(review::verify(record).result != review::Verification::Result::fails);

    go({"again", "random", "start"});
    CHECK(session.user_data.saves().load().value().record.program().seed != record.program().seed);
    go({"pause", "leave", "captain", "play", "yes", "random", "start"});
    CHECK(started.size() == 3);
}

TEST_CASE_METHOD(ProgramWindow, "a program is told a handicap as its own side has it") {
    session.next_game.rules = parse_rules("size=6x6 fleet=3,2,2,1 ownsize=8x8 ownfleet=4,3");
    choose(overheard());
    go({"play"});
    REQUIRE(robot.scene() == "placement");
    go({"random", "start", "pause", "leave", "continue", "accept"});
    REQUIRE(robot.scene() == "battle");
    fire(kEveryDeck);
    CHECK(robot.shows("Victory"));
    CHECK_THAT(text_of("heard"), mentions("rules size=8x8 fleet=4,3 touch=none sunk=cells "
                                          "turn=again ownsize=6x6 ownfleet=3,2,2,1"));
}

TEST_CASE_METHOD(ProgramWindow,
                 "a program's fault is told in full, and the game goes on from there") {
    using Case = std::tuple<std::string, std::string, std::string>;
    const auto [fault, title, detail] =
        GENERATE(Case{"exit 3", "has stopped", "exited with status 3"},
                 Case{"kill -SEGV $$", "has stopped", "signal 11"},
                 Case{"echo ok Z9", "will not do", "ok Z9"},
                 Case{"echo ok A1", "will not do", "fired at A1 again"},
                 Case{R"(printf 'ok \377\033{}\n')", "will not do", "ok ??{}"},
                 Case{"echo error no idea", "has refused", "error no idea"},
                 Case{"sleep 600", "does not answer", "flush"});
    patience = fault.starts_with("sleep") ? std::chrono::seconds{2} : patience;
    const std::string mended = (folder / "mended").string();
    choose(shell_player(fmt::format(
        R"("shoot 1") test -e '{}' && echo ok B1 && continue; seq 30000 >&2; echo last words >&2; {};;)",
        mended, fault)));
    go({"play", "random", "start"});
    for (const std::string_view water : split("F1 F2 F3")) {
        fire(robot.scene() == "battle" ? water : "");
    }
    REQUIRE(robot.scene() == "program fault");
    CHECK((robot.shows(title) && robot.shows(detail) && robot.shows("shoot") &&
           robot.shows("last words")));
    const game::Game before = game_in(session);
    CHECK(before.seen_by(Side::away).shots().size() == 1);

    std::ofstream{mended} << "";
    go({"retry"});
    CHECK(robot.scene() == "battle");
    CHECK(game_in(session).seen_by(Side::away).shots().at(1).cell == Cell{1, 0});
    CHECK(game_in(session).log().first(before.log().volleys().size()) == before.log());
}

TEST_CASE_METHOD(ProgramWindow, "a command that starts nothing says why, and can be changed") {
    choose("./no-such-player");
    CHECK((robot.shows("hello 1") && robot.shows("not found")));
    go({"retry"});
    CHECK(robot.control("field").value == "./no-such-player");
    CHECK_FALSE(session.program);
}

TEST_CASE_METHOD(ProgramWindow,
                 "nothing waits for a program that hangs, and it ends when it is left") {
    const std::string hang =
        fmt::format("sleep 600 & echo $! >'{}'; wait;;", (folder / "pid").string());
    const auto hanging = [&] {
        robot.stage().advance(ui::Seconds{1});
        return text_of("pid").ends_with('\n');
    };
    // Longer than the test waits, so that running out of time cannot be what ends it.
    patience = std::chrono::minutes{5};
    SECTION("as it starts") {
        go({"modes", "program"});
        robot.type(shell_player("hello*) " + hang));
        robot.click("accept");
        REQUIRE(eventually([&] { return hanging() && robot.has("back"); }));
        go({"back"});
    }
    SECTION("in a battle") {
        choose(shell_player("incoming*) " + hang));
        go({"play", "random", "start"});
        robot.click(robot.cell("away-board", Cell{0, 0}));
        REQUIRE(eventually(hanging));
        robot.click("pause");
        if (GENERATE(true, false)) {
            go({"leave"});
        } else {
            robot.click("resign");
            go({"yes"});
        }
    }
    SECTION("in the workshop") {
        choose(shell_player("shoot*) " + hang));
        go({"modes", "workshop"});
        robot.click("start");
        REQUIRE(eventually(hanging));
        go({"back"});
    }
    // The system's first process may be slow to collect it.
    CHECK(eventually([&] {
        std::string status;
        std::getline(std::ifstream{fmt::format("/proc/{}/stat", trimmed(text_of("pid")))}, status);
        return status.empty() || status.find(") Z") != std::string::npos;
    }));
}

TEST_CASE_METHOD(ProgramWindow, "Continue shows the command and asks again") {
    const bool same_fleet = GENERATE(true, false);
    const std::string moved = (folder / "moved").string();
    const std::string command = overheard(
        fmt::format("place*) test -e '{}' && echo ok F1-F3 D1-D2 D5-D6 A1 || echo ok {};;", moved,
                    kShellFleet));
    choose(command);
    go({"play", "random", "start"});
    fire("A1 F1");
    go({"pause", "leave"});
    const game::Record record = session.user_data.saves().load().value().record;
    session.user_data.commands().note("another");
    if (!same_fleet) {
        std::ofstream{moved} << "";
    }

    go({"continue"});
    CHECK((robot.control("field").value == command && started.size() == 2));
    REQUIRE(eventually([&] { return text_of("heard").ends_with("quit\n"); }));
    std::filesystem::remove(folder / "heard");
    go({"accept"});
    fire("B1");
    CHECK(game_in(session).seen_by(Side::home).hits().size() == 2);
    REQUIRE(eventually([&] { return text_of("heard").find("result A1") != std::string::npos; }));
    const std::string heard = text_of("heard");
    CHECK(heard.find("newgame seed=" + to_string(record.program().seed)) != std::string::npos);
    CHECK((heard.find("incoming A1 hit") != std::string::npos) == same_fleet);
}

TEST_CASE_METHOD(ProgramWindow, "no export carries a command, and no imported game starts one") {
    choose(": secret-word; " + shell_player());
    go({"play", "random", "start"});
    fire(kEveryDeck);
    go({"again", "random", "start"});
    session.user_data.export_to(folder / "export").finish();
    CHECK(text_of("export").find("Tin Man") != std::string::npos);
    CHECK(text_of("export").find("secret-word") == std::string::npos);

    ProgramWindow other;
    store::UserData& data = other.session.user_data;
    data.finish_import(data.check_import(folder / "export").finish()).finish();
    other.robot.stage().report(ui::MainMenu{});
    other.go({"continue"});
    CHECK((other.robot.control("field").value.empty() && !other.robot.control("accept").enabled));
    other.go({"back"});
    const game::Record record = data.logbook().record(data.logbook().history().at(0)).value();
    other.robot.stage().report(ui::Finished{ui::Finished::Show::past_result, record});
    other.go({"again", "yes"});
    CHECK((other.robot.scene() == "command" && other.started.empty()));

    other.session.platform.start_program = nullptr;
    other.robot.stage().report(ui::MainMenu{});
    other.go({"continue"});
    CHECK((other.robot.shows("A browser cannot start a program") && data.saves().load()));
}

TEST_CASE_METHOD(ProgramWindow,
                 "the workshop shows a program's shots, and its states if it tells them") {
    const bool tells = GENERATE(true, false);
    choose(shell_player(tells ? R"("state 1") echo ok destroy;;)" : "state*) echo error what;;"));
    go({"modes", "workshop", GENERATE("random", "rival"), "start"});
    robot.click("copy");
    const std::string table = robot.stage().take_requests().clipboard.value();
    CHECK(table.find(tells ? "Tin Man\tdestroy\tB1" : "Tin Man\t\tB1") != std::string::npos);
    go({"change", "guess", "next", "again"});
    CHECK(robot.scene() == "workshop");
}

TEST_CASE_METHOD(
    ProgramWindow,
    "the workshop keeps the shots before a fault, and counts a program's hundred games") {
    const Rules rules = session.next_game.rules;
    choose(shell_player(R"("shoot 34") exit 1;;)"));
    robot.stage().report(ui::Demonstrate{rules, std::nullopt, {}, parse_fleet(kShellFleet, rules)});
    robot.wait();
    CHECK(robot.scene() == "program fault");
    go({"give-up"});
    CHECK((robot.shows("no further") && robot.control("place").value == "35 of 35"));
    robot.stage().report(
        ui::HundredGames{rules, parse_fleet("A1-C1 A3-B3 E1-F1 F3", rules), std::nullopt});
    robot.wait();
    CHECK(robot.shows("18.0 ± 0.0"));
}

}  // namespace
}  // namespace seabattle::testing
