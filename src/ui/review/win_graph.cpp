#include "ui/review/win_graph.hpp"

#include <algorithm>
#include <cmath>

namespace seabattle::ui {
namespace {

float volley_width(const Box& box, const review::Review& review) {
    return box.w / static_cast<float>(std::max<std::size_t>(review.home_chances.size() - 1, 1));
}

}  // namespace

double chance_before(const ReviewCursor& cursor, std::size_t volley) {
    const double home = cursor.review().home_chances.at(volley);
    return cursor.side() == Side::home ? home : 1 - home;
}

std::size_t volley_at(const Box& box, const review::Review& review, Point point) {
    const float along = std::clamp(point.x - box.x, 0.0F, box.w);
    return static_cast<std::size_t>(std::lround(along / volley_width(box, review)));
}

void draw_win_graph(Frame& frame, const Box& box, const ReviewCursor& cursor) {
    const review::Review& review = cursor.review();
    const auto point_at = [&](std::size_t volley) {
        return Point{box.x + volley_width(box, review) * static_cast<float>(volley),
                     box.bottom() - box.h * static_cast<float>(chance_before(cursor, volley))};
    };
    frame.add(Fill{box, Colour::card, 0.9F});
    for (std::size_t volley = 1; volley < review.home_chances.size(); ++volley) {
        const Point from = point_at(volley - 1);
        const Point to = point_at(volley);
        constexpr float kSliceWidth = 0.1F;
        const auto slices = static_cast<int>(std::ceil((to.x - from.x) / kSliceWidth));
        for (int slice = 0; slice < slices; ++slice) {
            const float along = (static_cast<float>(slice) + 0.5F) / static_cast<float>(slices);
            const float top = from.y + (to.y - from.y) * along;
            const Box below{from.x, top, to.x - from.x, box.bottom() - top};
            // The slices overlap, or rounding could leave a seam between two.
            frame.add(Fill{below.column(slice, slices).inset(-0.001F, 0), Colour::wash});
        }
    }
    frame.add(Fill{{box.x, box.centre().y - 0.02F, box.w, 0.04F}, Colour::pencil, 0.5F});
    for (std::size_t volley = 1; volley < review.home_chances.size(); ++volley) {
        frame.add(Stroke{point_at(volley - 1), point_at(volley)});
    }
    frame.outline(box, Colour::pencil, 0.03F);
    for (const review::GradedShot& graded : review.shots) {
        if (graded.shooter == cursor.side() && graded.judgement.grade == review::Grade::blunder) {
            frame.add(Fill{{point_at(graded.volley).x - 0.04F, box.bottom() - 0.25F, 0.08F, 0.25F},
                           Colour::red});
        }
    }
    const Point now = point_at(cursor.volley());
    frame.add(Fill{{now.x - 0.03F, box.y, 0.06F, box.h}, Colour::flame});
    frame.add(Sprite{"shell", Box::around(now, 0.55F, 0.55F)});
}

}  // namespace seabattle::ui
