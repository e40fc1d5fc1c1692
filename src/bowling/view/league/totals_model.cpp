#include "bowling/view/league/totals_model.h"

#include "bowling/report/date_text.h"
#include "bowling/report/league/league_text.h"
#include "bowling/view/league/entry_grid.h"
#include "common/model/strings.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"

#include <QApplication>

#include <algorithm>

namespace gamenight::bowling {

TotalsModel::TotalsModel(EntryHandler handler, QObject *parent)
    : QAbstractTableModel(parent)
    , m_handler(std::move(handler))
{
}

QList<TotalsModel::Row> TotalsModel::rowsFor(const League &league, int week, const MatchResult &result)
{
    QList<Row> rows;
    for (int side = 0; side < result.sides.size(); ++side) {
        const int team = result.sides[side].team;
        rows.append({Row::Team, side, team});
        for (int position = 0; position < league.teamSize; ++position) {
            for (const Seat &seat : league.place({week, team, position}).seats) {
                if (const Row row{Row::Bowler, side, team, position, seat.bowler}; !rows.contains(row)) {
                    rows.append(row);
                }
            }
        }
        if (!league.isSingles()) {
            rows.append({Row::Scratch, side, team});
        }
        if (result.sides[side].earns) {
            rows.append({Row::Target, side, team});
        } else if (league.rules.handicapPercent > 0) {
            rows.append({Row::WithHandicap, side, team});
        }
        rows.append({Row::Points, side, team});
    }
    return rows;
}

void TotalsModel::showMatch(const League &league, int week, const MatchResult &result)
{
    const QList<Row> rows = rowsFor(league, week, result);
    const bool sameCells =
        rows == m_rows && week == m_week && league.id == m_league.id && league.gamesPerNight == m_league.gamesPerNight;
    if (!sameCells) {
        beginResetModel();
    }
    m_league = league;
    m_week = week;
    m_result = result;
    m_rows = rows;
    if (sameCells) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    } else {
        endResetModel();
    }
}

QList<int> TotalsModel::gamesOf(const Row &row) const
{
    QList<int> games;
    for (int game = 0; game < m_league.gamesPerNight && row.kind == Row::Bowler; ++game) {
        if (sideOf(row).places[row.position].seats[game].bowler == row.bowler) {
            games << game;
        }
    }
    return games;
}

std::optional<SeatId> TotalsModel::seatAt(const QModelIndex &index) const
{
    const Row row = m_rows.value(index.row());
    const QList<int> games = gamesOf(row);
    if (games.isEmpty()) {
        return std::nullopt;
    }
    const int game = index.column() - FirstGameColumn;
    return SeatId{m_week, row.team, row.position, games.contains(game) ? game : games.first()};
}

QModelIndex TotalsModel::indexOf(const SeatId &at) const
{
    for (int row = 0; row < m_rows.size(); ++row) {
        if (const QModelIndex cell = index(row, FirstGameColumn + at.game); seatAt(cell) == at) {
            return cell;
        }
    }
    return {};
}

QModelIndexList TotalsModel::openGames() const
{
    QModelIndexList open;
    for (int row = 0; row < m_rows.size(); ++row) {
        for (int column = FirstGameColumn; column < pointsColumn(); ++column) {
            const QModelIndex cell = index(row, column);
            const Seat *seat = seatIn(cell);
            if (seat != nullptr && flags(cell).testFlag(Qt::ItemIsEditable) && !seat->pins && !seat->absent) {
                open << cell;
            }
        }
    }
    return open;
}

QModelIndex TotalsModel::firstOpenGame(bool gameByGame) const
{
    const QModelIndexList open = openGames();
    if (open.isEmpty()) {
        return index(1, FirstGameColumn);
    }
    const auto underWay =
        std::ranges::find_if(open, [this](const QModelIndex &cell) { return seatIn(cell)->isStarted(); });
    if (underWay != open.end()) {
        return *underWay;
    }
    return gameByGame ? *std::ranges::min_element(open, {}, &QModelIndex::column) : open.first();
}

const Seat *TotalsModel::seatIn(const QModelIndex &index) const
{
    const std::optional<SeatId> at = seatAt(index);
    return at && at->game == index.column() - FirstGameColumn ? &m_league.seat(*at) : nullptr;
}

int TotalsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int TotalsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : pointsColumn() + 1;
}

QVariant TotalsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole && section == BowlerColumn) {
        return QVariant::fromValue(Qt::AlignLeft | Qt::AlignVCenter);
    }
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    QStringList titles{tr("Bowler"), tr("Average"), tr("Handicap")};
    for (int game = 1; game <= m_league.gamesPerNight; ++game) {
        titles << tr("Game %1").arg(game);
    }
    return (titles << tr("Total") << tr("Points")).value(section);
}

QString TotalsModel::rowTitle(const Row &row) const
{
    switch (row.kind) {
    case Row::Team:
        return sideOf(row).forfeits ? tr("%1 (forfeit)").arg(m_league.teamName(row.team)) : m_league.teamName(row.team);
    case Row::Scratch:
        return tr("Scratch pins");
    case Row::WithHandicap:
        return tr("With handicap");
    case Row::Target:
        return tr("Pins to reach");
    case Row::Points:
        return tr("Points");
    case Row::Bowler:
        break;
    }
    if (row.bowler.isEmpty()) {
        return tr("Vacancy");
    }
    if (const QDate day = sideOf(row).places[row.position].advanceDate; day.isValid()) {
        return tr("%1 (in advance, on %2)").arg(row.bowler, dateText(day));
    }
    return m_league.substitutes.contains(row.bowler) ? tr("%1 (substitute)").arg(row.bowler) : row.bowler;
}

