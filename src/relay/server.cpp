// Beast is slow to compile, so this file only moves bytes, and its handlers are type-erased.
#include "relay/server.hpp"

#include <fmt/format.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <csignal>
#include <list>

#include "net/socket.hpp"
#include "relay/relay.hpp"
#include "relay/site.hpp"

namespace seabattle::relay {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using Tcp = asio::ip::tcp;
using ErrorCode = boost::system::error_code;
using OnDone = std::function<void(ErrorCode)>;
using OnBytes = std::function<void(ErrorCode, std::size_t)>;
using SteadyClock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kSweepInterval{250};
constexpr std::chrono::seconds kClosingTime{2};
/// After a stop, how long to go on relaying, and then how long to wait for the clients to close.
constexpr std::chrono::milliseconds kDrainTime{100};
constexpr std::chrono::milliseconds kStopTime{500};
constexpr std::chrono::minutes kLogInterval{1};
/// Left to itself, the system would hold megabytes for each client that does not read.
constexpr int kSendBufferBytes = 128 * 1024;

/// What the limits count by. One IPv6 subscriber has a whole /64.
std::string limit_key(const asio::ip::address& address) {
    if (address.is_v4()) {
        return address.to_string();
    }
    if (address.to_v6().is_v4_mapped()) {
        return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
    }
    auto bytes = address.to_v6().to_bytes();
    std::fill(bytes.begin() + 8, bytes.end(), 0);
    return asio::ip::address_v6{bytes}.to_string();
}

std::string_view standard_view(boost::beast::string_view text) {
    return {text.data(), text.size()};
}

}  // namespace

class Server::Listener {
public:
    explicit Listener(ServerSettings chosen);

    void run();
    void stop() { io_.stop(); }
    void deliver(Deliveries deliveries);
    void remove(Connection connection) { sessions_.erase(connection); }

    const ServerSettings settings;
    Relay relay;
    net::Port port{};

private:
    void listen();
    void accept();
    void admit(Tcp::socket socket);
    void sweep();

    asio::io_context io_{1};
    Tcp::acceptor acceptor_{io_};
    asio::steady_timer sweep_timer_{io_};
    std::optional<asio::signal_set> signals_;
    std::unordered_map<Connection, std::shared_ptr<Session>> sessions_;
    std::uint64_t accepted_ = 0;
    bool accepting_ = false;
    ErrorCode accept_error_;
    Metrics logged_;
    Time next_log_ = SteadyClock::now() + kLogInterval;
};

/// One TCP connection: an HTTP request, and then its response or a WebSocket.
class Server::Session : public std::enable_shared_from_this<Session> {
public:
    Session(Listener& listener, Connection id, Tcp::socket socket, std::string peer)
        : listener_(listener), id_(id), peer_(std::move(peer)), stream_(std::move(socket)) {}

    void start() {
        deadline_ = SteadyClock::now() + listener_.settings.limits.entry_time;
        http::async_read(socket(), buffer_, *parser_,
                         OnBytes{[self = shared_from_this()](ErrorCode error, std::size_t) {
                             error ? self->serve(bad_request()) : self->route();
                         }});
    }

    void send(Delivery delivery) {
        if (!socket().is_open() || closing_) {
            return;
        }
        const std::size_t cost = message_cost(delivery.text.size());
        if (!listener_.relay.admit_to_queue(cost, queued_)) {
            cut_off();
            return;
        }
        queued_ += cost;
        queue_.push_back(std::move(delivery.text));
        delivery.last ? close(websocket::close_code::normal) : write();
    }

    /// After what is queued.
    void close(websocket::close_code code) {
        if (!stream_.is_open()) {
            cut_off();
        } else if (!closing_) {
            closing_ = code;
            deadline_ = SteadyClock::now() + kClosingTime;
            write();
        }
    }

    void expire(Time now) {
        if (now >= deadline_) {
            cut_off();
        }
    }

private:
    Tcp::socket& socket() { return stream_.next_layer(); }

    /// Fails the pending operation, whose handler then calls end().
    void cut_off() {
        ErrorCode ignored;
        socket().close(ignored);
    }

    OnBytes then(void (Session::*step)()) {
        return [self = shared_from_this(), step](ErrorCode error, std::size_t /*bytes*/) {
            error ? self->end() : ((*self).*step)();
        };
    }

