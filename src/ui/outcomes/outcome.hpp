#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "career/player.hpp"
#include "game/duel.hpp"
#include "game/scenario.hpp"
#include "online/friend_game.hpp"
#include "online/phrase.hpp"
#include "seats/program_fault.hpp"
#include "ui/kit/widgets/effects.hpp"

// How a scene ends, or what it asks to be shown over it. The router alone knows which scene that
// is.
namespace seabattle::seats {
class ProgramSeat;
}  // namespace seabattle::seats

namespace seabattle::ui {

class Analysis;

/// The scene is done, and the one below it goes on.
struct Close {};

/// A page or a card that needs to be told nothing.
enum class Open : std::uint8_t {
    settings,
    help,
    presets,
    custom_rules,
    handicap,
    modes,
    workshop,
    logbook,
    players,
    pair,
    academy,
    daily,
    career,
    friends,
    friends_games,
    server,
    overdue,
};

struct MainMenu {
    /// If so, the player is asked first, as they are for a friend who is being met.
    bool loses_placed_ships = false;
};

/// Asks before something is lost. With no way ahead, it only tells.
struct Question {
    std::string title;
    std::string detail;
    /// The label of the button that goes ahead.
    std::string yes;
    /// Runs after the card has closed.
    Action proceed;
    /// Likewise for the other button, if that does more than cancel.
    std::string no;
    Action decline;
};

/// One of up to 42 entries is to be chosen.
struct Choice {
    struct Entry {
        std::string label;
        /// Runs after the card has closed.
        Action choose;
    };

    std::string title;
    std::vector<Entry> entries;
};

/// A player's name and picture.
struct AskName {
    std::string title;
    /// Of a player who is there already.
    std::optional<career::Profile> profile;
    /// See Players::add() for `claim`.
    std::function<void(const career::Profile&, bool claim)> take;
    /// Runs after the card has closed, if the name was taken.
    Action proceed;
};

/// Drills, beginning with these positions.
struct Practise {
    std::vector<Observation> positions;
};

/// The calendar of daily fleets.
struct PickDay {
    career::Day shown{};
    std::function<void(career::Day)> pick;
};

struct StartLesson {
    std::size_t index = 0;
};

/// Whoever was asked to get ready for the game that is being set up is ready.
struct Ready {};

struct FleetPlaced {
    Fleet fleet;
    /// As in the record.
    bool by_hand = false;
};

/// An unfinished game goes on.
struct Resume {
    game::SavedGame saved;
};

/// Another copy of the game has played on in the game with this id, ended it or replaced it.
struct WentOnElsewhere {
    std::string id;
};

/// A game over the network begins.
struct MeetFriend {
    online::Role role = online::Role::host;
    /// A guest's code or link.
    std::string invitation;
};

/// An unfinished one goes on, if it is still there.
struct ResumeFriend {
    std::string id;
};

/// What the player does in such a game, outside its battle.
enum class ToFriend : std::uint8_t { accept, offer_rematch, claim, leave };

/// Ends the live game on this device, with no result.
struct DropFriend {};

struct Pause {
    Rules rules;
    /// Empty if nobody can.
    Action resign;
    /// Even if nobody can resign, the game is kept.
    bool unfinished = false;
    /// Of two people at this screen: who would resign, and who would win by that.
    std::string loser;
    std::string winner;
};

/// How to play a game that is under way, whose rules may not be the chosen ones.
struct Help {
    Rules rules;
};

/// Something about a game that is over.
struct Finished {
    enum class Show : std::uint8_t { result, past_result, review, why, seal, challenge };

    Show show = Show::result;
    game::Record record;
    /// If one is under way already.
    std::shared_ptr<Analysis> analysis;
};

struct ExplainSeal {
    std::string digest;
};

struct JudgeFleet {
    Rules rules;
    Fleet fleet;
    /// What Admiral has to go on.
    ai::Memory memory;
};

/// The card that takes a friend's link or code, with the text that it begins with.
struct OpenLink {
    std::string text;
};

/// A level, or else the chosen program, shows how it thinks.
struct Demonstrate {
    Rules rules;
    std::optional<ai::Level> level = ai::Level::captain;
    /// It plays this one, or else fires at a fleet that does not fire back.
    std::optional<ai::Level> rival;
    /// That fleet is random, unless it is given or the player is to place it.
    std::optional<Fleet> fleet;
    bool by_hand = false;
};

/// Every level fires at this fleet a hundred times, beginning with this one, or else with the
/// chosen program.
struct HundredGames {
    Rules rules;
    Fleet fleet;
    std::optional<ai::Level> level = ai::Level::captain;
};

/// A program is to be started: only to be chosen, for a new game, or to go on with one.
struct RunProgram {
    std::variant<std::monostate, game::Scenario, game::Record> errand;
    std::string command;
    /// The player has just chosen the command. Otherwise it is only offered to them.
    bool agreed = false;
};

/// It has greeted, and for a game it has placed its fleet.
struct ProgramReady {
    RunProgram run;
    std::shared_ptr<seats::ProgramSeat> seat;
};

struct ProgramFailed {
    std::string command;
    seats::ProgramFault fault;
    /// Each runs after the card has closed.
    Action retry;
    Action give_up;
    /// It was in a game, which is saved.
    bool in_game = false;
};

/// A duel by link begins, under the chosen rules.
struct NewDuel {};

/// A duel's link has been accepted, as it came.
struct TakeDuel {
    game::Duel duel;
    /// Empty if it was a bare code.
    std::string page;
};

/// Something to do with a duel that this device holds.
struct ToDuel {
    enum class Step : std::uint8_t { go_on, send, rematch };
    std::string id;
    Step step = Step::go_on;
};

/// A Scenario starts a game, and a Phrase is said to the friend.
struct SceneOutcome
    : std::variant<Close, Open, MainMenu, Question, Choice, AskName, StartLesson, Practise, PickDay,
                   game::Scenario, Ready, FleetPlaced, Resume, WentOnElsewhere, MeetFriend,
                   ResumeFriend, ToFriend, DropFriend, online::Phrase, Pause, Help, Finished,
                   ExplainSeal, JudgeFleet, OpenLink, NewDuel, TakeDuel, ToDuel, Demonstrate,
                   HundredGames, RunProgram, ProgramReady, ProgramFailed> {
    using variant::variant;
};

/// An action that only reports this outcome.
Action reporting(SceneOutcome outcome);

}  // namespace seabattle::ui
