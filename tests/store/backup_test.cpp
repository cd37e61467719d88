#include <map>

#include "store/backup_format.hpp"
#include "store/formats.hpp"
#include "store/user_data.hpp"
#include "support/catch.hpp"
#include "support/household.hpp"
#include "support/records.hpp"
#include "support/scratch.hpp"

namespace seabattle::testing {
namespace {

using store::Imported;
using store::UserData;

std::string friend_sample() {
    return contents_of(sample("version-2/friend-game.json"));
}

std::map<std::string, std::string> kept_files(const std::filesystem::path& folder) {
    std::map<std::string, std::string> files;
    for (const auto& file : std::filesystem::recursive_directory_iterator{folder}) {
        if (file.path().extension() == ".json") {
            files[file.path().lexically_relative(folder).generic_string()] = contents_of(file);
        }
    }
    return files;
}

std::string export_of(const std::vector<store::PackedFile>& files) {
    const Scratch scratch;
    store::ExportWriter writer{scratch / "export"};
    for (const store::PackedFile& file : files) {
        writer.add(file);
    }
    while (!writer.try_finish()) {
    }
    return contents_of(scratch / "export");
}

void be_one_person(UserData& here, UserData& there) {
    there.players().change([](career::Player& player) { player.profile.picture = 1; });
    carry(there, here);
}

Fleet kids_fleet(std::uint64_t seed) {
    return new_game(seed).setup.sides.home.fleet.value();
}

}  // namespace

TEST_CASE("An export carries a whole folder of the release, and a second import adds nothing") {
    const Scratch scratch;
    std::filesystem::copy(SEABATTLE_SOURCE_DIR "/tests/release/data", scratch / "old",
                          std::filesystem::copy_options::recursive);
    UserData old{scratch / "old"};
    UserData fresh{scratch / "new"};
    const Imported taken = carry(old, fresh);
    CHECK(taken.games == 14);
    CHECK(taken.unfinished_games == 1);
    CHECK(taken.players == 3);
    CHECK(taken.settings);
    CHECK(fresh.players().key() == old.players().key());
    CHECK(fresh.players().current().next_game == old.players().current().next_game);

    const auto before = kept_files(scratch / "new");
    CHECK(carry(old, fresh) == Imported{});
    CHECK(kept_files(scratch / "new") == before);

    REQUIRE(names_in(fresh) == names_in(old));
    for (const career::Player& player : old.players().all()) {
        old.players().choose(player.key);
        fresh.players().choose(player.key);
        CHECK(fresh.logbook().history().size() == old.logbook().history().size());
        CHECK(fresh.players().current().memory_to_use().games ==
              old.players().current().memory_to_use().games);
        CHECK(fresh.players().current().learning == old.players().current().learning);
        CHECK(fresh.players().current().favourites_for(Rules{}) ==
              old.players().current().favourites_for(Rules{}));
        CHECK(fresh.saves().load() == old.saves().load());
    }
    CHECK(fresh.take_notices().empty());
}

TEST_CASE("An import unites games, favourites and memory, and keeps chosen settings") {
    const Rules kids = parse_rules("kids");
    UserData here;
    UserData there;
    be_one_person(here, there);
    const game::Record both = played(new_game(1));
    for (UserData* const data : {&here, &there}) {
        data->logbook().file(both);
        data->players().change([&](career::Player& owner) {
            owner.add_favourite({kids, kids_fleet(1)});
        });
    }
    here.logbook().file(played(new_game(2)));
    there.logbook().file(played(new_game(3)));
    for (std::uint64_t seed = 2; seed <= 5; ++seed) {
        here.players().change([&](career::Player& owner) {
            owner.add_favourite({kids, kids_fleet(seed)});
        });
    }
    there.players().change([&](career::Player& owner) {
        owner.add_favourite({kids, kids_fleet(6)});
    });
    there.players().change([&](career::Player& owner) {
        owner.add_favourite({kids, kids_fleet(7)});
    });
    choose(here, {.pace = store::Pace::fast});
    choose(there, {.theme = store::Theme::night});
    std::vector<Fleet> favourites = here.players().current().favourites_for(kids);
    std::vector<ai::Encounter> memory = here.players().current().memory_to_use().games;

    CHECK(carry(there, here) ==
          Imported{.games = 1, .favourites = 1, .remembered_games = 1, .favourites_left_out = 1});
    CHECK(here.logbook().history().size() == 3);
    favourites.push_back(kids_fleet(7));
    CHECK(here.players().current().favourites_for(kids) == favourites);
    memory.insert(memory.begin(), there.players().current().memory_to_use().games.back());
    CHECK(here.players().current().memory_to_use().games == memory);
    CHECK(here.settings().get() == store::Settings{.pace = store::Pace::fast});
    CHECK(carry(there, here) == Imported{.favourites_left_out = 1});

    there.players().change([](career::Player& owner) { owner.progress.finish_daily({}, 60); });
    CHECK(carry(there, here) == Imported{.progress = true, .favourites_left_out = 1});
}

TEST_CASE("Imported settings leave this machine its window and its language") {
    UserData here;
    UserData there;
    choose(here, {.language = "uk", .window = {900, 700}});
    choose(there, {.language = "en", .theme = store::Theme::night, .window = {400, 800}});
    CHECK(carry(there, here).settings);
    CHECK(here.settings().get() ==
          store::Settings{.language = "uk", .theme = store::Theme::night, .window = {900, 700}});
}

TEST_CASE("An imported game in progress replaces only an earlier moment of itself") {
    const game::Record start = new_game(1);
    const game::SavedGame carried{played(start, 4)};
    UserData here;
    UserData there;
    be_one_person(here, there);
    keep(there, carried);

    SECTION("an earlier moment, whose notes stay") {
        game::SavedGame earlier{played(start, 2)};
        earlier.notes.home.insert(Cell{1, 1});
        keep(here, earlier);
        CHECK(carry(there, here) == Imported{.unfinished_games = 1});
        CHECK(here.saves().load() == game::SavedGame{carried.record, earlier.notes});
    }
    SECTION("a later moment") {
        keep(here, {played(start, 6)});
        CHECK(carry(there, here) == Imported{});
        CHECK(here.saves().load().value().record == played(start, 6));
    }
    SECTION("another game") {
        const game::SavedGame other{played(new_game(2), 1)};
        keep(here, other);
        CHECK(carry(there, here) == Imported{.unfinished_games_left_out = 1});
        CHECK(here.saves().load() == other);
    }
    SECTION("its own ending") {
        here.logbook().file(played(start));
        CHECK(carry(there, here) == Imported{});
        CHECK(!here.saves().load());
    }
}

TEST_CASE("An imported game with a friend replaces only an earlier moment of itself") {
    const online::FriendGame carried = store::parse_friend_game(friend_sample());
    online::FriendGame kept = carried;
    UserData here;
    UserData there;
    be_one_person(here, there);
    there.friend_saves().save(carried, {});

    SECTION("none") {
        CHECK(carry(there, here) == Imported{.unfinished_games = 1});
        CHECK(carry(there, here) == Imported{});
        CHECK(here.friend_saves().list() == std::vector{carried});
    }
    SECTION("an earlier moment") {
        kept.lines.home.pop_back();
        here.friend_saves().save(kept, {});
        CHECK(carry(there, here) == Imported{.unfinished_games = 1});
        CHECK(here.friend_saves().list() == std::vector{carried});
    }
    SECTION("the start of the rematch") {
        ++kept.round;
        kept.lines.home.resize(1);
        here.friend_saves().save(kept, {});
        CHECK(carry(there, here) == Imported{});
        CHECK(here.friend_saves().list() == std::vector{kept});
    }
    SECTION("its own ending") {
        here.logbook().file(store::read_record(sample("version-2/network-game.json")));
        CHECK(carry(there, here) == Imported{});
        CHECK(here.friend_saves().list().empty());
    }
}

TEST_CASE("An export names a game with a friend that it has to leave out") {
    const Scratch scratch;
    write_file(scratch / "friends/a.json", friend_sample().substr(0, 100));
    UserData data{scratch.path()};
    CHECK(exported(data) == export_of({}));
    CHECK(data.take_notices().at(0).path == scratch / "aside/friends-a.json");
}

TEST_CASE("An import names each file by what is in it") {
    const Scratch scratch;
    UserData data{scratch / "data"};
    imported(data, export_of({{"friends/../../a.json", friend_sample()}}));
    std::map<std::string, std::string> files = kept_files(scratch.path());
    files.erase("data/players/default.json");
    const online::FriendGame game = store::parse_friend_game(friend_sample());
    CHECK(files == std::map<std::string, std::string>{
                       {"data/friends/" + game.id() + ".json", store::friend_game_text(game)}});
}

TEST_CASE("An export of version 1 opens for ever") {
    UserData data;
    CHECK(imported(data, contents_of(sample("version-2/export.jsonl"))) ==
          Imported{.games = 1,
                   .unfinished_games = 1,
                   .players = 1,

                   .remembered_games = 3});
    CHECK(data.players().current().next_game.level == ai::Level::commodore);
}

TEST_CASE("A game that is here under another name is not imported again") {
    const Scratch scratch;
    write_file(scratch / "games/Найкраща гра.json", store::record_text(played(new_game(1))));
    UserData data{scratch.path()};
    CHECK(data.export_to(scratch / "export").finish().games == 1);
    CHECK(carry(data, data) == Imported{});
}

TEST_CASE("An export leaves alone, and out, what is not the game's") {
    const Scratch scratch;
    write_file(scratch / "project/package.json", R"({"name": "mine"})");
    write_file(scratch / "aside/friends-a.json", friend_sample());
    const auto before = kept_files(scratch.path());
    UserData data{scratch.path()};
    CHECK(exported(data) == export_of({}));
    CHECK(kept_files(scratch.path()) == before);
}

TEST_CASE("A damaged or newer export is refused with its cause, and nothing is written") {
    const store::PackedFile game{"games/a.json", store::record_text(played(new_game(1)))};
    const std::string whole = export_of({game, {"friends/a.json", friend_sample()}});
    const auto with = [&](const std::string& name) {
        return export_of({game, {name, friend_sample()}});
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "does not name the format"},
        {game.text, "does not name the format"},
        {replaced(whole, "\"version\":1", "\"version\":2"), "a newer release"},
        {export_of(
             {game, {"games/b.json", replaced(game.text, "\"version\": ", "\"version\": 9")}}),
         "line 3, \"games/b.json\": a newer release"},
        {whole.substr(0, whole.rfind('{')), "cut short"},
        {whole.substr(0, game.text.size() / 2), "line 2: it is cut short"},
        {replaced(whole, "\"files\":2", "\"files\":3"), "counts 3 files, but there are 2"},
        {whole + whole, "line 5: it comes after the end"},
        {replaced(whole, " miss", " hit"), "line 2, \"games/a.json\": volley"},
        {with("../a.json"), "keeps no such file"},
        {with("/a.json"), "keeps no such file"},
        {replaced(whole, "ticket", "stub"), "line 3, \"friends/a.json\": ticket is missing"},
        {with("Games/a.json"), "keeps no such file"},
        {with("finishing/a.json"), "keeps no such file"}};
    const Scratch scratch;
    UserData data{scratch / "data"};
    for (const auto& [text, cause] : cases) {
        CHECK_THROWS_WITH(imported(data, text), mentions(cause));
    }
    CHECK(std::filesystem::is_empty(scratch.path()));

