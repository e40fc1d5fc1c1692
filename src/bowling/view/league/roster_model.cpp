#include "bowling/view/league/roster_model.h"

#include "bowling/model/names.h"
#include "bowling/store/club_store.h"
#include "common/model/error.h"
#include "common/view/theme.h"

#include <QApplication>

namespace gamenight::bowling {

RosterModel::RosterModel(std::function<QString(const QString &)> speller, QObject *parent)
    : QAbstractTableModel(parent)
    , m_speller(std::move(speller))
{
}

void RosterModel::setPlan(const LeaguePlan &plan)
{
    beginResetModel();
    m_plan = plan;
    endResetModel();
}

int RosterModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : regularRows() + static_cast<int>(m_plan.substitutes.size()) + 1;
}

int RosterModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RosterModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{m_plan.isSingles() ? QString() : tr("Team"), tr("Bowler"), tr("Entering average")}.value(
            section);
    }
    return role == Qt::TextAlignmentRole ? QVariant::fromValue(Qt::AlignLeft | Qt::AlignVCenter) : QVariant();
}

QString RosterModel::bowlerIn(int row) const
{
    return row < regularRows() ? m_plan.teams[row / m_plan.teamSize].lineUp[row % m_plan.teamSize]
                               : m_plan.substitutes.value(row - regularRows());
}

QString RosterModel::entry(const QModelIndex &index) const
{
    const int row = index.row();
    if (index.column() == TeamColumn) {
        return startsTeam(row) ? m_plan.teams[row / m_plan.teamSize].name : QString();
    }
    if (index.column() == BowlerColumn) {
        return bowlerIn(row);
    }
    const std::optional<int> average = m_plan.enteringAverage(bowlerIn(row));
    return average ? QString::number(*average) : QString();
}

QString RosterModel::placeholder(const QModelIndex &index) const
{
    const int row = index.row();
    if (index.column() == TeamColumn && row == regularRows()) {
        return tr("Substitutes");
    }
    if (index.column() == TeamColumn && startsTeam(row)) {
        return m_plan.isSingles() ? QString::number(row + 1) : m_plan.teamName(row / m_plan.teamSize);
    }
    if (index.column() == BowlerColumn) {
        return row < regularRows() ? tr("Type a name") : tr("Add a substitute");
    }
    return {};
}

QVariant RosterModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const QString text = entry(index);
    const int group = qMin(index.row() / m_plan.teamSize, m_plan.teamCount());
    switch (role) {
    case Qt::EditRole:
        return text;
    case Qt::DisplayRole:
        return text.isEmpty() ? placeholder(index) : text;
    case Qt::AccessibleTextRole:
        return tr("%1, %2: %3")
            .arg(group < m_plan.teamCount() ? m_plan.teamName(group) : tr("Substitutes"),
                 headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString(), text);
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(Qt::AlignLeft | Qt::AlignVCenter);
    case Qt::ForegroundRole:
        return text.isEmpty() ? colors(QApplication::palette()).mutedText : QVariant();
    case Qt::BackgroundRole:
        return group % 2 == 1 ? QApplication::palette().alternateBase() : QVariant();
    case Qt::FontRole:
        return index.column() == TeamColumn ? scaledFont({}, 1, QFont::Bold) : QVariant();
    default:
        return {};
    }
}

Qt::ItemFlags RosterModel::flags(const QModelIndex &index) const
{
    const bool editable = index.column() == BowlerColumn ||
                          (index.column() == TeamColumn && startsTeam(index.row()) && !m_plan.isSingles()) ||
                          (index.column() == AverageColumn && !bowlerIn(index.row()).isEmpty());
    return QAbstractTableModel::flags(index) | (editable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

void RosterModel::setBowler(int row, const QString &name)
{
    if (row < regularRows()) {
        m_plan.teams[row / m_plan.teamSize].lineUp[row % m_plan.teamSize] = name;
    } else if (row + 1 < rowCount()) {
        m_plan.substitutes[row - regularRows()] = name;
    } else if (!name.isEmpty()) {
        beginInsertRows({}, row + 1, row + 1);
        m_plan.substitutes.append(name);
        endInsertRows();
    }
}

bool RosterModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) {
        return false;
    }
    const QString text = tidyName(value.toString());
    try {
        if (index.column() == TeamColumn) {
            m_plan.teams[index.row() / m_plan.teamSize].name = text;
        } else if (index.column() == BowlerColumn) {
            setBowler(index.row(), m_speller(text));
        } else {
            m_plan.setEnteringAverage(bowlerIn(index.row()), text);
        }
    } catch (const Error &error) {
        emit entryJudged(error.message());
        return false;
    }
    emit dataChanged(index.siblingAtColumn(TeamColumn), index.siblingAtColumn(AverageColumn));
    emit entryJudged({});
    return true;
}

} // namespace gamenight::bowling
