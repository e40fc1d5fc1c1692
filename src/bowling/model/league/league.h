#pragma once

#include "bowling/model/league/league_rules.h"

#include <QCoreApplication>
#include <QDate>
#include <QMap>
#include <QStringList>

#include <optional>

// A league as plain values. Weeks, teams, positions and games count from 0. Bowlers go by their names, which are
// unique in a club; an empty name is a vacancy.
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
constexpr int daysInWeek = 7;
/// The opponent of a team that has a bye.
constexpr int noTeam = -1;

/// One game of one position in a line-up.
struct Seat
{
    QString bowler = {};
    bool absent = false;
    /// The score, once the game is over.
    std::optional<int> pins = std::nullopt;
    /// The club's record of the game, if it has one yet.
    qint64 gameId = 0;
    /// Its marks, if it was entered ball by ball, or is being.
    QString balls = {};

    [[nodiscard]] bool isVacant() const { return bowler.isEmpty(); }
    [[nodiscard]] bool isStarted() const { return pins || !balls.isEmpty(); }

    bool operator==(const Seat &) const = default;
};

/// One position of a line-up on one night. Its games may have different bowlers: a substitute can step in.
struct Place
{
    QList<Seat> seats = {};
    /// Valid if these games are bowled ahead of the team's.
    QDate advanceDate = {};

    bool operator==(const Place &) const = default;
};

/// One team's night.
struct Side
{
    QList<Place> places = {};
    bool forfeits = false;

    [[nodiscard]] bool isStarted() const;

    bool operator==(const Side &) const = default;
};

struct Match
{
    enum class Timing { AsScheduled, Postponed, InAdvance };

    int home = 0;
    int away = noTeam;
    /// The first of a pair, on which the home team starts.
    int lane = 1;
    Timing timing = Timing::AsScheduled;
    /// When a match that was moved is bowled, if that is known.
    QDate date = {};

    [[nodiscard]] bool isBye() const { return away == noTeam; }
    [[nodiscard]] QList<int> teams() const { return isBye() ? QList{home} : QList{home, away}; }
    [[nodiscard]] int opponentOf(int team) const { return team == home ? away : home; }

    /// To a day not yet known.
    void postpone();
    /// Earlier or later than its night, or back to it.
    void moveTo(QDate day, QDate night);

    bool operator==(const Match &) const = default;
};

struct Week
{
    /// Invalid in a league imported without dates.
    QDate date = {};
    QList<Match> matches = {};
    /// By team.
    QList<Side> sides = {};

    [[nodiscard]] bool isStarted() const;
    /// The index of the team's match; -1 in a week before it joined.
    [[nodiscard]] int matchOf(int team) const;

    bool operator==(const Week &) const = default;
};

struct Team
{
    /// May be empty: see LeagueSetup::teamName().
    QString name = {};
    /// Its regular bowlers as they stand now. Each week keeps its own.
    QStringList lineUp = {};

    bool operator==(const Team &) const = default;
};

struct SeatId
{
    int week = 0;
    int team = 0;
    int position = 0;
    int game = 0;

    bool operator==(const SeatId &) const = default;
};

/// What holds for the whole season.
struct LeagueSetup
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::LeagueSetup)

public:
    QString name = {};
    LeagueRules rules = {};
    /// One for singles.
    int teamSize = 3;
    int gamesPerNight = 3;
    int firstLane = 1;
    QList<Team> teams = {};
    QStringList substitutes = {};
    QMap<QString, int> enteringAverages = {};

    [[nodiscard]] int teamCount() const { return static_cast<int>(teams.size()); }
    [[nodiscard]] bool isSingles() const { return teamSize == 1; }
    /// A team with no name of its own goes by its bowler's in singles, and else by its number.
    [[nodiscard]] QString teamName(int team) const;
    /// The team whose regular this is, or noTeam.
    [[nodiscard]] int teamOf(const QString &bowler) const;
    [[nodiscard]] std::optional<int> enteringAverage(const QString &bowler) const;
    /// As it is typed: a number, or nothing to have none. Throws Error for anything else.
    void setEnteringAverage(const QString &bowler, const QString &text);
    /// A night with the regular line-up and nothing bowled.
    [[nodiscard]] Side regularSide(int team) const;

    bool operator==(const LeagueSetup &) const = default;
};

struct League : LeagueSetup
{
    /// Zero until it is stored.
    qint64 id = 0;
    QList<Week> weeks = {};

    [[nodiscard]] int weekCount() const { return static_cast<int>(weeks.size()); }
    [[nodiscard]] bool isStarted() const;
    /// How many weeks have come, going by the scores. A game bowled in advance does not bring its week forward.
    [[nodiscard]] int weeksBowled() const;

    [[nodiscard]] bool contains(const SeatId &at) const;
    [[nodiscard]] const Seat &seat(const SeatId &at) const { return place(at).seats[at.game]; }
    [[nodiscard]] Seat &seat(const SeatId &at) { return place(at).seats[at.game]; }
    [[nodiscard]] const Place &place(const SeatId &at) const
    {
        return weeks[at.week].sides[at.team].places[at.position];
    }
    [[nodiscard]] Place &place(const SeatId &at) { return weeks[at.week].sides[at.team].places[at.position]; }
    /// By team, position and game.
    [[nodiscard]] QList<SeatId> seatsOfWeek(int week) const;
    [[nodiscard]] QList<SeatId> allSeats() const;
    /// For each position of a team's night, the one of its regular line-up that it stands for. They differ where the
    /// night's order was changed.
    [[nodiscard]] QList<int> regularPositions(int week, int team) const;
    /// Who could step in at a seat: the regular whose place it is, then the substitutes.
    [[nodiscard]] QStringList replacementsFor(const SeatId &at) const;
    /// The day on which a game is really bowled.
    [[nodiscard]] QDate dateOf(const SeatId &at) const;

    bool operator==(const League &) const = default;
};

} // namespace gamenight::bowling
