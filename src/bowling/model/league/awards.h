#pragma once

#include "bowling/model/league/season.h"

namespace gamenight::bowling {

enum class Award {
    HighGame,
    HighSeries,
    HandicapGame,
    HandicapSeries,
    HighAverage,
    MostImproved,
    TeamGame,
    TeamSeries,
    TeamHandicapGame,
    TeamHandicapSeries
};

struct Placing
{
    /// Equal values share one: 1, 2, 2.
    int rank = 0;
    /// A bowler's or a team's.
    QString name = {};
    /// Pins, or for the two averages a figure cut after three decimals.
    double value = 0;

    bool operator==(const Placing &) const = default;
};

/// The first three places, and everyone level with the third. Nobody is in it twice.
struct AwardList
{
    Award award = Award::HighGame;
    /// Empty for everyone.
    QString category = {};
    QList<Placing> placings = {};

    [[nodiscard]] bool isForTeams() const { return award >= Award::TeamGame; }
    [[nodiscard]] bool hasDecimals() const { return award == Award::HighAverage || award == Award::MostImproved; }
};

class Awards
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::Awards)

public:
    explicit Awards(Season season);

    /// How many games make a bowler eligible, after the weeks counted.
    [[nodiscard]] int gamesNeeded() const;
    /// Among the eligible bowlers of a category, or of all.
    [[nodiscard]] AwardList list(Award award, const QString &category = {}) const;
    /// Every award that the league has, even one that nobody holds yet: the bowlers' in each category, or as one if it
    /// has none, and then the teams'.
    [[nodiscard]] QList<AwardList> ofSeason() const;
    /// The best games and series of a week that is counted. They ask for no number of games. None is empty.
    [[nodiscard]] QList<AwardList> ofWeek(int week) const;
    /// Their average, with its fraction, less the entering one or else that of their first games.
    [[nodiscard]] std::optional<double> improvement(const BowlerStanding &bowler) const;

    /// "High game (Women)".
    [[nodiscard]] static QString title(const AwardList &list);

private:
    /// With no placings.
    [[nodiscard]] QList<AwardList> offered() const;
    [[nodiscard]] bool isIn(const BowlerStanding &bowler, const QString &category) const;

    Season m_season;
    QList<BowlerStanding> m_bowlers;
};

} // namespace gamenight::bowling
