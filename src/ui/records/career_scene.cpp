#include "ui/records/career_scene.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "ui/kit/draw/decor.hpp"
#include "ui/records/tab_parts.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/logbook_reader.hpp"
#include "ui/text/career_words.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

struct CareerLayout {
    Box insignia;
    Box rank;
    Box rating;
    Box scale;
    Box medals;
    Box caption;

    [[nodiscard]] Box medal(career::Medal which) const {
        constexpr int kColumns = 5;
        const int index = static_cast<int>(which);
        return medals.top_part(medals.h / 3)
            .row(index / kColumns)
            .column(index % kColumns, kColumns);
    }
};

CareerLayout lay_out_career(const Page& page) {
    CareerLayout layout;
    Box rest = page.parts().body;
    Box standing = page.tall ? rest.cut_top(9, 0.2F) : rest.cut_left(10.4F, 1).inset(0, 1.6F);
    Box head = standing.cut_top(page.tall ? 3.8F : 5, 0.5F);
    layout.insignia = Box::around(head.cut_left(3.8F, 0.4F).centre(), 3.8F, 3.8F);
    head = Box::around(head.centre(), head.w, 3.8F);
    layout.rank = head.cut_top(1.5F);
    layout.rating = head;
    layout.scale = standing.top_part(4.7F);
    layout.caption = rest.cut_bottom(2.8F, 0.2F);
    layout.medals = rest.top_part(std::min(rest.h, 11.5F));
    return layout;
}

class CareerScene final : public Scene {
public:
    explicit CareerScene(Session& session) : Scene(session) { work_out(); }

    [[nodiscard]] std::string_view name() const override { return "career"; }
    [[nodiscard]] bool working() const override { return logbook_.reading(); }
    void work() override {
        logbook_.read_on();
        work_out();
    }

    Controls controls() override {
        if (logbook_.reading()) {
            return {in_box(page().parts().back, back_button(session()))};
        }
        Controls controls;
        for (const career::Medal medal : career::kMedalWords.values()) {
            controls.push_back({.id = picture_of(medal),
                                .box = lay_out_career(page()).medal(medal),
                                .kind = Control::Kind::option,
                                .name = words_of(strings(), medal).name,
                                .value = standing_of(medal),
                                .selected = medal == chosen_,
                                .press = [this, medal](Effects&) { chosen_ = medal; }});
        }
        controls.push_back(in_box(page().parts().back, back_button(session())));
        return controls;
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        const CareerLayout layout = lay_out_career(page());
        draw_title(frame, tr("Career"));
        if (logbook_.reading()) {
            draw_empty_tab(frame, page().parts().body,
                           tr("Reading the records: {} to go", logbook_.left()));
            return;
        }
        frame.add(Sprite{picture_of(career_.rank), layout.insignia});
        frame.add(Text{name_of(strings(), career_.rank), layout.rank, kSubheading, Align::left,
                       Colour::red});
        frame.add(Text{rating_in_words(), layout.rating, kSmall, Align::top});
        draw_scale(frame, layout.scale);
        for (const career::Medal medal : career::kMedalWords.values()) {
            const Box place = layout.medal(medal).inset(0.1F);
            const float side = std::min(place.w, place.h);
            frame.add(Sprite{picture_of(medal), Box::around(place.centre(), side, side),
                             Colour::ink, career_.medals.contains(medal) ? 1 : 0.22F});
        }
        Box caption = layout.caption;
        frame.add(Text{words_of(strings(), chosen_).name + ": " + standing_of(chosen_),
                       caption.cut_top(1.2F), kLabel, Align::centre,
                       career_.medals.contains(chosen_) ? Colour::green : Colour::ink});
        frame.add(Text{words_of(strings(), chosen_).deed, caption, kSmall, Align::centre,
                       Colour::pencil});
    }

private:
    void work_out() {
        if (store::UserData& data = session().user_data; !logbook_.reading()) {
            career_ = career::career_of(data.history(), data.current().progress);
        }
    }

    [[nodiscard]] std::string standing_of(career::Medal medal) const {
        return career_.medals.contains(medal) ? tr("earned") : tr("still ahead");
    }

    [[nodiscard]] std::string rating_in_words() const {
        std::string words = tr("Rating: {}", std::lround(career_.rating));
        if (const std::optional<career::Rank> next = career::next_rank(career_.rank)) {
            words +=
                '\n' + tr("{} from {}", name_of(strings(), *next), std::lround(rating_of(*next)));
        }
        return words;
    }

    /// The levels by their own ratings, and the player among them.
    void draw_scale(Frame& frame, Box area) const {
        constexpr double kLow = 800;
        constexpr double kHigh = 1600;
        frame.add(
            Text{tr("Practice, challenges, games on paper and games with hints do not count."),
                 area.cut_bottom(1.4F), kSmall, Align::centre, Colour::pencil});
        const Box line = area.inset(0.8F, 0);
        const auto place = [&](double rating, float down) {
            const auto share =
                static_cast<float>((std::clamp(rating, kLow, kHigh) - kLow) / (kHigh - kLow));
            return Point{line.x + share * line.w, line.centre().y + down};
        };
        frame.add(Stroke{place(kLow, 0), place(kHigh, 0), Colour::pencil});
        for (const ai::Level level : ai::kLevelWords.values()) {
            const double rating = career::rating_of(level);
            frame.add(Sprite{portrait_of(level), Box::around(place(rating, -0.9F), 1.25F, 1.25F)});
            frame.add(Stroke{place(rating, -0.15F), place(rating, 0.15F), Colour::pencil});
        }
        frame.add(Sprite{"shell", Box::around(place(career_.rating, 0), 0.5F, 0.5F), Colour::red});
        frame.add(Sprite{portrait_of(session().user_data.current().profile),
                         Box::around(place(career_.rating, 0.95F), 1.3F, 1.3F)});
    }

    LogbookReader logbook_{session().user_data};
    career::Career career_;
    career::Medal chosen_ = career::Medal::first_win;
};

}  // namespace

ScenePtr career_scene(Session& session) {
    return std::make_unique<CareerScene>(session);
}

}  // namespace seabattle::ui
