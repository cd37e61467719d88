#include "ui/text/remarks.hpp"

#include <array>

namespace seabattle::ui {
namespace {

/// By Occasion.
using Script = std::array<std::array<std::string_view, kLinesAnOccasion>, kOccasions>;

/// xgettext finds the lines by this function's name.
constexpr std::string_view translatable(std::string_view line) {
    return line;
}

constexpr Script kParrotLines{{
    {translatable("Squawk! Play! Play!"), translatable("Pieces of eight! Pieces of eight!"),
     translatable("Who’s a pretty gunner?")},
    {translatable("Boom! Squawk!"), translatable("Did I do that?"),
     translatable("Cracker! I want a cracker!")},
    {translatable("Glug, glug, glug!"), translatable("Pretty bubbles!"),
     translatable("Bye-bye, boat!")},
    {translatable("Splash! Splash! I like splash!"), translatable("Fishes, duck!"),
     translatable("Wet! Wet again!")},
    {translatable("My feathers!"), translatable("Squawk! My perch was on that!"),
     translatable("Help! Help!")},
    {translatable("Good thing I can fly."), translatable("One boat! One boat!"),
     translatable("Abandon nest!")},
    {translatable("Where are you? Cuckoo!"), translatable("One more! One more!"),
     translatable("Peekaboo!")},
    {translatable("I won? I won! Squawk!"), translatable("Clever bird! Clever bird!"),
     translatable("Parrot for admiral!")},
    {translatable("Again! Again!"), translatable("Poor birdie. Cracker?"),
     translatable("Well done! Well done!")},
    {translatable("Big button! Big button!"), translatable("What does this one do?"),
     translatable("Whoosh! Squawk!")},
    {translatable("My toy! My toy!"), translatable("I had not pecked that yet!"),
     translatable("Shiny thing gone!")},
}};

constexpr Script kCadetLines{{
    {translatable("It’s my first voyage!"), translatable("They let me fire the cannon!"),
     translatable("I scrubbed the deck. Let’s play!")},
    {translatable("I hit something!"), translatable("Wow, did you see that?"),
     translatable("Now where was that again?")},
    {translatable("Wait till Mum hears!"), translatable("A whole ship! By myself!"),
     translatable("Oh. Sorry about that!")},
    {translatable("Is this thing bent?"), translatable("Such a big sea…"),
     translatable("Maybe with my eyes shut?")},
    {translatable("I’ll be peeling potatoes for this."),
     translatable("I had just painted that one!"), translatable("Don’t tell the Captain.")},
    {translatable("I can swim. A bit."), translatable("Where’s my lifebelt?"),
     translatable("I’m not scared. Not very.")},
    {translatable("Only one left? Really?"), translatable("My hands are shaking!"),
     translatable("Could I actually win?")},
    {translatable("Hooray! I did it!"), translatable("I must write home!"),
     translatable("Beginner’s luck, I know.")},
    {translatable("Will you teach me that?"), translatable("Back to the mop."),
     translatable("Next time, you’ll see!")},
    {translatable("I couldn’t wait to try it!"), translatable("Was I meant to save that?"),
     translatable("Everything at once!")},
    {translatable("I never got to try that one."), translatable("I signed for that weapon!"),
     translatable("It was still in its wrapping.")},
}};

constexpr Script kSailorLines{{
    {translatable("Fine weather for it."), translatable("Let’s see what you’re made of."),
     translatable("Sleeves up, and off we go.")},
    {translatable("Got a bite!"), translatable("Now I won’t let go."),
     translatable("Felt that one in my boots.")},
    {translatable("One for the fishes."), translatable("A job worth finishing."),
     translatable("Down she goes.")},
    {translatable("Nothing but herring."), translatable("The sea is being stingy."),
     translatable("Patience. It’s like fishing.")},
    {translatable("My pipe was on that one!"), translatable("Blow me down!"),
     translatable("She was a good old tub.")},
    {translatable("I’ve bailed out worse."), translatable("All hands to the buckets!"),
     translatable("Still afloat, mind you.")},
    {translatable("Come out, little one."), translatable("One more and it’s supper."),
     translatable("It’s here somewhere.")},
    {translatable("That’s how it’s done at sea."), translatable("No hard feelings, mate."),
     translatable("A fine catch today.")},
    {translatable("Fair and square. Shake on it."), translatable("I’ll dry off and try again."),
     translatable("You’ve salt in your veins.")},
    {translatable("No use letting it rust."), translatable("Time for the big net."),
     translatable("That spot looks fishy.")},
    {translatable("Good powder, all wet."), translatable("Should have fired it sooner."),
     translatable("The crabs can have it.")},
}};

constexpr Script kCaptainLines{{
    {translatable("All hands to stations."), translatable("We do this by the book."),
     translatable("The big ship first.")},
    {translatable("Contact. Find its heading."), translatable("Note it in the log."),
     translatable("Steady. Reload.")},
    {translatable("Target destroyed. Next."), translatable("Hunt, direction, destroy."),
     translatable("Good work, gunners.")},
    {translatable("Every miss narrows the search."), translatable("Hold the pattern."),
     translatable("Lookout, are you asleep?")},
    {translatable("Lower the boats."), translatable("A clean shot, I admit."),
     translatable("Close the line!")},
    {translatable("A captain leaves last."), translatable("The flag stays up."),
     translatable("One ship is still a fleet.")},
    {translatable("One left. Sweep the sea."), translatable("You may strike your colours."),
     translatable("Double the lookouts.")},
    {translatable("Order wins battles."), translatable("You fought well. Dismissed."),
     translatable("Just as the book says.")},
    {translatable("I salute you."), translatable("That was not in the book."),
     translatable("You may have my sword.")},
    {translatable("Heavy weapons first."), translatable("Widest cover, as the book says."),
     translatable("On my command. Now!")},
    {translatable("Strike it from the inventory."), translatable("We fight on with the guns."),
     translatable("Lost, and still loaded.")},
}};

constexpr Script kCommodoreLines{{
    {translatable("I have sharpened my pencil."), translatable("So many fleets to rule out."),
     translatable("Shall we do some sums?")},
    {translatable("As calculated."), translatable("The odds were with me."),
     translatable("That simplifies things.")},
    {translatable("Which was to be proved."), translatable("One unknown fewer."),
     translatable("Subtract one.")},
    {translatable("Unlikely, but possible."), translatable("Let me check my figures."),
     translatable("A miss is data too.")},
    {translatable("Within the margin of error."), translatable("I had not allowed for that."),
     translatable("A regrettable subtraction.")},
    {translatable("One is more than zero."), translatable("My odds are… modest."),
     translatable("I dislike this remainder.")},
    {translatable("One unknown remains."), translatable("Now it is only counting."),
     translatable("The answer is near.")},
    {translatable("The figures never lie."), translatable("An elegant solution."),
     translatable("Do look at the review.")},
    {translatable("I must have dropped a sign."), translatable("Your proof is sound."),
     translatable("Fascinating. Once more?")},
    {translatable("The best place, to three decimals."), translatable("Several unknowns at once."),
     translatable("Why wait? The sum is done.")},
    {translatable("One term drops out."), translatable("I must redo my tables."),
     translatable("That charge was in my sums.")},
}};

constexpr Script kAdmiralLines{{
    {translatable("Surprise me."), translatable("Fifty years at sea. Begin."),
     translatable("My tea can wait.")},
    {translatable("There you are."), translatable("I would have hidden there too."),
     translatable("The sea keeps no secrets.")},
    {translatable("A fine ship. A pity."), translatable("Caps off, gentlemen."),
     translatable("The sea takes its due.")},
    {translatable("Well hidden. I am intrigued."), translatable("I am in no hurry."),
     translatable("Now I know where you are not.")},
    {translatable("Hm. Who taught you?"), translatable("I shall remember that."),
     translatable("Now it is a battle.")},
    {translatable("It is long since I was here."), translatable("The last is the hardest to find."),
     translatable("My tea has gone cold.")},
    {translatable("And then there was one."), translatable("The sea is getting small."),
     translatable("Hold your breath.")},
    {translatable("Come back stronger."), translatable("A worthy fight."),
     translatable("I lost my first hundred too.")},
    {translatable("The fleet is yours."), translatable("At last, a real opponent."),
     translatable("I shall tell my grandchildren.")},
    {translatable("Now is its moment."), translatable("I chose this spot with care."),
     translatable("An old friend of mine.")},
    {translatable("I waited a move too long."), translatable("You knew what she carried."),
     translatable("Patience has its price.")},
}};

}  // namespace

std::string words_of(const Strings& strings, const Remark& remark) {
    constexpr std::array kScripts{&kParrotLines,  &kCadetLines,     &kSailorLines,
                                  &kCaptainLines, &kCommodoreLines, &kAdmiralLines};
    const Script& script = *kScripts.at(static_cast<std::size_t>(remark.level));
    return strings.tr(
        script.at(static_cast<std::size_t>(remark.occasion)).at(remark.turn % kLinesAnOccasion));
}

Remark RemarkPicker::next(ai::Level level, Occasion occasion) {
    const auto [entry, first] = turns_.try_emplace({level, occasion});
    if (first) {
        entry->second = static_cast<std::size_t>(random_.below(int{kLinesAnOccasion}));
    }
    return {level, occasion, entry->second++};
}

}  // namespace seabattle::ui
