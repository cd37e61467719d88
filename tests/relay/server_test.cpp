#include "base/random.hpp"
#include "relay/sockets.hpp"
#include "support/manual_page.hpp"

namespace seabattle::testing {
namespace {

constexpr const char* kServerProgram = SEABATTLE_BIN_DIR "/seabattle-server";

struct RawGame {
    RawGame(net::Port port, std::string_view room) : host(port, room), guest(port, room) {
        REQUIRE(host.ask(entry("host", 1)) == "waiting");
        REQUIRE(guest.ask(entry("guest", 2)) == paired_with(1));
        REQUIRE(host.receive() == paired_with(2));
    }

    bool goes_on() {
        host.send("say Hanna");
        return guest.receive() == "said Hanna";
    }

    RawWebSocket host;
    RawWebSocket guest;
};

}  // namespace

TEST_CASE("the server counts what it does, stops cleanly, and logs nothing that it was told") {
    ServerProgram server;
    CHECK(server.output() ==
          fmt::format("listening on ws://127.0.0.1:{}\n", static_cast<int>(server.port())));
    CHECK(http_request(server.port(), "/healthz").starts_with("HTTP/1.1 200 OK\r\n"));
    RawGame game{server.port(), "SECRET"};
    CHECK(game.goes_on());
    CHECK(RawWebSocket{server.port(), "SECRET"}.ask(entry("guest", 3)) == "refused taken");
    CHECK(server.metric("connections") == 2);
    CHECK(server.metric("rooms") == 1);
    CHECK(server.metric("games") == 1);
    CHECK(server.metric("relayed_messages_total") == 1);
    CHECK(server.metric("refusals_total{reason=\"taken\"}") == 1);

    server.send(SIGTERM);
    CHECK(game.host.receive() == "(close 1001)");
    CHECK(game.guest.receive() == "(close 1001)");
    CHECK(server.finish() == 0);
    for (const std::string& secret : Words{"SECRET", "Hanna", ticket_of(1), "127.0.0.1"}) {
        CHECK_THAT(server.errors(), mentions("stopped: ") && !mentions(secret));
    }
}

TEST_CASE("a killed server gets its port back, and the players their seats") {
    ServerProgram killed;
    RawGame game{killed.port(), "room"};
    killed.send(SIGKILL);
    CHECK(game.host.receive() == "(end)");
    REQUIRE(killed.finish());

    const ServerProgram server{{}, killed.port()};
    RawWebSocket host{server.port(), "room"};
    CHECK(host.ask(entry("host", 1, 2)) == "waiting");
    CHECK(RawWebSocket{server.port(), "room"}.ask(entry("guest", 3)) == "refused taken");
    CHECK(RawWebSocket{server.port(), "room"}.ask(entry("guest", 2, 1)) == paired_with(1));
}

TEST_CASE("the server names a wrong flag, and a port that it cannot have") {
    for (const Words& flags :
         {Words{"--listen", "8080"}, Words{"--listen", "127.0.0.1:65536"}, Words{"--idle", "0"},
          Words{"--connections", "-1"}, Words{"--site", "absent"}, Words{"--colour", "blue"}}) {
        Program server{{kServerProgram, flags[0], flags[1]}};
        CHECK(server.finish() == 2);
        CHECK_THAT(server.errors(), mentions(flags[1]));
    }
    Program stray{{kServerProgram, "two\nlines\x1b[2J"}};
    CHECK(stray.finish() == 2);
    CHECK_THAT(stray.errors(), mentions("two lines?[2J (see --help)\n"));

    const RawSocket occupant;
    Program server{{kServerProgram, "--listen",
                    fmt::format("127.0.0.1:{}", static_cast<int>(occupant.own_port()))}};
    CHECK(server.finish() == 1);
    CHECK_THAT(server.errors(), mentions("in use"));
}

TEST_CASE("the server's manual page has the same flags as its help") {
    CHECK(flags_in(manual_page("seabattle-server")) ==
          flags_in(run_tool({kServerProgram, "--help"})));
}

TEST_CASE("the server raises its limit on descriptors, and says if that is too few") {
    Program server{{"sh", "-c", R"(ulimit -Sn 50; ulimit -Hn 400; exec "$0" --listen 127.0.0.1:0)",
                    kServerProgram}};
    CHECK(eventually([&] { return server.errors().ends_with('\n'); }));
    CHECK_THAT(server.errors(), mentions("at most 300 connections"));
}

TEST_CASE("a client that garbles is cut off, and hurts no other game") {
    const ServerProgram server;
    RawGame game{server.port(), "room"};

    RawWebSocket binary{server.port(), "room"};
    binary.send(entry("any", 3), RawWebSocket::Opcode::binary);
    CHECK(binary.receive() == "refused garbled");
    CHECK(binary.receive() == "(close 1000)");
    CHECK(RawWebSocket{server.port(), "room"}.ask("enter 2") == "refused version");
    CHECK(RawWebSocket{server.port(), "room"}.ask(std::string(4096, 'x')) == "refused garbled");
    CHECK(RawWebSocket{server.port(), "room"}.ask(std::string(4097, 'x')) == "(close 1009)");
    CHECK(RawWebSocket{server.port(), "room"}.ask("say \xff") == "(close 1007)");
    CHECK_THAT(http_request(server.port(), "/" + std::string(10'000, 'x')), mentions(" 400 "));

    Random random{Seed{1}};
    for (int round = 0; round < 50; ++round) {
        std::string noise;
        std::generate_n(std::back_inserter(noise), 300,
                        [&] { return static_cast<char>(random.below(256)); });
        RawSocket{server.port()}.write(noise);
        RawWebSocket{server.port(), "room"}.write(noise);
    }
    CHECK(game.goes_on());
    CHECK(eventually([&] { return server.metric("connections") == 2; }));
}

TEST_CASE("a client that floods is refused, and one that does not read is cut off") {
    const ServerProgram server;
    RawGame other{server.port(), "other"};
    const std::string message = "say " + std::string(4000, 'x');

    RawWebSocket flooder{server.port(), "alone"};
    REQUIRE(flooder.ask(entry("host", 1)) == "waiting");
    for (int sent = 0; sent < 600; ++sent) {
        flooder.send(message);
    }
    CHECK(flooder.receive() == "refused flood");

    // The reader's partner comes again and again, each time with a new allowance.
    RawWebSocket reader{server.port(), "slow"};
    REQUIRE(reader.ask(entry("host", 1, 2)) == "waiting");
    for (int round = 0; round < 50 && server.metric("slow_readers_total") == 0; ++round) {
        RawWebSocket writer{server.port(), "slow"};
        writer.ask(entry("guest", 2, 1));
        for (int sent = 0; sent < 200; ++sent) {
            writer.send(message);
        }
        writer.ask("ping");
        REQUIRE(other.goes_on());
    }
    CHECK(server.metric("slow_readers_total") == 1);
    CHECK(eventually([&] { return server.metric("connections") == 2; }));
    CHECK(server.metric("queued_bytes") == 0);
}

TEST_CASE("silence ends a connection, at whatever step") {
    const ServerProgram server{{"--idle", "1"}};
    const RawSocket half_a_request{server.port()};
    half_a_request.write("GET /healthz HT");
    RawWebSocket never_entered{server.port(), "room"};
    RawWebSocket entered{server.port(), "room"};
    CHECK(entered.ask(entry("host", 1)) == "waiting");
    CHECK(entered.receive() == "refused idle");
    CHECK(entered.receive() == "(close 1000)");
    CHECK(entered.receive() == "(end)");
    CHECK(never_entered.receive() == "refused idle");
    CHECK(half_a_request.read_all().empty());
}

TEST_CASE("each limit's flag takes effect") {
    for (const char* flag :
         {"--connections", "--address-connections", "--address-rooms", "--address-guesses"}) {
        INFO(flag);
        const ServerProgram server{{flag, "1"}};
        RawWebSocket first{server.port(), "one"};
        CHECK(first.ask(entry("host", 1)) == "waiting");
        CHECK(RawWebSocket{server.port(), "two"}.ask(entry("host", 2)) == "refused busy");
    }
    const ServerProgram server{{"--address-connections", "1"}};
    const RawWebSocket first{server.port(), "room"};
    const RawSocket second{server.port()};
    CHECK(http_request(server.port(), "/healthz").empty());
}

TEST_CASE("X-Forwarded-For is believed only behind a proxy, and only its last address") {
    const auto second_answer = [](const Words& flags, const char* one, const char* other) {
        const ServerProgram server{flags};
        RawWebSocket first{server.port(), "one", one};
        REQUIRE(first.ask(entry("host", 1)) == "waiting");
        return RawWebSocket{server.port(), "two", other}.ask(entry("host", 2));
    };
    const Words proxied{"--address-rooms", "1", "--behind-proxy"};
    CHECK(second_answer({"--address-rooms", "1"}, "192.0.2.1", "192.0.2.2") == "refused busy");
    CHECK(second_answer(proxied, "192.0.2.1", "192.0.2.1, 192.0.2.2") == "waiting");
    CHECK(second_answer(proxied, "192.0.2.1", "192.0.2.2, 192.0.2.1") == "refused busy");
    CHECK(second_answer(proxied, "192.0.2.1", "::ffff:192.0.2.1") == "refused busy");
    CHECK(second_answer(proxied, "2001:db8::1", "2001:db8::2") == "refused busy");
    CHECK(second_answer(proxied, "2001:db8::1", "2001:db8:0:1::1") == "waiting");
    CHECK(second_answer(proxied, "nonsense", "other nonsense") == "refused busy");
}

}  // namespace seabattle::testing
