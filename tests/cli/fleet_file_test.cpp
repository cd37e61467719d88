#include "cli/layouts/fleet_file.hpp"

#include <fmt/format.h>

#include <functional>

#include "base/text.hpp"
#include "rules/placement.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {
namespace {

struct GridStyle {
    std::string between;
    std::string water = "0";
    std::string deck = "1";
    /// Labels each row from its number, counted from 0.
    std::function<std::string(int)> before = [](int /*row*/) { return ""; };
    std::string line_end = "\n";
};

std::string grid_text(const Fleet& fleet, BoardSize size, const GridStyle& style) {
    std::string text;
    for (int row = 0; row < size.height; ++row) {
        text += style.before(row);
        for (int col = 0; col < size.width; ++col) {
            text += fleet.cells().contains({col, row}) ? style.deck : style.water;
            text += col + 1 < size.width ? style.between : style.line_end;
        }
    }
    return text;
}

Fleet some_fleet() {
    return parse_fleet(kSomeFleet, Rules{});
}

std::string some_grid(const GridStyle& style = {}) {
    return grid_text(some_fleet(), Rules{}.size, style);
}

std::function<std::string(int)> numbered(const std::string& gap, int from = 1) {
    return [=](int row) { return fmt::format("{:>2}{}", row + from, gap); };
}

std::string with_replaced(std::string text, std::string_view old, std::string_view with) {
    for (std::size_t found = text.find(old); found != std::string::npos;
         found = text.find(old, found + with.size())) {
        text.replace(found, old.size(), with);
    }
    return text;
}

/// Without the spaces or delimiters that end its lines.
std::string trimmed_ends(const std::string& text, char filler = ' ') {
    const std::string shorter = with_replaced(text, std::string{filler} + '\n', "\n");
    return shorter == text ? text : trimmed_ends(shorter, filler);
}

std::string read_as(const std::string& rules, std::string_view file) {
    return to_string(cli::parse_fleet_file(file, parse_rules(rules)));
}

void check_all_read(const std::vector<std::string>& files) {
    for (const std::string& file : files) {
        INFO(file);
        CHECK(cli::parse_fleet_file(file, Rules{}) == some_fleet());
    }
}

}  // namespace

TEST_CASE("A grid reads the same however it is typed or exported") {
    const auto lettered = [](int row) { return fmt::format("{:c}: ", 'a' + row); };
    const auto bar = [](int row) { return fmt::format("| {} | ", row + 1); };
    check_all_read({
        some_grid(),
        some_grid({" "}),
        some_grid({.between = "\t", .line_end = "\r"}),
        some_grid({.between = ", ", .line_end = ",\r\n\r\n"}),
        some_grid({";", "\"0\"", "\"1\""}),
        some_grid({",", "0.0", "1.0"}),
        some_grid({" ", "0.000e+00", "1E+00"}),
        with_replaced(some_grid({.before = numbered(" ")}), "10 0000000001", "10 0000000001 10"),
        "\xef\xbb\xbfМій флот 10x10, 2011-01-10\n\n# new\n" + some_grid() + "the end\n\x1a",
        "   ABCDEFGHIJ\n" + some_grid({.before = numbered(" ")}),
        "x a b c d e f g h i j\n" + some_grid({.between = " ", .before = numbered(". ")}),
        "Fleet;;;;;;;;;;\n;;;;;;;;;;\n;A;B;C;D;E;F;G;H;I;J\n" +
            some_grid({.between = ";", .before = numbered(";")}) + ";;;;;;;;;;\n",
        ",0,1,2,3,4,5,6,7,8,9\n" + some_grid({.between = ",", .before = numbered(",", 0)}),
        "1 2 3 4 5 6 7 8 9 10\n" + some_grid({.between = " ", .before = lettered}),
        "| |A|B|C|D|E|F|G|H|I|J|\n|-|-|-|-|-|-|-|-|-|-|-|\n" +
            some_grid({" | ", "0", "1", bar, " |\n"}),
    });
}

