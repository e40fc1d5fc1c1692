#pragma once

#include "bowling/model/bowling_game.h"

#include <QStringList>

#include <functional>

namespace gamenight::bowling {

constexpr int wholePercent = 100;
/// Stands for the one share that rule books ask for and that no whole percentage gives.
constexpr int twoThirds = -1;
/// So many percent, or twoThirds, of a value. The fraction is dropped.
[[nodiscard]] constexpr int shareOf(int value, int percent)
{
    return percent == twoThirds ? value * 2 / 3 : value * percent / wholePercent;
}

/// What a match is played for. The last two go to each bowler who beats the one opposite in the line-up.
struct Stakes
{
    int game = 1;
    int total = 1;
    int bowlerGame = 0;
    int bowlerSeries = 0;

    [[nodiscard]] static constexpr Stakes onePointEach() { return {}; }
    [[nodiscard]] static constexpr Stakes twoTwoTwoOne() { return {.game = 2}; }
    [[nodiscard]] static constexpr Stakes individual() { return {.bowlerGame = 1, .bowlerSeries = 1}; }

    [[nodiscard]] bool areIndividual() const { return bowlerGame > 0 || bowlerSeries > 0; }

    bool operator==(const Stakes &) const = default;
};

/// How a team gets its points when nobody bowls against it.
enum class Unopposed {
    /// By reaching its averages, less a margin for each bowler.
    Earns,
    WinsAll,
    WinsNothing,
};

/// What stands in for an absent bowler's game.
enum class AbsenteeScore { LessPins, LessPercent, Fixed };

struct LeagueRules
{
    /// As a limit on a handicap or on an average's fall, it can never be reached.
    static constexpr int noLimit = perfectScore;

    /// Or twoThirds.
    int handicapPercent = 90;
    int handicapBase = 220;
    int handicapMax = noLimit;
    bool negativeHandicaps = false;
    /// Otherwise each game's handicap counts the night's earlier games too.
    bool handicapFixedForNight = true;
    /// The weaker side gets its share of the difference between the two sides' averages, and there is no base.
    bool handicapByDifference = false;

    /// How many league games it takes to replace the entering average.
    int gamesForAverage = 1;
    /// For a bowler with no other average. Otherwise the vacancy score stands for one.
    bool nightsOwnAverage = true;
    /// The average in force is never further than this below the entering one.
    int averageDropMax = noLimit;

    AbsenteeScore absentee = AbsenteeScore::LessPins;
    int absencePenalty = 10;
    int absencePercent = 10;
    int absenceScore = 150;
    bool absenteeKeepsHandicap = true;
    /// Also the score of an absentee with no average.
    int vacancyScore = 120;
    bool vacancyHasHandicap = true;
    /// A team with fewer bowlers present forfeits that game.
    int minLineUp = 1;

    Stakes stakes = {};
    bool pointsWithHandicap = true;
    /// Otherwise a tie earns nothing.
    bool tieSplitsPoints = true;
    /// With individual points: those present face each other, and two empty places' point goes to the winning team.
    bool presentFaceEachOther = false;
    /// Otherwise teams level on points rank by scratch pins.
    bool rankByHandicapPins = true;
    /// Teams rank by the share of their points that they won, not by their number.
    bool rankByShare = false;

    Unopposed onBye = Unopposed::Earns;
    Unopposed onForfeit = Unopposed::Earns;
    /// What each bowler may fall short of their average when the team has to earn its points.
    int earningMargin = 10;

    /// The share of the games so far that a bowler needs for an award: a percentage, or twoThirds.
    int awardPercent = twoThirds;
    /// Whether games bowled in advance can be a high game or series.
    bool advanceSetsHighs = true;

    [[nodiscard]] bool hasHandicap() const { return handicapPercent != 0; }
    /// A bowler's own. The fraction is dropped.
    [[nodiscard]] int handicapFor(int average) const;
    /// For so many bowlers whose averages add up to that much less than their opponents'. Zero unless handicaps go by
    /// the difference.
    [[nodiscard]] int handicapForGap(int gap, int bowlers) const;
    [[nodiscard]] int absenteeScore(int average) const;

    bool operator==(const LeagueRules &) const = default;
};

/// One rule, described once for the stored league, an export's words and the form. Every value is held as a number.
struct RuleField
{
    enum class Kind {
        Number,
        /// A percentage, or twoThirds.
        Share,
        Flag,
        Choice
    };

    QString key;
    Kind kind = Kind::Number;
    int lowest = 0;
    int highest = 1;
    /// A choice's words, in the order of its enumeration.
    QStringList choices;
    std::function<int(LeagueRules)> get;
    std::function<void(LeagueRules &, int)> set;

    /// "90", "2/3", "yes" or "earns".
    [[nodiscard]] QString word(const LeagueRules &rules) const;
    /// False, with nothing changed, if the rule cannot have that value.
    bool setWord(LeagueRules &rules, const QString &text) const;
};

[[nodiscard]] const QList<RuleField> &ruleFields();
/// Null if there is no such rule.
[[nodiscard]] const RuleField *findRule(const QString &key);

} // namespace gamenight::bowling
