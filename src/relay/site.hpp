#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>

#include "relay/metrics.hpp"

// The answers to plain HTTP requests.
namespace seabattle::relay {

struct HttpRequest {
    std::string_view method;
    std::string_view target;
    std::string_view if_none_match;
};

/// A whole response as it goes on the wire, after which the connection closes.
class HttpResponse {
public:
    explicit HttpResponse(std::string start, std::ifstream file = {}, std::uintmax_t file_bytes = 0)
        : start_(std::move(start)), file_(std::move(file)), left_(file_bytes) {}

    /// Empty at the end.
    std::string next_piece();

private:
    std::string start_;
    std::ifstream file_;
    std::uintmax_t left_;
};

HttpResponse respond(const HttpRequest& request, const std::optional<std::filesystem::path>& site,
                     const Metrics& metrics);
HttpResponse bad_request();

}  // namespace seabattle::relay
