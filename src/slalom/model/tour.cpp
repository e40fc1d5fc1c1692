#include "slalom/model/tour.h"

#include <QCoreApplication>

namespace gamenight::slalom {
namespace {

constexpr GatePlan::Extra inAlley = GatePlan::Alley;
constexpr GatePlan::Extra pelted = GatePlan::Snowball;
constexpr GatePlan::Extra peltedInAlley = GatePlan::SnowballInAlley;

// Each gate is its drop and its centre.
// clang-format off
constexpr std::array<Stage, tourLength> tourStages = {{
    {Level::Green, QT_TRANSLATE_NOOP("SlalomTour", "First Tracks"),
     QT_TRANSLATE_NOOP("SlalomTour", "Hold an arrow to turn, and let go to run straight."),
     {{{670, 340}, {345, 170}, {335, 330}, {345, 160}, {355, 340}, {345, 170}, {335, 330}, {345, 160}, {355, 340},
       {335, 180}}}},
    {Level::Green, QT_TRANSLATE_NOOP("SlalomTour", "The Stairs"),
     QT_TRANSLATE_NOOP("SlalomTour", "Several gates in a row can lead the same way. Take them with short turns."),
     {{{670, 100}, {260, 200}, {260, 300}, {260, 400}, {260, 300}, {260, 200}, {260, 100}, {260, 200}, {260, 300},
       {260, 400}}}},
    {Level::Green, QT_TRANSLATE_NOOP("SlalomTour", "Close Shave"),
     QT_TRANSLATE_NOOP("SlalomTour", "Brush the inside pole of a gate, and it gives you speed."),
     {{{670, 320}, {280, 190}, {280, 320}, {280, 190}, {280, 320}, {280, 190}, {270, 310}, {280, 180}, {280, 310},
       {280, 180}}}},
    {Level::Green, QT_TRANSLATE_NOOP("SlalomTour", "Playtime"),
     QT_TRANSLATE_NOOP("SlalomTour", "A target on the snow shows where the snowball will be as you pass. Go round it."),
     {{{670, 150}, {385, 330, pelted}, {375, 160}, {385, 340, pelted}, {375, 170, pelted}, {385, 350},
       {375, 180, pelted}, {365, 340, pelted}, {390, 150, pelted}, {375, 320, pelted}}}},
    {Level::Blue, QT_TRANSLATE_NOOP("SlalomTour", "The Zip"),
     QT_TRANSLATE_NOOP("SlalomTour", "In a flush the gates almost line up. One straight line takes them all."),
     {{{670, 160}, {215, 235}, {215, 160}, {215, 235}, {215, 160}, {330, 370}, {215, 295}, {215, 370}, {215, 295},
       {215, 370}}}},
    {Level::Blue, QT_TRANSLATE_NOOP("SlalomTour", "Long Way Round"),
     QT_TRANSLATE_NOOP("SlalomTour", "On a long traverse, start to turn as soon as you pass the gate."),
     {{{670, 100}, {395, 400}, {395, 100}, {385, 390}, {275, 230}, {285, 400}, {395, 100}, {395, 400}, {385, 110},
       {385, 400}}}},
    {Level::Blue, QT_TRANSLATE_NOOP("SlalomTour", "Fir Lane"),
     QT_TRANSLATE_NOOP("SlalomTour", "Line up before an alley, then keep your hands off the keys."),
     {{{670, 160}, {440, 175, inAlley}, {310, 345}, {440, 330, inAlley}, {320, 150}, {300, 320}, {440, 345, inAlley},
       {310, 170}, {440, 150, inAlley}, {310, 320}}}},
    {Level::Blue, QT_TRANSLATE_NOOP("SlalomTour", "Let Them Run"),
     QT_TRANSLATE_NOOP("SlalomTour", "Every turn scrubs off speed, and straight skis build it. Turn as little as you can."),
     {{{670, 330}, {320, 250}, {320, 170}, {320, 255}, {320, 340}, {320, 260}, {320, 175}, {320, 95}, {320, 180},
       {320, 265}}}},
    {Level::Red, QT_TRANSLATE_NOOP("SlalomTour", "Metronome"),
     QT_TRANSLATE_NOOP("SlalomTour", "Even gates have a beat. Find it, and keep it."),
     {{{670, 165}, {285, 335}, {285, 165}, {285, 335}, {285, 165}, {285, 335}, {285, 165}, {285, 335}, {285, 165},
       {285, 335}}}},
    {Level::Red, QT_TRANSLATE_NOOP("SlalomTour", "Broken Beat"),
     QT_TRANSLATE_NOOP("SlalomTour", "The rhythm changes without warning. Look two gates ahead."),
     {{{670, 350}, {295, 180}, {295, 350}, {215, 275}, {215, 350}, {360, 105}, {230, 200}, {230, 295}, {290, 130},
       {380, 400}}}},
    {Level::Red, QT_TRANSLATE_NOOP("SlalomTour", "Crossfire"),
     QT_TRANSLATE_NOOP("SlalomTour", "Turn early or turn late: choose the side of each target before you get there."),
     {{{670, 140, pelted}, {370, 330, pelted}, {365, 150, pelted}, {380, 350, pelted}, {355, 180, pelted},
       {370, 370, pelted}, {390, 160, pelted}, {365, 340, pelted}, {390, 130, pelted}, {365, 310, pelted}}}},
    {Level::Red, QT_TRANSLATE_NOOP("SlalomTour", "The Cascade"),
     QT_TRANSLATE_NOOP("SlalomTour", "Each step needs only a touch. Time it so that you brush a pole."),
     {{{670, 400}, {220, 305}, {225, 205}, {225, 105}, {220, 200}, {225, 300}, {225, 400}, {225, 300}, {225, 200},
       {225, 100}}}},
    {Level::Black, QT_TRANSLATE_NOOP("SlalomTour", "Lamplight"),
     QT_TRANSLATE_NOOP("SlalomTour", "At this speed, aim for the middle first. The poles can wait."),
     {{{670, 340}, {350, 180}, {340, 330}, {350, 170}, {290, 260}, {290, 350}, {350, 190}, {340, 340, pelted},
       {360, 170}, {340, 320}}}},
    {Level::Black, QT_TRANSLATE_NOOP("SlalomTour", "Needle's Eye"),
     QT_TRANSLATE_NOOP("SlalomTour", "Come out of the turn already lined up for the flush."),
     {{{670, 370}, {350, 140}, {215, 212}, {215, 140}, {215, 212}, {305, 390}, {215, 318}, {215, 390}, {215, 318},
       {315, 130}}}},
    {Level::Black, QT_TRANSLATE_NOOP("SlalomTour", "Dark Woods"),
     QT_TRANSLATE_NOOP("SlalomTour", "Firs leave no room for a second try. Make each turn once."),
     {{{670, 160}, {330, 335}, {440, 345, inAlley}, {330, 170, pelted}, {440, 160, inAlley}, {320, 330}, {240, 400},
       {330, 220}, {430, 205, peltedInAlley}, {320, 370}}}},
    {Level::Black, QT_TRANSLATE_NOOP("SlalomTour", "The Summit"),
     QT_TRANSLATE_NOOP("SlalomTour", "All that you have learnt, in one run."),
     {{{670, 395}, {240, 295}, {240, 195, pelted}, {235, 100}, {410, 400, pelted}, {220, 325}, {220, 400},
       {460, 385, peltedInAlley}, {370, 130, pelted}, {335, 340, pelted}}}},
}};
// clang-format on

} // namespace

QString Stage::name() const
{
    return QCoreApplication::translate("SlalomTour", sourceName);
}

QString Stage::lesson() const
{
    return QCoreApplication::translate("SlalomTour", sourceLesson);
}

const Stage &tourStage(int number)
{
    return tourStages.at(static_cast<std::size_t>(number));
}

} // namespace gamenight::slalom
