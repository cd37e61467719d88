#include "net/url.hpp"

#include "base/bad_input.hpp"
#include "support/catch.hpp"

namespace seabattle::net {

TEST_CASE("an address reads the same however it was typed or copied") {
    for (const char* const typed : {"ws://127.0.0.1:8080", " 127.0.0.1:8080/ ",
                                    "HTTP://127.0.0.1:8080/index.html?a#join=1"}) {
        CHECK(parse_url(typed) == Url{false, "127.0.0.1", Port{8080}, "/"});
    }
    CHECK(parse_url("Sea.Example/games").socket_text() == "wss://sea.example/games/");
    CHECK(parse_url("wss://sea.example:443").page_text() == "https://sea.example/");
    CHECK(parse_url("ws://[::1]:81").host == "::1");
    CHECK(parse_url("ws://[::1]:81").authority() == "[::1]:81");
}

TEST_CASE("what is no address is refused") {
    for (const char* const typed : {"", "ws://", "ftp://a", "a:0", "a:65536", "a:b", "a b", "[::1",
                                    "user@host", "ws://a/\r\nb", "море"}) {
        CAPTURE(typed);
        CHECK_THROWS_AS(parse_url(typed), BadInput);
    }
}

}  // namespace seabattle::net
