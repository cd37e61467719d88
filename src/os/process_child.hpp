#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace seabattle::os {

/// The child broke off the conversation. The message goes on from "it": "exited with status 3".
class ChildFailed : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A shell command that answers lines with lines, and shares our standard error. It ends, with all
/// that it started, when this object does or when this process is killed.
class Child {
public:
    static constexpr std::size_t kMaxLineBytes = 65'536;

    /// Throws std::runtime_error if no shell can be started.
    explicit Child(const std::string& command);
    Child(const Child&) = delete;
    Child(Child&&) = delete;
    Child& operator=(const Child&) = delete;
    Child& operator=(Child&&) = delete;
    ~Child();

    /// Sends a line and returns the next one that is not blank. Throws ChildFailed, after
    /// which the child may only be dropped.
    std::string ask(std::string_view line, std::chrono::milliseconds patience);
    /// Sends a last line, closes the child's input, and gives it a moment to end by itself.
    void dismiss(std::string_view line) noexcept;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace seabattle::os
