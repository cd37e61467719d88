#include "ui/router/duel_flow.hpp"

#include "online/duel_table.hpp"
#include "ui/battle/battle_scene.hpp"
#include "ui/battle/game_over_scene.hpp"
#include "ui/friends/send_card.hpp"
#include "ui/outcomes/link.hpp"
#include "ui/placement/placement_scene.hpp"
#include "ui/text/friend_words.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {

using DuelStep = online::HeldDuel::Step;

std::string DuelFlow::fragment() const {
    return errand_ && !errand_->id.empty() ? std::string{kHeldDuelMark} + errand_->id : "";
}

bool DuelFlow::keep(Held held, std::optional<Held>& seen) {
    store::UserData& data = session_.user_data;
    held.updated = seen ? seen->updated : held.updated;
    if (held == seen) {
        return data.duels().is_unchanged(held, seen);
    }
    held.updated = time_now();
    if (!data.duels().save(held, seen)) {
        return false;
    }
    if (held.duel.decided) {
        data.logbook().file(held.record());
    }
    seen = std::move(held);
    return true;
}

void DuelFlow::change(const std::string& id, const std::function<void(Held&)>& how) {
    if (std::optional<Held> seen = session_.user_data.duels().find(id)) {
        Held held = *seen;
        how(held);
        keep(std::move(held), seen);
    }
}

std::string DuelFlow::own_name() const {
    return game::duel_name(session_.user_data.players().current().called());
}

std::optional<online::HeldDuel> DuelFlow::offered_rematch(const Held& held) {
    if (!held.duel.rematch) {
        return std::nullopt;
    }
    Held next = online::hold(game::rematch_of(held.duel, Side::home, *held.duel.rematch), held.side,
                             held.player);
    next.name = held.duel.hand(held.side).name;
    next.opponent = held.opponent;
    next.page = held.page;
    return next;
}

Route DuelFlow::begin(Effects& effects) {
    errand_ = {"", session_.next_game.rules};
    return placing("", effects);
}

Route DuelFlow::take(const TakeDuel& link, Effects& effects) {
    store::DuelSaves& duels = session_.user_data.duels();
    auto [kind, held] = online::receive(link.duel, session_.user_data.players().key(),
                                        [&](const std::string& id) { return duels.find(id); });
    if (kind == online::Reception::Kind::fresh) {
        held.page = link.page;
        std::optional<Held> seen = duels.load(held);
        keep(held, seen);
        // The invitation has become this duel, and may still get other answers.
        change(online::hold(link.duel.at(game::Duel::Stage::invitation), Side::home, "").id(),
               [](Held& invitation) { invitation.shelved = true; });
        if (const std::optional<Held> rematch = offered_rematch(held)) {
            std::optional<Held> none;
            keep(*rematch, none);
        }
    }
    return take(ToDuel{held.id()}, effects);
}

Route DuelFlow::take(const ToDuel& step, Effects& effects) {
    if (step.step == ToDuel::Step::go_on) {
        change(step.id,
               [](Held& held) { held.shelved = held.shelved && held.step() > DuelStep::fire; });
    }
    const std::optional<Held> held = session_.user_data.duels().find(step.id);
    if (!held) {
        effects.report(MainMenu{});
        effects.report(
            Question{session_.strings().tr("No game this time"), no_such_game(session_.strings())});
        return {Route::Kind::stay};
    }
    session_.choose_player(held->player);
    if (step.step == ToDuel::Step::send) {
        return Route::open(duel_to_send(session_, *held, [this, id = step.id] {
            change(id, [](Held& sent) {
                sent.attended = sent.attended || sent.step() == DuelStep::send;
            });
        }));
    }
    if (step.step == ToDuel::Step::go_on) {
        return go_on(*held, effects);
    }
    if (const std::optional<Held> rematch = offered_rematch(*held)) {
        return take(ToDuel{rematch->id()}, effects);
    }
    errand_ = {step.id, held->duel.rules_for(held->side)};
    return placing(held->opponent, effects);
}

Route DuelFlow::placing(const std::string& opponent, Effects& effects) {
    const Strings& strings = session_.strings();
    effects.play(Sound::page);
    const std::string news = session_.introduce(errand_.value().rules);
    return Route::go(std::make_unique<PlacementScene>(
        session_, session_.user_data.players(), session_.seeds, errand_.value().rules.ours(),
        PlacementScene::Brief{
            .title = strings.tr("Place your fleet"),
            .remark = opponent.empty() || !news.empty()
                          ? news
                          : strings.tr("Your opponent: {}.", friend_name(strings, opponent)),
            .offer_favourites = true}));
}

