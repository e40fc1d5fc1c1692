#pragma once

#include "bowling/model/league/season.h"

namespace gamenight::bowling {

/// How a league's weeks, matches and figures are worded, the same on screen, on paper and in a terminal.
class LeagueText
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::LeagueText)

public:
    /// The matches of the weeks counted that still lack scores, a line each, in so many weeks at most.
    [[nodiscard]] static QStringList outstanding(const Season &season, int weeks = maxWeeks);
    /// "Position round", "Roll-off" and the like. Empty for an ordinary week.
    [[nodiscard]] static QString kindOfWeek(const League &league, int week);
    /// "First half", or "Weeks 1 to 11".
    [[nodiscard]] static QString partTitle(const League &league, int part);
    /// "+2 points: late start", each.
    [[nodiscard]] static QStringList adjustments(const Side &side);
    /// The handicap and points in a sentence or two.
    [[nodiscard]] static QString rulesSummary(const LeagueRules &rules);

    /// "After week 3 of 12".
    [[nodiscard]] static QString progress(const League &league, int weeksCounted);
    /// "Week 3" with its date.
    [[nodiscard]] static QString weekTitle(const League &league, int week);
    [[nodiscard]] static QString matchTitle(const League &league, const Match &match);
    /// Its lanes and how far it has got, in a short line.
    [[nodiscard]] static QString matchState(const Week &week, const Match &match, const MatchResult &result);
    /// Empty for a match bowled on its night.
    [[nodiscard]] static QString timingNote(const Week &week, const Match &match);
    /// "3–4".
    [[nodiscard]] static QString lanes(const Match &match);
    /// "7½".
    [[nodiscard]] static QString points(double value);
    /// "12.50", with no currency.
    [[nodiscard]] static QString money(Cents amount);
    /// With three decimals.
    [[nodiscard]] static QString fraction(double value);
    /// Without the separator of thousands, as bowlers write them.
    [[nodiscard]] static QString pins(int value);
};

} // namespace gamenight::bowling
