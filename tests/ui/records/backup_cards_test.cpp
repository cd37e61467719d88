#include "support/catch.hpp"
#include "support/household.hpp"
#include "support/records.hpp"
#include "support/robot.hpp"

namespace seabattle::testing {

TEST_CASE("What the settings export, another copy of the game imports and goes on with") {
    ui::Session phone = new_session();
    phone.user_data.logbook().file(played(new_game(1)));
    keep(phone.user_data, {played(new_game(2), 3)});
    phone.settings.theme = store::Theme::night;
    Robot sender{phone};
    sender.click("settings");
    sender.click("files");
    sender.click("export");
    const Scratch scratch;
    const std::filesystem::path file = scratch / sender.stage().take_requests().save_file.value();
    sender.stage().handle(ui::PlaceChosen{file});
    sender.wait();
    CHECK(sender.shows("Everything is saved in seabattle-"));
    write_file(scratch / "half", contents_of(file).substr(0, 2000));

    ui::Session desktop = new_session();
    Robot receiver{desktop};
    receiver.click("settings");
    receiver.click("files");
    receiver.click("import");
    CHECK(receiver.stage().take_requests().open_file);
    receiver.stage().handle(ui::FileOpened{scratch / "half"});
    receiver.wait();
    CHECK((receiver.shows("cut short") && receiver.shows("Nothing was changed")));
    receiver.press(ui::Key::enter);
    receiver.stage().handle(ui::FileOpened{file});
    receiver.wait();
    CHECK(receiver.shows("Finished games: 1"));
    receiver.press(ui::Key::enter);
    CHECK(desktop.settings.theme == store::Theme::night);

    receiver.click("continue");
    receiver.stage().handle(ui::FileOpened{file});
    CHECK(receiver.shows("first go back to the main menu"));
}

TEST_CASE("An import asks who a stranger is, and takes them for someone new unless told") {
    const Scratch folder;
    const std::filesystem::path release = SEABATTLE_SOURCE_DIR "/tests/release/2.0.0";
    std::filesystem::copy(release / "home", folder.path(),
                          std::filesystem::copy_options::recursive);
    ui::Session session = new_session(Seed{1}, folder.path());
    Robot robot{session};
    robot.stage().handle(ui::FileOpened{release / "phone.jsonl"});
    robot.wait();
    CHECK((robot.shows("Мама") && robot.control("who").value == "Someone new"));
    const bool same = GENERATE(false, true);
    if (same) {
        robot.click("who");
        CHECK(robot.control("who").value == "Тато");
    }
    robot.click("next");
    robot.wait();
    CHECK(session.user_data.players().all().size() == (same ? 2 : 3));
    CHECK(session.user_data.logbook().history().size() == (same ? 12 : 10));
}

TEST_CASE("An import suggests whoever here has the stranger's name") {
    const Scratch scratch;
    store::UserData there;
    there.players().add({"Ann"});
    there.export_to(scratch / "all").finish();
    ui::Session session = new_session();
    session.user_data.players().add({"Aaron"});
    session.user_data.players().add({"ann"});
    Robot robot{session};
    robot.stage().handle(ui::FileOpened{scratch / "all"});
    robot.wait();
    CHECK(robot.control("who").value == "ann");
}

}  // namespace seabattle::testing
