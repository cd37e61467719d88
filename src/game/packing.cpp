#include "game/packing.hpp"

#include <algorithm>
#include <bit>

#include "rules/rules_notation.hpp"

namespace seabattle::game {
namespace {

constexpr int kSideLengths = BoardSize::kMaxSide + 1;
constexpr int kRuleChoices = 3;
constexpr int kCodeKinds = 16;
constexpr int kKnownKinds = 4;

int width_for(int choices) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(choices - 1)));
}

int forms_of(Length length, const Rules& rules) {
    return static_cast<int>(shapes_of(length, rules.hull).size());
}

/// Land may lie on either board of a handicap.
CellSet both_boards(const Rules& rules) {
    return rules.board() | rules.mirrored().board();
}

}  // namespace

void BitWriter::put(int value, int choices) {
    for (int bit = width_for(choices) - 1; bit >= 0; --bit) {
        put(((value >> bit) & 1) != 0);
    }
}

void BitWriter::put(CodeKind kind) {
    put(1 + static_cast<int>(kind.of) + (kind.family_rules ? 2 : 0), kCodeKinds);
}

void BitWriter::put(BoardSize size) {
    put(size.width, kSideLengths);
    put(size.height, kSideLengths);
}

void BitWriter::put(const std::vector<Length>& ships) {
    for (int decks = Length::kMaxDecks; decks > 0; --decks) {
        for (auto left = std::ranges::count(ships, Length{decks}); left > 0; --left) {
            put(true);
        }
        put(false);
    }
}

void BitWriter::put(const Rules& rules) {
    put(rules.size);
    put(static_cast<int>(rules.touch), kRuleChoices);
    put(static_cast<int>(rules.sinking), kRuleChoices);
    put(static_cast<int>(rules.turn), kRuleChoices);
    put(rules.fleet);
    if (!rules.has_family_rules()) {
        return;
    }
    put(rules.miss == Miss::nearby);
    put(rules.hull == Hull::bent);
    put(rules.mines, Rules::kMaxMines + 1);
    put(rules.own.has_value());
    if (rules.own) {
        put(rules.own->size);
        put(rules.own->fleet);
    }
    put(rules.arms);
    put(!rules.land.empty());
    for (const Cell cell : rules.land.empty() ? CellSet{} : both_boards(rules)) {
        put(rules.land.contains(cell));
    }
}

void BitWriter::put(const Fleet& fleet, const Rules& rules) {
    const auto put_cell = [&](Cell cell) {
        put(cell.row * rules.size.width + cell.col, rules.size.area());
    };
    for (const Ship& ship : fleet.ships()) {
        put_cell(ship.first());
        put(ship.form(), forms_of(ship.length(), rules));
    }
    for (const Cell mine : fleet.mines()) {
        put_cell(mine);
    }
}

int BitReader::take(int choices) {
    int value = 0;
    for (int bit = 0; bit < width_for(choices); ++bit) {
        if (next_ == bits_.size()) {
            throw BadInput("the code ends early");
        }
        value = 2 * value + (bits_[next_++] ? 1 : 0);
    }
    if (value >= choices) {
        throw BadInput("a number in the code is too large");
    }
    return value;
}

std::optional<CodeKind> BitReader::take_kind() {
    const int number = take(kCodeKinds);
    if (number == 0) {
        throw BadInput("the code is of no kind");
    }
    const CodeKind kind{static_cast<CodeKind::Of>((number - 1) % 2), number > 2};
    return number > kKnownKinds ? std::nullopt : std::optional{kind};
}

BoardSize BitReader::take_size() {
    return {take(kSideLengths), take(kSideLengths)};
}

std::vector<Length> BitReader::take_lengths() {
    std::vector<Length> ships;
    for (int decks = Length::kMaxDecks; decks > 0; --decks) {
        while (take_flag()) {
            ships.emplace_back(decks);
        }
    }
    return ships;
}

Rules BitReader::take_rules(CodeKind kind) {
    Rules rules{.size = take_size(),
                .touch = static_cast<Touch>(take(kRuleChoices)),
                .sinking = static_cast<Sinking>(take(kRuleChoices)),
                .turn = static_cast<Turn>(take(kRuleChoices))};
    rules.fleet = take_lengths();
    if (kind.family_rules) {
        rules.miss = take_flag() ? Miss::nearby : Miss::plain;
        rules.hull = take_flag() ? Hull::bent : Hull::straight;
        rules.mines = take(Rules::kMaxMines + 1);
        if (take_flag()) {
            rules.own = {take_size(), take_lengths()};
        }
        rules.arms = take_flag();
        for (const Cell cell : take_flag() ? both_boards(rules) : CellSet{}) {
            rules.land |= take_flag() ? CellSet{cell} : CellSet{};
        }
    }
    // Rules from a code meet the same limits as rules that are typed.
    return parse_rules(to_string(rules));
}

Fleet BitReader::take_fleet(const Rules& rules) {
    const auto take_cell = [&] {
        const int position = take(rules.size.area());
        return Cell{position % rules.size.width, position / rules.size.width};
    };
    std::vector<Ship> ships;
    for (const Length length : rules.fleet) {
        const Cell first = take_cell();
        ships.push_back(Ship::of_form(first, length, take(forms_of(length, rules))));
    }
    CellSet mines;
    for (int mine = 0; mine < rules.mines; ++mine) {
        mines.insert(take_cell());
    }
    return {rules, ships, mines};
}

}  // namespace seabattle::game
