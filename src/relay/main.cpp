#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <iostream>

#include "os/descriptors.hpp"
#include "relay/server.hpp"
#include "rules/bad_input.hpp"
#include "rules/text.hpp"

namespace seabattle::relay {
namespace {

void read_listen_address(std::string_view text, ServerSettings& settings) {
    const std::size_t colon = text.rfind(':');
    const std::optional<std::uint64_t> port = parse_unsigned(text.substr(colon + 1));
    std::string_view host = text.substr(0, colon);
    if (host.starts_with('[') && host.ends_with(']')) {
        host = host.substr(1, host.size() - 2);
    }
    if (colon == std::string_view::npos || host.empty() || !port || *port > UINT16_MAX) {
        throw BadInput("--listen is like 127.0.0.1:8080 or [::]:8080, not " + in_quotes(text));
    }
    settings.address = host;
    settings.port = static_cast<net::Port>(*port);
}

void add_limit(CLI::App& app, const std::string& flag, std::size_t& limit, const char* help) {
    const auto read = [flag, &limit](const std::string& text) {
        constexpr std::uint64_t kMost = 1'000'000'000;
        const std::uint64_t value = parse_unsigned(text).value_or(0);
        if (value == 0 || value > kMost) {
            throw BadInput(fmt::format("{} is from 1 to {}, not {}", flag, kMost, in_quotes(text)));
        }
        limit = static_cast<std::size_t>(value);
    };
    app.add_option_function<std::string>(flag, read, fmt::format("{} (default {})", help, limit))
        ->type_name("N");
}

/// Empty if it has printed the help or the version instead. Throws BadInput.
std::optional<ServerSettings> read_server_flags(int argc, char** argv) {
    ServerSettings settings;
    Limits& limits = settings.limits;
    auto idle_seconds = static_cast<std::size_t>(limits.idle_time / std::chrono::seconds{1});
    CLI::App app{"Passes messages between Sea Battle players.", "seabattle-server"};
    app.set_version_flag("--version", "seabattle-server " SEABATTLE_VERSION);
    app.add_option_function<std::string>(
           "--listen", [&](const std::string& text) { read_listen_address(text, settings); },
           "Where to listen; port 0 is any free one (default 127.0.0.1:8080)")
        ->type_name("HOST:PORT");
    app.add_option_function<std::string>(
           "--site", [&](const std::string& text) { settings.site = text; },
           "Also serve this folder, such as the browser build")
        ->type_name("DIR");
    app.add_flag_callback(
        "--behind-proxy", [&] { settings.behind_proxy = true; },
        "Take each client's address from X-Forwarded-For");
    add_limit(app, "--connections", limits.connections, "The most players at once");
    add_limit(app, "--address-connections", limits.connections_per_address,
              "The most from one address");
    add_limit(app, "--address-rooms", limits.rooms_per_address, "The most rooms for one address");
    add_limit(app, "--address-guesses", limits.guesses_per_minute,
              "New games and wrong codes a minute, for one address");
    add_limit(app, "--idle", idle_seconds, "Seconds of silence that end a connection");
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& done) {
        app.exit(done);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw BadInput(std::string{error.what()} + " (see --help)");
    }
    limits.idle_time = std::chrono::seconds{idle_seconds};
    return settings;
}

void serve_until_signal(ServerSettings settings) {
    settings.obeys_signals = true;
    settings.log = [](std::string_view line) { std::cerr << std::string{line} + '\n'; };
    // A quarter of the descriptors is left for the site, and for saying `refused busy`.
    const std::size_t descriptors = os::raise_descriptor_limit();
    const std::size_t wanted = settings.limits.connections;
    settings.limits.connections = std::min(wanted, descriptors / 4 * 3);

    Server server{settings};
    const bool bracketed = settings.address.find(':') != std::string::npos;
    std::cout << fmt::format("listening on ws://{}:{}",
                             bracketed ? '[' + settings.address + ']' : settings.address,
                             static_cast<int>(server.port()))
              << std::endl;
    if (settings.limits.connections < wanted) {
        settings.log(fmt::format("at most {} connections, since only {} files may be open",
                                 settings.limits.connections, descriptors));
    }
    server.run();
}

}  // namespace
}  // namespace seabattle::relay

int main(int argc, char** argv) {
    using namespace seabattle;
    try {
        if (const auto settings = relay::read_server_flags(argc, argv)) {
            relay::serve_until_signal(*settings);
        }
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "seabattle-server: " << error.what() << '\n';
        return dynamic_cast<const BadInput*>(&error) != nullptr ? 2 : 1;
    }
}
