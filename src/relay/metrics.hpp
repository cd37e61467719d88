#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

#include "relay/protocol.hpp"

namespace seabattle::relay {

/// Only numbers, so that nothing which a client sent can reach a log.
struct Metrics {
    std::size_t connections = 0;
    std::size_t rooms = 0;
    std::size_t games = 0;
    std::size_t queued_bytes = 0;
    std::uint64_t opened = 0;
    std::uint64_t relayed = 0;
    std::uint64_t slow_readers = 0;
    std::uint64_t shed_sockets = 0;
    std::array<std::uint64_t, kRefusalWords.words.size()> refusals{};

    bool operator==(const Metrics&) const = default;
};

std::string prometheus_text(const Metrics& metrics);
std::string log_line(const Metrics& metrics);

}  // namespace seabattle::relay
