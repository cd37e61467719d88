#pragma once

#include <memory>
#include <string>

#include "online/secrets.hpp"
#include "online/transcript.hpp"
#include "seats/table.hpp"

namespace seabattle::online {

/// Does what its side has signed. It also takes the offer of an ending, for a side that stays away.
class SignedSeat final : public seats::Seat {
public:
    SignedSeat(std::shared_ptr<Transcript> transcript, std::string name);

    [[nodiscard]] seats::Participant participant() const override {
        return {.local = false, .name = name_};
    }
    std::optional<Deed> poll(const seats::Standpoint& point) override;
    void offer(const Deed& deed) override { offered_ = deed; }
    [[nodiscard]] bool idle() const override { return true; }

private:
    std::shared_ptr<Transcript> transcript_;
    std::string name_;
    std::optional<Deed> offered_;
};

/// The side whose key is here. It signs what its player chooses, and the moves that need no choice.
/// A move that is not the player's to make now is ignored, since the game may have moved on while
/// they chose it.
class SigningSeat final : public seats::Seat {
public:
    /// There is no fleet if a foul has ended the game before one was placed.
    SigningSeat(std::shared_ptr<Transcript> transcript, Secrets secrets,
                std::optional<Fleet> fleet);

    /// In place of a person.
    void hand_to(seats::SeatPtr player) { player_ = std::move(player); }
    /// Its resignation is to count now, though the other side has not taken it.
    void concede() { concedes_ = true; }

    [[nodiscard]] seats::Participant participant() const override { return {}; }
    /// Throws BadInput for a call or a naming that the rules do not allow, which once signed would
    /// be a foul.
    std::optional<Deed> poll(const seats::Standpoint& point) override;
    void offer(const Deed& deed) override { player_->offer(deed); }

private:
    [[nodiscard]] std::optional<std::string> move_to_sign(const seats::Standpoint& point);

    std::shared_ptr<Transcript> transcript_;
    Secrets secrets_;
    std::optional<Fleet> fleet_;
    seats::SeatPtr player_;
    bool concedes_ = false;
};

inline constexpr std::string_view kNoFleetAnswersSo = "no fleet gives all of its answers";

/// The game as anyone who holds the lines finds it. Both sides must have said hello.
game::Game signed_game(const Transcript& transcript);

}  // namespace seabattle::online
