#pragma once

#include "bowling/model/league/league.h"

namespace gamenight::bowling {

/// What a secretary does to a league night. Whatever throws Error may leave the league half changed: edit a copy.
class NightEditor
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::NightEditor)

public:
    explicit NightEditor(League &league);

    // Each of these four replaces what the game held, its balls too.
    void setScore(const SeatId &at, int pins);
    void clear(const SeatId &at);
    /// Absent for this game and the later ones of the night that the bowler has not started; if absent already, back.
    void toggleAbsent(const SeatId &at);
    /// What is typed in a grid: a score, A for absent, or nothing to clear the game.
    void enter(const SeatId &at, const QString &text);
    /// As it is typed: the handicap for all of this bowler's games of the night, or nothing for that of the rules.
    void enterHandicap(const SeatId &at, const QString &text);

    /// Another bowler, or a vacancy, from this game to the end of the night. Scores already entered become theirs.
    void substitute(const SeatId &from, BowlerId bowler);
    /// The same, and in place of that regular in every later game that is not yet bowled. A reserve of the team
    /// changes roles with them.
    void changeLineUp(const SeatId &from, BowlerId bowler);
    /// For this night only. Scores move with their bowlers.
    void swapPositions(const SeatId &one, int otherPosition);
    /// This position's games are bowled on that day, ahead of the team's. The night itself cancels that.
    void bowlInAdvance(const SeatId &at, QDate day);
    /// The later weeks move with it, unless the next has been bowled. The weeks must stay in order.
    void changeDate(int week, QDate date);
    [[nodiscard]] static bool movesLaterWeeks(const League &league, int week);
    /// Gives the home team of the match that opponent, day and lanes, and says by team who forfeits.
    void rearrange(int week, const Match &wanted, const QMap<int, bool> &forfeits);

    /// Replaces a team's adjustments of that week. Each needs a reason.
    void adjust(int week, int team, const QList<Adjustment> &adjustments);
    /// What a bowler handed in that night.
    void pay(int week, BowlerId bowler, Cents amount);
    /// Everyone pays what they still owe for the weeks up to this one, each in the weeks that they left unpaid.
    void settleDues(int lastWeek);

private:
    void require(const SeatId &at) const;
    [[nodiscard]] Seat &playableSeat(const SeatId &at);
    void putIn(const SeatId &at, BowlerId bowler);
    void checkFree(const SeatId &at, BowlerId bowler) const;

    League &m_league;
};

/// Whether a score is so far from the average in force that it may well be mistyped.
[[nodiscard]] bool isSurprising(int pins, int average);

} // namespace gamenight::bowling
