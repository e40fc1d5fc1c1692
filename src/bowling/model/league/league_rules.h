#pragma once

#include <QtGlobal>

namespace gamenight::bowling {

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

struct LeagueRules
{
    static constexpr int maxPercent = 100;
    static constexpr int maxPoints = 20;
    static constexpr int maxGamesForAverage = 99;

    int handicapPercent = 90;
    int handicapBase = 220;
    bool negativeHandicaps = false;
    /// Otherwise each game's handicap counts the night's earlier games too.
    bool handicapFixedForNight = true;

    /// How many league games it takes to replace the entering average.
    int gamesForAverage = 1;
    /// For a bowler with no other average. Otherwise the vacancy score stands for one.
    bool nightsOwnAverage = true;

    /// An absent bowler scores their average less this.
    int absencePenalty = 10;
    bool absenteeKeepsHandicap = true;
    /// Also the score of an absentee with no average.
    int vacancyScore = 120;
    bool vacancyHasHandicap = true;

    Stakes stakes = {};
    bool pointsWithHandicap = true;
    /// Otherwise a tie earns nothing.
    bool tieSplitsPoints = true;
    /// Otherwise teams level on points rank by scratch pins.
    bool rankByHandicapPins = true;

    Unopposed onBye = Unopposed::Earns;
    Unopposed onForfeit = Unopposed::WinsAll;
    /// What each bowler may fall short of their average when the team has to earn its points.
    int earningMargin = 10;

    /// The fraction is dropped.
    [[nodiscard]] int handicapFor(int average) const
    {
        const int handicap = (handicapBase - average) * handicapPercent / maxPercent;
        return negativeHandicaps ? handicap : qMax(0, handicap);
    }

    bool operator==(const LeagueRules &) const = default;
};

} // namespace gamenight::bowling
