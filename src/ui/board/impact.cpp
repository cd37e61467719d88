#include "ui/board/impact.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ui/board/board_drawing.hpp"

namespace seabattle::ui {

Sound sound_of(const Answer& answer) {
    switch (answer.outcome) {
        case Outcome::miss: return Sound::splash;
        case Outcome::nearby: return Sound::nearby;
        case Outcome::mine: return Sound::mine;
        case Outcome::hit: return Sound::hit;
        case Outcome::sunk: break;
    }
    return Sound::sinking;
}

void draw_shell(Frame& frame, Point from, Point to, float progress) {
    constexpr int kTrail = 5;
    constexpr float kArcHeight = 2.6F;
    for (int behind = kTrail; behind >= 0; --behind) {
        const float along = progress - 0.045F * static_cast<float>(behind);
        const Point place =
            from + (to - from) * along - Point{0, 4 * kArcHeight * along * (1 - along)};
        if (along >= 0 && behind == 0) {
            frame.add(Sprite{"shell", Box::around(place, 0.62F, 0.62F)});
        } else if (along >= 0) {
            frame.add(Sprite{"shell", Box::around(place, 0.2F, 0.2F), Colour::pencil,
                             1 - static_cast<float>(behind) / (kTrail + 1)});
        }
    }
}

void draw_impact(Frame& frame, const BoardLayout& board, const Shot& shot, float progress) {
    constexpr int kFrames = 8;
    const Answer& answer = shot.answer;
    const auto burst = [&](const char* kind, Cell cell, float along, float size) {
        if (along >= 0 && along < 1) {
            frame.add(Sprite{fmt::format("{}-{}", kind, static_cast<int>(along * kFrames)),
                             board.box(cell).scaled(size)});
        }
    };
    if (const std::optional<Ship>& wreck = answer.ship) {
        const float sunk = std::clamp(progress * 1.3F - 0.3F, 0.0F, 1.0F);
        BoardLayout lower = board;
        lower.origin.y += 0.5F * board.square * sunk;
        draw_ship(frame, lower, *wreck, Colour::ink, 1 - sunk);
        // The decks go up one after another, and leave bubbles.
        for (int deck = 0; deck < wreck->length().decks(); ++deck) {
            const Cell cell = wreck->deck(deck);
            burst("burst", cell, 1.7F * progress - 0.12F * static_cast<float>(deck), 1.9F);
            frame.add(Sprite{"bubbles", board.box(cell).moved(0, -0.6F * board.square * sunk),
                             Colour::ink, 4 * sunk * (1 - sunk)});
        }
    }
    if (answer.outcome == Outcome::mine) {
        burst("geyser", shot.cell, std::min(progress, 0.99F), 3.2F);
        return;
    }
    burst(answer.struck() ? "burst" : "splash", shot.cell, std::min(progress, 0.99F),
          answer.outcome == Outcome::sunk ? 3.0F : 2.2F);
}

void draw_smoke(Frame& frame, const BoardLayout& board, const Observation& seen) {
    constexpr int kWisps = 3;
    for (const Cell cell : seen.all_sunk() ? CellSet{} : seen.hits() - seen.wreck_cells()) {
        const int wisp = (cell.col + cell.row + static_cast<int>(seen.shots().size())) % kWisps;
        frame.add(
            Sprite{fmt::format("smoke-{}", wisp),
                   board.box(cell).scaled(1.5F).moved(0.15F * board.square, -0.3F * board.square)});
    }
}

}  // namespace seabattle::ui
