#include "ui/academy/lessons.hpp"

namespace seabattle::ui {

std::array<Lesson, career::kLessonCount> lessons(const Strings& strings) {
    using Task = career::Exercise::Task;
    constexpr std::string_view kArmed = "size=7x7 fleet=4,3,2,1 arms=yes";
    return {{
        {career::kLessonIds[0],
         strings.tr("The rules"),
         "doodle-boat",
         {{Task::sink,
           strings.tr("Three ships hide in this sea, each in a straight line. Pick a cell to fire "
                      "at it, and sink them all."),
           "size=5x5 fleet=3,2,1", "B2-D2 A4-A5 D4"}},
         strings.tr("That is the game! In a battle you hide a fleet too and take turns, and a hit "
                    "earns another shot. The first to sink every ship wins.")},
        {career::kLessonIds[1],
         strings.tr("Water round a wreck"),
         "doodle-waves",
         {{Task::mark_water,
           strings.tr("Ships never touch, not even at a corner. This one is sunk: pick every cell "
                      "where no other ship can be."),
           "size=5x5 fleet=2,2,1", "A1-B1 E2-E3 B4", "A1 B1"},
          {Task::mark_water,
           strings.tr("This ship is only wounded. It goes on in a straight line, so its corners "
                      "are water already. Pick them."),
           "size=5x5 fleet=3,1", "B3-D3 A5", "C3"}},
         strings.tr("Never fire at such cells: that alone saves about 30 shots a game. In battle "
                    "they are dotted for you.")},
        {career::kLessonIds[2],
         strings.tr("Hunt, direction, destroy"),
         "state-destroy",
         {{Task::automaton,
           strings.tr("Be the computer. Hunt: search until you hit. Direction: try the four sides. "
                      "Destroy: follow the line until the ship sinks."),
           "size=6x6 fleet=4,3", "B2-E2 C4-C6"}},
         strings.tr("Finish a wounded ship first: its wreck clears the water around it. That saves "
                    "about 7 shots a game.")},
        {career::kLessonIds[3],
         strings.tr("The longest ship"),
         "doodle-lighthouse",
         {{Task::longest,
           strings.tr("The four-decker needs four free cells in a line. Find it, and fire only "
                      "where it still fits."),
           "size=7x7 fleet=4,1,1", "G3-G6 A1 C5", "C1 F1 B2 E2 A3 D3 C4 F4 B5 E5 A6 D6 C7 F7 G1"}},
         strings.tr("A long ship has the fewest places to hide, so look for it first. That saves "
                    "about one shot a game.")},
        {career::kLessonIds[4],
         strings.tr("Where room is left"),
         "doodle-compass",
         {{Task::best_cell,
           strings.tr("One three-decker is left. Pick the cell that it can cover in the most "
                      "ways."),
           "size=5x5 fleet=3", "C2-C4", "A1 B2 D2 E1 A5 B4 D4 E5"},
          {Task::best_cell, strings.tr("Now two ships are left. Where do they have the most room?"),
           "size=7x7 fleet=4,3", "D5-G5 E7-G7", "A2 B1 C3 D2 E1 F2 G1 B4 A5 C6 B7 G3"}},
         strings.tr("Fire where ships can lie in the most ways: that saves about 3 more shots. In "
                    "a full fleet edges are likelier, as a ship there leaves the rest more room.")},
        {career::kLessonIds[5],
         strings.tr("Which way does it lie?"),
         "state-direction",
         {{Task::best_cell,
           strings.tr("You have hit a four-decker. It needs room, so the four sides are not "
                      "equal. Pick a good one."),
           "size=6x6 fleet=4", "B3-E3", "B2 B5 B3"},
          {Task::best_cell,
           strings.tr("Two hits in a line. The ship goes on at one end, and one end is likelier."),
           "size=7x7 fleet=4", "D3-D6", "D1 D3 D4"}},
         strings.tr("After a hit, try the side with more room first: the ship is likelier to be "
                    "there.")},
        {career::kLessonIds[6],
         strings.tr("Hiding a fleet"),
         "doodle-octopus",
         {{Task::hide,
           strings.tr("Drag these long ships to the edges, to leave the boats more room to hide."),
           "fleet=4,3,3,2,2,2"}},
         strings.tr("Well hidden! Captain needs about 3 more shots for such a fleet.")},
        {career::kLessonIds[7],
         strings.tr("Do not repeat yourself"),
         "doodle-fish",
         {{Task::sink,
           strings.tr("This is your rival’s fleet from the last game, in pencil. Only one boat has "
                      "moved. Sink it!"),
           "size=7x7 fleet=4,3,2,1", "A1-D1 G1-G3 A6-A7 F7", "", "A1-D1 G1-G3 A6-A7 E6"}},
         strings.tr("Admiral remembers too. It sinks a fleet that it knows in about 22 shots "
                    "instead of 56, so place a new one every time.")},
        {career::kLessonIds[8],
         strings.tr("The arsenal"),
         "plane-right",
         {{Task::strike,
           strings.tr("Two-deckers carry a torpedo. It runs from an edge to the first deck. Take "
                      "it, turn it, and send it down the longest open lane."),
           kArmed,
           "A1-D1 E6-G6 A4-A5 C7",
           "A2 C2 F2 G3 B3 D3 C4 F4 B5 D5 G5 B6 D7 F7 F1 G1",
           {},
           Weapon::torpedo},
          {Task::strike,
           strings.tr("The longest ship carries a broadside: a cross of five cells. Fire it where "
                      "all five are open."),
           kArmed,
           "B5-E5 G1-G3 A1-B1 G7",
           "D1 A3 C3 E2 F4 D7 A7 G5 E7",
           {},
           Weapon::broadside},
          {Task::strike,
           strings.tr("Three-deckers carry a bomber, which strikes three cells in a line. Here it "
                      "can finish a wounded ship."),
           kArmed,
           "B2-B5 E1-G1 F4-G4 E7",
           "E1 F1 G1 F4 G4 E7 A1 B1 C1 A2 C2 A3 C3 D3 A4 C4 D4 A5 C5 D5 A6 B6 C6 A7 B7 C7 G6 G7 B2",
           {},
           Weapon::bomber},
          {Task::strike,
           strings.tr("One-deckers carry a radar. It hits nothing, but counts the decks in a "
                      "square. Only a boat is left: sweep the widest water."),
           kArmed,
           "A1-D1 A5-A7 G1-G2 E5",
           "A1 B1 C1 D1 A5 A6 A7 G1 G2 C3 C6 G7",
           {},
           Weapon::radar}},
         strings.tr(
             "A weapon is lost with your last ship of its class. Sink a third of the enemy's ships "
             "before you use it, and its empty square becomes a second charge.")},
    }};
}

}  // namespace seabattle::ui