    std::string resaved = "\xef\xbb\xbf";
    for (const char byte : whole) {
        resaved += byte == '\n' ? "\r\n\r\n" : std::string{byte};
    }
    CHECK(imported(data, resaved) == Imported{.games = 1, .unfinished_games = 1});
}

TEST_CASE("An import writes at most one game a step, and can be cancelled and done again") {
    UserData there;
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        there.logbook().file(resigned(new_game(seed)));
    }
    UserData here;
    const Scratch scratch;
    there.export_to(scratch / "export").finish();
    auto steps = here.finish_import(here.check_import(scratch / "export").finish());
    while (here.logbook().history().size() < 2) {
        REQUIRE(!steps.step());
    }
    CHECK(carry(there, here).games == 3);
}

TEST_CASE("A game that was played out on another device ends here too, and counts once") {
    const game::Record start = played(new_game(1), 2);
    UserData here;
    UserData there;
    keep(there, {start});
    carry(there, here);
    there.logbook().file(played(start));
    SECTION("it was not touched here") {
        CHECK(carry(there, here).games == 1);
        CHECK(!here.saves().load());
    }
    SECTION("it was resigned here first") {
        here.logbook().file(resigned(start));
        carry(there, here);
        carry(here, there);
        for (UserData* const data : {&here, &there}) {
            const std::vector<career::Summary> history = data->logbook().history();
            REQUIRE(history.size() == 2);
            CHECK(history[0].purpose == game::Purpose::practice);
            CHECK((history[1].purpose == game::Purpose::regular && history[1].resigned));
        }
    }
}