TEST_CASE("A grid may have any symbols, and the number of decks tells which is which") {
    const auto bar = [](int row) { return fmt::format("| {} | ", row + 1); };
    const auto cyrillic = [](int row) {
        return std::string{split("А Б В Г Д Е Ж З И К").at(static_cast<std::size_t>(row))} + ' ';
    };
    for (const auto& [water, deck] :
         std::vector<std::pair<std::string, std::string>>{{".", "#"},
                                                          {"#", "."},
                                                          {"O", "X"},
                                                          {"1", "0"},
                                                          {"-", "*"},
                                                          {"~", "S"},
                                                          {"□", "■"},
                                                          {"🌊", "🚢"}}) {
        check_all_read({
            some_grid({"", water, deck}),
            "# my fleet\n" + some_grid({" ", water, deck}),
            some_grid({.water = water, .deck = deck, .line_end = " # a row\n"}),
            "   ABCDEFGHIJ\n  +----------+\n" + some_grid({"", water, deck, numbered("|"), "|\n"}),
            "1 2 3 4 5 6 7 8 9 10\n" + some_grid({" ", water, deck, cyrillic}),
            "| |A|B|C|D|E|F|G|H|I|J|\n|-|-|-|-|-|-|-|-|-|-|-|\n" +
                some_grid({" | ", water, deck, bar, " |\n"}),
        });
    }
    check_all_read({some_grid({", ", "false", "true"}), some_grid({",", "", "X"}),
                    some_grid({";", "", "ship"})});
    const Rules half = parse_rules("size=6x5 fleet=6,5,4 touch=free");
    CHECK_THROWS_WITH(cli::parse_fleet_file("xxxxxx\noooooo\nxxxxxo\noooooo\nxxxxoo", half),
                      mentions("does not tell decks from water"));
    CHECK_THROWS_WITH(
        cli::parse_fleet_file(with_replaced(some_grid({"", ".", "#"}), "..#.......", ".........."),
                              Rules{}),
        mentions("a ship of length 1 missing"));
}

TEST_CASE("Water may be a space, or the trimmed end of a line") {
    for (const std::string deck : {"X", "#", "0", "■"}) {
        const std::string bare = some_grid({"", " ", deck});
        const std::string labelled = "   ABCDEFGHIJ\n" + some_grid({"", " ", deck, numbered(" ")});
        const std::string apart =
            "   1 2 3 4 5 6 7 8 9 10\n" + some_grid({" ", " ", deck, numbered(" ")});
        check_all_read({
            bare,
            trimmed_ends(bare),
            "My fleet\r\n\r\n" + with_replaced(trimmed_ends(bare), "\n", "\r\n") + "\r\nmade by me",
            with_replaced(bare, "\n", "\n\n"),
            some_grid({" ", " ", deck}),
            labelled,
            trimmed_ends(labelled),
            trimmed_ends(apart),
            "  +----------+\n" + some_grid({"", " ", deck, numbered("|"), "|\n"}) +
                "  +----------+",
        });
    }
    check_all_read({trimmed_ends(some_grid({",", "", "X"}), ',')});
    CHECK(read_as("size=5x5 fleet=2,1", "     \n XX  \n     \n   X \n     \n \n") == "B2-C2 D4");
    CHECK(read_as("size=5x5 fleet=2,1", "\n XX\n\n   X\n\n") == "B2-C2 D4");
}

TEST_CASE("A drawing whose blank margins leave its place in doubt is refused") {
    const std::string rules = "size=5x5 fleet=2,1";
    for (const char* const file : {
             "\n XX\n\n   X\n\n\n",
             "\n XX\n \n   X\n \n \n",
             "Fleet\n\n XX\n\n   X\n\n",
             " XX   \n      \n   X  \n      \n      \n",
             "1 XX\n2\n3   X\n4\n5\n",
         }) {
        INFO(file);
        CHECK_THROWS_WITH(read_as(rules, file), mentions("its place is not clear"));
    }
    CHECK_THROWS_WITH(read_as(rules, " XX\n\n   X\n"), mentions("the grid has 3 rows"));
    CHECK_THROWS_WITH(read_as(rules, "XX\n  X\n\n\n\n"), mentions("line 2: C2 touches A1-B1"));
}

