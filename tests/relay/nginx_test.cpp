#include "relay/sockets.hpp"

namespace seabattle::testing {
namespace {

/// Two servers behind the shipped configuration, with a certificate for the host from a new CA.
class Cluster {
public:
    explicit Cluster(const std::string& host = "localhost") {
        make_certificate("ca", {"-subj", "/CN=Test CA"});
        make_certificate(
            "site", {"-subj", "/CN=" + host, "-addext", "subjectAltName=DNS:" + host, "-addext",
                     "basicConstraints=CA:FALSE", "-CA", file("ca.pem"), "-CAkey", file("ca.key")});
        std::ofstream{file("nginx.conf")} << configuration();
        nginx_.emplace(Words{SEABATTLE_NGINX, "-p", file(""), "-e", "stderr", "-c", "nginx.conf"});
        // It writes this file once it listens.
        REQUIRE(eventually([&] { return exists(folder_ / "nginx.pid") || !nginx_->running(); }));
        INFO(nginx_->errors());
        REQUIRE(nginx_->running());
    }
    Cluster(const Cluster&) = delete;
    Cluster(Cluster&&) = delete;
    Cluster& operator=(const Cluster&) = delete;
    Cluster& operator=(Cluster&&) = delete;
    ~Cluster() { unsetenv("SSL_CERT_FILE"); }

    void trust() const { setenv("SSL_CERT_FILE", file("ca.pem").c_str(), 1); }
    [[nodiscard]] net::Url url(const std::string& host = "localhost") const {
        return {.secure = true, .host = host, .port = port_};
    }
    [[nodiscard]] std::string logs() const {
        return contents_of(folder_ / "access.log") + nginx_->errors();
    }
    [[nodiscard]] std::string file(const std::string& name) const {
        return (folder_ / name).string();
    }

    std::array<ServerProgram, 2> servers{ServerProgram{{"--behind-proxy"}},
                                         ServerProgram{{"--behind-proxy"}}};

private:
    void make_certificate(const std::string& name, Words words) const {
        words.insert(words.begin(), {"openssl", "req", "-x509", "-noenc", "-newkey", "ec",
                                     "-pkeyopt", "ec_paramgen_curve:P-256", "-keyout",
                                     file(name + ".key"), "-out", file(name + ".pem")});
        run_tool(words);
    }

    /// Only its ports and files are changed.
    [[nodiscard]] std::string configuration() const {
        std::string text = contents_of(SEABATTLE_SOURCE_DIR "/packaging/server/nginx.conf");
        const auto change = [&](std::string_view from, const std::string& to) {
            text.replace(text.find(from), from.size(), to);
        };
        change("server 127.0.0.1:8080", "server  " + servers[0].url().authority());
        change("server 127.0.0.1:8081", "server  " + servers[1].url().authority());
        change("listen 443", "listen " + url("127.0.0.1").authority());
        change("listen [::]:443 ssl;", "");
        change("/etc/letsencrypt/live/seabattle.example/fullchain.pem", "site.pem");
        change("/etc/letsencrypt/live/seabattle.example/privkey.pem", "site.key");
        change("/var/log/nginx/seabattle.log", "access.log");
        for (const char* kind : {"client_body", "proxy", "fastcgi", "uwsgi", "scgi"}) {
            text += fmt::format("{0}_temp_path {0};\n", kind);
        }
        return "daemon off; worker_processes 2; pid nginx.pid; error_log stderr; events {}\n"
               "http { access_log off;\n" +
               text + "}\n";
    }

    Scratch folder_;
    net::Port port_ = RawSocket{}.own_port();
    std::optional<Program> nginx_;
};

}  // namespace

TEST_CASE("wss needs a certificate from a trusted root, for that very host", "[nginx]") {
    const Cluster cluster;
    const std::string hello = entry("any", 1);
    CHECK(next_event(*dial(cluster.url(), "room", hello)) == "(untrusted)");
    cluster.trust();
    CHECK(next_event(*dial(cluster.url(), "room", hello)) == "waiting");
    CHECK(next_event(*dial(cluster.url("127.0.0.1"), "room", hello)) == "(untrusted)");

    const Cluster impostor{"elsewhere.example"};
    impostor.trust();
    CHECK(next_event(*dial(impostor.url(), "room", hello)) == "(untrusted)");
}

TEST_CASE("nginx spreads rooms over two servers, and moves only those of one that dies",
          "[nginx]") {
    constexpr int kGames = 24;
    Cluster cluster;
    cluster.trust();
    const auto room = [](std::size_t game) { return fmt::format("SECRET{}", game); };
    std::vector<std::pair<net::SocketPtr, net::SocketPtr>> games;
    std::vector<bool> doomed;
    while (games.size() < kGames) {
        const long before = cluster.servers[0].metric("games");
        games.push_back(paired_sockets(cluster.url(), room(games.size())));
        doomed.push_back(cluster.servers[0].metric("games") > before);
    }
    CHECK(cluster.servers[0].metric("games") > 0);
    CHECK(cluster.servers[1].metric("games") > 0);

    cluster.servers[0].send(SIGKILL);
    for (std::size_t game = 0; game < games.size(); ++game) {
        auto& [host, guest] = games[game];
        if (doomed[game]) {
            REQUIRE(next_event(*host) == "(dropped)");
            REQUIRE(next_event(*guest) == "(dropped)");
            host = dial(cluster.url(), room(game), entry("host", 1, 2));
            REQUIRE(next_event(*host) == "waiting");
            guest = dial(cluster.url(), room(game), entry("guest", 2, 1));
            REQUIRE(next_event(*guest) == paired_with(1));
        }
        host->send("say " + room(game));
        REQUIRE(next_event(*guest) == "said " + room(game));
    }
    CHECK(cluster.servers[1].metric("games") == kGames);

    games.clear();
    CHECK(eventually([&] { return cluster.logs().find("502, 101") != std::string::npos; }));
    CHECK_THAT(cluster.logs(), !mentions("SECRET"));
}

TEST_CASE("two programs finish their game over wss, though its server is killed", "[nginx]") {
    const std::string cli = SEABATTLE_BIN_DIR "/seabattle-cli";
    Cluster cluster;
    const auto command = [&](Words words, const std::string& record) {
        words.insert(words.begin(), {"SSL_CERT_FILE=" + cluster.file("ca.pem"), cli});
        words.insert(words.end(), {"--server", cluster.url().socket_text(), "--player", "parrot",
                                   "--pause", "20", "--record", cluster.file(record)});
        return words;
    };
    Program host{command({"host", "--rules", "quick"}, "host.json")};
    REQUIRE(eventually([&] { return host.output().find('\n') != std::string::npos; }));
    const auto holds_room = [&](std::size_t index) {
        return cluster.servers.at(index).metric("rooms") == 1;
    };
    REQUIRE(eventually([&] { return holds_room(0) || holds_room(1); }));
    const std::size_t first = holds_room(0) ? 0 : 1;
    const std::string code = host.output().substr(0, host.output().find('\n'));
    Program guest{command({"join", code}, "guest.json")};

    ServerProgram& doomed = cluster.servers.at(first);
    REQUIRE(eventually([&] { return doomed.metric("relayed_messages_total") >= 20; }));
    doomed.send(SIGKILL);
    CHECK(host.finish() == 0);
    CHECK(guest.finish() == 0);
    CHECK(cluster.servers.at(1 - first).metric("relayed_messages_total") > 0);
    for (const char* record : {"host.json", "guest.json"}) {
        CHECK_THAT(run_tool({cli, "verify", cluster.file(record)}), mentions("OK"));
    }
}

}  // namespace seabattle::testing
