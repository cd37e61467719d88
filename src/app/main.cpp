#include <exception>
#include <iostream>
#include <utility>

#include "app/home_hosting.hpp"
#include "app/options.hpp"
#include "base/text.hpp"
#include "net/open_socket.hpp"
#include "os/process.hpp"
#include "os/task.hpp"
#include "sdl/desktop.hpp"
#include "sdl/platform.hpp"

namespace seabattle::app {
namespace {

constexpr int kFailed = 1;
constexpr int kWrongUsage = 2;

void play(const Options& options) {
    const std::filesystem::path assets = sdl::find_assets();
    const sdl::Video video;
    ui::Translations translations{assets};
    std::string language = translations.preferred(sdl::preferred_locales());
    ui::Session session{
        {std::move(translations), std::move(language)},
        game::SeedSource{options.seed},
        store::UserData{options.data_folder ? options.data_folder : store::default_data_folder()},
        {options.level, options.rules, options.language, options.command}};
    session.platform.can_host = true;
    session.platform.start_program = seats::program_for_window;
    session.network = {net::open_socket,
                       [&](net::Port port) { return host_at_home(port, assets / "site"); }};
    sdl::Window window{video, options.window.value_or(session.settings.window)};
    ui::Stage stage{session};
    sdl::Desktop desktop{window, assets, session, stage};
    for (desktop.frame(); !desktop.closed(); desktop.frame()) {
        desktop.wait();
    }
    session.settings.window = window.changed_state().value_or(session.settings.window);
    session.save_settings();
}

}  // namespace
}  // namespace seabattle::app

int main(int argc, char** argv) {
    using namespace seabattle::app;
    seabattle::os::prepare_process();
    int status_on_error = kWrongUsage;
    try {
        const std::optional<Options> options = parse_options(argc, argv);
        status_on_error = kFailed;
        if (options) {
            play(*options);
        }
        seabattle::os::exit_if_tasks_linger(0);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "seabattle: " << seabattle::printable(error.what()) << '\n';
        return status_on_error;
    }
}
