// screenshots FOLDER LANGUAGE paper|night WIDTH HEIGHT: a picture of every scene, and a line for
// each fault of its layout. The theme may be followed by +large, +plain and +contrast, and by
// +trials, to explain results as exactly as the game does.

#include <iostream>
#include <span>

#include "support/layout_check.hpp"
#include "support/offscreen_painter.hpp"
#include "tour/tour.hpp"

int main(int argc, char** argv) {
    using namespace seabattle;
    try {
        const std::span given{argv, static_cast<std::size_t>(argc)};
        const std::vector<std::string> words{given.begin() + 1, given.end()};
        if (words.size() != 5) {
            throw std::runtime_error("usage: screenshots FOLDER LANGUAGE paper|night WIDTH HEIGHT");
        }
        const std::filesystem::path folder = words[0];
        std::filesystem::create_directories(folder);
        testing::OffscreenPainter offscreen{{std::stoi(words[3]), std::stoi(words[4])}};
        testing::LayoutCheck check{offscreen.viewport()};
        const auto save = [&](const std::string& stop, testing::Robot& robot) {
            offscreen.paint(robot.stage().draw());
            offscreen.painter().save_png(folder / (stop + ".png"));
            for (const std::string& fault : check.faults_in(robot)) {
                std::cout << stop << ": " << fault << '\n';
            }
        };
        const auto asked = [&](const char* word) {
            return words[2].find(word) != std::string::npos;
        };
        testing::Tour tour{words[1], asked("night") ? ui::Theme::night : ui::Theme::paper,
                           offscreen.viewport().page(), save};
        tour.settings().large_text = asked("+large");
        tour.settings().plain_font = asked("+plain");
        tour.settings().high_contrast = asked("+contrast");
        if (asked("+trials")) {
            tour.explain_in_full();
        }
        tour.run();
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
