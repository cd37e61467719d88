#include <array>
#include <map>
#include <set>

#include "career/career.hpp"
#include "career/daily.hpp"
#include "store/formats.hpp"
#include "support/catch.hpp"
#include "support/household.hpp"

namespace seabattle::testing {
namespace {

/// One window or tab, with what it has seen, which may be long out of date.
struct OpenCopy {
    std::optional<store::UserData> data;
    std::optional<game::SavedGame> seen;
};

/// Two copies on one folder, beside a plain model of all that either has been told was kept.
class TwoCopies {
public:
    explicit TwoCopies(Seed seed) : random_(seed) {
        for (OpenCopy& copy : copies_) {
            copy.data.emplace(folder_.path());
        }
    }

    void step() {
        OpenCopy& copy = copies_.at(static_cast<std::size_t>(random_.below(2)));
        store::UserData& data = copy.data.value();
        switch (random_.below(12)) {
            case 0: copy.data.emplace(folder_.path()); [[fallthrough]];
            case 1: copy.seen = copy.data.value().saves().load(); break;
            case 2: data.catch_up(); break;
            case 3: offer(copy, new_game(++games_begun_, "size=5x5 fleet=3,2")); break;
            case 4: change_a_setting(data); break;
            case 5: fire_at_a_daily_fleet(data); break;
            case 6: players_.insert(data.players().add({"Ann"})); break;
            case 7: offer_next(copy, resigned); break;
            default:
                offer_next(copy, [this](const game::Record& game) {
                    return played(game, 1 + random_.below(6));
                });
        }
    }

    void check() const {
        store::UserData data{folder_.path()};
        REQUIRE(data.saves().load() == saved_);
        REQUIRE(data.settings().get() == settings_);
        for (const auto& [day, shots] : daily_) {
            REQUIRE(data.players().current().progress.daily_shots(day) == shots);
        }
        REQUIRE(data.players().all().size() == players_.size() + 1);
        std::multiset<std::string> endings;
        for (const career::Summary& game : data.logbook().history()) {
            endings.insert(game.identity);
        }
        REQUIRE(endings == endings_);
        REQUIRE(ended_.size() == endings_.size());
        REQUIRE(data.take_notices().empty());
    }

    int refusals = 0;
    [[nodiscard]] std::size_t endings() const { return endings_.size(); }

private:
    void offer_next(OpenCopy& copy, const std::function<game::Record(const game::Record&)>& next) {
        if (copy.seen) {
            offer(copy, next(copy.seen->record));
        }
    }

    void offer(OpenCopy& copy, const game::Record& record) {
        const game::SavedGame game{record};
        const bool kept = copy.data.value().saves().save(game, copy.seen);
        REQUIRE(kept == (copy.seen == saved_ || game == saved_));
        if (!kept) {
            REQUIRE(copy.data.value().catch_up());
            ++refusals;
            return;
        }
        if (saved_ && saved_->record.id != record.id && career::is_at_stake(saved_->record)) {
            endings_.insert(game::record_file_name(resigned(saved_->record)));
            ended_.insert(saved_->record.id);
        }
        copy.seen = saved_ = record.ended ? std::nullopt : std::optional{game};
        if (record.ended) {
            endings_.insert(game::record_file_name(record));
            ended_.insert(record.id);
        }
    }

    void change_a_setting(store::UserData& data) {
        const bool sound = random_.below(2) == 0;
        store::Settings chosen = data.settings().get();
        const int change = 1 + random_.below(9);
        if (sound) {
            chosen.sound.steps = settings_.sound.steps = (chosen.sound.steps + change) % 11;
        } else {
            chosen.music.steps = settings_.music.steps = (chosen.music.steps + change) % 11;
        }
        choose(data, chosen);
    }

    void fire_at_a_daily_fleet(store::UserData& data) {
        const career::Day day =
            career::parse_day("2026-12-28") + std::chrono::days{random_.below(3)};
        const Cell cell = random_.pick(Rules{}.board());
        data.players().change([&](career::Player& player) {
            player.progress.fire_at_daily(day, cell, Rules{}.board());
        });
        if (std::ranges::count(daily_[day], cell) == 0) {
            daily_[day].push_back(cell);
        }
    }

    Scratch folder_;
    Random random_;
    std::array<OpenCopy, 2> copies_;
    std::uint64_t games_begun_ = 0;

    std::optional<game::SavedGame> saved_;
    std::multiset<std::string> endings_;
    std::set<std::string> ended_;
    store::Settings settings_;
    std::map<career::Day, std::vector<Cell>> daily_;
    std::set<std::string> players_;
};

}  // namespace

TEST_CASE("Two copies that do random things lose nothing, and end each game once") {
    int refusals = 0;
    std::size_t endings = 0;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        CAPTURE(seed);
        TwoCopies copies{Seed{seed}};
        for (int step = 0; step < 100; ++step) {
            CAPTURE(step);
            copies.step();
            copies.check();
        }
        refusals += copies.refusals;
        endings += copies.endings();
    }
    CHECK((refusals > 20 && endings > 10));
}

TEST_CASE("An old copy of a game with a friend neither writes over it nor brings it back") {
    const Scratch folder;
    store::UserData one{folder.path()};
    store::UserData two{folder.path()};
    const online::FriendGame later =
        store::parse_friend_game(contents_of(sample("version-2/friend-game.json")));
    online::FriendGame earlier = later;
    earlier.lines.home.pop_back();
    REQUIRE(one.friend_saves().save(earlier, {}));
    REQUIRE(two.friend_saves().save(later, earlier));
    CHECK_FALSE(one.friend_saves().save(earlier, earlier));
    CHECK_FALSE(one.friend_saves().drop(earlier, earlier));
    CHECK(one.friend_saves().load(later) == later);
    REQUIRE(two.friend_saves().drop(later, later));
    CHECK_FALSE(one.friend_saves().save(earlier, earlier));
    CHECK(one.friend_saves().list().empty());
}

TEST_CASE("A player who was removed in one copy is not brought back by the other") {
    const Scratch folder;
    store::UserData one{folder.path()};
    game::Record game = new_game(1);
    game.player = become(one, {"Ann"});
    store::UserData{folder.path()}.players().remove();
    one.players().change([&](career::Player& owner) {
        owner.add_favourite({game.setup.rules, game.setup.sides.home.fleet.value()});
    });
    CHECK_FALSE(one.saves().save({game}, {}));
    CHECK(one.catch_up());
    CHECK(one.players().key().empty());
    CHECK(names_in(one) == std::vector<std::string>{""});
}

TEST_CASE("A player's file that an older release has set aside as too new is taken back") {
    const Scratch folder;
    {
        store::UserData data{folder.path()};
        data.players().change([](career::Player& player) { player.profile = {"Тато", 3}; });
    }
    std::filesystem::create_directory(folder / "aside");
    std::filesystem::rename(folder / "players/default.json", folder / "aside/players-default.json");
    write_file(folder / "players/default.json",
               replaced(contents_of(sample("version-1/player.json")), "Оля", ""));
    const store::UserData data{folder.path()};
    CHECK(data.players().current().profile == career::Profile{"Тато", 3});
    CHECK(data.players().current().favourites.size() == 1);
    CHECK(std::filesystem::is_empty(folder / "aside"));
}

}  // namespace seabattle::testing
