#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace seabattle::net {

enum class Port : std::uint16_t {};

/// Where a server is. Its site and its rooms lie under one path.
struct Url {
    bool secure = false;
    /// A name or an address; one of IPv6 is without its brackets.
    std::string host;
    Port port{80};
    /// Begins with a slash, and for a server also ends with one.
    std::string path = "/";

    /// "host:port", or only the host if the port is the usual one.
    [[nodiscard]] std::string authority() const;
    /// With ws:// or wss://.
    [[nodiscard]] std::string socket_text() const;
    /// With http:// or https://.
    [[nodiscard]] std::string page_text() const;

    bool operator==(const Url&) const = default;
};

/// Reads a server's address as people type it: with ws, wss, http or https, or with no scheme,
/// which is ws if a port is given and wss if not. A query, a fragment and index.html are dropped.
/// Throws BadInput.
Url parse_url(std::string_view text);

}  // namespace seabattle::net
