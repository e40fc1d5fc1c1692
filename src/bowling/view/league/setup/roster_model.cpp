#include "bowling/view/league/setup/roster_model.h"

#include "bowling/model/league/money.h"
#include "bowling/model/names.h"
#include "bowling/view/league/entry_grid.h"
#include "common/view/chip.h"
#include "common/view/data_table.h"
#include "common/view/theme.h"

#include <QApplication>

namespace gamenight::bowling {

namespace {

constexpr int highestTypedTotal = 999'999;

int typedTotal(const QString &text, int highest)
{
    bool isNumber = false;
    const int value = QString(text).remove(u' ').toInt(&isNumber);
    if (!text.isEmpty() && (!isNumber || value < 0 || value > highest)) {
        throw Error(RosterModel::tr("“%1” is not a whole number from 0 to %2.").arg(text, QString::number(highest)));
    }
    return value;
}

double typedPoints(const QString &text)
{
    constexpr Cents half = 50;
    const std::optional<Cents> hundredths = readAmount(QString(text).replace(u'½', QLatin1StringView(".5")));
    if (!hundredths || *hundredths % half != 0) {
        throw Error(RosterModel::tr("“%1” is not a number of points. They come in halves.").arg(text));
    }
    return static_cast<double>(*hundredths) / (2 * half);
}

QString totalText(double value)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return value == 0 ? QString() : locale.toString(value, 'f', QLocale::FloatingPointShortest);
}

} // namespace

RosterModel::RosterModel(std::function<QString(const QString &)> speller, QObject *parent)
    : QAbstractTableModel(parent)
    , m_speller(std::move(speller))
{
}

void RosterModel::setPlan(const LeaguePlan &wanted, int reserves)
{
    beginResetModel();
    m_plan = wanted;
    m_rows.clear();
    for (int team = 0; team < m_plan.teamCount(); ++team) {
        QList<BowlerId> &others = m_plan.teams[team].reserves;
        others.removeAll(BowlerId::None);
        while (others.size() < reserves) {
            others << BowlerId::None;
        }
        for (int place = 0; place < m_plan.teamSize + others.size(); ++place) {
            m_rows.append({team, place});
        }
    }
    for (int place = 0; place <= m_plan.substitutes.size(); ++place) {
        m_rows.append({noTeam, place});
    }
    endResetModel();
}

int RosterModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RosterModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RosterModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{m_plan.isSingles() ? tr("No.") : tr("Team"),
                       tr("Division"),
                       tr("Bowler"),
                       tr("Entering average"),
                       tr("Category"),
                       tr("Won"),
                       tr("Lost"),
                       tr("Team pins"),
                       tr("With handicap"),
                       tr("Games"),
                       tr("Pins"),
                       tr("High game"),
                       tr("High series")}
        .value(section);
}

bool RosterModel::isOfTeam(int column)
{
    return column <= DivisionColumn || (column >= WonColumn && column <= TeamHandicapPinsColumn);
}

BowlerId RosterModel::bowlerIn(const Row &row) const
{
    if (row.team == noTeam) {
        return m_plan.substitutes.value(row.place);
    }
    const Team &team = m_plan.teams[row.team];
    return row.place < m_plan.teamSize ? team.lineUp[row.place] : team.reserves[row.place - m_plan.teamSize];
}

QString RosterModel::entry(const QModelIndex &index) const
{
    const Row &row = m_rows[index.row()];
    const Team team = row.place == 0 ? m_plan.teams.value(row.team) : Team();
    const Member member = m_plan.members.value(bowlerIn(row));
    if (index.column() < WonColumn) {
        const QString average = member.enteringAverage ? QString::number(*member.enteringAverage) : QString();
        return QStringList{team.name, team.division, member.name, average, member.category}.at(index.column());
    }
    const QList<int> pins{team.before.scratchPins, team.before.handicapPins, member.gamesBefore,
                          member.pinsBefore,       member.highGameBefore,    member.highSeriesBefore};
    return totalText(index.column() == WonColumn    ? team.before.points
                     : index.column() == LostColumn ? team.before.pointsLost
                                                    : pins[index.column() - TeamPinsColumn]);
}

QString RosterModel::placeholder(const QModelIndex &index) const
{
    const Row &row = m_rows[index.row()];
    if (index.column() == TeamColumn && row.place == 0) {
        if (row.team == noTeam) {
            return tr("Substitutes");
        }
        return m_plan.isSingles() ? QString::number(row.team + 1) : m_plan.teamName(row.team);
    }
    if (index.column() != BowlerColumn) {
        return {};
    }
    return row.team == noTeam            ? tr("Add a substitute")
           : row.place < m_plan.teamSize ? tr("Type a name")
                                         : tr("Reserve");
}