    void end() {
        cut_off();
        listener_.remove(id_);
        listener_.relay.release_socket(peer_);
        listener_.relay.release_from_queue(std::exchange(queued_, 0));
        listener_.deliver(listener_.relay.close(id_));
    }

    void route() {
        const auto& request = parser_->get();
        const std::string_view target = standard_view(request.target());
        const std::optional<std::string> room = room_at(target);
        if (!room || !websocket::is_upgrade(request)) {
            serve(respond({standard_view(request.method_string()), target,
                           standard_view(request[http::field::if_none_match])},
                          listener_.settings.site, listener_.relay.metrics()));
            return;
        }
        stream_.read_message_max(net::kMaxMessageBytes);
        stream_.auto_fragment(false);
        stream_.async_accept(request, OnDone{[self = shared_from_this(), room](ErrorCode error) {
                                 error ? self->end() : self->opened(*room);
                             }});
    }

    [[nodiscard]] std::string client_address() const {
        std::string_view forwarded;
        for (const auto& field : parser_->get()) {
            if (boost::beast::iequals(field.name_string(), "X-Forwarded-For")) {
                forwarded = standard_view(field.value());
            }
        }
        // Only the last is the proxy's own word.
        const std::string last{trimmed(forwarded.substr(forwarded.rfind(',') + 1))};
        ErrorCode error;
        const asio::ip::address address = asio::ip::make_address(last, error);
        return listener_.settings.behind_proxy && !error ? limit_key(address) : peer_;
    }

    void serve(HttpResponse response) {
        response_ = std::make_unique<HttpResponse>(std::move(response));
        serve_piece();
    }

    void serve_piece() {
        writing_ = response_->next_piece();
        if (!writing_->empty()) {
            deadline_ = SteadyClock::now() + listener_.settings.limits.idle_time;
            asio::async_write(socket(), asio::buffer(*writing_), then(&Session::serve_piece));
            return;
        }
        response_.reset();
        deadline_ = SteadyClock::now() + kClosingTime;
        ErrorCode ignored;
        socket().shutdown(Tcp::socket::shutdown_send, ignored);
        discard_input();
    }

    /// Closing with input unread would reset the connection, and could lose the response.
    void discard_input() {
        buffer_.clear();
        socket().async_read_some(buffer_.prepare(net::kMaxMessageBytes),
                                 then(&Session::discard_input));
    }

    void opened(const std::string& room) {
        const std::string address = client_address();
        parser_.reset();
        buffer_ = {};
        deadline_ = Time::max();
        listener_.deliver(listener_.relay.open(id_, room, address, SteadyClock::now()));
        read();
    }

    void read() { stream_.async_read(buffer_, then(&Session::received)); }

    void received() {
        // A binary message is as garbled as an empty one.
        const std::string_view text{static_cast<const char*>(buffer_.data().data()),
                                    stream_.got_text() ? buffer_.size() : 0};
        listener_.deliver(listener_.relay.receive(id_, text, SteadyClock::now()));
        buffer_.clear();
        read();
    }

    /// A failure is left to the reader, which meets it too and alone ends the session.
    void write() {
        if (writing_) {
            return;
        }
        if (!queue_.empty()) {
            writing_ = std::move(queue_.front());
            queue_.pop_front();
            stream_.async_write(asio::buffer(*writing_),
                                OnBytes{[self = shared_from_this()](ErrorCode error, std::size_t) {
                                    if (!error && self->socket().is_open()) {
                                        self->written();
                                    }
                                }});
        } else if (closing_) {
            writing_.emplace();
            stream_.async_close(*closing_, OnDone{[self = shared_from_this()](ErrorCode) {}});
        }
    }

    void written() {
        const std::size_t cost = message_cost(writing_->size());
        queued_ -= cost;
        listener_.relay.release_from_queue(cost);
        writing_.reset();
        write();
    }

    using Parser = http::request_parser<http::empty_body>;

    Listener& listener_;
    Connection id_;
    std::string peer_;
    websocket::stream<Tcp::socket, false> stream_;
    boost::beast::flat_buffer buffer_;
    std::unique_ptr<Parser> parser_ = std::make_unique<Parser>();
    std::unique_ptr<HttpResponse> response_;
    std::list<std::string> queue_;
    std::size_t queued_ = 0;
    std::optional<std::string> writing_;
    std::optional<websocket::close_code> closing_;
    /// The relay keeps that of an open WebSocket.
    Time deadline_;
};

