#include "ui/battle/table_drawing.hpp"

#include <algorithm>

#include "ui/board/ship_row.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

/// Draws the portrait and returns the first of the three lines beside it.
Box draw_portrait(Frame& frame, std::string portrait, Side side) {
    const Box& panel = kPlayerPanels[side];
    frame.add(Sprite{std::move(portrait), panel.left_part(panel.h)});
    return panel.right_part(panel.w - panel.h - 0.2F).top_part(panel.h / 3);
}

std::string outcome_of(const Strings& strings, std::span<const FiredShot> salvo) {
    int hits = 0;
    int sunk = 0;
    for (const FiredShot& fired : salvo) {
        hits += fired.shot.answer.struck() ? 1 : 0;
        sunk += fired.shot.answer.length ? 1 : 0;
    }
    if (hits == 0) {
        return name_of(strings, Answer::miss());
    }
    return sunk > 0 ? strings.tr("{} hit, {} sunk", hits, sunk)
                    : strings.tr_n("{} hit", "{} hits", hits);
}

}  // namespace

void draw_headline(Frame& frame, Text headline, std::string remark) {
    if (!remark.empty()) {
        frame.add(Text{std::move(remark),
                       headline.box.top_part(0.7F).moved(0, 1.15F).inset(-0.8F, 0), kSmall,
                       Align::centre});
        headline.box = headline.box.top_part(1.2F);
        headline.lettering.size = 1.05F;
    }
    frame.add(std::move(headline));
}

void draw_fleet_summary(Frame& frame, const Strings& strings, const Cast& cast, Side owner,
                        const play::BoardView& view) {
    const Rules& rules = view.answers.rules();
    const Box board = facing_boards(rules.size)[owner].bounds();
    const Box slot = Box::around(board.centre(), kBoardSlots[owner].w, board.h);
    const Box caption{slot.x, slot.y - 2.1F, slot.w, 1.3F};
    const std::string left =
        view.fleet || rules.sinking != Sinking::silent
            ? strings.tr_n("{} ship afloat", "{} ships afloat",
                           static_cast<int>(ships_afloat(view).size()))
            : strings.tr("Decks hit: {} of {}", view.answers.hits().size(), rules.decks());
    frame.add(Text{cast.is_you(owner) ? strings.tr("Your fleet") : cast.name(strings, owner),
                   caption.left_part(4.2F), kSubheading});
    frame.add(Text{left, caption.right_part(5.8F), kSmall, Align::right, Colour::pencil});
    draw_ship_list(frame, {slot.x, slot.bottom() + 0.35F, slot.w, 1.7F}, view);
}

void draw_score(Frame& frame, const Strings& strings, const Cast& cast, Side side,
                const Observation& seen) {
    const Box line = draw_portrait(frame, cast.portrait(side), side);
    const auto shots = static_cast<int>(seen.shots().size());
    const int hits = seen.hits().size();
    frame.add(Text{strings.tr_n("{} shot", "{} shots", shots), line});
    frame.add(Text{strings.tr_n("{} hit", "{} hits", hits), line.row(1)});
    if (shots > 0) {
        frame.add(Text{strings.tr("hit rate {}%", (100 * hits + shots / 2) / shots), line.row(2)});
    }
}

void draw_states(Frame& frame, const Strings& strings, ai::Level level, Side side,
                 ai::State state) {
    const Box first = draw_portrait(frame, portrait_of(level), side);
    if (!ai::follows_hits(level)) {
        frame.add(Text{strings.tr("fires at random"), {first.x, first.y, first.w, 3 * first.h}});
        return;
    }
    for (const ai::State each : ai::kStateWords.values()) {
        const Box line = first.row(static_cast<int>(each));
        const Colour colour = each == state ? Colour::ink : Colour::pencil;
        if (each == state) {
            frame.add(Sprite{"highlight", line.inset(-0.15F, 0), Colour::marker, 0.9F});
        }
        frame.add(Sprite{fmt::format("state-{}", ai::kStateWords.name(each)),
                         line.left_part(line.h).inset(0.1F), colour, each == state ? 1 : 0.6F});
        frame.add(Text{name_of(strings, each), line.right_part(line.w - line.h - 0.1F), kBody,
                       Align::left, colour});
    }
}

void draw_log(Frame& frame, const Strings& strings, const Cast& cast,
              const Coordinates& coordinates, std::span<const FiredShot> shots) {
    constexpr std::size_t kLines = 4;
    std::vector<std::span<const FiredShot>> volleys;
    while (!shots.empty() && volleys.size() < kLines) {
        const auto first =
            std::ranges::lower_bound(shots, shots.back().volley, {}, &FiredShot::volley);
        volleys.emplace(volleys.begin(), first, shots.end());
        shots = {shots.begin(), first};
    }
    Box line = kLogPanel.top_part(kLogPanel.h / kLines);
    for (const std::span<const FiredShot>& volley : volleys) {
        const Colour colour = &volley == &volleys.back() ? Colour::ink : Colour::pencil;
        const Shot& shot = volley.front().shot;
        const bool salvo = volley.size() > 1;
        const bool struck = std::ranges::any_of(
            volley, [](const FiredShot& fired) { return fired.shot.answer.struck(); });
        frame.add(Text{cast.name(strings, volley.front().shooter), line.left_part(2.6F), kSmall,
                       Align::right, colour});
        frame.add(Text{salvo ? fmt::format("×{}", volley.size()) : coordinates.name(shot.cell),
                       line.left_part(1.4F).moved(2.7F, 0), kSmall, Align::centre, colour});
        frame.add(Text{salvo ? outcome_of(strings, volley) : name_of(strings, shot.answer),
                       line.right_part(line.w - 4.2F), kSmall, Align::left,
                       struck ? Colour::red : colour});
        line = line.row(1);
    }
}

void draw_shout(Frame& frame, std::string words, const Box& cell) {
    constexpr float kWidth = 6.6F;
    const float middle = std::clamp(cell.centre().x, kWidth / 2 + 1, kPage.w - kWidth / 2 - 0.5F);
    const Box slip = Box::around({middle, cell.y - 1.5F}, kWidth, 1.25F);
    frame.add(Fill{slip, Colour::card});
    frame.outline(slip, Colour::red);
    frame.add(Text{
        std::move(words), slip.inset(0.2F, 0), {Face::script, 0.95F}, Align::centre, Colour::red});
}

void draw_last_shots(Frame& frame, const BySide<BoardLayout>& boards,
                     std::span<const FiredShot> shots) {
    auto fired = shots.rbegin();
    for (int turn = 0; turn < 2 && fired != shots.rend(); ++turn) {
        const FiredShot& last = *fired;
        for (; fired != shots.rend() && fired->shooter == last.shooter; ++fired) {
            frame.add(Sprite{"ring",
                             boards[other(last.shooter)].box(fired->shot.cell).scaled(1.25F),
                             Colour::flame, fired->volley == last.volley ? 1 : 0.55F});
        }
    }
}

}  // namespace seabattle::ui