TEST_CASE("A refused export says what kind of trouble it has, and where") {
    using Cause = store::BadExport::Cause;
    const std::string whole = export_of({{"friends/a.json", friend_sample()}});
    const auto trouble = [](const std::string& text) {
        try {
            UserData data;
            imported(data, text);
        } catch (const store::BadExport& error) {
            return std::pair{error.cause, error.line};
        }
        throw std::logic_error("it was taken");
    };
    CHECK(trouble(whole.substr(0, 200)) == std::pair{Cause::cut_short, 2});
    CHECK(trouble(replaced(whole, "ticket", "stub")) == std::pair{Cause::damaged, 2});
    CHECK(trouble(replaced(whole, "ticket", std::string(4'000'000, 'x'))) ==
          std::pair{Cause::damaged, 2});
    CHECK(trouble("\xff\xfe{").first == Cause::not_utf8);
    CHECK(trouble("hello").first == Cause::other_format);
}

TEST_CASE("The draft of an export goes when it is cancelled, or at the next start after a kill") {
    const Scratch scratch;
    UserData data{scratch / "data"};
    finish_a_game(data, 1);
    std::filesystem::path draft;
    {
        auto steps = data.export_to(scratch / "out/all.jsonl");
        REQUIRE(!steps.step());
        draft = *std::filesystem::directory_iterator{scratch / "out"};
        std::filesystem::copy(scratch / "data", scratch / "killed",
                              std::filesystem::copy_options::recursive);
        const UserData other_copy{scratch / "data"};
        CHECK(std::filesystem::exists(draft));
    }
    CHECK(std::filesystem::is_empty(scratch / "out"));
    write_file(draft, "what a kill would have left");
    const UserData next{scratch / "killed"};
    CHECK(std::filesystem::is_empty(scratch / "out"));
}

TEST_CASE("An export never takes the place of one of the game's own files") {
    const Scratch folder;
    UserData data{folder.path()};
    choose(data, {.sound = {1}});
    CHECK_THROWS_WITH(data.export_to(folder / "settings.json").finish(), mentions("own files"));
    CHECK(UserData{folder.path()}.settings().get().sound == store::Volume{1});
}

#ifndef _WIN32
TEST_CASE("An export is for its owner alone, also in place of a file that was not") {
    using std::filesystem::perms;
    const Scratch scratch;
    write_file(scratch / "all.jsonl", "old");
    std::filesystem::permissions(scratch / "all.jsonl", perms{0644});
    UserData{}.export_to(scratch / "all.jsonl").finish();
    CHECK(std::filesystem::status(scratch / "all.jsonl").permissions() == perms{0600});
}
#endif

}  // namespace seabattle::testing
