#include "ui/kit/text/strings.hpp"

#include "base/bad_input.hpp"
#include "support/catch.hpp"
#include "support/robot.hpp"
#include "ui/board/coordinates.hpp"

namespace seabattle::testing {

TEST_CASE("a damaged file of languages is refused") {
    for (const char* const text : {"", "[]", "[{", "7", R"([{"code": "en"}])"}) {
        CHECK_THROWS_AS(ui::parse_languages(text), BadInput);
    }
}

TEST_CASE("a translation whose braces do not fit its message gives way to English") {
    for (const char* const bad : {"{} {}", "{", "}", "{1}", "{name}", "{:s}"}) {
        ui::Language language = new_session().translations.in("uk").language();
        language.messages = {{"{} shot", {bad, bad, bad}}};
        const ui::Strings strings{language};
        CHECK(strings.tr("{} shot", 1) == "1 shot");
        CHECK(strings.tr_n("{} shot", "{} shots", 5) == "5 shots");
    }
}

TEST_CASE("Ukrainian numbers take one of three plural forms") {
    const ui::Session session = new_session();
    const auto shots = [&](int number) {
        return session.translations.in("uk").tr_n("{} shot", "{} shots", number);
    };
    CHECK(shots(21) == "21 постріл");
    CHECK(shots(34) == "34 постріли");
    CHECK(shots(11) == "11 пострілів");
    CHECK(shots(112) == "112 пострілів");
    CHECK(shots(1001) == "1001 постріл");
    CHECK(shots(1011) == "1011 пострілів");
    CHECK(shots(0) == "0 пострілів");
}

TEST_CASE("the first language of the system that we speak is preferred") {
    const ui::Session session = new_session();
    using Locales = std::vector<std::string>;
    CHECK(session.translations.preferred(Locales{"pl_PL", "uk_UA.UTF-8", "en"}) == "uk");
    CHECK(session.translations.preferred(Locales{"en_GB", "uk"}) == "en");
    CHECK(session.translations.preferred(Locales{"C"}) == "en");
}

TEST_CASE("Ukrainian columns follow the alphabet, or spell a word over exactly ten") {
    ui::Session session = new_session();
    session.settings.language = "uk";
    CHECK(ui::Coordinates{session, {10, 10}}.name({6, 9}) == "Є-10");
    session.settings.word_columns = true;
    CHECK(ui::Coordinates{session, {10, 10}}.name({0, 0}) == "Р-1");
    CHECK(ui::Coordinates{session, {15, 10}}.name({14, 0}) == "Л-1");
}

}  // namespace seabattle::testing
