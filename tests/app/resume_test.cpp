#include <algorithm>
#include <chrono>
#include <thread>

#include "app/puppet.hpp"

namespace seabattle::testing {
namespace {

bool begins_with(const Log& whole, const Log& part) {
    return std::ranges::mismatch(whole.volleys, part.volleys).in2 == part.volleys.end();
}

}  // namespace

TEST_CASE("a game that is killed at random moments goes on from the last shot that was shown") {
    constexpr int kKills = 8;
    constexpr int kLongestDelayMs = 250;
    const Screen screen;
    const Scratch home;
    const std::filesystem::path data = home / "Дані гри";
    Random random{Seed{5}};
    std::optional<play::Record> kept;

    for (int round = 0; round < kKills; ++round) {
        CAPTURE(round);
        Puppet puppet{screen, {kGame, "--data-dir", data.string()}, "en", data};
        if (kept) {
            puppet.click("continue");
            puppet.expect_boards();
        } else {
            puppet.click("settings");
            puppet.choose_pace(ui::Pace::instant);
            puppet.click("done");
            puppet.begin_battle();
        }
        puppet.fire();
        puppet.expect_boards();
        const play::Record shown = puppet.twins_record();

        puppet.fire();
        std::this_thread::sleep_for(std::chrono::milliseconds{random.below(kLongestDelayMs)});
        puppet.game().send(SIGKILL);
        REQUIRE(puppet.game().finish() == Program::kEndedBySignal + SIGKILL);
        puppet.twin().wait();

        store::UserData user_data{data};
        const std::optional<store::SavedGame> saved = user_data.saved_game();
        REQUIRE(saved);
        CHECK(user_data.take_notices().empty());
        CHECK(user_data.settings().pace == ui::Pace::instant);
        CHECK(saved->record.setup == shown.setup);
        CHECK(saved->record.commitment == shown.commitment);
        CHECK(saved->record.id == kept.value_or(saved->record).id);
        CHECK(begins_with(saved->record.log, shown.log));
        CHECK(begins_with(puppet.twins_record().log, saved->record.log));
        kept = saved->record;
    }
}

}  // namespace seabattle::testing
