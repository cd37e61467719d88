#include "ui/academy/lessons.hpp"

namespace seabattle::ui {

std::array<Lesson, career::kLessonCount> lessons(const Strings& strings) {
    using Task = career::Exercise::Task;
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
    }};
}

}  // namespace seabattle::ui
