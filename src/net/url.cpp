#include "net/url.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/bad_input.hpp"
#include "base/text.hpp"

namespace seabattle::net {
namespace {

constexpr std::size_t kMaxUrlBytes = 300;
constexpr std::string_view kHostLetters = "abcdefghijklmnopqrstuvwxyz0123456789.-_:";

Port usual_port(bool secure) {
    return secure ? Port{443} : Port{80};
}

/// Takes off the front of the text, up to `end` or to its own.
std::string_view cut_front(std::string_view& text, std::size_t end) {
    const std::string_view front = text.substr(0, end);
    text.remove_prefix(front.size());
    return front;
}

}  // namespace

std::string Url::authority() const {
    const std::string name = host.find(':') == std::string::npos ? host : '[' + host + ']';
    return port == usual_port(secure) ? name : fmt::format("{}:{}", name, static_cast<int>(port));
}

std::string Url::socket_text() const {
    return (secure ? "wss://" : "ws://") + authority() + path;
}

std::string Url::page_text() const {
    return (secure ? "https://" : "http://") + authority() + path;
}

Url parse_url(std::string_view text) {
    const auto require = [&](bool holds) {
        if (!holds) {
            throw BadInput(fmt::format("a server's address is like ws://127.0.0.1:8080, not {}",
                                       in_quotes(text)));
        }
    };
    std::string_view rest = trimmed(text.substr(0, text.find_first_of("?#")));
    require(rest.size() <= kMaxUrlBytes &&
            std::ranges::all_of(rest, [](char letter) { return letter > ' ' && letter <= '~'; }));
    const std::size_t slashes = rest.find("://");
    const std::string scheme =
        lower_case(cut_front(rest, slashes == std::string_view::npos ? 0 : slashes + 3));
    std::string_view authority = cut_front(rest, rest.find('/'));

    const bool bracketed = authority.starts_with('[');
    authority.remove_prefix(bracketed ? 1 : 0);
    Url url{.host = lower_case(cut_front(authority, authority.find(bracketed ? ']' : ':')))};
    require(!url.host.empty() && url.host.find_first_not_of(kHostLetters) == std::string::npos &&
            (!bracketed || cut_front(authority, 1) == "]"));
    url.secure = scheme.empty() ? authority.empty() : scheme == "wss://" || scheme == "https://";
    require(scheme.empty() || url.secure || scheme == "ws://" || scheme == "http://");

    url.port = usual_port(url.secure);
    if (!authority.empty()) {
        const std::uint64_t port = parse_unsigned(authority.substr(1)).value_or(0);
        require(authority.front() == ':' && port > 0 && port <= UINT16_MAX);
        url.port = static_cast<Port>(port);
    }
    constexpr std::string_view kPage = "/index.html";
    rest.remove_suffix(rest.ends_with(kPage) ? kPage.size() : 0);
    url.path = std::string{rest} + (rest.ends_with('/') ? "" : "/");
    return url;
}

}  // namespace seabattle::net
