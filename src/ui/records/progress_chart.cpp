#include "ui/records/progress_chart.hpp"

#include <algorithm>
#include <optional>

namespace seabattle::ui {
namespace {

/// The least multiple of ten that holds every game.
int top_for(std::span<const career::Summary> games) {
    double most = 0;
    for (const career::Summary& game : games) {
        most = std::max(most, game.waste.value_or(0));
    }
    return 10 * (static_cast<int>(most / 10) + 1);
}

void draw_progress_chart(Frame& frame, const Box& plot, std::span<const career::Summary> games) {
    const int top = top_for(games);
    const auto height_of = [&](double shots) {
        return plot.bottom() - plot.h * static_cast<float>(shots / top);
    };
    frame.add(Fill{plot, Colour::card, 0.8F});
    for (const int shots : {0, top / 2, top}) {
        const float y = height_of(shots);
        frame.add(Stroke{{plot.x, y}, {plot.right(), y}, Colour::pencil, 0.02F});
        frame.add(Text{std::to_string(shots),
                       {plot.x - 1.5F, y - 0.4F, 1.35F, 0.8F},
                       kSmall,
                       Align::right,
                       Colour::pencil});
    }
    std::optional<Point> previous;
    for (int column = 0; const career::Summary& game : games) {
        const float x = plot.column(column++, static_cast<int>(games.size())).centre().x;
        if (game.waste) {
            const Point at{x, height_of(*game.waste)};
            if (previous) {
                frame.add(Stroke{*previous, at, Colour::ink, 0.06F});
            }
            frame.add(Sprite{"miss-0", Box::around(at, 0.75F, 0.75F), Colour::red});
            previous = at;
        }
    }
}

}  // namespace

lay::Node progress_chart(const Strings& strings, std::span<const career::Summary> games) {
    const lay::Node plot = lay::canvas(
        [games](Frame& frame, const Box& box) { draw_progress_chart(frame, box, games); });
    const std::string caption =
        games.empty()
            ? strings.tr("Play a game to its end, and the line begins.")
            : strings.tr_n("{} game so far. Lower is better.",
                           "Your last {} games. Lower is better.", static_cast<int>(games.size()));
    // The axis has its figures in the padding.
    return lay::column({plot.height(2.5F, 10).grow(),
                        lay::text(caption, kSmall, Align::centre, Colour::pencil).tight()})
        .gap(0.4F)
        .pad(1.5F, 0.4F, 0, 0);
}

}  // namespace seabattle::ui
