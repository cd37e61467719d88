#pragma once

#include <optional>

#include "ui/router/route.hpp"
#include "ui/router/session.hpp"

namespace seabattle::ui {

/// The way from a scenario to its battle: the computer seals its fleet, and then each person gets
/// ready and places one.
class GameStart {
public:
    /// The session must outlive it. The chosen program, if it plays, has a seat that is ready.
    GameStart(Session& session, game::Scenario scenario, seats::SeatPtr program);

    [[nodiscard]] const game::Scenario& scenario() const { return scenario_; }
    /// Null once everyone is ready.
    ScenePtr next_page(Effects& effects);
    ScenePtr begin_battle(std::optional<game::SavedGame> replaces, Effects& effects);
    void note_ready() { ready_ = true; }
    void take(const FleetPlaced& placed);

private:
    /// The person who has yet to place a fleet, or to draw one on paper.
    [[nodiscard]] std::optional<Side> waiting_for() const;
    [[nodiscard]] std::string news_or(const std::string& remark) const {
        return news_.empty() ? remark : news_;
    }
    [[nodiscard]] ScenePtr paper_page() const;
    [[nodiscard]] ScenePtr placing_page(Side side) const;

    Session& session_;
    game::Scenario scenario_;
    seats::SeatPtr program_;
    game::Record record_;
    /// On the rules that the player meets for the first time.
    std::string news_;
    /// That person has been through the page that comes first.
    bool ready_ = false;
};

}  // namespace seabattle::ui
