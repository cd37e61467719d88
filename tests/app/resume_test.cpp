#include <algorithm>
#include <chrono>
#include <thread>

#include "app/window_driver.hpp"

namespace seabattle::testing {
namespace {

bool begins_with(const Log& whole, const Log& part) {
    return std::ranges::mismatch(whole.volleys(), part.volleys()).in2 == part.volleys().end();
}

}  // namespace

TEST_CASE("a game that is killed at random moments goes on from the last shot that was shown") {
    constexpr int kKills = 8;
    constexpr int kLongestDelayMs = 250;
    const Screen screen;
    const Scratch home;
    const std::filesystem::path data = home / "Дані гри";
    Random random{Seed{5}};
    std::optional<game::Record> kept;

    for (int round = 0; round < kKills; ++round) {
        CAPTURE(round);
        WindowDriver driver{screen, {kGame, "--data-dir", data.string()}, "en", data};
        if (kept) {
            driver.click("continue");
            driver.expect_boards();
        } else {
            driver.click("settings");
            driver.choose_pace(ui::Pace::instant);
            driver.click("back");
            driver.begin_battle();
        }
        driver.fire();
        driver.expect_boards();
        const game::Record shown = driver.twins_record();

        driver.fire();
        std::this_thread::sleep_for(std::chrono::milliseconds{random.below(kLongestDelayMs)});
        driver.game().send(SIGKILL);
        REQUIRE(driver.game().finish() == Program::kEndedBySignal + SIGKILL);
        driver.twin().wait();

        store::UserData user_data{data};
        const std::optional<game::SavedGame> saved = user_data.saves().load();
        REQUIRE(saved);
        CHECK(user_data.take_notices().empty());
        CHECK(user_data.settings().get().pace == ui::Pace::instant);
        CHECK(saved->record.setup == shown.setup);
        CHECK(saved->record.commitment == shown.commitment);
        CHECK(saved->record.id == kept.value_or(saved->record).id);
        CHECK(begins_with(saved->record.log, shown.log));
        CHECK(begins_with(driver.twins_record().log, saved->record.log));
        kept = saved->record;
    }
}

}  // namespace seabattle::testing
