#include "ui/board/coordinates.hpp"

#include "rules/text.hpp"

namespace seabattle::ui {

Coordinates::Coordinates(const Session& session, BoardSize size)
    : letters_(split(session.strings().language().column_word)) {
    if (!session.settings.word_columns || std::ssize(letters_) != size.width) {
        letters_ = split(session.strings().language().column_letters);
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

}  // namespace seabattle::ui
