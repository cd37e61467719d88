#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "seats/bot.hpp"

namespace seabattle::seats {

/// Of docs/reference/protocol.md.
inline constexpr int kProtocolVersion = 1;

/// Of a player's name that is "exec:COMMAND".
std::optional<std::string_view> command_in(std::string_view name);

/// A bot in another process. It is started when first needed, and again after a forfeit.
class Program : public Bot {
public:
    /// Starts it, and learns its name. Throws Forfeit.
    virtual void greet() = 0;
    /// In a game that it has played before, it keeps the `old` fleet. No request can tell it so,
    /// and if it now places another, it is not told of the shots at it.
    virtual Fleet place_again(const std::optional<Fleet>& old) = 0;
    /// From any thread: it is waited for no longer, and forfeits.
    virtual void abandon() = 0;
};

using ProgramPtr = std::shared_ptr<Program>;

/// Who follows a program's game. For anyone, it is asked its state, until it refuses.
enum class Audience : std::uint8_t {
    nobody,
    terminal,
    window,  ///< its standard error is kept for a fault, and dropping it never waits
};

/// A shell command that speaks the protocol.
ProgramPtr program_bot(const Rules& rules, std::string command, std::chrono::milliseconds timeout,
                       Audience audience = Audience::nobody);

inline constexpr std::chrono::seconds kPatienceOfWindow{10};

/// What a platform that can start programs lends to the window.
using ProgramStarter = std::function<ProgramPtr(const Rules& rules, const std::string& command)>;
ProgramPtr program_for_window(const Rules& rules, const std::string& command);

/// Holds a program that a task is waiting for, and abandons it when it is dropped.
class Leash {
public:
    explicit Leash(ProgramPtr program) : program_(std::move(program)) {}
    Leash(const Leash&) = delete;
    Leash(Leash&&) = delete;
    Leash& operator=(const Leash&) = delete;
    Leash& operator=(Leash&&) = delete;
    ~Leash() {
        if (held_) {
            program_->abandon();
        }
    }

    [[nodiscard]] const ProgramPtr& program() const { return program_; }

    /// It may finish what it has been asked.
    void let_go() { held_ = false; }

private:
    ProgramPtr program_;
    bool held_ = true;
};

}  // namespace seabattle::seats
