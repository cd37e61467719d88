#ifndef _WIN32
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

#include <csignal>

#include "os/process.hpp"
#include "store/formats.hpp"
#include "store/user_data.hpp"
#include "support/catch.hpp"
#include "support/household.hpp"
#include "support/records.hpp"
#include "support/scratch.hpp"

namespace seabattle::testing {
namespace {

namespace fs = std::filesystem;
using store::Notice;

struct KindOfFile {
    std::string sample;
    std::string place;
    Notice::Subject subject;
};

std::vector<KindOfFile> kinds_of_file() {
    return {{"settings.json", "settings.json", Notice::Subject::settings},
            {"player.json", "players/default.json", Notice::Subject::player},
            {"save.json", "saves/default.json", Notice::Subject::game_in_progress},
            {"game.json", "games/a.json", Notice::Subject::finished_game},
            {"game.json", "finishing/a.json", Notice::Subject::finished_game}};
}

/// Writes every kind of file, and checks that play went on.
void use_everything(store::UserData& user_data) {
    const std::size_t games = user_data.logbook().history().size();
    const game::SavedGame saved{new_game(2)};
    choose(user_data, {.sound = {1}});
    keep(user_data, saved);
    user_data.logbook().file(resigned(played(new_game(1), 2)));
    CHECK(user_data.saves().load() == saved);
    CHECK(user_data.logbook().history().size() == games + 1);
    CHECK_FALSE(user_data.players().current().memory.games.empty());
}

void check_kept_aside(const KindOfFile& kind, const std::string& text, Notice::Kind trouble) {
    INFO(kind.place << ": " << text.substr(0, 100));
    const Scratch folder;
    write_file(folder / kind.place, text);
    store::UserData user_data{folder.path()};
    use_everything(user_data);
    const std::vector<Notice> notices = user_data.take_notices();
    REQUIRE(notices.size() == 1);
    CHECK(notices[0].kind == trouble);
    CHECK(notices[0].subject == kind.subject);
    CHECK(notices[0].path.parent_path() == folder / "aside");
    CHECK((contents_of(notices[0].path) == text));
}

}  // namespace

TEST_CASE("A damaged or newer file of any kind is kept aside, and the game says so") {
    for (const KindOfFile& kind : kinds_of_file()) {
        const std::string good = contents_of(sample("version-1/" + kind.sample));
        for (const std::string& bad :
             {std::string{}, good.substr(0, good.size() / 2), replaced(good, "size=", "size=9"),
              good + std::string(store::kMaxFileBytes, ' '), std::string(100'000, '[')}) {
            check_kept_aside(kind, bad, Notice::Kind::damaged);
        }
        check_kept_aside(kind, replaced(good, "\"version\": 1", "\"version\": 4"),
                         Notice::Kind::newer_version);
    }
}

TEST_CASE("No cut or altered byte in any file makes the user data throw or lose the file") {
    Random random{Seed{5}};
    for (const KindOfFile& kind : kinds_of_file()) {
        const std::string good = contents_of(sample("version-1/" + kind.sample));
        for (int round = 0; round < 40; ++round) {
            const auto place =
                static_cast<std::size_t>(random.below(static_cast<int>(good.size())));
            const std::string text =
                round % 4 == 0
                    ? good.substr(0, place)
                    : std::string{good}.replace(
                          place, 1, 1, static_cast<char>(random.below(round % 2 == 0 ? 256 : 128)));
            const Scratch folder;
            write_file(folder / kind.place, text);
            store::UserData user_data{folder.path()};
            user_data.saves().load();
            user_data.logbook().history();
            const std::vector<Notice> notices = user_data.take_notices();
            const fs::path kept = notices.empty() ? folder / kind.place : notices.front().path;
            CHECK((contents_of(kept) == text ||
                   (notices.empty() && !fs::is_empty(folder / "games"))));
        }
    }
}

TEST_CASE("A second damaged file does not replace the first that was kept aside") {
    const Scratch folder;
    for (const char* const text : {"one", "two"}) {
        write_file(folder / "settings.json", text);
        CHECK(store::UserData{folder.path()}.take_notices().size() == 1);
    }
    CHECK(contents_of(folder / "aside/settings.json") == "one");
    CHECK(contents_of(folder / "aside/settings.2.json") == "two");
}

TEST_CASE("A file that a newer copy writes while this one runs is not overwritten") {
    const Scratch folder;
    store::UserData user_data{folder.path()};
    choose(user_data, {.sound = {2}});
    const std::string newer = R"({"format": "seabattle-settings", "version": 9})";
    write_file(folder / "settings.json", newer);
    choose(user_data, {.sound = {3}});
    CHECK(contents_of(user_data.take_notices().at(0).path) == newer);
}

TEST_CASE("A damaged file that cannot be moved is left alone") {
    const Scratch folder;
    write_file(folder / "aside", "in the way");
    write_file(folder / "settings.json", "damaged");
    {
        store::UserData user_data{folder.path()};
        use_everything(user_data);
        CHECK(user_data.take_notices().at(0).path == folder / "settings.json");
    }
    CHECK(contents_of(folder / "settings.json") == "damaged");
}

TEST_CASE("A data folder that cannot be made is reported, and play goes on") {
    const Scratch folder;
    write_file(folder / "file", "");
    store::UserData user_data{folder / "file/data"};
    use_everything(user_data);
    const std::vector<Notice> notices = user_data.take_notices();
    REQUIRE(notices.size() == 2);
    CHECK((notices[0].subject == Notice::Subject::folder && notices[0].path == folder / "file"));
    CHECK(notices[1].kind == Notice::Kind::cannot_write);
}

// Windows has none of these pipes, permissions, links and limits.
#ifndef _WIN32
namespace {

/// While it lives, no file can grow past a few bytes.
class FullDisk {
public:
    FullDisk() : handler_(std::signal(SIGXFSZ, SIG_DFL)) {
        os::prepare_process();
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit full{10, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk(FullDisk&&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    FullDisk& operator=(FullDisk&&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit before_{};
};

/// While it lives, a folder can be read but not written. Permissions do not bind root, so root
/// becomes nobody for that long.
class ReadOnly {
public:
    explicit ReadOnly(fs::path folder, const fs::path& unreadable = {})
        : folder_(std::move(folder)) {
        permit(fs::perms{0555});
        if (!unreadable.empty()) {
            fs::permissions(unreadable, fs::perms::none);
        }
        constexpr uid_t kNobody = 65534;
        REQUIRE((user_ != 0 || seteuid(kNobody) == 0));
    }
    ReadOnly(const ReadOnly&) = delete;
    ReadOnly(ReadOnly&&) = delete;
    ReadOnly& operator=(const ReadOnly&) = delete;
    ReadOnly& operator=(ReadOnly&&) = delete;
    ~ReadOnly() {
        if (seteuid(user_) == 0) {
            permit(fs::perms::owner_all);
        }
    }

private:
    void permit(fs::perms permissions) const {
        fs::permissions(folder_, permissions);
        for (const fs::path& entry : fs::recursive_directory_iterator{folder_}) {
            fs::permissions(entry, permissions);
        }
    }

    fs::path folder_;
    uid_t user_ = geteuid();
};

}  // namespace

TEST_CASE("A folder or a pipe in the place of a file is kept aside too") {
    const Scratch folder;
    fs::create_directories(folder / "saves/default.json");
    REQUIRE(mkfifo((folder / "settings.json").c_str(), 0600) == 0);
    store::UserData user_data{folder.path()};
    use_everything(user_data);
    CHECK(user_data.take_notices().size() == 2);
}

TEST_CASE("A read-only disk gives one notice, and play goes on") {
    const Scratch folder;
    store::UserData{folder.path()}.logbook().file(played(new_game(5)));
    const ReadOnly read_only{folder.path()};
    store::UserData user_data{folder.path()};
    use_everything(user_data);
    CHECK(user_data.logbook().history().size() == 2);
    const std::vector<Notice> notices = user_data.take_notices();
    REQUIRE(notices.size() == 1);
    CHECK(notices[0].kind == Notice::Kind::cannot_write);
    keep(user_data, {new_game(9)});
    CHECK((user_data.saves().load() && user_data.take_notices().empty()));
}

TEST_CASE("A file that the system will not open is left in place, and not written over") {
    const Scratch folder;
    const fs::path file = folder / "settings.json";
    const std::string text = contents_of(sample("version-1/settings.json"));
    write_file(file, text);
    store::UserData user_data = [&] {
        const ReadOnly as_nobody{folder.path(), file};
        return store::UserData{folder.path()};
    }();
    CHECK(user_data.take_notices().at(0).kind == Notice::Kind::unreadable);
    choose(user_data, {.language = "en"});
    CHECK(contents_of(file) == text);
}

TEST_CASE("A folder that cannot be opened is reported once, and nothing is lost") {
    using Place = std::pair<std::string, Notice::Subject>;
    const auto [place, subject] = GENERATE(Place{"data/games", Notice::Subject::logbook},
                                           Place{"data/saves", Notice::Subject::game_in_progress},
                                           Place{"data/players", Notice::Subject::player},
                                           Place{"data", Notice::Subject::folder});
    const Scratch folder;
    const game::SavedGame saved{new_game(7)};
    store::UserData{folder / "data"}.logbook().file(played(new_game(5)));
    store::UserData{folder / "data"}.saves().save(saved, {});
    const fs::path closed = folder / place;
    const auto check_reported = [&, &subject = subject] {
        store::UserData user_data{folder / "data"};
        for (int look = 0; look < 2; ++look) {
            user_data.saves().load();
            user_data.logbook().history();
            CHECK_FALSE(user_data.players().all().empty());
        }
        const std::vector<Notice> notices = user_data.take_notices();
        REQUIRE(notices.size() == 1);
        CHECK(notices[0].kind == Notice::Kind::unreadable_folder);
        CHECK((notices[0].subject == subject && notices[0].path == closed));
    };
    {
        const ReadOnly as_nobody{folder.path(), closed};
        check_reported();
    }
    fs::rename(closed, folder / "elsewhere");
    for (const fs::path& target : {folder / "unplugged", closed}) {
        fs::create_symlink(target, closed);
        check_reported();
        fs::remove(closed);
    }
    write_file(closed, "a plain file");
    check_reported();
    fs::remove(closed);
    fs::rename(folder / "elsewhere", closed);
    store::UserData user_data{folder / "data"};
    CHECK((user_data.logbook().history().size() == 1 && user_data.saves().load() == saved));
}

TEST_CASE("While folders are unplugged, a finished game waits, and an unseen save is kept") {
    const Scratch folder;
    const game::SavedGame unseen{new_game(7)};
    write_file(folder / "unplugged/default.json", store::saved_game_text(unseen));
    fs::create_directories(folder / "data");
    fs::create_symlink(folder / "disk/games", folder / "data/games");
    fs::create_symlink(folder / "disk/saves", folder / "data/saves");
    store::UserData{folder / "data"}.logbook().file(played(new_game(1)));
    {
        store::UserData user_data{folder / "data"};
        keep(user_data, {new_game(2)});
        fs::create_directories(folder / "disk/games");
        fs::rename(folder / "unplugged", folder / "disk/saves");
    }
    store::UserData user_data{folder / "data"};
    CHECK((user_data.logbook().history().size() == 1 &&
           user_data.players().current().memory.games.size() == 1));
    CHECK(user_data.saves().load() == unseen);
}

TEST_CASE("Any folder or file may be a link to another disk") {
    const std::string linked = GENERATE("games", "saves", "players", "finishing", "drafts", "aside",
                                        "cache", "settings.json");
    const Scratch folder;
    // On Linux this is a disk of its own.
    const Scratch disk{fs::exists("/dev/shm") ? "/dev/shm" : fs::temp_directory_path()};
    const bool is_file = linked.ends_with(".json");
    write_file(disk / "settings.json", store::preferences_text({}));
    fs::create_directory(disk / "folder");
    fs::create_symlink(disk / (is_file ? linked : "folder"), folder / linked);
    write_file(folder / "saves/default.json", "damaged");
    {
        store::UserData user_data{folder.path()};
        use_everything(user_data);
        const std::vector<Notice> notices = user_data.take_notices();
        REQUIRE(notices.size() == 1);
        CHECK(contents_of(folder / "aside/saves-default.json") == "damaged");
    }
    store::UserData next{folder.path()};
    CHECK((next.logbook().history().size() == 1 &&
           next.players().current().memory.games.size() == 1 && next.saves().load()));
    CHECK(next.settings().get().sound.steps == 1);
    CHECK(fs::is_symlink(folder / linked));
}

TEST_CASE("A full disk harms no file, and what it refused is written once there is room") {
    const Scratch folder;
    const game::SavedGame saved{played(new_game(1), 4)};
    store::UserData user_data{folder.path()};
    keep(user_data, saved);
    {
        const FullDisk full;
        keep(user_data, {played(saved.record, 1)});
        user_data.logbook().file(played(saved.record));
    }
    CHECK(user_data.take_notices().size() == 1);
    CHECK((user_data.logbook().history().size() == 1 && !user_data.saves().load()));
    CHECK(store::UserData{folder.path()}.saves().load() == saved);
    CHECK(fs::is_empty(folder / "drafts"));

    choose(user_data, {.sound = {1}});
    store::UserData next{folder.path()};
    CHECK((next.logbook().history().size() == 1 &&
           next.players().current().memory.games.size() == 1 && !next.saves().load()));
}
#endif

}  // namespace seabattle::testing
