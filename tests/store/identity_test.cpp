#include "store/formats.hpp"
#include "support/catch.hpp"
#include "support/household.hpp"

namespace seabattle::testing {
namespace {

void call(store::UserData& data, const std::string& name) {
    data.players().change([&](career::Player& player) { player.profile.called = name; });
}

}  // namespace

TEST_CASE("The first players of two devices are two people, whatever they are called") {
    const std::string name_there = GENERATE("Mum", "dad");
    const std::string name_after = name_there == "dad" ? "dad 2" : name_there;
    store::UserData here;
    store::UserData there;
    call(here, "Dad");
    call(there, name_there);
    finish_a_game(here, 1);
    finish_a_game(there, 2);
    finish_a_game(there, 3);
    CHECK(carry(there, here).players == 1);
    const std::map<std::string, std::size_t> apart{{"Dad", 1}, {name_after, 2}};
    CHECK(logbooks_in(here) == apart);
    CHECK(carry(here, there) == store::Imported{.games = 1, .players = 1, .remembered_games = 1});
    CHECK(carry(there, here) == store::Imported{});
    CHECK(logbooks_in(here) == apart);
}

TEST_CASE("A named player who takes the empty place on a new device counts as new, once") {
    store::UserData here;
    store::UserData there;
    call(there, "Ann");
    finish_a_game(there, 1);
    CHECK(carry(there, here).players == 1);
    CHECK(logbooks_in(here) == std::map<std::string, std::size_t>{{"Ann", 1}});
    CHECK(carry(there, here).players == 0);
}

TEST_CASE("A player is known again on another device after they have been renamed") {
    store::UserData here;
    store::UserData there;
    const std::string key = become(there, {"Ann"});
    carry(there, here);
    call(there, "Hanna");
    finish_a_game(there, 1);
    CHECK(carry(there, here).players == 0);
    CHECK(here.logbook().history(key).size() == 1);
}

TEST_CASE("Two who are said to be one person stay one, in both directions") {
    store::UserData here;
    store::UserData there;
    call(here, "Dad");
    const std::string key = become(there, {"Тато"});
    finish_a_game(there, 1);
    const Scratch scratch;
    there.export_to(scratch / "all").finish();
    store::ImportPlan plan = here.check_import(scratch / "all").finish();
    REQUIRE((plan.strangers.size() == 1 && plan.candidates.size() == 1));
    plan.keys[plan.strangers[0].key] = plan.candidates[0].key;
    here.finish_import(plan).finish();
    CHECK(logbooks_in(here) == std::map<std::string, std::size_t>{{"Dad", 1}});
    CHECK(here.check_import(scratch / "all").finish().strangers.empty());
    finish_a_game(here, 2);
    CHECK(carry(here, there).players == 0);
    CHECK(there.logbook().history(key).size() == 2);
}

TEST_CASE("Each player's level and rules come with them, whatever settings were chosen here") {
    store::UserData here;
    store::UserData there;
    choose(here, {.sound = {1}});
    const career::NextGame chosen{ai::Level::admiral, parse_rules("kids"), parse_rules("fleet=3")};
    there.players().change([&](career::Player& player) { player.next_game = chosen; });
    carry(there, here);
    CHECK(here.players().current().next_game == chosen);
    CHECK(here.settings().get().sound == store::Volume{1});
}

TEST_CASE("A new player never gets the games of one who was removed") {
    store::UserData data;
    become(data, {"A"});
    finish_a_game(data, 1);
    if (GENERATE(false, true)) {
        call(data, "B");
    }
    const std::string before = exported(data);
    data.players().remove();
    CHECK(data.players().unclaimed_games("A") == 0);
    become(data, {"A"});
    CHECK((data.logbook().history().empty() && data.players().current().memory.games.empty()));

    store::UserData other_device;
    carry(data, other_device);
    CHECK(logbooks_in(other_device) == std::map<std::string, std::size_t>{{"", 0}, {"A", 0}});

    // A copy from before the removal undoes it.
    CHECK(imported(data, before).players == 1);
    CHECK((names_in(data).size() == 3 && data.logbook().history().empty()));
}

TEST_CASE("Games that are nobody's go to a new player of their name only if they claim them") {
    const Scratch folder;
    game::Record game = played(new_game(1));
    game.player = "Ann";
    write_file(folder / "games/a.json", store::record_text(game));
    store::UserData data{folder.path()};
    const bool claim = GENERATE(false, true);
    CHECK(data.logbook().history(data.players().add({"Ann"}, claim)).size() == (claim ? 1 : 0));
}

TEST_CASE("Names that differ only in case are the same name") {
    CHECK(same_name("dad", "Dad"));
    CHECK(same_name("ҐАННА ЇЖАК", "ґанна їжак"));
    CHECK(same_name("ŁUCJA É", "łucja é"));
    CHECK_FALSE(same_name("Ґанна", "Ганна"));
}

}  // namespace seabattle::testing