TEST_CASE("Every symbol but water is a deck, and ships side by side differ in theirs") {
    const std::string rules = "size=6x6 fleet=4,3,2,1 touch=free";
    const std::string lettered = "AAAABB\nCCC...\n......\n......\n..D...\n......\n";
    for (const std::string& file : {
             lettered,
             "Fleet 2\n" + lettered + "by me.\n",
             with_replaced(lettered, ".", "0"),
             with_replaced(lettered, ".", " "),
             trimmed_ends(with_replaced(lettered, ".", " ")),
             std::string{
                 "4 4 4 4 2 2\n3 3 3 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 1 0 0 0\n0 0 0 0 0 0"},
             std::string{"big,big,big,big,2,2\nmid,mid,mid,,,\n,,,,,\n,,,,,\n,,1,,,\n,,,,,\n"},
         }) {
        INFO(file);
        CHECK(read_as(rules, file) == "A1-D1 A2-C2 E1-F1 C5");
    }
    // Neither a first row nor a first column of ships' letters is one of labels.
    const std::string water = "..........\n";
    CHECK(read_as("western", "AAAAA.....\nBBBB......\nCCC.......\nDDD.......\nEE........\n" +
                                 water + water + water + water + water) ==
          "A1-E1 A2-D2 A3-C3 A4-C4 A5-B5");
    CHECK(read_as("western", "ABCDE.....\nABCDE.....\nABCD......\nAB........\nA.........\n" +
                                 water + water + water + water + water) ==
          "A1-A5 B1-B4 C1-C3 D1-D3 E1-E2");
    CHECK(read_as("size=5x5 fleet=3,2 touch=free", "<=>..\n.....\n....^\n....v\n.....") ==
          "A1-C1 E3-E4");
    CHECK_THROWS_WITH(read_as(rules, with_replaced(lettered, "AAAABB", "AAAAAB")),
                      mentions("the rules ask for 4,3,2,1"));
}

TEST_CASE("A refusal names what the file lacks, and shows a form that is read") {
    for (const auto& [file, cause] : std::vector<std::pair<std::string, std::string>>{
             {"Kreuzer;A1;H\nboat;F6;H",
              "line 1: \"Kreuzer;A1;H\" has neither a length nor a known name"},
             {"1. Kreuzer A1 H\n2. boat F6 H", "line 1: \"1. Kreuzer A1 H\" has neither a length"},
             {"3,3,3,0,0,0\n0,0,0,0,0,1\n0,0,0,0,0,0\n0,0,NaN,0,0,0\n0,0,0,0,0,0\n0,0,0,0,0,0",
              "line 4: with \"NaN\" there are 5 decks, but the rules ask for 4"},
             {"......\n.....#\n.....#\n.....#\n....#.\n......", "line 5: E5 touches F2-F4"},
             {"A1 H\nF6 V", "line 1: \"A1 H\" has neither a length"},
             {"1,1 2,1 3,1\n6,6", "names no cell by a letter and a number"},
             {"0 0 3 H\n5 5 1 V", "names no cell by a letter and a number"},
             {"[[[0, 0], [0, 1], [0, 2]], [[5, 5]]]", "names no cell by a letter and a number"},
         }) {
        INFO(file);
        CHECK_THROWS_WITH(read_as("size=6x6 fleet=3,1", file),
                          mentions(cause) && mentions("as A1 H 3, or 6 rows such as XXX..."));
    }
}

TEST_CASE("A grid may be program text, however its lines break") {
    const auto opened = [](const std::string& with) { return [=](int /*row*/) { return with; }; };
    const std::string nested = some_grid({", ", "0", "1", opened("["), "], "});
    check_all_read({
        "/* The fleet,\n0000000000 */\nint board[10][10] = {\n" +
            some_grid({", ", "0", "1", opened("  {"), "}, // A1\n"}) + "};",
        "board = [" + nested + "]",
        R"({"name": "mine", "grid": [)" + with_replaced(nested, ", ", ",\n") + "]}",
        '[' + some_grid({"", ".", "#", opened("\""), "\", "}) + ']',
        '[' + some_grid({.between = ",", .line_end = ","}) + ']',
        '[' + some_grid({", ", "' '", "'X'", opened("["), "],\n"}) + ']',
        R"({"grid": ")" + some_grid({.line_end = "\\n"}) + "\"}",
    });
    const std::string strings = '[' + some_grid({"", "0", "1", opened("\""), "\","}) + ']';
    CHECK_THROWS_AS(cli::parse_fleet_file(
                        with_replaced(strings, "0\",\"0010000000", "\",\"00010000000"), Rules{}),
                    BadInput);
}