Server::Listener::Listener(ServerSettings chosen)
    : settings(std::move(chosen)), relay(settings.limits, settings.behind_proxy) {
    if (std::error_code error; settings.site && !is_directory(*settings.site, error)) {
        const std::u8string name = settings.site->u8string();
        throw BadInput(fmt::format("the site {} is not a folder",
                                   printable(std::string{name.begin(), name.end()})));
    }
    try {
        listen();
    } catch (const boost::system::system_error& error) {
        throw CannotListen(fmt::format("cannot listen on port {} of {}: {}",
                                       static_cast<int>(settings.port), printable(settings.address),
                                       error.code().message()));
    }
    if (settings.obeys_signals) {
        signals_.emplace(io_, SIGTERM, SIGINT).async_wait([this](ErrorCode cancelled, int) {
            if (!cancelled) {
                stop();
            }
        });
    }
}

void Server::Listener::listen() {
    const Tcp::endpoint endpoint =
        *Tcp::resolver{io_}
             .resolve(settings.address, std::to_string(static_cast<int>(settings.port)),
                      Tcp::resolver::passive)
             .begin();
    acceptor_.open(endpoint.protocol());
#ifndef _WIN32
    // So that a restart gets its port back at once. On Windows it would take a port that is in use.
    acceptor_.set_option(Tcp::acceptor::reuse_address{true});
#endif
    acceptor_.bind(endpoint);
    acceptor_.listen();
    port = net::Port{acceptor_.local_endpoint().port()};
}

void Server::Listener::run() {
    sweep();
    io_.run();

    acceptor_.close();
    sweep_timer_.cancel();
    signals_.reset();
    io_.restart();
    io_.run_for(kDrainTime);
    for (const auto& [id, session] : sessions_) {
        session->close(websocket::close_code::going_away);
    }
    io_.run_for(kStopTime);
    settings.log("stopped: " + log_line(relay.metrics()));
}

void Server::Listener::deliver(Deliveries deliveries) {
    for (Delivery& delivery : deliveries) {
        Session& session = *sessions_.at(delivery.to);
        session.send(std::move(delivery));
    }
}

void Server::Listener::accept() {
    accepting_ = true;
    acceptor_.async_accept([this](ErrorCode error, Tcp::socket socket) {
        // After a failure, as for want of descriptors, the next sweep tries again.
        accepting_ = false;
        if (!error) {
            admit(std::move(socket));
            accept();
        } else if (acceptor_.is_open() && std::exchange(accept_error_, error) != error) {
            settings.log("cannot accept: " + error.message());
        }
    });
}

void Server::Listener::admit(Tcp::socket socket) {
    ErrorCode error;
    std::string peer = limit_key(socket.remote_endpoint(error).address());
    if (error || !relay.admit_socket(peer)) {
        return;
    }
    socket.set_option(Tcp::no_delay{true}, error);
    socket.set_option(Tcp::socket::send_buffer_size{kSendBufferBytes}, error);
    const Connection id{++accepted_};
    sessions_[id] = std::make_shared<Session>(*this, id, std::move(socket), std::move(peer));
    sessions_[id]->start();
}

void Server::Listener::sweep() {
    const Time now = SteadyClock::now();
    deliver(relay.expire(now));
    for (const auto& [id, session] : sessions_) {
        session->expire(now);
    }
    if (now >= next_log_) {
        next_log_ = now + kLogInterval;
        accept_error_.clear();
        if (std::exchange(logged_, relay.metrics()) != relay.metrics()) {
            settings.log(log_line(logged_));
        }
    }
    if (!accepting_) {
        accept();
    }
    sweep_timer_.expires_after(kSweepInterval);
    sweep_timer_.async_wait([this](ErrorCode /*cancelled*/) {
        if (acceptor_.is_open()) {
            sweep();
        }
    });
}

Server::Server(ServerSettings settings)
    : listener_(std::make_unique<Listener>(std::move(settings))) {}

Server::~Server() = default;

net::Port Server::port() const {
    return listener_->port;
}

void Server::run() {
    listener_->run();
}

void Server::stop() {
    listener_->stop();
}

}  // namespace seabattle::relay
