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
        /// How much of the text is a high score, before its holder's name. A name that wraps stays beside it.
        qsizetype figureLength = 0;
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
    /// A row a match, week by week.
    [[nodiscard]] static LeagueTable schedule(const League &league);
};

} // namespace gamenight::bowling
