#pragma once

#include "bowling/model/league/league_setup.h"
#include "bowling/model/league_slot.h"

namespace gamenight::bowling {

/// One game of one position. The week counts from 1; the rest are places in their lists.
struct SeatId
{
    int week = 1;
    int team = 0;
    int position = 0;
    int game = 0;

    bool operator==(const SeatId &) const = default;
};

enum class WeekKind {
    Regular,
    /// Paired by the standings of its part of the season.
    Position,
    /// Counts for the averages and highs alone.
    NoPoints,
    /// Counts for the title and the averages alone.
    PlayOff
};

/// A league as plain values: only what was decided and what was bowled. Season works out the rest.
struct League : LeagueSetup
{
    /// The club's; zero until it is stored.
    qint64 id = 0;
    /// The same in every club that it is handed to.
    QString uid = {};
    /// In order, the play-off's included. See night().
    QList<Week> weeks = {};

    [[nodiscard]] const Week &night(int week) const { return weeks[week - 1]; }
    [[nodiscard]] Week &night(int week) { return weeks[week - 1]; }
    [[nodiscard]] int weekCount() const { return static_cast<int>(weeks.size()); }
    /// Those before the play-off.
    [[nodiscard]] int regularWeeks() const { return weekCount() - playOffWeeks(); }
    [[nodiscard]] WeekKind kindOf(int week) const;
    /// The regular weeks, part by part: a single range for a season in one piece.
    [[nodiscard]] QList<WeekRange> parts() const;
    /// The index in parts() of the one that has this week; the last for a week of the play-off.
    [[nodiscard]] int partOf(int week) const;

    [[nodiscard]] bool isStarted() const;
    /// The last week that has come, going by the scores. A game bowled in advance does not bring its week forward.
    [[nodiscard]] int weeksBowled() const;
    /// The last week that has a score, even one bowled in advance.
    [[nodiscard]] int weeksInUse() const;

    [[nodiscard]] bool contains(const SeatId &at) const;
    [[nodiscard]] const Seat &seat(const SeatId &at) const { return place(at).seats[at.game]; }
    [[nodiscard]] Seat &seat(const SeatId &at) { return place(at).seats[at.game]; }
    [[nodiscard]] const Place &place(const SeatId &at) const
    {
        return night(at.week).sides[at.team].places[at.position];
    }
    [[nodiscard]] Place &place(const SeatId &at) { return night(at.week).sides[at.team].places[at.position]; }
    /// The index, among its week's, of the match that has this game; -1 if the team has none.
    [[nodiscard]] int matchAt(const SeatId &at) const { return night(at.week).matchOf(at.team, roundOf(at.game)); }
    /// By team, position and game.
    [[nodiscard]] QList<SeatId> seatsOfWeek(int week) const;
    [[nodiscard]] QList<SeatId> allSeats() const;
    /// For each position of a team's night, the one of its regular line-up that it stands for. They differ where the
    /// night's order was changed.
    [[nodiscard]] QList<int> regularPositions(int week, int team) const;
    /// Who could step in at a seat: the regular whose place it is, the team's reserves, then the substitutes.
    [[nodiscard]] QList<BowlerId> replacementsFor(const SeatId &at) const;
    /// The day on which a game is really bowled.
    [[nodiscard]] QDate dateOf(const SeatId &at) const;

    /// Where the club files a seat's game. Its number is at.game + 1.
    [[nodiscard]] LeagueSlot slotOf(const SeatId &at) const { return {id, at.week, teams[at.team].id, at.position}; }
    /// The reverse. Nothing if the league has no such seat.
    [[nodiscard]] std::optional<SeatId> seatOf(const LeagueSlot &slot, int number) const;

    bool operator==(const League &) const = default;
};

} // namespace gamenight::bowling