online::HeldDuel DuelFlow::open_rematch(const Held& decided, const Fleet& fleet) {
    Held next = online::hold(game::rematch_of(decided.duel, decided.side, fleet), Side::home,
                             decided.player);
    next.opponent = decided.opponent;
    next.page = decided.page;
    if (decided.side == Side::home) {
        next.carrier = decided.duel;
        next.carrier->rematch = fleet;
        change(decided.id(), [&](Held& result) {
            result.duel.rematch = fleet;
            result.attended = true;
        });
    }
    return next;
}

Route DuelFlow::place(const Fleet& fleet, Effects& effects) {
    const Errand errand = errand_.value();
    std::optional<Held> seen = session_.user_data.duels().find(errand.id);
    if (seen && !seen->duel.decided) {
        // Unless another tab has placed one meanwhile.
        change(errand.id, [&](Held& held) {
            const std::string name = own_name().empty() ? held.name : own_name();
            held.duel.answerer = held.duel.answerer.value_or(game::Duel::Hand{name, fleet});
        });
        return take(ToDuel{errand.id}, effects);
    }
    const Held held =
        seen ? open_rematch(*seen, fleet)
             : online::hold({.number = static_cast<std::uint32_t>(
                                 static_cast<std::uint64_t>(session_.seeds.draw("duel")) %
                                 game::Duel::kNumbers),
                             .rules = errand.rules,
                             .first = Random{session_.seeds.draw("duel")}.pick(kBothSides),
                             .opener = {own_name(), fleet}},
                            Side::home, session_.user_data.players().key());
    seen.reset();
    keep(held, seen);
    return take(ToDuel{held.id()}, effects);
}

Route DuelFlow::after_battle(bool seen, Effects& effects) {
    const std::string id = errand_.value().id;
    change(id, [&](Held& held) {
        held.attended = held.attended || (seen && held.step() == DuelStep::watch);
    });
    return take(ToDuel{id}, effects);
}

Route DuelFlow::go_on(const Held& held, Effects& effects) {
    errand_ = {held.id(), held.duel.rules_for(held.side)};
    std::shared_ptr<seats::Table> table;
    if (held.step() == DuelStep::place) {
        return placing(held.opponent, effects);
    }
    if (held.step() == DuelStep::fire) {
        table =
            online::table_to_fire(held, [this, seen = std::optional{held}](
                                            const Held& now) mutable { return keep(now, seen); });
    } else if (held.step() == DuelStep::watch) {
        const std::string& own = held.duel.hand(held.side).name;
        table = online::table_to_watch(
            held, own.empty()
                      ? shown_name(session_.strings(), session_.user_data.players().current())
                      : own);
    } else if (held.duel.decided) {
        return result(held, effects);
    } else {
        // Under the card lies the page that lists the duel.
        effects.report(MainMenu{});
        effects.report(Open::friends);
        effects.report(ToDuel{held.id(), ToDuel::Step::send});
        return {Route::Kind::stay};
    }
    effects.play(Sound::bell);
    return Route::go(battle_scene(session_, session_.user_data.players(), session_.remarks, table));
}

Route DuelFlow::result(const Held& held, Effects& effects) {
    const Strings& strings = session_.strings();
    // A kill may have come between keeping the duel and filing it.
    game::Record record = held.record();
    record.ended = held.updated;
    session_.user_data.logbook().file(record);

    const bool opened = held.side == Side::home;
    const Control rematch{.id = "again",
                          .kind = opened ? Control::Kind::button : Control::Kind::primary,
                          .label = !opened && held.duel.rematch ? strings.tr("Accept the rematch")
                                                                : strings.tr("Rematch"),
                          .press = reporting(ToDuel{held.id(), ToDuel::Step::rematch})};
    const Control send{.id = "send",
                       .kind = Control::Kind::primary,
                       .label = strings.tr("Send the result"),
                       .press = reporting(ToDuel{held.id(), ToDuel::Step::send})};
    return Route::go(game_over_scene(
        session_, session_.user_data, session_.next_game, session_.remarks, record, effects,
        Sequel{.wins = held.wins(),
               .next = opened ? send : rematch,
               .other = opened ? std::optional{rematch} : std::nullopt}));
}

}  // namespace seabattle::ui
