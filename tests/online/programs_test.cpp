#include <memory>

#include "store/formats.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"
#include "support/records.hpp"

// The real programs, through the real server, on loopback.
namespace seabattle::online {
namespace {

using testing::Program;
using testing::Scratch;
using testing::Words;

constexpr const char* kCliProgram = SEABATTLE_BIN_DIR "/seabattle-cli";

std::string first_line_of(const Program& program) {
    REQUIRE(testing::eventually([&] { return program.output().find('\n') != std::string::npos; }));
    return program.output().substr(0, program.output().find('\n'));
}

class RealGame {
public:
    RealGame() { start_server(); }

    void start_server() {
        server = std::make_unique<Program>(
            Words{SEABATTLE_BIN_DIR "/seabattle-server", "--listen", address});
        const std::string line = first_line_of(*server);
        address = line.substr(line.find("//") + 2);
    }
    void start_host(const Words& more = {}, const std::string& rules = "quick") {
        host = start({"host", "--rules", rules}, "host.json", more);
        code = first_line_of(*host);
    }
    void start_guest(const Words& more = {}) { guest = start({"join", code}, "guest.json", more); }

    /// While it is unfinished.
    [[nodiscard]] std::optional<std::filesystem::path> guests_game() const {
        for (const auto& file : std::filesystem::directory_iterator{folder.path()}) {
            if (file.path().filename().string().starts_with("guest.json.") &&
                file.path().extension() == ".unfinished") {
                return file.path();
            }
        }
        return std::nullopt;
    }

    /// Until the guest has heard so many more answers.
    void await_answers(std::size_t count) const {
        const std::size_t before = answers();
        REQUIRE(testing::eventually([&] { return answers() >= before + count; }));
    }

    void check_finished() const {
        CHECK(host->finish() == 0);
        CHECK(guest->finish() == 0);
        const game::Record ours = store::read_record(folder / "host.json");
        const game::Record theirs = store::read_record(folder / "guest.json");
        CHECK(ours.lines.home == theirs.lines.away);
        CHECK(game::winner_of(ours).value() == other(game::winner_of(theirs).value()));
        for (const auto& file : std::filesystem::directory_iterator{folder.path()}) {
            if (file.path().extension() != ".seabattle-draft") {
                CHECK_THAT(testing::run_tool({kCliProgram, "verify", file.path().string()}),
                           testing::mentions("OK: everything holds\n"));
            }
        }
    }

    Scratch folder;
    std::string address = "127.0.0.1:0";
    std::string code;
    std::unique_ptr<Program> server;
    std::unique_ptr<Program> host;
    std::unique_ptr<Program> guest;

private:
    [[nodiscard]] std::unique_ptr<Program> start(Words words, const char* record,
                                                 const Words& more) const {
        words.insert(words.begin(), kCliProgram);
        words.insert(words.end(),
                     {"--server", "ws://" + address, "--record", (folder / record).string()});
        words.insert(words.end(), more.begin(), more.end());
        return std::make_unique<Program>(words);
    }

    [[nodiscard]] std::size_t answers() const {
        const std::optional<std::filesystem::path> file = guests_game();
        const std::string text = file ? testing::contents_of(*file) : "";
        std::size_t count = 0;
        for (std::size_t at = 0; (at = text.find(" answer ", at)) != std::string::npos; ++at) {
            ++count;
        }
        return count;
    }
};

void kill_outright(Program& program) {
    program.send(SIGKILL);
    REQUIRE(program.finish() == Program::kEndedBySignal + SIGKILL);
}

}  // namespace

TEST_CASE("a level plays an engine through the server, and both records verify") {
    RealGame game;
    game.start_host({"--player", "captain", "--name", "Ганна"}, GENERATE("quick", "arsenal"));
    game.start_guest({"--player", std::string{"exec:"} + kCliProgram + " engine --level sailor"});
    game.check_finished();
    CHECK(store::read_record(game.folder / "guest.json").friend_name() == "Ганна");
    CHECK(!store::read_record(game.folder / "host.json").friend_name().empty());
}

TEST_CASE("a game goes on after kill -9 of the server, of the host and of the guest") {
    const Words slowly{"--player", "parrot", "--pause", "25"};
    RealGame game;
    game.start_host(slowly);
    const std::string code = game.code;
    game.start_guest(slowly);
    game.await_answers(2);
    kill_outright(*game.server);
    game.start_server();
    game.await_answers(2);
    kill_outright(*game.host);
    game.start_host(slowly);
    CHECK(game.code == code);
    game.await_answers(2);
    kill_outright(*game.guest);
    game.start_guest({"--player", std::string{"exec:"} + kCliProgram + " engine --level cadet"});
    game.check_finished();
}

TEST_CASE("join by a link waits for the host, for as long as it is told to") {
    RealGame game;
    game.start_host();
    kill_outright(*game.host);
    game.code = "http://" + game.address + "/#join=" + game.code;
    Program impatient{{kCliProgram, "join", game.code, "--wait", "1"}};
    game.start_guest();
    CHECK(impatient.finish() == 1);
    CHECK_THAT(impatient.errors(), testing::mentions("the host did not come"));
    game.start_host();
    game.check_finished();
}

TEST_CASE("a player who stays connected and does not move is claimed against after --wait") {
    RealGame game;
    game.start_host({"--wait", "3"});
    game.start_guest({"--pause", "200"});
    game.await_answers(1);
    game.guest->send(SIGSTOP);
    CHECK(game.host->finish() == 3);
    CHECK_THAT(game.host->output(), testing::mentions("away stopped playing (unproven)"));
    Program verify{{kCliProgram, "verify", (game.folder / "host.json").string()}};
    CHECK(verify.finish() == 3);
    CHECK_THAT(verify.output(), testing::mentions("NOT PROVED: the signed moves stop"));
    kill_outright(*game.guest);
}

TEST_CASE("a program that was late, and was claimed against, ends with no result") {
    RealGame game;
    game.start_host();
    game.start_guest({"--pause", "200"});
    game.await_answers(1);
    kill_outright(*game.guest);
    kill_outright(*game.host);
    const std::filesystem::path unfinished = game.guests_game().value();
    online::FriendGame saved = store::parse_friend_game(testing::contents_of(unfinished));
    saved.standing = online::Standing::claimed;
    saved.updated -= online::kFairWait;
    testing::write_file(unfinished, store::friend_game_text(saved));
    game.start_guest({"--wait", "1"});
    CHECK(game.guest->finish() == 3);
    CHECK_THAT(game.guest->output(), testing::mentions("no result"));
    CHECK((!game.guests_game() && !std::filesystem::exists(game.folder / "guest.json")));
}

TEST_CASE("join says why there is no game") {
    RealGame game;
    const auto refusal = [&](const std::string& code, int status) {
        Program guest{{kCliProgram, "join", code, "--server", "ws://" + game.address}};
        CHECK(guest.finish() == status);
        return guest.errors();
    };
    CHECK_THAT(refusal("1234-5678", 1), testing::mentions("no game with this code"));
    CHECK_THAT(refusal("1234", 2), testing::mentions("a code is 8 digits"));
    game.start_host({"--pause", "600000"});
    game.start_guest();
    REQUIRE(testing::eventually([&] {
        return std::distance(std::filesystem::directory_iterator{game.folder.path()}, {}) >= 2;
    }));
    CHECK_THAT(refusal(game.code, 1), testing::mentions("already has two players"));
    kill_outright(*game.server);
    CHECK_THAT(refusal(game.code, 1), testing::mentions("cannot be reached"));
}

}  // namespace seabattle::online
