#include "ui/records/career_tab.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/kit/layout/icon.hpp"
#include "ui/text/career_words.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {

void CareerTab::show(career::Career career, career::Profile profile) {
    career_ = std::move(career);
    profile_ = std::move(profile);
}

lay::Node CareerTab::node() {
    const lay::Node rank = lay::column(
        {lay::text(name_of(strings_, career_.honours.rank), kSubheading, Align::left, Colour::red),
         lay::text(rating_in_words(), kSmall)});
    const lay::Node standing = lay::column(
        {lay::row({lay::icon(picture_of(career_.honours.rank), ambient_.page.tall ? 2.8F : 3.8F),
                   rank.gap(0.1F).centred().widen()}),
         lay::canvas([this](Frame& frame, const Box& box) { draw_scale(frame, box); }).height(3.3F),
         lay::text(
             strings_.tr("Practice, challenges, games on paper and wins with help do not count."),
             kSmall, Align::centre, Colour::pencil)});
    return ambient_.page.tall
               ? lay::column({standing, medals()})
               : lay::row({standing.centred().share(3), medals().centred().share(4)}).gap(1);
}

lay::Node CareerTab::medals() {
    lay::Nodes medals;
    // All of them, so that nothing moves when another is chosen.
    lay::Nodes captions;
    for (const career::Medal medal : career::kMedalWords.values()) {
        const bool earned = career_.honours.medals.contains(medal);
        const auto words = words_of(strings_, medal);
        const lay::Node picture = lay::canvas([medal, earned](Frame& frame, const Box& box) {
            frame.add(Sprite{picture_of(medal), box, Colour::ink, earned ? 1 : 0.22F});
        });
        medals.push_back(lay::stack({picture.shaped(1).grow()})
                             .pad(0.1F)
                             .height(ambient_.page.target(), 3.6F)
                             .share()
                             .grow()
                             .acting({.id = picture_of(medal),
                                      .kind = Control::Kind::option,
                                      .name = words.name,
                                      .value = standing_of(medal),
                                      .selected = medal == chosen_,
                                      .press = [this, medal](Effects&) { chosen_ = medal; }}));
        captions.push_back(
            lay::column({lay::text(words.name + ": " + standing_of(medal), kLabel, Align::centre,
                                   earned ? Colour::green : Colour::ink)
                             .tight(),
                         lay::text(words.deed, kSmall, Align::centre, Colour::pencil)})
                .gap(0.1F)
                .hidden(medal != chosen_));
    }
    return lay::column({lay::grid(5, medals).gap(0), lay::stack(captions)});
}

std::string CareerTab::standing_of(career::Medal medal) const {
    return career_.honours.medals.contains(medal) ? strings_.tr("earned")
                                                  : strings_.tr("still ahead");
}

std::string CareerTab::rating_in_words() const {
    std::string words = strings_.tr("Rating: {}", std::lround(career_.rating));
    if (const std::optional<career::Rank> next = career::next_rank(career_.honours.rank)) {
        words += '\n' +
                 strings_.tr("{} from {}", name_of(strings_, *next), std::lround(rating_of(*next)));
    }
    return words;
}

void CareerTab::draw_scale(Frame& frame, const Box& area) const {
    constexpr double kLow = 800;
    constexpr double kHigh = 1600;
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
    frame.add(Sprite{portrait_of(profile_), Box::around(place(career_.rating, 0.95F), 1.3F, 1.3F)});
}

}  // namespace seabattle::ui
