// The tour's stops in the logbook, imports and exports.
#include "support/records.hpp"
#include "support/household.hpp"
#include "support/scratch.hpp"
#include "tour/tour.hpp"

namespace seabattle::testing {

void Tour::logbook() {
    for (std::uint64_t seed = 0; seed < 14; ++seed) {
        session_.user_data.logbook().file(
            played(new_game(seed, seed % 3 == 0 ? "quick" : "kids",
                            seed % 2 == 0 ? ai::Level::cadet : ai::Level::captain)));
    }
    go({"player", "history"});
    stop("history");
    page("game-1", "past-game");
    go({"career"});
    stop("career");
    go({"statistics"});
    stop("statistics");
    if (turn_to("progress")) {
        stop("progress");
    }
    go({"players"});
    stop("players");
    page("forget", "forget");
    imports();
    go({"new-player"});
    robot_.type("Ярослава Вишневецька");
    stop("new-player");
    robot_.press(ui::PadButton::a);
    robot_.press(ui::PadButton::right);
    visitor_("letters", robot_);
    back();
    go({"add"});
    page("edit-player", "edit-player");
    page("remove-player", "remove-player");
    go({"back", "back"});
    stop("menu-named");
    go({"player", "players", "player:", "back", "back"});
}

void Tour::full_records() {
    for (const char* const rules : {"western", "salvo", "size=12x12 fleet=4,3"}) {
        session_.user_data.logbook().file(played(new_game(1, rules, ai::Level::commodore)));
    }
    for (int number = 0; number < 9; ++number) {
        session_.user_data.players().add({fmt::format("Ярослава Шевченко {}", number)});
    }
    robot_.stage().report(ui::MainMenu{});
    go({"player", "history"});
    stop("history-mixed");
    go({"statistics"});
    stop("statistics-many");
    page("players", "players-many");
    back();
}

void Tour::imports() {
    store::UserData other;
    become(other, {"Оля"});
    other.logbook().file(played(new_game(1)));
    other.players().change([&](career::Player& owner) {
        owner.add_favourite({new_game(1).setup.rules, new_game(1).setup.sides.home.fleet.value()});
    });
    keep(other, {new_game(2)});
    const std::string text = exported(other);
    ui::Session fresh = new_session();
    fresh.settings = session_.settings;
    fresh.page = session_.page;
    keep(fresh.user_data, {new_game(3)});
    Robot robot{fresh};
    const Scratch scratch;
    const auto visit = [&](const char* name, const ui::Input& input) {
        robot.stage().handle(input);
        robot.wait();
        visitor_(name, robot);
    };
    write_file(scratch / "half", text.substr(0, text.size() / 2));
    write_file(scratch / "whole", text);
    visit("import-refused", ui::FileOpened{scratch / "half"});
    visit("who-is-who", ui::FileOpened{scratch / "whole"});
    visit("import", ui::KeyPressed{ui::Key::enter});
    visit("export", ui::PlaceChosen{scratch / store::export_file_name()});
    fresh.platform.page_address = "page";
    visit("export-in-browser", ui::PlaceChosen{scratch / store::export_file_name()});
}

}  // namespace seabattle::testing
