#pragma once

#include <QCoreApplication>
#include <QString>

#include <vector>

namespace gamenight::bowling {

/// What a column of a spreadsheet holds.
struct Column
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::Column)

public:
    enum class Role {
        Ignored,
        Bowler,
        FirstName,
        Date,
        /// A date in three columns. They count only where there is no Date.
        Year,
        Month,
        Day,
        /// The game's score or, beside SeriesGame columns, their sum.
        Score,
        GameNumber,
        /// The whole game in one cell.
        Marks,
        /// The same with the pins that each ball left, as an export writes it.
        PinByPin,
        Rules,
        League,
        Week,
        Team,
        Opponent,
        EnteringAverage,
        /// These two hold what else decides the standings, as an export writes it.
        LeagueSettings,
        LeagueDetails,
        /// Only serves to understand a total that includes it.
        Handicap,
        /// A score whose date, or whose bowler, is the column's heading. Any number of columns may have these.
        ScoreOfDate,
        ScoreOfBowler,
        /// The score of game `number` of the night.
        SeriesGame,
        /// The marks of frame `number`.
        Frame,
        /// Ball `ball` of frame `number`.
        FrameBall,
        /// One of the game's balls, which follow each other by `number` and then from left to right.
        Roll,
    };

    Role role = Role::Ignored;
    /// Both count from 1.
    int number = 0;
    int ball = 0;

    /// As the preview shows it.
    [[nodiscard]] QString title() const;

    bool operator==(const Column &) const = default;
};

/// How to read a table.
struct Layout
{
    /// The row that names the columns, or -1. Games start on the next.
    int headerRow = -1;
    std::vector<Column> columns;

    /// The first column with this role, or -1.
    [[nodiscard]] int find(Column::Role role) const;
    [[nodiscard]] bool has(Column::Role role) const { return find(role) >= 0; }
    /// The columns with this role, by their numbers.
    [[nodiscard]] std::vector<int> findAll(Column::Role role) const;
    [[nodiscard]] const Column &at(int column) const { return columns[static_cast<size_t>(column)]; }

    [[nodiscard]] bool hasBalls() const;
    [[nodiscard]] bool hasScores() const;
    [[nodiscard]] bool hasBowlers() const;
    [[nodiscard]] bool hasLeagueColumns() const;

    /// Gives a column its meaning, and takes that meaning from any other unless many may have it.
    void assign(int column, Column meaning);
    /// Takes this role from the columns that have it.
    void ignore(Column::Role role);
};

} // namespace gamenight::bowling
