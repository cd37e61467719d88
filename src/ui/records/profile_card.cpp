#include "ui/records/profile_card.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "ui/kit/layout/icon.hpp"
#include "ui/kit/layout/text_field.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/logbook_reader.hpp"
#include "ui/text/glyphs.hpp"
#include "ui/text/names.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

class ProfileCard final : public Scene {
public:
    ProfileCard(Ambient& ambient, store::UserData& data, AskName ask)
        : Scene(ambient),
          data_(data),
          ask_(std::move(ask)),
          chosen_(ask_.profile.value_or(career::Profile{})) {
        field_.set(chosen_.called);
        list_names();
    }

    [[nodiscard]] std::string_view name() const override { return "new-player"; }
    [[nodiscard]] bool is_card() const override { return true; }

    [[nodiscard]] bool working() const override { return logbook_.reading(); }
    void work() override { logbook_.read_on(); }
    void catch_up(Effects& /*effects*/) override { list_names(); }

    lay::Node view() override {
        const std::optional<std::string> reason = refusal();
        const lay::Node complaint =
            lay::text(reason.value_or(""), kSmall, Align::centre, Colour::red);
        // The player who has no name may keep it that way.
        const bool named = !typed().empty() || (ask_.profile && ask_.profile->called.empty());
        return lay::card(
            page(), ask_.title,
            lay::column({field_.node(tr("Type a name"), tr("Type a name")).height(1.7F, lay::kAny),
                         lay::stack({lay::space(), complaint}).tight().height(1.5F, lay::kAny),
                         pictures()})
                .gap(0),
            {back_button(strings()),
             Control{.id = "add",
                     .kind = Control::Kind::primary,
                     .label = tr("Save"),
                     .enabled = named && !reason,
                     .press = [this](Effects& effects) { finish(effects); }}});
    }

private:
    lay::Node pictures() {
        lay::Nodes options;
        for (int picture = 0; picture < career::Profile::kPictures; ++picture) {
            options.push_back(
                lay::stack({lay::icon(portrait_of(career::Profile{.picture = picture}), 2)})
                    .pad(0.1F)
                    .share()
                    .acting({.id = fmt::format("picture-{}", picture),
                             .kind = Control::Kind::option,
                             .name = tr("Picture {}", picture + 1),
                             .selected = picture == chosen_.picture,
                             .press = [this, picture](Effects&) { chosen_.picture = picture; }}));
        }
        return lay::grid(5, options).gap(0);
    }

    void list_names() {
        taken_.clear();
        for (const career::Player& player : data_.players().all()) {
            if (!ask_.profile || player.key != data_.players().key()) {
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
                if (ask_.proceed) {
                    ask_.proceed(then);
                }
            };
        };
        const int games = ask_.profile ? 0 : data_.players().unclaimed_games(typed());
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

    store::UserData& data_;
    AskName ask_;
    career::Profile chosen_;
    std::vector<std::string> taken_;
    LogbookReader logbook_{data_.logbook()};
    TextField field_{kMaxNameCharacters};
};

}  // namespace

ScenePtr profile_card(Ambient& ambient, store::UserData& data, AskName ask) {
    return std::make_unique<ProfileCard>(ambient, data, std::move(ask));
}

}  // namespace seabattle::ui
