#pragma once

#include <deque>
#include <map>
#include <memory>
#include <string>
#include <utility>

#include "base/random.hpp"
#include "net/link.hpp"
#include "relay/rooms.hpp"

namespace seabattle::testing {

/// The real rooms of a server, behind wires that do as they are told. It must outlive its sockets.
class MockNetwork {
public:
    /// Each is the chance for one message.
    struct Faults {
        double delay = 0;
        double loss = 0;
        double repeat = 0;
        /// Of its connection, which the client may or may not notice.
        double cut = 0;
    };

    explicit MockNetwork(Seed seed = Seed{1}) : random_(seed) {}

    Faults faults;
    bool up = true;
    /// All that clients have sent.
    std::string traffic;
    net::Clock::time_point now = net::Clock::time_point{} + std::chrono::hours{1};

    net::Dialler dialler() {
        return [this](const net::Url& url) -> net::SocketPtr {
            const relay::Connection id{++opened_};
            if (up) {
                rooms_.open(id, url.path.substr(url.path.rfind('/') + 1));
            } else {
                wires_[id].inbox.emplace_back(net::Closed{net::Closed::Cause::unreachable});
            }
            return std::make_unique<End>(*this, id);
        };
    }

    /// As after kill -9: it remembers nothing.
    void restart_server() {
        rooms_ = {};
        for (auto& [id, wire] : wires_) {
            wire.inbox = {net::Closed{}};
        }
    }

    [[nodiscard]] std::uint64_t connections_made() const { return opened_; }

private:
    struct Wire {
        std::deque<net::SocketEvent> inbox;
        bool dead = false;
    };

    class End final : public net::Socket {
    public:
        End(MockNetwork& network, relay::Connection id) : network_(network), id_(id) {}
        End(const End&) = delete;
        End(End&&) = delete;
        End& operator=(const End&) = delete;
        End& operator=(End&&) = delete;
        ~End() override {
            if (!network_.wires_[id_].dead) {
                network_.deliver(network_.rooms_.close(id_));
            }
            network_.wires_.erase(id_);
        }

        void send(std::string text) override { network_.send(id_, text); }
        std::optional<net::SocketEvent> poll() override {
            std::deque<net::SocketEvent>& inbox = network_.wires_[id_].inbox;
            if (inbox.empty() || network_.happens(network_.faults.delay)) {
                return std::nullopt;
            }
            net::SocketEvent event = std::move(inbox.front());
            inbox.pop_front();
            return event;
        }

    private:
        MockNetwork& network_;
        relay::Connection id_;
    };

    bool happens(double chance) { return random_.fraction() < chance; }

    void send(relay::Connection from, const std::string& text) {
        traffic += text + '\n';
        Wire& wire = wires_[from];
        if (happens(faults.cut)) {
            wire.dead = true;
            wire.inbox.clear();
            if (happens(0.5)) {
                wire.inbox.emplace_back(net::Closed{});
            }
        }
        const bool said = text.starts_with("say ");
        if (wire.dead || (said && happens(faults.loss))) {
            return;
        }
        for (int copies = said && happens(faults.repeat) ? 2 : 1; copies > 0; --copies) {
            deliver(rooms_.receive(from, text));
        }
    }

    void deliver(const relay::Deliveries& deliveries) {
        for (const relay::Delivery& delivery : deliveries) {
            if (const auto wire = wires_.find(delivery.to);
                wire != wires_.end() && !wire->second.dead) {
                wire->second.inbox.emplace_back(net::Received{delivery.text});
            }
        }
    }

    Random random_;
    relay::Rooms rooms_;
    std::map<relay::Connection, Wire> wires_;
    std::uint64_t opened_ = 0;
};

}  // namespace seabattle::testing