TEST_CASE("A line may give one ship by its ends, its cells, or a cell and a heading") {
    const Rules rules = parse_rules("fleet=4,3,2,1 touch=free");
    for (const char* const file : {
             "A1 D1\nB5 B3\nJ9 J10\nF6",
             "A1,B1,C1,D1\nB3,B4,B5\nJ9,J10\nF6",
             "A1-B1-C1-D1 B3..B5 J9 to J10 F6",
             "A1 H 4\nB3 v 3\nJ10 up 2\nF6 H 1",
             "A1,H,4.0,0\nB3,V,3E+00,n/a\nJ9,V,2.0\nF6,H,1.0",
             "4 A1 across\n3 B3 down\n2 J9 down\n1 F6 down",
             "id,ship,cell,heading\n1,Battleship,A1,H\n2,Cruiser,B3,V\n3,Destroyer,J9,V\n4,"
             "Submarine,F6,H",
             "ЛІНКОР A1 горизонтально\nКрейсер B3 вниз\nдвопалубний J9 в\nкатер F6",
             R"([{"at": "A1", "vertical": false, "size": 4}, {"cells": ["B3", "B4", "B5"]},)"
             "\n{\"from\": \"J9\",\n\"to\": \"J10\"}, {\"at\": \"F6\"}]",
         }) {
        INFO(file);
        CHECK(to_string(cli::parse_fleet_file(file, rules)) == "A1-D1 B3-B5 J9-J10 F6");
    }
    CHECK_THROWS_WITH(
        cli::parse_fleet_file("destroyer A1 H\ndestroyer A3 H", parse_rules("fleet=3,2")),
        mentions("line 1: a line has two meanings, so this could be A1-C1 or A1-B1"));
    CHECK_THROWS_WITH(cli::parse_fleet_file("A1 H 3 down", parse_rules("fleet=3")),
                      mentions("two meanings"));
    CHECK_THROWS_WITH(cli::parse_fleet_file("A1 H 3", parse_rules("fleet=1")),
                      mentions("A1-C1 is one ship of length 3 too many"));
    CHECK_THROWS_WITH(cli::parse_fleet_file("J1 H 3", parse_rules("fleet=3")),
                      mentions("is off the"));
}

TEST_CASE("Nothing is read from a comment") {
    const Rules kids = parse_rules("kids");
    for (const std::string comment : {"# D5 gone", "#D5", "// D5", "/* D5 */", "\n/*\nD5\n*/",
                                      "-- D5", "% D5", "(was D5)", "\n<!-- D5 -->"}) {
        INFO(comment);
        CHECK_THROWS_WITH(cli::parse_fleet_file("A1-C1 F1-F2 A3-A4 " + comment, kids),
                          mentions("a ship of length 1 missing"));
        CHECK(to_string(cli::parse_fleet_file("Ship #1: A1-C1 F1-F2 A3-A4 F6 " + comment, kids)) ==
              "A1-C1 F1-F2 A3-A4 F6");
    }
    check_all_read({some_grid({.line_end = " # 1 0 1\n"}), "##########\n" + some_grid()});
}

TEST_CASE("A sheet may leave water blank") {
    check_all_read({
        some_grid({",", ""}),
        "Title\r\n" + some_grid({"\t", ""}),
        some_grid({",", "\"\""}) + ",,,,,,,,,\n",
        ";A;B;C;D;E;F;G;H;I;J\n" + some_grid({";", "", "1", numbered(";")}),
        with_replaced(some_grid({",", "0"}), "0,0", "0,"),
    });
    const Rules rules = parse_rules("size=5x5 fleet=1");
    CHECK(to_string(cli::parse_fleet_file(",,,,\n,,,,\n,,,1,\n,,,,\n,,,,\n", rules)) == "D3");
    CHECK_THROWS_WITH(cli::parse_fleet_file(",,,,\n,,,,\n,,,1,\n,,,,\n,,,,\n,,,,\n", rules),
                      mentions("its place is not clear"));
    CHECK_THROWS_WITH(cli::parse_fleet_file(",,,,\n,,,1,\n", rules), mentions("has 2 rows"));
}

