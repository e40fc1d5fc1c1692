#pragma once

#include "bowling/model/league/league_plan.h"

#include <QAbstractTableModel>

namespace gamenight::bowling {

/// A plan's teams and substitutes, a row a bowler, with a blank row at the end for one more substitute.
class RosterModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// Those from WonColumn on are the totals of a league that is taken up in mid-season.
    enum Column {
        TeamColumn,
        DivisionColumn,
        BowlerColumn,
        AverageColumn,
        CategoryColumn,
        WonColumn,
        LostColumn,
        TeamPinsColumn,
        TeamHandicapPinsColumn,
        GamesColumn,
        PinsColumn,
        HighGameColumn,
        HighSeriesColumn,
        ColumnCount
    };

    /// Typed names go through the speller, which gives those the club knows its own spelling.
    RosterModel(std::function<QString(const QString &)> speller, QObject *parent);

    [[nodiscard]] const LeaguePlan &plan() const { return m_plan; }
    /// Each team has rows for at least so many members beyond its line-up.
    void setPlan(const LeaguePlan &wanted, int reserves);

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

signals:
    /// Why the last entry was refused; empty if it was taken.
    void entryJudged(const QString &problem);

private:
    struct Row
    {
        /// noTeam for a substitute.
        int team = noTeam;
        /// Through the line-up and on into the reserves.
        int place = 0;
    };

    [[nodiscard]] static bool isOfTeam(int column);
    [[nodiscard]] BowlerId bowlerIn(const Row &row) const;
    [[nodiscard]] QString entry(const QModelIndex &index) const;
    /// Shown faintly in an empty cell.
    [[nodiscard]] QString placeholder(const QModelIndex &index) const;
    void setBowler(const Row &row, BowlerId bowler);
    void setOfTeam(Team &team, int column, const QString &text) const;
    void setOfBowler(BowlerId bowler, int column, const QString &text);

    std::function<QString(const QString &)> m_speller;
    LeaguePlan m_plan;
    QList<Row> m_rows;
};

} // namespace gamenight::bowling
