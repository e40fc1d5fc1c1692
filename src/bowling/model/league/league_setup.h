#pragma once

#include "bowling/model/league/league_rules.h"
#include "bowling/model/league/week.h"

#include <QCoreApplication>

// What holds for a league's whole season. Weeks count from 1, here and everywhere: in the club's games, on a scoresheet
// and in files.
namespace gamenight::bowling {

constexpr int minTeams = 2;
constexpr int maxTeams = 64;
/// Two such teams fill a scoresheet.
constexpr int maxTeamSize = 6;
constexpr int maxGamesPerNight = 8;
constexpr int maxWeeks = 60;
constexpr int maxFirstLane = 199;
/// For a match that is moved.
constexpr int maxLane = 998;
constexpr int maxPlayOffTeams = 16;
constexpr int daysInWeek = 7;
constexpr Cents maxAmount = 100'000'000;

/// A bowler as one league knows them.
struct Member
{
    /// The club's.
    QString name = {};
    std::optional<int> enteringAverage = std::nullopt;
    /// For awards: whatever the league calls it, or empty.
    QString category = {};
    /// Their totals when the league was taken up in mid-season.
    int gamesBefore = 0;
    int pinsBefore = 0;
    int highGameBefore = 0;
    int highSeriesBefore = 0;

    bool operator==(const Member &) const = default;
};

/// A team's totals when the league was taken up in mid-season.
struct CarriedTotals
{
    double points = 0;
    double pointsLost = 0;
    int scratchPins = 0;
    int handicapPins = 0;

    bool operator==(const CarriedTotals &) const = default;
};

struct Team
{
    /// May be empty: see LeagueSetup::teamName().
    QString name = {};
    /// Its regular bowlers as they stand now. Each week keeps its own.
    QList<BowlerId> lineUp = {};
    /// Its members beyond the line-up.
    QList<BowlerId> reserves = {};
    QString division = {};
    CarriedTotals before = {};
    /// What stored games, scoresheets and files know it by, whatever its name and its place in the list. It is given
    /// when the team joins.
    int id = noTeam;

    bool operator==(const Team &) const = default;
};

/// Who bowls for the title after the last regular week.
enum class PlayOff {
    None,
    /// The winner of each part in each division, and any team level with one on points, on one night.
    PartWinners,
    /// A knock-out of the best teams, a round a week.
    TopTeams
};

/// A league has no money until it has a fee.
struct MoneyRules
{
    /// For each bowler, each week.
    Cents fee = 0;
    /// The lanes' part of it. The rest goes to the prize fund.
    Cents lanes = 0;
    /// Set aside from the fund, for the bowlers' awards and for the champion. The teams share the rest.
    Cents awards = 0;
    Cents champion = 0;
    /// How much of the teams' money goes by points won. The rest goes by place.
    int pointsPercent = 0;
    /// The shares of the first places. With none, the last team gets one share and each place above it one more.
    QList<int> placeShares = {};

    bool operator==(const MoneyRules &) const = default;
};

/// Both ends included.
struct WeekRange
{
    int first = 1;
    int last = 0;

    [[nodiscard]] bool contains(int week) const { return week >= first && week <= last; }

    bool operator==(const WeekRange &) const = default;
};

struct LeagueSetup
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::LeagueSetup)

public:
    QString name = {};
    /// The latest.
    LeagueRules rules = {};
    /// Those that were changed in mid-season, by the last week in which they held.
    QMap<int, LeagueRules> earlierRules = {};
    /// One for singles.
    int teamSize = 3;
    int gamesPerNight = 3;
    /// How many opponents a team meets in a night. They share its games equally.
    int rounds = 1;
    int firstLane = 1;
    QMap<BowlerId, Member> members = {};
    QList<Team> teams = {};
    QList<BowlerId> substitutes = {};

    /// The weeks in each part of the season; none for a season in one piece. The last takes any weeks left over.
    QList<int> partLengths = {};
    QList<int> positionRounds = {};
    QList<int> weeksWithoutPoints = {};
    PlayOff playOff = PlayOff::None;
    int playOffTeams = 4;
    QList<QDate> holidays = {};
    /// The weeks bowled before the league was taken up here, for which only totals are known.
    int weeksBefore = 0;
    MoneyRules money = {};

    [[nodiscard]] int teamCount() const { return static_cast<int>(teams.size()); }
    [[nodiscard]] bool isSingles() const { return teamSize == 1; }
    [[nodiscard]] int gamesPerMatch() const { return gamesPerNight / rounds; }
    [[nodiscard]] int roundOf(int game) const { return game / gamesPerMatch(); }
    [[nodiscard]] int playOffWeeks() const;
    [[nodiscard]] bool hasMoney() const { return money.fee > 0; }

    [[nodiscard]] const LeagueRules &rulesIn(int week) const;
    /// The rules in which these differ from the latest take their new value from that week on.
    void changeRules(const LeagueRules &wanted, int fromWeek);

    /// A team with no name of its own goes by its bowler's in singles, and else by its number.
    [[nodiscard]] QString teamName(int team) const;
    /// The team that has this id, or noTeam.
    [[nodiscard]] int teamWithId(int teamId) const;
    /// The team whose regular or reserve this is, or noTeam.
    [[nodiscard]] int teamOf(BowlerId bowler) const;
    /// Each once, as the teams first name them. Empty if no team has one.
    [[nodiscard]] QStringList divisions() const;
    /// Each once, in alphabetical order.
    [[nodiscard]] QStringList categories() const;

    /// Empty for a vacancy.
    [[nodiscard]] QString nameOf(BowlerId bowler) const { return members.value(bowler).name; }
    /// Whatever the case and spacing of the name. None if the league has no such bowler.
    [[nodiscard]] BowlerId findBowler(const QString &bowlerName) const;
    /// Finds or adds. An empty name is a vacancy.
    BowlerId enrol(const QString &bowlerName);
    /// As it is typed: a number, or nothing to have none. Throws Error for anything else.
    void setEnteringAverage(BowlerId bowler, const QString &text);
    /// A night with the regular line-up and nothing bowled.
    [[nodiscard]] Side regularSide(int team) const;

    bool operator==(const LeagueSetup &) const = default;
};

} // namespace gamenight::bowling
