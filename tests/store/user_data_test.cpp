#include "store/user_data.hpp"

#include "os/disk.hpp"
#include "store/formats.hpp"
#include "support/catch.hpp"
#include "support/household.hpp"
#include "support/positions.hpp"
#include "support/records.hpp"
#include "support/scratch.hpp"

namespace seabattle::testing {

TEST_CASE("Everything that is kept is there at the next start") {
    const Scratch scratch;
    const std::filesystem::path folder = scratch / "Дані гри/морський бій";
    const store::Settings settings{.theme = store::Theme::night};
    const Fleet fleet = parse_fleet(kSomeFleet, Rules{});
    game::Record finished = played(new_game(1));
    game::SavedGame saved{played(new_game(2), 5), {cells("B2"), {}}};
    finished.player = saved.record.player = "Оля";
    {
        store::UserData user_data{folder};
        choose(user_data, settings);
        become(user_data, {"Оля"});
        user_data.players().change([&](career::Player& owner) {
            owner.add_favourite({Rules{}, fleet});
        });
        keep(user_data, saved);
        user_data.logbook().file(finished);
    }
    store::UserData user_data{folder};
    CHECK(user_data.settings().get() == settings);
    CHECK(user_data.settings().get().language.empty());
    CHECK(user_data.players().key() == "Оля");
    CHECK(user_data.players().current().favourites_for(Rules{}) == std::vector{fleet});
    CHECK(user_data.players().current().favourites_for(parse_rules("silent")) ==
          std::vector{fleet});
    CHECK(user_data.players().current().memory.games.size() == 1);
    CHECK(user_data.saves().load() == saved);
    CHECK(user_data.logbook().record(user_data.logbook().history().at(0)) == finished);
    CHECK(user_data.take_notices().empty());
}

TEST_CASE("A challenge keeps the shots to beat") {
    game::Record record = played(new_game(1));
    record.shots_to_beat = 17;
    CHECK(store::parse_record(store::record_text(record)).shots_to_beat == 17);
}

TEST_CASE("Looking around makes no folder") {
    const Scratch scratch;
    store::UserData user_data{scratch / "data"};
    choose(user_data, {});

    CHECK((user_data.logbook().history().empty() && !user_data.saves().load() &&
           user_data.players().all().size() == 1));
    CHECK(!std::filesystem::exists(scratch / "data"));
}

TEST_CASE("Each player has games, fleets and habits of their own") {
    store::UserData user_data;
    user_data.logbook().file(played(new_game(1)));
    keep(user_data, {new_game(2)});
    user_data.players().change([&](career::Player& owner) {
        owner.add_favourite({Rules{}, parse_fleet(kSomeFleet, Rules{})});
    });

    become(user_data, {"Ann"});
    CHECK((user_data.logbook().history().empty() && !user_data.saves().load()));
    CHECK((user_data.players().current().favourites_for(Rules{}).empty() &&
           user_data.players().current().memory_to_use().games.empty()));

    user_data.players().choose("");
    CHECK((user_data.logbook().history().size() == 1 && user_data.saves().load()));
    CHECK((user_data.players().current().favourites_for(Rules{}).size() == 1 &&
           user_data.players().current().memory_to_use().games.size() == 1));
    CHECK(user_data.take_notices().empty());
}

TEST_CASE("A name is any short printable text, and never a path") {
    const Scratch scratch;
    store::UserData user_data{scratch / "a/data"};
    const std::vector<std::string> names{"../../x", "CON", "default", "Мар’яна",
                                         "яяяяяяяяяяяяяяяяяяя🚢"};
    for (const std::string& name : names) {
        user_data.players().add({tidy_name("  " + name + ' ').value()});
    }
    for (const char* const name : {"яяяяяяяяяяяяяяяяяяяяя", "a\tb", "\xd0", "\xc0\xaf"}) {
        CHECK(!tidy_name(name));
    }
    store::UserData next{scratch / "a/data"};
    std::vector<std::string> found = names_in(next);
    found.erase(found.begin());
    CHECK(found == names);
    CHECK(std::distance(std::filesystem::directory_iterator{scratch / "a"}, {}) == 1);
}

TEST_CASE("Favourite fleets go by rules, newest first, and the oldest gives way") {
    store::UserData user_data;
    const Rules rules = parse_rules("kids");
    Random random{Seed{1}};
    std::vector<Fleet> fleets;
    user_data.players().change([&](career::Player& owner) {
        owner.add_favourite({Rules{}, parse_fleet(kSomeFleet, Rules{})});
    });
    while (fleets.size() <= career::kMaxFavourites) {
        fleets.insert(fleets.begin(), random_fleet(rules, random));
        user_data.players().change([&](career::Player& owner) {
            owner.add_favourite({rules, fleets.front()});
        });
        user_data.players().change([&](career::Player& owner) {
            owner.add_favourite({rules, fleets.front()});
        });
    }
    user_data.players().change([&](career::Player& owner) {
        owner.remove_favourite({rules, fleets.front()});
    });
    CHECK(user_data.players().current().favourites_for(rules) ==
          std::vector(fleets.begin() + 1, fleets.end() - 1));
    CHECK(user_data.players().current().favourites_for(Rules{}).size() == 1);
}

TEST_CASE("Only real games against the computer teach it") {
    store::UserData user_data;
    game::Record game = played(new_game(1));
    SECTION("a real game gives its fleet and its shots") {
        user_data.logbook().file(game);
        const ai::Encounter learned = user_data.players().current().memory_to_use().games.at(0);
        CHECK(learned.fleet == game.setup.sides.home.fleet);
        CHECK(std::ssize(learned.shots) == user_data.logbook().history().at(0).shots);
        const game::Game replay{game.setup, game.log};
        CHECK(learned.own_needed == ai::projected_shots(replay.seen_by(Side::away)).value());
        CHECK(learned.opponent_needed == ai::projected_shots(replay.seen_by(Side::home)).value());
        user_data.players().change([](career::Player& owner) { owner.learning = false; });
        CHECK((user_data.players().current().memory_to_use().games.empty() &&
               user_data.players().current().memory.games.size() == 1));
        user_data.players().change([](career::Player& owner) { owner.memory = {}; });
    }
    SECTION("a game on paper gives no fleet") {
        game.setup.sides.home.fleet.reset();
        user_data.logbook().file(game);
        CHECK(!user_data.players().current().memory_to_use().games.at(0).fleet);
        user_data.players().change([](career::Player& owner) { owner.memory = {}; });
    }
    SECTION("practice") {
        game.purpose = game::Purpose::practice;
    }
    SECTION("two people") {
        game.setup.sides.away.who = game::Person{};
        game.commitment.reset();
    }
    SECTION("learning is off") {
        user_data.players().change([](career::Player& owner) { owner.learning = false; });
    }
    user_data.logbook().file(game);
    CHECK(user_data.players().current().memory.games.empty());
    CHECK(user_data.logbook().history().size() == 1);
}

TEST_CASE("A resumed game goes on exactly as it would have") {
    const Scratch folder;
    store::UserData user_data{folder.path()};
    user_data.logbook().file(played(new_game(1)));
    const game::Record start =
        new_game(2, "kids", ai::Level::admiral, user_data.players().current().memory_to_use());
    keep(user_data, {played(start, 8)});
    CHECK(played(store::UserData{folder.path()}.saves().load()->record, 6) == played(start, 14));
}

TEST_CASE("A game resumed after an upgrade says which engine played what") {
    store::UserData user_data;
    game::Record record = played(new_game(1), 5);
    record.engines.front().version = ai::EngineVersion{0};
    keep(user_data, {record});
    record = user_data.saves().load()->record;
    CHECK(record.engines ==
          std::vector<game::EngineTerm>{{ai::EngineVersion{0}, 0}, {ai::kEngineVersion, 5}});

    record.log = record.log.first(3);
    game::hand_to_current_engine(record);
    CHECK(record.engines.back().first_volley == 3);
}

TEST_CASE("Finishing drops that game's save and no other") {
    store::UserData user_data;
    const game::Record game = new_game(1);
    keep(user_data, {game});
    CHECK_THROWS_AS(user_data.logbook().file(game), BadInput);
    user_data.logbook().file(played(new_game(2)));
    CHECK(user_data.saves().load());
    user_data.logbook().file(resigned(game));
    CHECK(!user_data.saves().load());
}

TEST_CASE("A save of a game that is over is filed, not offered") {
    const Scratch folder;
    write_file(folder / "saves/default.json", store::saved_game_text({played(new_game(1))}));
    store::UserData user_data{folder.path()};
    CHECK(!user_data.saves().load());
    CHECK(user_data.logbook().history().size() == 1);
}

TEST_CASE("The history follows files that are added, changed and removed") {
    const Scratch folder;
    game::Record game = played(new_game(1));
    store::UserData{folder.path()}.logbook().file(game);
    const auto history = [&] { return store::UserData{folder.path()}.logbook().history(); };
    const std::filesystem::path first = folder / "games" / history().at(0).file;

    *game.ended += std::chrono::hours{1};
#ifdef _WIN32
    write_file(folder / "games/від друга 🚢.json", store::record_text(game));
#else
    write_file(folder / "games/від друга\t\n.json", store::record_text(game));
#endif
    write_file(folder / "games/notes.txt", "not a record");
    CHECK(history().size() == 2);
    CHECK(history().at(0).ended == game.ended);

    write_file(first, replaced(contents_of(first), "\"assisted\": false", "\"assisted\": true"));
    CHECK(history().at(1).assisted);

    std::filesystem::remove(first);
    CHECK(history().size() == 1);
    CHECK(contents_of(folder / "games/notes.txt") == "not a record");
}

TEST_CASE("Copies of a record count once, whatever their names and spelling") {
    const Scratch folder;
    const game::Record game = played(new_game(1));
    store::UserData{folder.path()}.logbook().file(game);
    const std::string text = store::record_text(game);
    write_file(folder / "games/a (copy).json", text);
    write_file(folder / "games/edited.json", "\xef\xbb\xbf" + replaced(text, "\n", "\r\n\t"));
    write_file(folder / "games/other.json", store::record_text(resigned(new_game(1))));
    // The second time, the index answers.
    CHECK(store::UserData{folder.path()}.logbook().history().size() == 2);
    CHECK(store::UserData{folder.path()}.logbook().history().size() == 2);

    std::filesystem::remove(folder / "games" / game::record_file_name(game));
    CHECK(store::UserData{folder.path()}.logbook().history().size() == 2);
}

#ifndef _WIN32
TEST_CASE("New folders are for their owner alone, and one that was there keeps its permissions") {
    using std::filesystem::perms;
    const Scratch scratch;
    std::filesystem::permissions(scratch.path(), perms{0755});
    store::UserData user_data{scratch / "share/data/"};
    SECTION("first a setting") {
        choose(user_data, {.sound = {1}});
    }
    SECTION("first a player") {
        become(user_data, {"Ann"});
    }
    user_data.logbook().file(played(new_game(1)));
    for (const char* const made : {"share", "share/data", "share/data/games"}) {
        CHECK(std::filesystem::status(scratch / made).permissions() == perms::owner_all);
    }
    CHECK(std::filesystem::status(scratch.path()).permissions() == perms{0755});
}
#endif

TEST_CASE("A copy that hangs with the lock does not stop the game from being kept") {
    const Scratch folder;
    const os::FileLock other_copy{folder.path()};
    store::UserData user_data{folder.path()};
    finish_a_game(user_data, 1);
    user_data.players().change([&](career::Player& owner) {
        owner.add_favourite({Rules{}, parse_fleet(kSomeFleet, Rules{})});
    });
    store::UserData next{folder.path()};
    CHECK((next.logbook().history().size() == 1 &&
           next.players().current().memory.games.size() == 1));
    CHECK(next.players().current().favourites_for(Rules{}).size() == 1);
}

TEST_CASE("The index spares reading records, and is rebuilt when it is damaged or lost") {
    const Scratch folder;
    store::UserData user_data{folder.path()};
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        user_data.logbook().file(played(new_game(seed)));
    }
    const std::vector<career::Summary> history = user_data.logbook().history();
    // With no time to spend, it reads one record and counts the rest.
    CHECK(store::UserData{folder.path()}.logbook().read_new_games({}) == 0);

