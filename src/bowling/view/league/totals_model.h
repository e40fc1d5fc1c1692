#pragma once

#include "bowling/model/league/match_result.h"
#include "common/view/chip.h"

#include <QAbstractTableModel>

#include <functional>

namespace gamenight::bowling {

/// One match as a grid: each team's bowlers with their games, then its totals and points.
class TotalsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { BowlerColumn, AverageColumn, HandicapColumn, FirstGameColumn };

    enum class Entry { Score, Handicap, Payment };
    /// Is given what was typed, and says whether it took it.
    using EntryHandler = std::function<bool(Entry, const SeatId &, const QString &)>;

    TotalsModel(EntryHandler handler, QObject *parent);

    /// Resets the model only if its rows change, so that a score being typed survives a refresh.
    void showMatch(const League &league, int week, const MatchResult &result);

    /// The game that a cell is about: its own, or else the first of its row. Nothing on a team's rows.
    [[nodiscard]] std::optional<SeatId> seatAt(const QModelIndex &index) const;
    [[nodiscard]] int pointsColumn() const { return FirstGameColumn + m_league.gamesPerMatch() + 1; }
    /// Only a league that has a fee shows it.
    [[nodiscard]] int paidColumn() const { return pointsColumn() + 1; }
    /// The night's game that a column is about; for any other, the match's first.
    [[nodiscard]] int gameOf(int column) const;
    /// The team whose rows a cell is among.
    [[nodiscard]] int teamOf(const QModelIndex &index) const { return m_rows.value(qMax(0, index.row())).team; }
    [[nodiscard]] QModelIndex indexOf(const SeatId &at) const;
    /// A game that is under way, else the first that lacks its score, else the very first.
    [[nodiscard]] QModelIndex firstOpenGame(bool gameByGame) const;

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

private:
    struct Row
    {
        enum Kind { Team, Bowler, Scratch, WithHandicap, Target, Points };

        Kind kind = Team;
        /// The home team's is 0.
        int side = 0;
        int team = 0;
        int position = 0;
        /// A position has a row for each bowler who takes it.
        BowlerId bowler = BowlerId::None;

        bool operator==(const Row &) const = default;
    };

    [[nodiscard]] static QList<Row> rowsFor(const League &league, int week, const MatchResult &result);
    /// Nothing unless the cell takes an entry.
    [[nodiscard]] std::optional<Entry> entryAt(const QModelIndex &index) const;
    [[nodiscard]] QString paymentText(const Row &row) const;
    [[nodiscard]] Tone tone(const QModelIndex &index) const;
    [[nodiscard]] const Side &sideOf(const Row &row) const { return m_league.night(m_week).sides[row.team]; }
    /// The games of the match, from 0, that the row's bowler has.
    [[nodiscard]] QList<int> gamesOf(const Row &row) const;
    /// The games that lack a score, row by row.
    [[nodiscard]] QModelIndexList openGames() const;
    /// Null unless the cell is a game of its row's bowler.
    [[nodiscard]] const Seat *seatIn(const QModelIndex &index) const;

    [[nodiscard]] QString text(const QModelIndex &index) const;
    [[nodiscard]] QString rowTitle(const Row &row) const;
    [[nodiscard]] static QString gameText(const Seat &seat, const SeatResult &result);
    [[nodiscard]] QString bowlerText(const Row &row, int column) const;
    [[nodiscard]] QString teamText(const Row &row, int column) const;
    [[nodiscard]] Qt::Alignment alignment(const QModelIndex &index) const;
    [[nodiscard]] QVariant look(const QModelIndex &index, int role) const;

    EntryHandler m_handler;
    League m_league;
    int m_week = 1;
    MatchResult m_result;
    QList<Row> m_rows;
};

} // namespace gamenight::bowling
