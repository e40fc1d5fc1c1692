#pragma once

#include <QCoreApplication>
#include <QString>

#include <optional>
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
        Score,
        /// The sum of the row's games, which only checks them.
        Total,
        /// Only serves to understand a total that includes it.
        Handicap,
        GameNumber,
        /// A night's scores in one cell.
        Scores,
        /// The whole game in one cell.
        Marks,
        /// The same with the pins that each ball left, as an export writes it.
        PinByPin,
        Rules,
        /// Says yes for a score that was not bowled: that of game `number`, or all of the row's.
        Absence,
        /// Says no for them.
        Presence,
        /// Says "absent", "blind" or "vacant" for them.
        Status,
        League,
        Week,
        Team,
        Opponent,
        EnteringAverage,
        /// These two hold what else decides the standings, as an export writes it.
        LeagueSettings,
        LeagueDetails,
        Ball,
        Centre,
        Pattern,
        Note,
        /// A score whose night, or whose bowler, is the column's heading. Any number of columns may have these.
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
    static constexpr size_t roleCount = static_cast<size_t>(Role::Roll) + 1;

    Role role = Role::Ignored;
    /// Both count from 1.
    int number = 0;
    int ball = 0;

    /// As the preview shows it.
    [[nodiscard]] QString title() const;
    /// The same in every language, such as "bowler" or "frame".
    [[nodiscard]] QString roleId() const;
    /// With its numbers, as in "frame:3" or "score:2".
    [[nodiscard]] QString toText() const;
    [[nodiscard]] static std::optional<Column> fromText(const QString &text);
    [[nodiscard]] static QStringList roleIds();
    /// Whether it holds scores or balls.
    [[nodiscard]] bool holdsPlay() const;

    bool operator==(const Column &) const = default;
};

/// Why a column is used, or why it is not.
enum class Basis {
    Heading,
    Arithmetic,
    Shape,
    Answer,
    // The rest are of columns that are passed over.
    Empty,
    Unknown,
    /// Known by its heading, and no game's score.
    Average,
    GameCount,
    Best,
    OtherFigure,
    WithHandicap,
    /// Another column has its role.
    Repeated,
    /// It does not hold what its heading promises.
    Unfit,
    /// It may hold scores, and only the user can say.
    Doubt
};

[[nodiscard]] QString basisId(Basis basis);
[[nodiscard]] QString describeBasis(Basis basis);

/// The user's word on a column.
struct ColumnAnswer
{
    /// Or its place, as "#3".
    QString heading;
    Column meaning;
    /// The layoutKey() of the sheets that it is for; empty for all.
    QString layout{};
};

/// How to read a table, with an account of each of its columns.
struct Layout
{
    /// The row that names the columns, or -1. Games start on the next.
    int headerRow = -1;
    std::vector<Column> columns{};
    std::vector<Basis> bases{};
    /// Where each starts, if lists of bowlers stand side by side.
    std::vector<int> blockStarts{};
    /// It gives each bowler's totals and averages, and no games.
    bool isSummary = false;

    /// The first column with this role, or -1.
    [[nodiscard]] int find(Column::Role role) const;
    [[nodiscard]] bool has(Column::Role role) const { return find(role) >= 0; }
    /// The columns with this role, by their numbers.
    [[nodiscard]] std::vector<int> findAll(Column::Role role) const;
    [[nodiscard]] std::vector<int> findAll(Basis wanted) const;
    [[nodiscard]] int size() const { return static_cast<int>(columns.size()); }
    [[nodiscard]] const Column &at(int column) const { return columns[static_cast<size_t>(column)]; }
    [[nodiscard]] Basis basis(int column) const { return bases[static_cast<size_t>(column)]; }

    [[nodiscard]] bool hasBalls() const;
    [[nodiscard]] bool hasScores() const;
    [[nodiscard]] bool hasBowlers() const;
    [[nodiscard]] bool hasLeagueColumns() const;
    [[nodiscard]] bool hasDoubts() const { return !findAll(Basis::Doubt).empty(); }
    /// Game Night's own, which means each of its cells to the letter.
    [[nodiscard]] bool isExport() const { return has(Column::Role::PinByPin); }
    /// One layout for each list of bowlers, with the columns that the lists share. Most tables have one.
    [[nodiscard]] std::vector<Layout> blocks() const;

    /// What the user has said of a column stays.
    void use(int column, Column meaning, Basis why);
    void passOver(int column, Basis why) { use(column, {}, why); }
    void passOver(Column::Role role, Basis why);
};

} // namespace gamenight::bowling
