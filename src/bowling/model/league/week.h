#pragma once

#include <QDate>
#include <QList>
#include <QMap>

#include <optional>

// A league's week as plain values. Teams, positions, games and rounds count from 0.
namespace gamenight::bowling {

/// A league's number for one of its bowlers. It outlasts a change of name, team or role. None is a vacancy.
enum class BowlerId : int { None = 0 };
/// An amount of money, in hundredths.
using Cents = qint64;

/// The opponent of a team that has a bye.
constexpr int noTeam = -1;

/// One game of one position in a line-up.
struct Seat
{
    BowlerId bowler = BowlerId::None;
    bool absent = false;
    /// Typed by hand, in place of the one that the rules give.
    std::optional<int> handicap = std::nullopt;
    /// The score, once the game is over.
    std::optional<int> pins = std::nullopt;
    /// The club's record of the game, if it has had one.
    qint64 gameId = 0;
    /// Its marks, if it was entered ball by ball, or is being.
    QString balls = {};

    [[nodiscard]] bool isVacant() const { return bowler == BowlerId::None; }
    [[nodiscard]] bool isPresent() const { return !isVacant() && !absent; }
    [[nodiscard]] bool isStarted() const { return pins || !balls.isEmpty(); }

    bool operator==(const Seat &) const = default;
};

/// One position of a line-up on one night. Its games may have different bowlers: a substitute can step in.
struct Place
{
    QList<Seat> seats = {};
    /// Valid if these games are bowled ahead of the team's.
    QDate advanceDate = {};

    [[nodiscard]] bool isStarted() const;

    bool operator==(const Place &) const = default;
};

/// Pins or points given or taken by hand.
struct Adjustment
{
    static constexpr int noGame = -1;
    static constexpr int mostPins = 9999;
    static constexpr int mostPoints = 999;

    /// The pins count in this game, and can change who wins it. With noGame they count in the standings alone.
    int game = noGame;
    int pins = 0;
    double points = 0;
    QString reason = {};

    bool operator==(const Adjustment &) const = default;
};

/// One team's night.
struct Side
{
    QList<Place> places = {};
    /// By the secretary's word. A team that has too few bowlers forfeits without it.
    bool forfeits = false;
    QList<Adjustment> adjustments = {};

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
    /// Which of its teams' matches of the night this is.
    int round = 0;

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
    /// Who says which teams meet.
    enum class Pairing {
        /// The draw or, in a position round or a roll-off, the standings as they change.
        Open,
        /// The standings did, and bowling has begun: a later correction moves nobody.
        Kept,
        ByHand
    };

    /// Invalid in a league imported without dates.
    QDate date = {};
    /// By round, then lane. A roll-off has none until its teams are known.
    QList<Match> matches = {};
    /// By team.
    QList<Side> sides = {};
    Pairing pairing = Pairing::Open;
    /// What each bowler handed in that night.
    QMap<BowlerId, Cents> payments = {};

    [[nodiscard]] bool isStarted() const;
    /// The index of the team's match; -1 in a week before it joined, or in a roll-off that it is not in.
    [[nodiscard]] int matchOf(int team, int round = 0) const;
    void sortMatches();

    bool operator==(const Week &) const = default;
};

} // namespace gamenight::bowling
