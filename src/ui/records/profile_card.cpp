#include "ui/records/profile_card.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "ui/kit/draw/decor.hpp"
#include "ui/kit/layout/text_field.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/card_layout.hpp"
#include "ui/scene/logbook_reader.hpp"
#include "ui/text/glyphs.hpp"
#include "ui/text/names.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

class ProfileCard final : public Scene {
public:
    ProfileCard(Session& session, AskName ask)
        : Scene(session), ask_(std::move(ask)), chosen_(ask_.profile.value_or(career::Profile{})) {
        field_.set(chosen_.called);
        list_names();
    }

    [[nodiscard]] std::string_view name() const override { return "new-player"; }
    [[nodiscard]] bool is_card() const override { return true; }

    [[nodiscard]] bool working() const override { return logbook_.reading(); }
    void work() override { logbook_.read_on(); }
    void catch_up(Effects& /*effects*/) override { list_names(); }

    Controls controls() override {
        // NOLINTBEGIN(misc-const-correctness): clang-tidy 16 misses that both are changed.
        Controls controls{field_.control(field_box(), tr("Type a name"))};
        for (int picture = 0; picture < career::Profile::kPictures; ++picture) {
            // NOLINTEND(misc-const-correctness)
            controls.push_back({.id = fmt::format("picture-{}", picture),
                                .box = picture_box(picture),
                                .kind = Control::Kind::option,
                                .name = tr("Picture {}", picture + 1),
                                .selected = picture == chosen_.picture,
                                .press = [this, picture](Effects&) { chosen_.picture = picture; }});
        }
        controls.push_back(in_box(layout().button(0, 2), cancel_button(strings())));
        // The player who has no name may keep it that way.
        const bool named = !typed().empty() || (ask_.profile && ask_.profile->called.empty());
        controls.push_back({.id = "add",
                            .box = layout().button(1, 2),
                            .kind = Control::Kind::primary,
                            .label = tr("Done"),
                            .enabled = named && !refusal(),
                            .press = [this](Effects& effects) { finish(effects); }});
        return controls;
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_card(frame, layout().card, ask_.title);
        field_.draw(frame, field_box(), tr("Type a name"));
        if (const std::optional<std::string> reason = refusal()) {
            frame.add(Text{*reason, field_box().row(1).top_part(1.4F), kSmall, Align::centre,
                           Colour::red});
        }
        for (int picture = 0; picture < career::Profile::kPictures; ++picture) {
            frame.add(Sprite{portrait_of(career::Profile{.picture = picture}),
                             Box::around(picture_box(picture).centre(), 2, 2)});
        }
    }

private:
    void list_names() {
        taken_.clear();
        for (const career::Player& player : session().user_data.players()) {
            if (!ask_.profile || player.key != session().user_data.player()) {
                taken_.push_back(player.called().empty() ? shown_name(strings(), player)
                                                         : player.called());
            }
        }
    }

    void finish(Effects& effects) {
        const auto taking = [this](bool claim) {
            return [this, claim](Effects& then) {
                ask_.take({typed(), chosen_.picture}, claim);
                then.close();
            };
        };
        const int games = ask_.profile ? 0 : session().user_data.unclaimed_games(typed());
        if (games == 0) {
            taking(false)(effects);
            return;
        }
        effects.report(Question{
            tr("Played here before?"),
            strings().tr_n("An earlier player of this name has left {} game here. Is that you?",
                           "An earlier player of this name has left {} games here. Is that you?",
                           games),
            tr("It is me"), taking(true), tr("Someone new"), taking(false)});
    }

    [[nodiscard]] std::string typed() const { return tidy_name(field_.text()).value_or(""); }
    [[nodiscard]] std::optional<std::string> refusal() const {
        const auto is_typed = [this](const std::string& name) { return same_name(name, typed()); };
        // Two players of an old release may differ only in case, and each keeps their name.
        const bool kept = ask_.profile && ask_.profile->called == typed();
        if (!kept && std::ranges::any_of(taken_, is_typed)) {
            return tr("There is a player of this name already.");
        }
        return name_refusal(strings(), field_.text());
    }

    [[nodiscard]] CardLayout layout() const { return CardLayout::centred(page(), 15, 7.5F); }
    [[nodiscard]] Box field_box() const { return layout().body.top_part(1.7F); }
    [[nodiscard]] Box picture_box(int picture) const {
        constexpr int kColumns = 5;
        return layout()
            .body.bottom_part(4.4F)
            .top_part(2.2F)
            .row(picture / kColumns)
            .column(picture % kColumns, kColumns);
    }

    AskName ask_;
    career::Profile chosen_;
    std::vector<std::string> taken_;
    LogbookReader logbook_{session().user_data};
    TextField field_{kMaxNameCharacters};
};

}  // namespace

ScenePtr profile_card(Session& session, AskName ask) {
    return std::make_unique<ProfileCard>(session, std::move(ask));
}

}  // namespace seabattle::ui