QString TotalsModel::gameText(const Seat &seat, const SeatResult &result)
{
    const QString pins = LeagueText::pins(result.pins.scratch);
    if (seat.absent) {
        //: The score that stands in for an absent bowler's. Keep it short.
        return tr("abs. %1").arg(pins);
    }
    //: A game that is being bowled on the scoresheet. Keep it short.
    const QString underWay = tr("under way");
    return result.pins.complete ? pins : seat.isStarted() ? underWay : QString();
}

QString TotalsModel::bowlerText(const Row &row, int column) const
{
    const SideResult &side = m_result.sides[row.side];
    const QList<SeatResult> &results = side.seats[row.position];
    const QList<int> games = gamesOf(row);
    if (column < FirstGameColumn) {
        const SeatResult &first = results[games.first()];
        return first.average ? LeagueText::pins(column == AverageColumn ? *first.average : first.pins.handicap)
                             : QString();
    }
    if (column == pointsColumn()) {
        const double points = side.pointsOf(row.position, games);
        return points > 0 ? LeagueText::points(points) : QString();
    }
    if (const int game = column - FirstGameColumn; game < m_league.gamesPerNight) {
        return games.contains(game) ? gameText(sideOf(row).places[row.position].seats[game], results[game]) : u"–"_s;
    }
    int total = 0;
    for (const int game : games) {
        total += results[game].pins.scratch;
    }
    return total > 0 ? LeagueText::pins(total) : QString();
}

QString TotalsModel::teamText(const Row &row, int column) const
{
    const SideResult &side = m_result.sides[row.side];
    if (row.kind == Row::Points && column == pointsColumn() && side.points + side.pointsLost > 0) {
        return LeagueText::points(side.points);
    }
    const int game = column - FirstGameColumn;
    if (row.kind == Row::Team || game < 0 || column == pointsColumn()) {
        return {};
    }
    if (row.kind == Row::Points) {
        const std::optional<double> points = side.totalPoints[game];
        return points ? LeagueText::points(*points) : QString();
    }
    const Pins &pins = side.totals[game];
    if (row.kind == Row::Target) {
        return LeagueText::pins(pins.target);
    }
    if (!pins.complete && pins.scratch == 0) {
        return {};
    }
    return LeagueText::pins(row.kind == Row::Scratch ? pins.scratch : pins.withHandicap());
}

QString TotalsModel::text(const QModelIndex &index) const
{
    const Row &row = m_rows[index.row()];
    if (index.column() == BowlerColumn) {
        return rowTitle(row);
    }
    return row.kind == Row::Bowler ? bowlerText(row, index.column()) : teamText(row, index.column());
}

Qt::Alignment TotalsModel::alignment(const QModelIndex &index) const
{
    if (index.column() != BowlerColumn) {
        return Qt::AlignHCenter;
    }
    const Row::Kind kind = m_rows[index.row()].kind;
    return kind == Row::Team || kind == Row::Bowler ? Qt::AlignLeft : Qt::AlignRight;
}

QVariant TotalsModel::look(const QModelIndex &index, int role) const
{
    const Row &row = m_rows[index.row()];
    const Colors own = colors(QApplication::palette());
    const Seat *seat = seatIn(index);
    const bool standIn = row.kind == Row::Bowler && (row.bowler.isEmpty() || (seat != nullptr && !seat->pins));
    if (role == Qt::FontRole) {
        QFont font;
        font.setBold(row.kind == Row::Team || row.kind == Row::Points);
        font.setItalic(standIn);
        return font;
    }
    if (role == Qt::BackgroundRole) {
        if (row.kind == Row::Team) {
            return own.tint;
        }
        return flags(index).testFlag(Qt::ItemIsEditable) ? own.card : QApplication::palette().alternateBase().color();
    }
    if (row.kind == Row::Points && index.column() != BowlerColumn) {
        return text(index) == LeagueText::points(0) ? own.mutedText : own.good;
    }
    const bool detail =
        index.column() == AverageColumn || index.column() == HandicapColumn || alignment(index) == Qt::AlignRight;
    return standIn || detail ? own.mutedText : own.text;
}

QVariant TotalsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Seat *seat = seatIn(index);
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return text(index);
    case Qt::ToolTipRole:
        return index.column() == BowlerColumn ? plainToolTip(text(index)) : QString();
    case Qt::AccessibleTextRole:
        return index.column() == BowlerColumn
                   ? text(index)
                   : tr("%1, %2: %3")
                         .arg(rowTitle(m_rows[index.row()]),
                              headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString(), text(index));
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(Qt::AlignVCenter | alignment(index));
    case Qt::FontRole:
    case Qt::BackgroundRole:
    case Qt::ForegroundRole:
        return look(index, role);
    case EntryGrid::filledRole:
        return seat != nullptr && seat->pins;
    case EntryGrid::skipRole:
        return seat != nullptr && (seat->absent || !seat->balls.isEmpty());
    default:
        return {};
    }
}

Qt::ItemFlags TotalsModel::flags(const QModelIndex &index) const
{
    const Seat *seat = seatIn(index);
    const bool editable = seat != nullptr && !seat->isVacant() && !sideOf(m_rows[index.row()]).forfeits;
    return QAbstractTableModel::flags(index) | (editable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool TotalsModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const std::optional<SeatId> at = seatAt(index);
    return role == Qt::EditRole && at && flags(index).testFlag(Qt::ItemIsEditable) && m_handler(*at, value.toString());
}

} // namespace gamenight::bowling
