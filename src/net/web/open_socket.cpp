#include "net/open_socket.hpp"

#include <emscripten/em_js.h>
#include <emscripten/em_macros.h>
#include <emscripten/websocket.h>
#include <fmt/format.h>

#include <deque>
#include <utility>
#include <vector>

// A browser throws, as it does for ws:// from an https:// page, and C++ could not catch that.
// clang-format off
EM_JS_DEPS(sockets, "emscripten_websocket_new")
EM_JS(int, try_new_websocket, (EmscriptenWebSocketCreateAttributes* attributes), {
    try { return _emscripten_websocket_new(attributes); } catch { return 0; }
})
// clang-format on

namespace seabattle::net {
namespace {

constexpr unsigned short kNormalClosure = 1000;

/// A browser does not tell a page why a socket never opened, so none is called untrusted.
class BrowserSocket final : public Socket {
public:
    explicit BrowserSocket(const Url& url) {
        const std::string address = url.socket_text();
        EmscriptenWebSocketCreateAttributes attributes{address.c_str(), nullptr, EM_TRUE};
        handle_ = try_new_websocket(&attributes);
        if (handle_ <= 0) {
            handle_ = 0;
            end("the browser refused the address");
            return;
        }
        emscripten_websocket_set_onopen_callback(handle_, this, hear<EmscriptenWebSocketOpenEvent>);
        emscripten_websocket_set_onmessage_callback(handle_, this,
                                                    hear<EmscriptenWebSocketMessageEvent>);
        emscripten_websocket_set_onclose_callback(handle_, this,
                                                  hear<EmscriptenWebSocketCloseEvent>);
    }
    ~BrowserSocket() override { release(); }

    void send(std::string text) override {
        if (!opened_) {
            unsent_.push_back(std::move(text));
        } else if (handle_ != 0) {
            emscripten_websocket_send_utf8_text(handle_, text.c_str());
        }
    }

    std::optional<SocketEvent> poll() override {
        if (events_.empty()) {
            return std::nullopt;
        }
        SocketEvent event = std::move(events_.front());
        events_.pop_front();
        return event;
    }

private:
    template <typename Event>
    static EM_BOOL hear(int /*type*/, const Event* event, void* socket) {
        static_cast<BrowserSocket*>(socket)->take(*event);
        return EM_FALSE;
    }

    void take(const EmscriptenWebSocketOpenEvent& /*event*/) {
        opened_ = true;
        for (std::string& text : std::exchange(unsent_, {})) {
            send(std::move(text));
        }
    }

    void take(const EmscriptenWebSocketMessageEvent& message) {
        // The count includes the NUL that ends a text.
        if (!message.isText || message.numBytes > kMaxMessageBytes + 1) {
            end("a message was too long, or not text");
        } else {
            events_.emplace_back(
                Received{{reinterpret_cast<const char*>(message.data), message.numBytes - 1}});
        }
    }

    void take(const EmscriptenWebSocketCloseEvent& closing) {
        end(fmt::format("closed with code {}", closing.code));
    }

    void end(std::string detail) {
        events_.emplace_back(Closed{opened_ ? Closed::Cause::dropped : Closed::Cause::unreachable,
                                    std::move(detail)});
        release();
    }

    /// The browser still sends what it was given, and calls back no more.
    void release() {
        if (handle_ != 0) {
            emscripten_websocket_close(handle_, kNormalClosure, "");
            emscripten_websocket_delete(std::exchange(handle_, 0));
        }
    }

    EMSCRIPTEN_WEBSOCKET_T handle_ = 0;
    bool opened_ = false;
    std::vector<std::string> unsent_;
    std::deque<SocketEvent> events_;
};

}  // namespace

SocketPtr open_socket(const Url& url) {
    return std::make_unique<BrowserSocket>(url);
}

}  // namespace seabattle::net