TEST_CASE("A list of ships reads the same however it is typed or exported") {
    const std::string list{kSomeFleet};
    check_all_read({
        list,
        lower_case(with_replaced(list, " ", ", ")) + ".",
        "Fleet v2\r\nship\r\n" + with_replaced(list, " ", "\r\n\r\n") + "\nby me",
        '"' + with_replaced(list, " ", "\";\"") + '"',
        "Fleet: " + with_replaced(list, "-", " — "),
        with_replaced(list, " ", ",ship\n"),
        "1. " + with_replaced(list, " ", "\n- "),
        with_replaced(with_replaced(list, "-", ":"), " ", "\xc2\xa0"),
        "\ufeffФлот\r\n" + with_replaced(list, "-", "–"),
    });
}

TEST_CASE("Ships may have captions, and a one-decker may come first") {
    const Rules rules = parse_rules("fleet=3,1");
    for (const char* const file :
         {"Boat: D5\nCruiser: A1-C1", "Boat D5\nCruiser A1-C1", "3-deck: A1-C1\n1-deck: D5",
          "Fleet 10x10: A1-C1 D5", "(Cruiser: A1-C1) (Boat: D5)", "(boat D5)\nA1-C1",
          "Fleet v2\nD5 A1-C1"}) {
        INFO(file);
        CHECK(to_string(cli::parse_fleet_file(file, rules)) == "A1-C1 D5");
    }
    CHECK_THROWS_WITH(cli::parse_fleet_file("катер: В5\nA1-C1", rules), mentions("Cyrillic"));
}

TEST_CASE("A bad fleet file gets the line and the cause") {
    const std::string list = "My fleet\n\n" + with_replaced(std::string{kSomeFleet}, " ", "\n");
    const auto grid_with = [](std::string_view row) {
        return "Title\r\n" + with_replaced(some_grid(), "0010000000", row);
    };
    for (const auto& [file, message] : std::vector<std::pair<std::string, std::string>>{
             {"", "it is no grid"},
             {"PK\x03\x04", "save the sheet as CSV"},
             {std::string{"A\0-\0", 4}, "save it as UTF-8"},
             {"\xff\xfe" + list, "save it as UTF-8"},
             {"\xd4\xeb\xee\xf2\n" + list, "save it as UTF-8"},
             {with_replaced(list, "C6", "В6"), "line 10: \"В6\" has the Cyrillic letter В"},
             {with_replaced(list, "C6", "B6"), "line 10: B6 touches A3-A5"},
             {with_replaced(list, "C6", "A5"), "line 10: A5 overlaps A3-A5"},
             {with_replaced(list, "C6", "6C"), "line 10: \"6C\" is not a cell"},
             {with_replaced(list, "J10", "J11"), "line 12: \"J11\" is off"},
             {with_replaced(list, "J10", ""),
              "line 11: the fleet ends with a ship of length 1 missing"},
             {list + "\nboat A10", "line 13: A10 is one ship of length 1 too many"},
             {grid_with("001000000"), "line 7: the row has 9 cells"},
             {grid_with("00100О0000"), "line 7: with \"О\" there are 21 decks"},
             {grid_with("0100000000"), "line 7: B6 touches A3-A5"},
             {grid_with("1100000000"), "line 7: the decks joined to A3 turn at B6"},
             {with_replaced(some_grid({","}), "1,0,1,0,0\n", "1,0,1,0,N/A\n"),
              "with \"N/A\" there are"},
             {with_replaced(some_grid({","}), "0,0,0,1\n", "0,0,1\n"), "the row has 9 cells"},
             {with_replaced(some_grid({","}), "1,0,1,1,1", "1,1,1,1,0") + ",,,,,,,,,\n",
              "line 1: A1-G1 is one ship of length 7"},
             {grid_with("water"), "line 7: the row has 5 cells"},
             {grid_with(""), "line 11: the grid has 9 rows"},
             {some_grid() + "0000000000", "line 11: the grid has 11 rows"},
             {"A В C D E F G H I J\n" + some_grid(), "see \"В\", which is not a Latin letter"},
             {"J I H G F E D C B A\n" + some_grid(), "line 1: the columns are"},
             {some_grid({.before = [](int row) { return fmt::format("{} ", 10 - row); }}),
              "line 1: row 1 is labelled \"10\""},
         }) {
        INFO(file);
        CHECK_THROWS_WITH(cli::parse_fleet_file(file, Rules{}), mentions(message));
    }
}

