#pragma once

#include "bowling/model/league/league_plan.h"

// The two cells in which an export says, in words, what the other columns cannot of a league.
namespace gamenight::bowling {

/// The league_details cell of one seat, as in "position=2 regular=2 team=1 lane=3 forfeit". Numbers count from 1, and
/// are zero where the row does not say.
struct SeatDetails
{
    /// In the night's line-up.
    int position = 0;
    /// The bowler's position in the team's regular line-up. Zero for anyone else.
    int regular = 0;
    /// In the league's list of teams, on whose order the schedule rests.
    int team = 0;
    /// The first of the match's pair.
    int lane = 0;
    bool away = false;
    /// The week's date, if the game has another.
    QDate night = {};
    bool forfeits = false;
    bool bowlsInAdvance = false;
    Match::Timing timing = Match::Timing::AsScheduled;
    /// One that was typed by hand.
    std::optional<int> handicap = std::nullopt;
    /// The team's, of that week.
    QList<Adjustment> adjustments = {};

    [[nodiscard]] static SeatDetails fromText(const QString &text);
    [[nodiscard]] QString toText() const;
};

/// The league_rules cell: the league's size, its forfeit rule and the others that are not the default, as in
/// "team_size=2 games=3 handicap_base=200 on_forfeit=earns weeks=12 first_lane=1". A rule that held only until week 3
/// is "handicap_base=210@3".
[[nodiscard]] QString toRulesText(const League &league);
/// Changes what the text names. Throws Error for a word that is no rule, or a value that the rule cannot have.
void applyRulesText(const QString &text, LeaguePlan &plan);

} // namespace gamenight::bowling
