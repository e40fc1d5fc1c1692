#include "bowling/report/coaching_text.h"

#include "bowling/report/statistics_text.h"

#include <QLocale>

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// Averages closer than this are called level.
constexpr int smallestGapInPins = 5;

struct CoachingText
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::CoachingText)
};

QString roundCost(double pinsInGame)
{
    return pinsInGame < 1 ? CoachingText::tr("less than a pin a game")
                          : CoachingText::tr("%n pin(s) a game", nullptr, qRound(pinsInGame));
}

Advice adviceOnLeave(const BallStatistics &balls, const LeaveRecord &leave)
{
    const QString sentence = leave.pins.count() == 1 ? CoachingText::tr("The %1 pin costs you %2.")
                                                     : CoachingText::tr("The %1 costs you %2.");
    return {sentence.arg(leave.pins.toText(), roundCost(balls.costOfLeave(leave))),
            CoachingText::tr("You made it %1 in %n game(s). The cost counts the pins missed and the bonuses lost.",
                             nullptr, balls.gamesWithLeaves)
                .arg(CoachingText::tr("%n time(s) out of %1", nullptr, leave.converted.made)
                         .arg(countText(leave.converted.chances)))};
}

Advice adviceOnKinds(const BallStatistics &balls)
{
    const bool singles = balls.atSinglePins.pinsLost >= balls.atSeveralPins.pinsLost;
    const double cost = balls.costOfKind(singles ? balls.atSinglePins : balls.atSeveralPins);
    QString headline = singles ? CoachingText::tr("Missed single pins cost you %1.").arg(roundCost(cost))
                               : CoachingText::tr("Missed spares of several pins cost you %1.").arg(roundCost(cost));
    if (cost <= 0) {
        headline = CoachingText::tr("You have missed no spare but splits.");
    }
    if (balls.leaves.isEmpty()) {
        return {headline, CoachingText::tr("Counted over %n game(s), with the bonuses lost.", nullptr, balls.games)};
    }
    return {headline, CoachingText::tr("Too few leaves were recorded to name the one to practise.")};
}

} // namespace

Advice adviceFor(const BallStatistics &balls)
{
    if (const auto leave = balls.leaveToPractise()) {
        return adviceOnLeave(balls, *leave);
    }
    if (balls.games >= fewestGamesToCoach) {
        return adviceOnKinds(balls);
    }
    return {CoachingText::tr("Too few games to tell yet."),
            CoachingText::tr("Enter %n more game(s) ball by ball to see where your pins go.", nullptr,
                             fewestGamesToCoach - balls.games)};
}

QString leaveName(PinSet pins)
{
    if (pins.isSplit()) {
        return CoachingText::tr("%1 split").arg(pins.toText());
    }
    return pins.count() == 1 ? CoachingText::tr("%1 pin").arg(pins.toText()) : pins.toText();
}

QString costText(double pinsInGame)
{
    //: %1 has one decimal.
    return CoachingText::tr("%1 pins a game").arg(QLocale().toString(pinsInGame, 'f', 1));
}

QString madeText(const Rate &rate)
{
    //: How often a leave was converted: "made 3 of 7 (43%)".
    return CoachingText::tr("made %1 (%2)").arg(shareText(rate), percentText(rate));
}

QString describeSpread(const ScoreSpread &spread, int games)
{
    if (games < fewestGamesToCoach) {
        return CoachingText::tr("Too few games to tell yet.");
    }
    return CoachingText::tr("The middle half of your games runs from %1 to %2.")
        .arg(spread.usualLow)
        .arg(spread.usualHigh);
}

QString describeGamesOfNight(const QMap<int, GameTally> &games)
{
    std::vector<std::pair<int, int>> averages;
    for (int number = 1; number <= 3 && games.value(number).games >= fewestGamesToCoach; ++number) {
        averages.emplace_back(games.value(number).average(), number);
    }
    if (averages.size() < 2) {
        return CoachingText::tr("Too few nights to tell yet.");
    }
    const auto [worst, best] = std::ranges::minmax(averages);
    if (best.first - worst.first < smallestGapInPins) {
        return CoachingText::tr("You bowl evenly through the night.");
    }
    return CoachingText::tr("Game %1 is your weakest, %n pin(s) below game %2.", nullptr, best.first - worst.first)
        .arg(worst.second)
        .arg(best.second);
}

} // namespace gamenight::bowling
