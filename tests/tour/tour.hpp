#pragma once

#include <functional>
#include <initializer_list>
#include <string>

#include "support/friend_game.hpp"

namespace seabattle::testing {

/// Walks through every scene and mode by clicking, and shows each stop to a visitor.
class Tour {
public:
    using Visitor = std::function<void(const std::string& stop, Robot& robot)>;

    Tour(std::string language, ui::Theme theme, const ui::Page& page, Visitor visitor);

    [[nodiscard]] ui::Settings& settings() { return session_.settings; }

    /// As many trial games as a player gets: slower, but the figures are true.
    void explain_in_full() { session_.trial_games.reset(); }

    void run();

private:
    static constexpr std::string_view kLargestRules =
        "size=15x15 fleet=6,5,5,4,4,4,3,3,3,3,2,2,2,2,2,1,1,1,1,1 turn=salvo";

    void go(std::initializer_list<std::string_view> buttons);
    void stop(const std::string& name);
    void point_at(ui::Point point, const std::string& name);
    /// Turns to a tab that only a page with too little room has.
    bool turn_to(std::string_view tab);
    void back();
    void page(std::string_view button, const std::string& name);
    /// Fires as a Captain would.
    void fight(int volleys);

    // menus.cpp
    void menus();
    void special_rules();
    void lists();
    void notices();

    // battles.cpp
    void usual_game();
    void recognised();
    /// A first win, over a strong level, in a game of many mistakes.
    void awards();
    void other_boards();
    void drawn_fleet();
    void family_battles();
    void arsenal();

    // modes.cpp
    void academy();
    void other_modes();
    void workshop();
    void own_program();

    // friends.cpp
    void friends();
    /// Now it is the player who is slow, and the friend who claims the game.
    void stalling();
    /// On two devices of its own.
    void duels();
    /// The largest game has the longest code, and a browser has one more button for it.
    void long_challenge();

    // records.cpp
    void logbook();
    /// With games of every kind, and lists that take several pages.
    void full_records();
    void imports();

    Visitor visitor_;
    ui::Session session_ = new_session(Seed{4});
    FriendLine line_{session_};
    Robot robot_{session_};
};

}  // namespace seabattle::testing
