#include "store/library.hpp"

#include "store/formats.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/records.hpp"
#include "support/scratch.hpp"

namespace seabattle::testing {

TEST_CASE("Everything that is kept is there at the next start") {
    const Scratch scratch;
    const std::filesystem::path folder = scratch / "Дані гри/морський бій";
    const store::Settings settings{.level = ai::Level::cadet, .theme = store::Theme::night};
    const Fleet fleet = parse_fleet(kSomeFleet, Rules{});
    play::Record finished = played(new_game(1));
    store::SavedGame saved{played(new_game(2), 5), {cells("B2"), {}}};
    finished.player = saved.record.player = "Оля";
    {
        store::Library library{folder};
        library.save_settings(settings);
        library.choose_player("Оля");
        library.add_favourite(Rules{}, fleet);
        library.save_game(saved);
        library.finish(finished);
    }
    store::Library library{folder};
    CHECK(library.settings() == settings);
    CHECK(library.settings().language.empty());
    CHECK(library.player() == "Оля");
    CHECK(library.favourites(Rules{}) == std::vector{fleet});
    CHECK(library.favourites(parse_rules("silent")) == std::vector{fleet});
    CHECK(library.games_remembered() == 1);
    CHECK(library.saved_game() == saved);
    CHECK(library.record(library.history().at(0)) == finished);
    CHECK(library.take_notices().empty());
}

TEST_CASE("A challenge keeps the shots to beat") {
    play::Record record = played(new_game(1));
    record.shots_to_beat = 17;
    CHECK(store::parse_record(store::record_text(record)).shots_to_beat == 17);
}

TEST_CASE("Looking around makes no folder") {
    const Scratch scratch;
    store::Library library{scratch / "data"};
    library.save_settings({});

    CHECK((library.history().empty() && !library.saved_game() && library.players().size() == 1));
    CHECK(!std::filesystem::exists(scratch / "data"));
}

TEST_CASE("Each player has games, fleets and habits of their own") {
    store::Library library;
    library.finish(played(new_game(1)));
    library.save_game({new_game(2)});
    library.add_favourite(Rules{}, parse_fleet(kSomeFleet, Rules{}));

    library.choose_player("Ann");
    CHECK((library.history().empty() && !library.saved_game()));
    CHECK((library.favourites(Rules{}).empty() && library.memory().games.empty()));

    library.choose_player("");
    CHECK((library.history().size() == 1 && library.saved_game()));
    CHECK((library.favourites(Rules{}).size() == 1 && library.memory().games.size() == 1));
    CHECK(library.take_notices().empty());
}

TEST_CASE("A name is any short printable text, and never a path") {
    const Scratch scratch;
    store::Library library{scratch / "a/data"};
    const std::vector<std::string> names{"",        "../../x", "CON",
                                         "default", "Мар’яна", "яяяяяяяяяяяяяяяяяяя🚢"};
    for (const std::string& name : names) {
        CHECK(library.choose_player("  " + name + ' '));
    }
    for (const char* const name : {"яяяяяяяяяяяяяяяяяяяяя", "a\tb", "\xd0", "\xc0\xaf"}) {
        CHECK(!library.choose_player(name));
    }
    CHECK(store::Library{scratch / "a/data"}.players() == names);
    CHECK(std::distance(std::filesystem::directory_iterator{scratch / "a"}, {}) == 1);
}

TEST_CASE("Favourite fleets go by rules, newest first, and the oldest gives way") {
    store::Library library;
    const Rules rules = parse_rules("kids");
    Random random{Seed{1}};
    std::vector<Fleet> fleets;
    library.add_favourite(Rules{}, parse_fleet(kSomeFleet, Rules{}));
    while (fleets.size() <= store::kMaxFavourites) {
        fleets.insert(fleets.begin(), random_fleet(rules, random));
        library.add_favourite(rules, fleets.front());
        library.add_favourite(rules, fleets.front());
    }
    library.remove_favourite(rules, fleets.front());
    CHECK(library.favourites(rules) == std::vector(fleets.begin() + 1, fleets.end() - 1));
    CHECK(library.favourites(Rules{}).size() == 1);
}

TEST_CASE("Only real games against the computer teach it") {
    store::Library library;
    play::Record game = played(new_game(1));
    SECTION("a real game gives its fleet and its shots") {
        library.finish(game);
        const ai::Encounter learned = library.memory().games.at(0);
        CHECK(learned.fleet == game.setup.seats.home.fleet);
        CHECK(std::ssize(learned.shots) == library.history().at(0).shots);
        library.set_learning(false);
        CHECK((library.memory().games.empty() && library.games_remembered() == 1));
        library.forget();
    }
    SECTION("a game on paper gives no fleet") {
        game.setup.seats.home.fleet.reset();
        library.finish(game);
        CHECK(!library.memory().games.at(0).fleet);
        library.forget();
    }
    SECTION("practice") {
        game.purpose = play::Purpose::practice;
    }
    SECTION("two people") {
        game.setup.seats.away.computer.reset();
        game.commitment.reset();
    }
    SECTION("learning is off") {
        library.set_learning(false);
    }
    library.finish(game);
    CHECK(library.games_remembered() == 0);
    CHECK(library.history().size() == 1);
}

TEST_CASE("A resumed game goes on exactly as it would have") {
    const Scratch folder;
    store::Library library{folder.path()};
    library.finish(played(new_game(1)));
    const play::Record start = new_game(2, "kids", ai::Level::admiral, library.memory());
    library.save_game({played(start, 8)});
    CHECK(played(store::Library{folder.path()}.saved_game()->record, 6) == played(start, 14));
}

TEST_CASE("A game resumed after an upgrade says which engine played what") {
    store::Library library;
    play::Record record = played(new_game(1), 5);
    record.engines.front().version = ai::EngineVersion{0};
    library.save_game({record});
    record = library.saved_game()->record;
    CHECK(record.engines ==
          std::vector<play::EngineTerm>{{ai::EngineVersion{0}, 0}, {ai::kEngineVersion, 5}});

    record.log.volleys.resize(3);
    play::hand_to_current_engine(record);
    CHECK(record.engines.back().first_volley == 3);
}

TEST_CASE("Finishing drops that game's save and no other") {
    store::Library library;
    const play::Record game = new_game(1);
    library.save_game({game});
    CHECK_THROWS_AS(library.finish(game), BadInput);
    library.finish(played(new_game(2)));
    CHECK(library.saved_game());
    library.finish(resigned(game));
    CHECK(!library.saved_game());
}

TEST_CASE("A save of a game that is over is filed, not offered") {
    store::Library library;
    library.save_game({played(new_game(1))});
    CHECK(!library.saved_game());
    CHECK(library.history().size() == 1);
}

TEST_CASE("Two copies that resume one save and end it differently lose neither game") {
    const Scratch folder;
    store::Library{folder.path()}.save_game({played(new_game(1), 4)});
    store::Library one{folder.path()};
    store::Library two{folder.path()};
    const play::Record in_one = one.saved_game()->record;
    const play::Record in_two = two.saved_game()->record;
    one.finish(played(in_one));
    two.finish(resigned(in_two));
    CHECK(one.history().size() == 2);
    CHECK(two.history() == one.history());
    CHECK(two.games_remembered() == 2);
}

TEST_CASE("The history follows files that are added, changed and removed") {
    const Scratch folder;
    play::Record game = played(new_game(1));
    store::Library{folder.path()}.finish(game);
    const auto history = [&] { return store::Library{folder.path()}.history(); };
    const std::filesystem::path first = folder / "games" / history().at(0).file;

    *game.ended += std::chrono::hours{1};
    write_file(folder / "games/від друга\t\n.json", store::record_text(game));
    write_file(folder / "games/notes.txt", "not a record");
    CHECK(history().size() == 2);
    CHECK(history().at(0).ended == game.ended);

    write_file(first, replaced(contents_of(first), "\"assisted\": false", "\"assisted\": true"));
    CHECK(history().at(1).assisted);

    std::filesystem::remove(first);
    CHECK(history().size() == 1);
    CHECK(contents_of(folder / "games/notes.txt") == "not a record");
}

TEST_CASE("The index spares reading records, and is rebuilt when it is damaged or lost") {
    const Scratch folder;
    store::Library library{folder.path()};
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        library.finish(played(new_game(seed)));
    }
    const std::vector<store::Summary> history = library.history();
    // With no time to spend, it reads one record and counts the rest.
    CHECK(store::Library{folder.path()}.read_new_games({}) == 0);

    const std::filesystem::path index = folder / "cache/games-1.tsv";
    const std::string whole = contents_of(index);
    for (const std::string& text :
         {whole.substr(0, whole.size() - 1), replaced(whole, "captain", "admiral"),
          std::string{"\xff\t\n"}}) {
        write_file(index, text);
        CHECK(store::Library{folder.path()}.history() == history);
        CHECK(store::Library{folder.path()}.read_new_games({}) == 0);
    }
    std::filesystem::remove(index);
    CHECK(store::Library{folder.path()}.read_new_games({}) == 2);
}

}  // namespace seabattle::testing
