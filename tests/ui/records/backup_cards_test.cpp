#include "support/catch.hpp"
#include "support/records.hpp"
#include "support/robot.hpp"

namespace seabattle::testing {

TEST_CASE("What the players page exports, another copy of the game imports and goes on with") {
    ui::Session phone = new_session();
    phone.user_data.finish(played(new_game(1)));
    phone.user_data.save_game({played(new_game(2), 3)});
    phone.settings.theme = store::Theme::night;
    Robot sender{phone};
    sender.click("players");
    sender.click("export");
    sender.wait();
    CHECK(sender.scene() == "players");
    const ui::FileToSave file = sender.stage().take_requests().save_file.value();

    ui::Session desktop = new_session();
    Robot receiver{desktop};
    receiver.click("players");
    receiver.click("import");
    CHECK(receiver.stage().take_requests().open_file);
    receiver.stage().handle(ui::FileOpened{file.text.substr(0, file.text.size() / 2)});
    receiver.wait();
    CHECK(receiver.shows("Nothing was changed"));
    receiver.press(ui::Key::enter);
    receiver.stage().handle(ui::FileOpened{file.text});
    receiver.wait();
    CHECK(receiver.shows("Finished games: 1"));
    receiver.press(ui::Key::enter);
    CHECK(desktop.settings.theme == store::Theme::night);

    receiver.click("continue");
    receiver.stage().handle(ui::FileOpened{file.text});
    CHECK(receiver.shows("first go back to the main menu"));
}

}  // namespace seabattle::testing
