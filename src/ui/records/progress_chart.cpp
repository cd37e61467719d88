#include "ui/records/progress_chart.hpp"

#include <algorithm>
#include <optional>

namespace seabattle::ui {
namespace {

struct PercentScale {
    int low = 100;
    int high = 0;

    [[nodiscard]] float height_of(float percent, const Box& plot) const {
        return plot.bottom() -
               plot.h * (percent - static_cast<float>(low)) / static_cast<float>(high - low);
    }
};

/// The nearest tens that hold every point.
PercentScale scale_for(std::span<const career::Tally> progress) {
    PercentScale scale;
    for (const career::Tally& point : progress) {
        if (point.shots > 0) {
            const int tens = std::min(point.aim / point.shots / 10, 9);
            scale = {std::min(scale.low, 10 * tens), std::max(scale.high, 10 * tens + 10)};
        }
    }
    return scale.low < scale.high ? scale : PercentScale{0, 100};
}

void draw_percent_axis(Frame& frame, const Box& plot, const PercentScale& scale) {
    for (const int percent : {scale.low, (scale.low + scale.high) / 2, scale.high}) {
        const float y = scale.height_of(static_cast<float>(percent), plot);
        frame.add(Stroke{{plot.x, y}, {plot.right(), y}, Colour::pencil, 0.02F});
        frame.add(Text{fmt::format("{}%", percent),
                       {plot.x - 1.5F, y - 0.4F, 1.35F, 0.8F},
                       kSmall,
                       Align::right,
                       Colour::pencil});
    }
}

void draw_progress_chart(Frame& frame, const Box& plot, std::span<const career::Tally> progress) {
    const PercentScale scale = scale_for(progress);
    frame.add(Fill{plot, Colour::card, 0.8F});
    draw_percent_axis(frame, plot, scale);

    std::optional<Point> previous;
    int column = 0;
    for (const career::Tally& point : progress) {
        const float x = plot.column(column++, static_cast<int>(progress.size())).centre().x;
        if (const std::optional<double> rate = point.skill()) {
            const Point at{x, scale.height_of(static_cast<float>(100 * *rate), plot)};
            if (previous) {
                frame.add(Stroke{*previous, at, Colour::ink, 0.06F});
            }
            frame.add(Sprite{"miss-0", Box::around(at, 0.75F, 0.75F), Colour::red});
            previous = at;
        }
    }
}

}  // namespace

lay::Node progress_chart(const Strings& strings, std::span<const career::Tally> progress) {
    int games = 0;
    for (const career::Tally& point : progress) {
        games += point.games;
    }
    const lay::Node plot = lay::canvas(
        [progress](Frame& frame, const Box& box) { draw_progress_chart(frame, box, progress); });
    // The axis has its figures in the padding.
    return lay::column({plot.height(2.5F, 10).grow(),
                        lay::text(strings.tr_n("{} game", "{} games, from first to last", games),
                                  kSmall, Align::centre, Colour::pencil)
                            .tight()})
        .gap(0.1F)
        .pad(1.5F, 0.4F, 0, 0);
}

}  // namespace seabattle::ui