TEST_CASE("Where ships may touch, a grid is read only if it has one meaning") {
    const Rules rules = parse_rules("size=5x5 fleet=3,2 touch=free");
    const std::string water = "\n00000\n00000\n00000\n";
    CHECK(to_string(cli::parse_fleet_file("11100\n00110" + water, rules)) == "A1-C1 C2-D2");
    CHECK_THROWS_WITH(cli::parse_fleet_file("00000\n11111" + water, rules),
                      mentions("line 2: ships touch, so this could be A2-C2 or A2-B2"));
    CHECK_THROWS_WITH(cli::parse_fleet_file("10101\n01010" + water, rules),
                      mentions("A1 is one ship of length 1 too many"));
    CHECK_THROWS_WITH(cli::parse_fleet_file("11000\n00000" + water, rules),
                      mentions("length 3 missing"));
}

TEST_CASE("Random fleets on any board come back from every kind of grid") {
    Random random{Seed{3}};
    for (int round = 0; round < 30; ++round) {
        const Rules rules{.size = {5 + random.below(11), 5 + random.below(11)},
                          .fleet = lengths({3, 2, 1, 1}),
                          .touch = round % 2 == 0 ? Touch::none : Touch::corners};
        const Fleet fleet = random_fleet(rules, random);
        for (const GridStyle& style : std::vector<GridStyle>{{},
                                                             {" ", "0", "1", numbered(" ")},
                                                             {",", ""},
                                                             {"", " ", "#"},
                                                             {"\t", "", "1", numbered("\t")}}) {
            const std::string text = grid_text(fleet, rules.size, style);
            INFO(text);
            CHECK(cli::parse_fleet_file(text, rules) == fleet);
        }
    }
}

TEST_CASE("A file of fleets has one fleet a line") {
    const Rules rules = parse_rules("fleet=2,1");
    CHECK(cli::parse_fleet_list("Fleets\r\nA1-A2 C1\r\n\r\n,,\r\n2,j10,b1–c1\r\n", rules) ==
          std::vector{parse_fleet("A1-A2 C1", rules), parse_fleet("B1-C1 J10", rules)});
    CHECK_THROWS_WITH(cli::parse_fleet_list("A1-A2 C1\n\nA1-A2\n", rules), mentions("line 3: "));
    CHECK_THROWS_WITH(cli::parse_fleet_list("1A-2A 1C\nA1-A2 C1\n", rules), mentions("line 1: "));
    CHECK_THROWS_WITH(cli::parse_fleet_list("nothing\n", rules), mentions("no fleet"));
    CHECK(cli::parse_fleet_list("A1-A2 C1 is the one that I like best of them all\nA1-A2 C2", rules)
              .size() == 2);
    CHECK_THROWS_WITH(cli::parse_fleet_list("A1 1C\nA1 C1\n", parse_rules("fleet=1,1")),
                      mentions("line 1: \"1C\" is not a cell"));
    CHECK_THROWS_WITH(cli::parse_fleet_list("A1-A2 C1\njunk\n", rules),
                      mentions("line 2: \"junk\""));
    CHECK_THROWS_WITH(
        cli::parse_fleet_list(with_replaced(std::string(500, '.'), ".", "junk\n"), rules),
        mentions("line 101: "));
}

}  // namespace seabattle::testing
