#include <fmt/format.h>

#include <algorithm>

#include "game/challenge.hpp"
#include "review/verify.hpp"
#include "rules/notation.hpp"
#include "store/formats.hpp"
#include "store/phrases.hpp"
#include "store/user_data.hpp"
#include "support/catch.hpp"
#include "support/household.hpp"
#include "support/records.hpp"
#include "support/scratch.hpp"

// Release 1.0.0 wrote the folder `data`, and read from it what data.txt and codes.txt say. None of
// them may ever be edited.
namespace seabattle::testing {
namespace {

std::filesystem::path from_release(const char* name) {
    return std::filesystem::path{SEABATTLE_SOURCE_DIR "/tests/release"} / name;
}

std::filesystem::path release_data_in(const Scratch& scratch) {
    std::filesystem::copy(from_release("data"), scratch / "data",
                          std::filesystem::copy_options::recursive);
    return scratch / "data";
}

/// All that the game shows of the current player, a fact a line.
std::string facts_about_player(store::UserData& data) {
    std::string text = fmt::format("player \"{}\", learning {}\n", data.players().key(),
                                   data.players().current().learning);
    for (const char* const preset : {"classic", "western", "quick", "kids"}) {
        for (const Fleet& fleet : data.players().current().favourites_for(parse_rules(preset))) {
            text += fmt::format("  favourite {}: {}\n", preset, to_string(fleet));
        }
    }
    data.players().change([](career::Player& owner) { owner.learning = true; });
    const ai::Memory memory = data.players().current().memory_to_use();
    for (const ai::Encounter& game : memory.games) {
        text += fmt::format("  remembers {}; {}; {}\n", to_string(game.rules),
                            game.fleet ? to_string(*game.fleet) : "?", to_string(game.shots));
    }
    std::vector<career::Summary> history = data.logbook().history();
    std::ranges::sort(history, {}, &career::Summary::file);
    for (const career::Summary& game : history) {
        text += fmt::format("  game {} {} {} {}{}{}{}, {} of {}; {}\n", game.file,
                            store::kPurposeWords.name(game.purpose),
                            game.level ? ai::kLevelWords.name(*game.level) : "person",
                            game.won ? "won" : "lost", game.resigned ? " resigned" : "",
                            game.assisted ? " assisted" : "", game.on_paper ? " paper" : "",
                            game.hits, game.shots, to_string(game.rules));
    }
    return text;
}

std::string facts_about(const game::Challenge& challenge) {
    return fmt::format("{}; {}; {}; {}", ai::kLevelWords.name(challenge.level),
                       to_string(challenge.rules), to_string(challenge.fleet),
                       challenge.shots.value_or(0));
}

/// Of the release's levels, only Admiral plays differently today.
review::Verification::Result due_result(const game::Record& record) {
    return record.against<ai::Computer>() && record.computer().level == ai::Level::admiral
               ? review::Verification::Result::not_replayed
               : review::Verification::Result::holds;
}

}  // namespace

TEST_CASE("Every player of the release has their games, favourites and habits") {
    const Scratch scratch;
    const std::filesystem::path folder = release_data_in(scratch);
    store::UserData data{folder};
    std::string facts;
    for (const career::Player& player : data.players().all()) {
        REQUIRE(data.players().choose(player.key));
        facts += facts_about_player(data);
    }
    CHECK(facts == contents_of(from_release("data.txt")));
    CHECK(data.take_notices().empty());
    CHECK_FALSE(std::filesystem::exists(folder / "aside"));
}

TEST_CASE("The release's settings are kept") {
    const Scratch scratch;
    const store::UserData data{release_data_in(scratch)};
    CHECK(data.players().key() == "Оля Ґудзь");
    CHECK(data.players().current().next_game ==
          career::NextGame{ai::Level::admiral, parse_rules("quick"),
                           parse_rules("size=5x7 fleet=3,2,1 touch=corners sunk=length turn=one")});
    CHECK(data.settings().get() == store::Settings{.language = "uk",
                                                   .sound = {3},
                                                   .music = {0},
                                                   .pace = store::Pace::fast,
                                                   .theme = store::Theme::night,
                                                   .mark_water = false,
                                                   .word_columns = true});
}

TEST_CASE("Each record of the release verifies, keeps its name, and is written again whole") {
    int records = 0;
    for (const std::filesystem::path& file :
         std::filesystem::directory_iterator{from_release("data/games")}) {
        INFO(file);
        const game::Record record = store::read_record(file);
        const review::Verification report = review::verify(record);
        CHECK(report.fault.empty());
        CHECK(report.result == due_result(record));
        CHECK(game::record_file_name(record) == file.filename());
        CHECK(store::parse_record(store::record_text(record)) == record);
        ++records;
    }
    CHECK(records == 14);
}

TEST_CASE("The release's game in progress goes on to its end, is learned from, and verifies") {
    const Scratch scratch;
    const std::filesystem::path folder = release_data_in(scratch);
    {
        store::UserData data{folder};
        game::SavedGame saved = data.saves().load().value();
        CHECK(saved.record.id == "adfa296280a60e00");
        CHECK(saved.record.log.volleys().size() == 35);
        CHECK(saved.record.computer().level == ai::Level::admiral);
        CHECK(saved.record.computer().memory == data.players().current().memory_to_use());
        CHECK(saved.notes.home == CellSet{parse_cell("A1", kLargestBoard)});
        saved.record = played(saved.record, 2);
        keep(data, saved);
    }
    store::UserData{folder}.logbook().file(
        played(store::UserData{folder}.saves().load().value().record));

    store::UserData data{folder};
    CHECK_FALSE(data.saves().load());
    CHECK(data.players().current().memory.games.size() == 4);
    std::vector<game::Record> resumed;
    for (const career::Summary& game : data.logbook().history()) {
        if (const game::Record record = data.logbook().record(game).value();
            record.id == "adfa296280a60e00") {
            resumed.push_back(record);
        }
    }
    REQUIRE(resumed.size() == 1);
    CHECK(review::verify(resumed.front()).result == due_result(resumed.front()));
    CHECK(data.take_notices().empty());
}

TEST_CASE("The release's challenge codes open to the same games") {
    const std::string text = contents_of(from_release("codes.txt"));
    const std::vector<std::string_view> lines = split(text, "\n");
    CHECK(lines.size() == 7);
    for (const std::string_view line : lines) {
        const std::vector<std::string_view> halves = split(line, "\t");
        CHECK(facts_about(std::get<game::Challenge>(game::decode(halves.at(0)))) == halves.at(1));
    }
}

}  // namespace seabattle::testing
