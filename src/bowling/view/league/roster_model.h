#pragma once

#include "bowling/model/league/league_plan.h"

#include <QAbstractTableModel>

namespace gamenight::bowling {

/// A plan's teams and substitutes, a row a bowler, with a blank row at the end for one more substitute.
class RosterModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { TeamColumn, BowlerColumn, AverageColumn, ColumnCount };

    /// Typed names go through the speller, which gives those the club knows its own spelling.
    RosterModel(std::function<QString(const QString &)> speller, QObject *parent);

    [[nodiscard]] const LeaguePlan &plan() const { return m_plan; }
    void setPlan(const LeaguePlan &plan);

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
    [[nodiscard]] int regularRows() const { return m_plan.teamCount() * m_plan.teamSize; }
    [[nodiscard]] bool startsTeam(int row) const { return row < regularRows() && row % m_plan.teamSize == 0; }
    [[nodiscard]] QString bowlerIn(int row) const;
    [[nodiscard]] QString entry(const QModelIndex &index) const;
    /// Shown faintly in an empty cell.
    [[nodiscard]] QString placeholder(const QModelIndex &index) const;
    void setBowler(int row, const QString &name);

    std::function<QString(const QString &)> m_speller;
    LeaguePlan m_plan;
};

} // namespace gamenight::bowling
