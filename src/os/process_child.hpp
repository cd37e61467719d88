#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace seabattle::os {

/// The child broke off the conversation. The message goes on from "it": "exited with status 3".
class ChildFailed : public std::runtime_error {
public:
    ChildFailed(const std::string& how, bool late, std::optional<int> status = {})
        : std::runtime_error(how), late_(late), status_(status) {}
    /// If it has exited.
    [[nodiscard]] std::optional<int> status() const { return status_; }
    /// It was still running when its time ran out.
    [[nodiscard]] bool late() const { return late_; }

private:
    bool late_;
    std::optional<int> status_;
};

/// A shell command that answers lines with lines. It ends, with all that it started, when this
/// object does or when this process is killed.
class Child {
public:
    static constexpr std::size_t kMaxLineBytes = 65'536;

    static constexpr std::size_t kErrorBytesKept = 4096;

    enum class Errors : std::uint8_t {
        shared,  ///< they go to our own standard error
        kept,    ///< for last_errors() and our terminal; and on Windows it gets no console
    };
    /// Another thread sets it to end the wait for an answer.
    using Unwanted = std::shared_ptr<const std::atomic<bool>>;

    /// Throws std::runtime_error if no shell can be started.
    explicit Child(const std::string& command, Errors errors = Errors::shared,
                   Unwanted unwanted = {});
    Child(const Child&) = delete;
    Child(Child&&) = delete;
    Child& operator=(const Child&) = delete;
    Child& operator=(Child&&) = delete;
    ~Child();

    /// Sends a line and returns the next one that is not blank. Throws ChildFailed, after
    /// which the child may only be asked for its errors.
    std::string ask(std::string_view line, std::chrono::milliseconds patience);
    /// The end of what it has written to standard error, if that is kept.
    std::string last_errors();
    /// Sends a last line, closes the child's input, and gives it a moment to end by itself.
    void dismiss(std::string_view line) noexcept;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace seabattle::os
