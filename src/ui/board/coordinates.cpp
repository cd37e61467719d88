#include "ui/board/coordinates.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/utf8.hpp"

namespace seabattle::ui {

Coordinates::Coordinates(const Ambient& ambient, BoardSize size)
    : size_(size),
      translations_(&ambient.translations),
      letters_(split(ambient.strings().language().column_word)) {
    if (!ambient.settings.word_columns || std::ssize(letters_) != size.width) {
        const Language& language = ambient.strings().language();
        const bool is_short = ambient.settings.short_columns && !language.short_letters.empty();
        letters_ = split(is_short ? language.short_letters : language.column_letters);
    }
}

std::string Coordinates::column(int col) const {
    return std::string{letters_.at(static_cast<std::size_t>(col))};
}

std::string Coordinates::name(Cell cell) const {
    // Without the hyphen, the Cyrillic letter Ze and row 7 would read as 37.
    const std::string letter = column(cell.col);
    return fmt::format("{}{}{}", letter, letter.size() > 1 ? "-" : "", cell.row + 1);
}

std::optional<Cell> Coordinates::find(std::string_view typed) const {
    std::string name = folded_case(typed);
    std::erase_if(name, [](char each) { return each == ' ' || each == '-'; });
    const std::string_view letter = first_character(name).bytes;
    const std::uint64_t row = parse_unsigned(name.substr(letter.size())).value_or(0);
    std::vector<std::vector<std::string_view>> alphabets{letters_};
    for (const Strings& strings : translations_->all()) {
        alphabets.push_back(split(strings.language().column_letters));
    }
    for (const std::vector<std::string_view>& alphabet : alphabets) {
        const auto found = std::ranges::find(alphabet, letter, folded_case);
        if (found != alphabet.end() && row <= BoardSize::kMaxSide) {
            const Cell cell{static_cast<int>(found - alphabet.begin()), static_cast<int>(row) - 1};
            return size_.contains(cell) ? std::optional{cell} : std::nullopt;
        }
    }
    return std::nullopt;
}

}  // namespace seabattle::ui
