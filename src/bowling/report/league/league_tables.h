#pragma once

#include "bowling/model/league/season.h"

namespace gamenight::bowling {

/// A table of the league, the same on screen, on paper and in a terminal.
struct LeagueTable
{
    enum class Content { Name, Text, Number };

    struct Column
    {
        QString title;
        /// Names give up their room first where it is short.
        Content content = Content::Number;
        bool bold = false;
    };

    struct Cell
    {
        QString text = {};
        /// What a number sorts by.
        std::optional<double> value = std::nullopt;
    };

    QString title = {};
    QList<Column> columns = {};
    QList<QList<Cell>> rows = {};
};

class LeagueTables
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::LeagueTables)

public:
    [[nodiscard]] static LeagueTable standings(const Season &season);
    /// Of the last week counted. Empty before the first.
    [[nodiscard]] static LeagueTable results(const Season &season);
    /// Of the week after it. Empty after the last.
    [[nodiscard]] static LeagueTable nextLanes(const Season &season);
    /// By team, then the substitutes.
    [[nodiscard]] static LeagueTable averages(const Season &season);
    [[nodiscard]] static LeagueTable highs(const Season &season);
    /// A row a match. The value of its first cell is its week, from 1.
    [[nodiscard]] static LeagueTable schedule(const League &league);

    /// The matches of the weeks counted that still lack scores, a line each, in so many weeks at most.
    [[nodiscard]] static QStringList outstanding(const Season &season, int weeks = maxWeeks);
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
    [[nodiscard]] static QString timingNote(const Match &match);
    /// "3–4".
    [[nodiscard]] static QString lanes(const Match &match);
    /// "7½".
    [[nodiscard]] static QString points(double value);
    /// Without the separator of thousands, as bowlers write them.
    [[nodiscard]] static QString pins(int value);
    [[nodiscard]] static QString date(QDate day);
};

} // namespace gamenight::bowling