QVariant RosterModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Row &row = m_rows[index.row()];
    const bool figure = index.column() == AverageColumn || index.column() >= WonColumn;
    switch (role) {
    case Qt::EditRole:
        return entry(index);
    case Qt::DisplayRole:
        if (entry(index).isEmpty()) {
            return placeholder(index);
        }
        return index.column() == BowlerColumn && row.team != noTeam && row.place >= m_plan.teamSize
                   ? tr("%1 (reserve)").arg(entry(index))
                   : entry(index);
    case Qt::AccessibleTextRole:
        return tr("%1, %2: %3")
            .arg(row.team != noTeam ? m_plan.teamName(row.team) : tr("Substitutes"),
                 headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString(), entry(index));
    case Qt::TextAlignmentRole:
        return QVariant::fromValue((figure ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    case EntryGrid::figureRole:
        return figure;
    case ToneRole:
        return static_cast<int>(entry(index).isEmpty() ? Tone::Muted : Tone::Plain);
    case Qt::BackgroundRole:
        return (row.team == noTeam ? m_plan.teamCount() : row.team) % 2 == 1 ? QApplication::palette().alternateBase()
                                                                             : QVariant();
    case Qt::FontRole:
        return index.column() == TeamColumn ? typeFont(Type::Strong) : QVariant();
    default:
        return {};
    }
}

Qt::ItemFlags RosterModel::flags(const QModelIndex &index) const
{
    const Row row = m_rows.value(index.row());
    const int column = index.column();
    const bool editable = isOfTeam(column)
                              ? row.team != noTeam && row.place == 0 && (column != TeamColumn || !m_plan.isSingles())
                              : column == BowlerColumn || bowlerIn(row) != BowlerId::None;
    return QAbstractTableModel::flags(index) | (editable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

void RosterModel::setBowler(const Row &row, BowlerId bowler)
{
    if (row.team != noTeam) {
        Team &team = m_plan.teams[row.team];
        (row.place < m_plan.teamSize ? team.lineUp[row.place] : team.reserves[row.place - m_plan.teamSize]) = bowler;
    } else if (row.place < m_plan.substitutes.size()) {
        m_plan.substitutes[row.place] = bowler;
    } else if (bowler != BowlerId::None) {
        beginInsertRows({}, rowCount(), rowCount());
        m_plan.substitutes.append(bowler);
        m_rows.append({noTeam, row.place + 1});
        endInsertRows();
    }
}

void RosterModel::setOfTeam(Team &team, int column, const QString &text) const
{
    if (column == TeamColumn) {
        team.name = text;
    } else if (column == DivisionColumn) {
        const QStringList known = m_plan.divisions();
        const auto same = std::ranges::find_if(known, [&](const QString &name) { return isSameName(name, text); });
        team.division = same == known.end() ? text : *same;
    } else if (column <= LostColumn) {
        (column == WonColumn ? team.before.points : team.before.pointsLost) = typedPoints(text);
    } else {
        (column == TeamPinsColumn ? team.before.scratchPins : team.before.handicapPins) =
            typedTotal(text, highestTypedTotal);
    }
}

void RosterModel::setOfBowler(BowlerId bowler, int column, const QString &text)
{
    const QStringList known = m_plan.categories();
    Member &member = m_plan.members[bowler];
    if (column == AverageColumn) {
        m_plan.setEnteringAverage(bowler, text);
    } else if (column == CategoryColumn) {
        const auto same = std::ranges::find_if(known, [&](const QString &name) { return isSameName(name, text); });
        member.category = same == known.end() ? text : *same;
    } else if (column == GamesColumn) {
        member.gamesBefore = typedTotal(text, maxWeeks * maxGamesPerNight);
        member.pinsBefore = qMin(member.pinsBefore, member.gamesBefore * perfectScore);
    } else if (column == PinsColumn) {
        member.pinsBefore = typedTotal(text, member.gamesBefore * perfectScore);
    } else if (column == HighGameColumn) {
        member.highGameBefore = typedTotal(text, perfectScore);
    } else {
        member.highSeriesBefore = typedTotal(text, m_plan.gamesPerNight * perfectScore);
    }
}

bool RosterModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) {
        return false;
    }
    const QString text = tidyName(value.toString());
    const Row row = m_rows[index.row()];
    try {
        if (isOfTeam(index.column())) {
            setOfTeam(m_plan.teams[row.team], index.column(), text);
        } else if (index.column() == BowlerColumn) {
            setBowler(row, m_plan.enrol(m_speller(text)));
        } else {
            setOfBowler(bowlerIn(row), index.column(), text);
        }
    } catch (const Error &error) {
        emit entryJudged(error.message());
        return false;
    }
    emit dataChanged(index.siblingAtColumn(TeamColumn), index.siblingAtColumn(ColumnCount - 1));
    emit entryJudged({});
    return true;
}

} // namespace gamenight::bowling