    const std::filesystem::path index = folder / "cache/games-6.jsonl";
    const std::string whole = contents_of(index);
    for (const std::string& text :
         {whole.substr(0, whole.size() - 1), replaced(whole, "captain", "admiral"),
          std::string{"\xff\t\n"}}) {
        write_file(index, text);
        CHECK(store::UserData{folder.path()}.logbook().history() == history);
        CHECK(store::UserData{folder.path()}.logbook().read_new_games({}) == 0);
    }
    std::filesystem::remove(index);
    CHECK(store::UserData{folder.path()}.logbook().read_new_games({}) == 2);
}

TEST_CASE("A torn line of the index costs only its own game, and an older index is removed") {
    const Scratch folder;
    store::UserData user_data{folder.path()};
    const std::filesystem::path index = folder / "cache/games-6.jsonl";
    user_data.logbook().file(played(new_game(0)));
    std::filesystem::resize_file(index, std::filesystem::file_size(index) / 2);
    user_data.logbook().file(played(new_game(1)));
    user_data.logbook().file(played(new_game(2)));
    write_file(folder / "cache/games-3.tsv", "old");
    store::UserData next{folder.path()};
    CHECK(next.logbook().read_new_games({}) == 0);
    CHECK(next.logbook().history() == user_data.logbook().history());
    CHECK(next.logbook().history().size() == 3);
    CHECK_FALSE(std::filesystem::exists(folder / "cache/games-3.tsv"));
}

}  // namespace seabattle::testing
