#include <fmt/format.h>

#include <map>

#include "career/career.hpp"
#include "career/daily.hpp"
#include "review/verify.hpp"
#include "rules/notation.hpp"
#include "store/formats.hpp"
#include "store/phrases.hpp"
#include "support/catch.hpp"
#include "support/household.hpp"

// Release 2.0.0 wrote the folders `home` and `phone` and their exports, and read from them what the
// .txt files say. None of them may ever be edited.
namespace seabattle::testing {
namespace {

std::filesystem::path from_release_2(const std::string& name) {
    return std::filesystem::path{SEABATTLE_SOURCE_DIR "/tests/release/2.0.0"} / name;
}

std::filesystem::path copy_of(const std::string& device, const Scratch& scratch) {
    std::filesystem::copy(from_release_2(device), scratch / device,
                          std::filesystem::copy_options::recursive);
    return scratch / device;
}

std::string facts_about_progress(const career::Progress& progress) {
    std::string text;
    for (const std::string& lesson : progress.lessons) {
        text += fmt::format("  lesson {}\n", lesson);
    }
    text +=
        fmt::format("  drills {} done, {} kept\n", progress.drills_done, progress.drills.size());
    for (const auto& [day, shots] : progress.daily) {
        text += fmt::format("  daily {} {}\n", career::day_text(day), shots);
    }
    for (const auto& [day, shots] : progress.daily_tries) {
        text += fmt::format("  daily shots {} {}\n", career::day_text(day), to_string(shots));
    }
    return text;
}

std::string facts_about_games(store::UserData& data, const career::Player& player) {
    std::vector<career::Summary> history = data.logbook().history(player.key);
    const career::Career career = career::career_of(history, player.progress);
    std::string text =
        fmt::format("  {} rated games, {} medals\n", career.games, career.honours.medals.size());
    std::ranges::sort(history, {}, &career::Summary::identity);
    for (const career::Summary& game : history) {
        const std::string_view person = game.friend_name ? "friend" : "person";
        text += fmt::format("  game {} {} {} {}, {} shots\n", game.identity,
                            store::kPurposeWords.name(game.purpose),
                            game.level ? ai::kLevelWords.name(*game.level) : person,
                            game.won ? "won" : "lost", game.shots);
    }
    if (const std::optional<game::SavedGame> saved = data.saves().load(player.key)) {
        text += fmt::format("  unfinished {} after {} volleys\n", saved->record.id,
                            saved->record.log.volleys().size());
    }
    for (const online::FriendGame& game : data.friend_saves().list(player.key)) {
        text += fmt::format("  unfinished with a friend {} after {} lines\n", game.id(),
                            game.lines.home.size());
    }
    return text;
}

/// By the name that each player shows.
std::map<std::string, std::string> facts_by_player(store::UserData& data) {
    std::map<std::string, std::string> facts;
    for (const career::Player& player : data.players().all()) {
        std::string& text = facts[player.called()];
        text = fmt::format("player \"{}\", picture {}, {}, {}\n  own rules {}\n  remembers {}\n",
                           player.called(), player.profile.picture,
                           ai::kLevelWords.name(player.next_game.level),
                           to_string(player.next_game.rules), to_string(player.next_game.own_rules),
                           player.memory.games.size());
        for (const career::Favourite& favourite : player.favourites) {
            text += fmt::format("  favourite {}\n", to_string(favourite.fleet));
        }
        text += facts_about_progress(player.progress) + facts_about_games(data, player);
    }
    return facts;
}

std::string all_facts(store::UserData& data) {
    std::string text;
    for (const auto& [name, facts] : facts_by_player(data)) {
        text += facts;
    }
    return text;
}

}  // namespace

TEST_CASE("A folder of release 2 opens whole, before its files are migrated and after") {
    const std::string device = GENERATE("home", "phone");
    const std::string facts = contents_of(from_release_2(device + ".txt"));
    const Scratch scratch;
    store::UserData data{copy_of(device, scratch)};
    CHECK(all_facts(data) == facts);
    CHECK(contents_of(scratch / device / "settings.json") ==
          contents_of(from_release_2(device) / "settings.json"));

    choose(data, {.theme = store::Theme::night});
    store::UserData next{scratch / device};
    CHECK_FALSE(next.players().current().ids.empty());
    CHECK(all_facts(next) == facts);
    CHECK((data.take_notices().empty() && next.take_notices().empty()));
}

TEST_CASE("An export of release 2 brings everything to a new device, once") {
    const std::string device = GENERATE("home", "phone");
    const std::string text = contents_of(from_release_2(device + ".jsonl"));
    store::UserData data;
    choose(data, {.music = {1}});
    imported(data, text);
    CHECK(all_facts(data) == contents_of(from_release_2(device + ".txt")));
    CHECK(imported(data, text) == store::Imported{});
}

TEST_CASE("Every record of release 2 verifies, and is written again as it was") {
    int records = 0;
    for (const std::filesystem::path& file :
         std::filesystem::directory_iterator{from_release_2("home/games")}) {
        INFO(file);
        const game::Record record = store::read_record(file);
        CHECK(review::verify(record).fault.empty());
        CHECK(store::record_text(record) == contents_of(file));
        ++records;
    }
    CHECK(records == 13);
}

TEST_CASE("Two devices of release 2 keep their first players apart, and unite one of one name") {
    const Scratch scratch;
    store::UserData home{copy_of("home", scratch)};
    store::UserData phone{copy_of("phone", scratch)};
    const std::string father = facts_by_player(home).at("Тато");
    const std::string mother = facts_by_player(phone).at("Мама");
    const store::ImportPlan plan = home.check_import(from_release_2("phone.jsonl")).finish();
    REQUIRE((plan.strangers.size() == 1 && plan.candidates.size() == 1));
    CHECK(plan.strangers[0].profile.called == "Мама");
    CHECK(plan.candidates[0].profile.called == "Тато");

    home.finish_import(plan).finish();
    carry(home, phone);
    CHECK(carry(phone, home) == store::Imported{});
    CHECK(carry(home, phone) == store::Imported{});
    CHECK(imported(home, contents_of(from_release_2("phone.jsonl"))) == store::Imported{});
    CHECK(imported(phone, contents_of(from_release_2("home.jsonl"))) == store::Imported{});
    for (store::UserData* const data : {&home, &phone}) {
        CHECK(logbooks_in(*data) ==
              std::map<std::string, std::size_t>{{"Ганна", 4}, {"Мама", 2}, {"Тато", 10}});
        CHECK(facts_by_player(*data).at("Тато") == father);
        CHECK(facts_by_player(*data).at("Мама") == mother);
    }
}

TEST_CASE("A player of release 2 who shares a game is one person under any name") {
    const Scratch scratch;
    store::UserData data{copy_of("home", scratch)};
    data.players().change([](career::Player& player) { player.profile.called = "Dad"; });
    CHECK(imported(data, contents_of(from_release_2("home.jsonl"))) == store::Imported{});
    CHECK(names_in(data) == std::vector<std::string>{"Dad", "Ганна"});
}

TEST_CASE("The games in progress of release 2 go on to their end, and verify") {
    const Scratch scratch;
    store::UserData data{copy_of("home", scratch)};
    for (const career::Player& player : data.players().all()) {
        const game::SavedGame saved = data.saves().load(player.key).value();
        REQUIRE(data.saves().save({played(saved.record)}, saved));
        const game::Record filed =
            data.logbook().record(data.logbook().history(player.key).at(0)).value();
        CHECK(filed.id == saved.record.id);
        // Only Admiral plays otherwise than it did.
        CHECK(review::verify(filed).result == (filed.computer().level == ai::Level::admiral
                                                   ? review::Verification::Result::not_replayed
                                                   : review::Verification::Result::holds));
        CHECK_FALSE(data.saves().load(player.key));
    }
}

}  // namespace seabattle::testing
