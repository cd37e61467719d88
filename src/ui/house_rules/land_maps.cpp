#include "ui/house_rules/land_maps.hpp"

#include "rules/rules_notation.hpp"

namespace seabattle::ui {
namespace {

constexpr int kMapSide = 10;

constexpr CellSet sketched(std::string_view rows) {
    CellSet land;
    int index = 0;
    for (const char square : rows) {
        if (square == '#') {
            land.insert({index % kMapSide, index / kMapSide});
        }
        ++index;
    }
    return land;
}

constexpr CellSet kAtoll = sketched(
    ".........."
    ".........."
    "...##.#..."
    "..#....#.."
    ".......#.."
    "..#......."
    "..#....#.."
    "...#.##..."
    ".........."
    "..........");

constexpr CellSet kStrait = sketched(
    "...####..."
    "....###..."
    "....##...."
    ".....#...."
    ".........."
    ".........."
    ".........."
    "....#....."
    "...###...."
    "...####...");

constexpr CellSet kBay = sketched(
    "#######..."
    "###..##..."
    "##....#..."
    "#........."
    "#........."
    "##........"
    "###......."
    ".........."
    ".......#.."
    "..........");

constexpr CellSet kReefs = sketched(
    ".........."
    ".#....##.."
    ".........."
    "....#....."
    ".#......#."
    ".#......#."
    ".....#...."
    ".........."
    "..##....#."
    "..........");

constexpr CellSet kLake = sketched(
    "###.....##"
    "#........#"
    "#........."
    ".........."
    ".....#...."
    "....##...."
    ".........."
    ".........#"
    "#........#"
    "##.....###");

/// The line of `to` that is nearest to this line of `from`. The edges stay the edges.
constexpr int scaled(int line, int from, int to) {
    return (2 * line * (to - 1) + from - 1) / (2 * (from - 1));
}

/// Whether a line of a board shows this line of the sketch. None is left out, or reefs would
/// vanish.
constexpr bool shows(int line, int lines, int sketch_line) {
    return lines < kMapSide ? scaled(sketch_line, kMapSide, lines) == line
                            : scaled(line, lines, kMapSide) == sketch_line;
}

}  // namespace

CellSet LandMap::on(BoardSize size) const {
    CellSet land;
    for (const Cell source : drawn) {
        for (const Cell cell : CellSet::whole(size)) {
            if (shows(cell.col, size.width, source.col) &&
                shows(cell.row, size.height, source.row)) {
                land.insert(cell);
            }
        }
    }
    return land;
}

std::vector<LandMap> land_maps(const Strings& strings) {
    return {
        {"islands", strings.tr("Islands"), parse_played_rules("islands").land},
        {"atoll", strings.tr("Atoll"), kAtoll},
        {"strait", strings.tr("Strait"), kStrait},
        {"bay", strings.tr("Bay"), kBay},
        {"reefs", strings.tr("Reefs"), kReefs},
        {"lake", strings.tr("Lake"), kLake},
    };
}

}  // namespace seabattle::ui
