#include "ui/kit/text/strings.hpp"

#include "support/catch.hpp"
#include "support/robot.hpp"
#include "ui/board/coordinates.hpp"

namespace seabattle::testing {

TEST_CASE("a catalogue is read with its contexts, plurals, escapes and continued lines") {
    const ui::Catalogue catalogue = ui::parse_catalogue(
        "# a comment\r\nmsgid \"\"\r\nmsgstr \"Language: uk\\n\"\r\n\r\n"
        "msgctxt \"verb\"\nmsgid \"a\"\nmsgstr \"\"\n\"say \\\"b\\\"\"\n\"\\n\"\n"
        "msgid \"one\"\nmsgid_plural \"many\"\nmsgstr[0] \"x\"\nmsgstr[1] \"y\"\n"
        "msgid \"untranslated\"\nmsgstr \"\"\n");
    const ui::Catalogue expected{{std::string{"verb"} + ui::kContextMark + "a", {"say \"b\"\n"}},
                                 {"one", {"x", "y"}}};
    CHECK(catalogue == expected);
    CHECK_THROWS_WITH(ui::parse_catalogue("msgid \"open"), mentions("no string"));
}

TEST_CASE("fuzzy entries of a catalogue are ignored, and only they") {
    const ui::Catalogue catalogue = ui::parse_catalogue(
        "#, c-format, fuzzy\n#| msgid \"old\"\nmsgid \"a\"\nmsgstr \"{}\"\n"
        "# not fuzzy\nmsgid \"b\"\nmsgstr \"x\"\n\n"
        "#, fuzzy\nmsgctxt \"verb\"\nmsgid \"c\"\nmsgstr \"y\"\n\n"
        "#, fuzzy\n#~ msgid \"gone\"\n#~ msgstr \"z\"\n\nmsgid \"d\"\nmsgstr \"w\"\n");
    CHECK(catalogue == ui::Catalogue{{"b", {"x"}}, {"d", {"w"}}});
}

TEST_CASE("a translation whose braces do not fit its message gives way to English") {
    for (const char* const bad : {"{} {}", "{", "}", "{1}", "{name}", "{:s}"}) {
        const ui::Strings strings{ui::kLanguages.back(), {{"{} shot", {bad, bad, bad}}}};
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
    CHECK(shots(0) == "0 пострілів");
}

TEST_CASE("the first language of the system that we speak is preferred") {
    using Locales = std::vector<std::string>;
    CHECK(ui::preferred_language(Locales{"pl_PL", "uk_UA.UTF-8", "en"}) == "uk");
    CHECK(ui::preferred_language(Locales{"en_GB", "uk"}) == "en");
    CHECK(ui::preferred_language(Locales{"C"}) == "en");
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
