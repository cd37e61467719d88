// film FOLDER LANGUAGE: the frames of the README's moving picture, ten to a second.

#include <iostream>
#include <span>

#include "support/battles.hpp"
#include "support/offscreen_painter.hpp"

namespace seabattle::testing {
namespace {

constexpr std::string_view kOwnFleet = "B2-E2 H2-H4 B5-B7 D9-E9 I6-I7 E5-F5 G10 A10 G7 J1";
constexpr std::string_view kEnemyFleet = "A1-A4 D3-F3 H6-H8 C8-D8 I1-J1 F10-G10 A10 D6 J4 B6";

/// A few moves against Admiral, played with the mouse.
class Film {
public:
    Film(std::filesystem::path folder, const std::string& language)
        : folder_(std::move(folder)), session_(session_in(language)) {
        robot_.stage().resize(offscreen_.viewport().page());
    }

    void shoot() {
        hold(10);
        for (const std::string_view cell : {"E3", "F3", "D3"}) {
            fire(cell);
        }
        strike("torpedo", "E8");
        fire("D8");
        strike("radar", "H7");
        hold(15);
    }

private:
    static ui::Session session_in(const std::string& language) {
        ui::Session session = new_session();
        session.settings.language = language;
        return session;
    }

    void hold(int frames) {
        for (; frames > 0; --frames) {
            offscreen_.paint(robot_.stage().draw());
            offscreen_.painter().save_png(folder_ / fmt::format("{:04}.png", taken_++));
            robot_.advance(ui::Seconds{0.1F});
        }
    }
    void fire(std::string_view cell) {
        const ui::Point point = robot_.cell("away-board", at(cell));
        robot_.stage().handle(ui::PointerMoved{point});
        hold(4);
        robot_.click(point);
        while (robot_.stage().moving()) {
            hold(1);
        }
    }
    void strike(std::string_view weapon, std::string_view cell) {
        robot_.click(weapon);
        fire(cell);
        fire(cell);
    }

    std::filesystem::path folder_;
    OffscreenPainter offscreen_{{840, 600}};
    ui::Session session_;
    Robot robot_{session_, battle(session_, "arsenal", kOwnFleet, kEnemyFleet, ai::Level::admiral)};
    int taken_ = 0;
};

}  // namespace
}  // namespace seabattle::testing

int main(int argc, char** argv) {
    try {
        const std::span words{argv, static_cast<std::size_t>(argc)};
        if (words.size() != 3) {
            throw std::runtime_error("usage: film FOLDER LANGUAGE");
        }
        std::filesystem::create_directories(words[1]);
        seabattle::testing::Film{words[1], words[2]}.shoot();
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
