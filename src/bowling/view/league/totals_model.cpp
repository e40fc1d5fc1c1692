#include "bowling/view/league/totals_model.h"

#include "bowling/model/league/night_edits.h"
#include "bowling/report/league/league_text.h"
#include "bowling/view/league/entry_grid.h"
#include "bowling/view/league/team_ball.h"
#include "common/model/strings.h"
#include "common/view/data_table.h"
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
            for (const Seat &seat :
                 league.place({week, team, position}).seats.mid(result.firstGame, league.gamesPerMatch())) {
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
        }
        if (league.rulesIn(week).hasHandicap() && result.sides.size() > 1 && !result.sides[1 - side].forfeits()) {
            rows.append({Row::WithHandicap, side, team});
        }
        rows.append({Row::Points, side, team});
    }
    return rows;
}

void TotalsModel::showMatch(const League &league, int week, const MatchResult &result)
{
    const QList<Row> rows = rowsFor(league, week, result);
    const bool sameCells = rows == m_rows && week == m_week && league.id == m_league.id &&
                           result.firstGame == m_result.firstGame && league.gamesPerMatch() == m_league.gamesPerMatch();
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
    for (int game = 0; game < m_league.gamesPerMatch() && row.kind == Row::Bowler; ++game) {
        if (sideOf(row).places[row.position].seats[m_result.firstGame + game].bowler == row.bowler) {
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
    return SeatId{m_week, row.team, row.position, m_result.firstGame + (games.contains(game) ? game : games.first())};
}

int TotalsModel::gameOf(int column) const
{
    const int game = column - FirstGameColumn;
    return m_result.firstGame + (game >= 0 && game < m_league.gamesPerMatch() ? game : 0);
}

QModelIndex TotalsModel::indexOf(const SeatId &at) const
{
    for (int row = 0; row < m_rows.size(); ++row) {
        if (const QModelIndex cell = index(row, FirstGameColumn + at.game - m_result.firstGame); seatAt(cell) == at) {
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
            if (seat != nullptr && seat->isPresent() && !seat->pins && !sideOf(m_rows[row]).forfeits) {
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
    return at && at->game - m_result.firstGame == index.column() - FirstGameColumn ? &m_league.seat(*at) : nullptr;
}

int TotalsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int TotalsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : paidColumn() + 1;
}

QVariant TotalsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    QStringList titles{tr("Bowler"), tr("Average"), tr("Handicap")};
    for (int game = 1; game <= m_league.gamesPerMatch(); ++game) {
        titles << tr("Game %1").arg(m_result.firstGame + game);
    }
    return (titles << tr("Total") << tr("Points") << tr("Paid")).value(section);
}

Qt::Alignment TotalsModel::alignment(const QModelIndex &index) const
{
    return index.column() == BowlerColumn ? Qt::AlignLeft : Qt::AlignRight;
}

std::optional<TotalsModel::Entry> TotalsModel::entryAt(const QModelIndex &index) const
{
    const Row row = m_rows.value(index.row());
    if (row.kind != Row::Bowler) {
        return std::nullopt;
    }
    if (index.column() == HandicapColumn) {
        return Entry::Handicap;
    }
    if (row.bowler != BowlerId::None && index.column() == paidColumn()) {
        return Entry::Payment;
    }
    return row.bowler != BowlerId::None && seatIn(index) != nullptr ? std::optional(Entry::Score) : std::nullopt;
}

Tone TotalsModel::tone(const QModelIndex &index) const
{
    const Row &row = m_rows[index.row()];
    const int column = index.column();
    if (row.kind == Row::Points && column != BowlerColumn) {
        return text(index) == LeagueText::points(0) ? Tone::Muted : Tone::Good;
    }
    if (row.kind != Row::Bowler) {
        return row.kind != Row::Team && column == BowlerColumn ? Tone::Muted : Tone::Plain;
    }
    if (column == paidColumn()) {
        const Cents paid = m_league.night(m_week).payments.value(row.bowler);
        return paid == 0 ? Tone::Muted : paid < m_league.money.fee ? Tone::Warning : Tone::Good;
    }
    if (column == HandicapColumn && m_league.seat(seatAt(index).value_or(SeatId())).handicap) {
        return Tone::Accent;
    }
    const Seat *seat = seatIn(index);
    if (seat != nullptr && seat->pins) {
        const std::optional<int> average =
            m_result.sides[row.side].seats[row.position][column - FirstGameColumn].average;
        return average && seat->balls.isEmpty() && isSurprising(*seat->pins, *average) ? Tone::Warning : Tone::Plain;
    }
    const bool detail = column == AverageColumn || column == HandicapColumn;
    return detail || seat != nullptr || row.bowler == BowlerId::None ? Tone::Muted : Tone::Plain;
}

QVariant TotalsModel::look(const QModelIndex &index, int role) const
{
    const Row &row = m_rows[index.row()];
    if (role == Qt::FontRole) {
        QFont font;
        font.setBold(row.kind == Row::Team || row.kind == Row::Points || tone(index) == Tone::Warning);
        return font;
    }
    const Colors own = colors(QApplication::palette());
    constexpr float faint = 0.6F;
    if (row.kind == Row::Team) {
        return own.tint;
    }
    return row.kind == Row::Bowler ? QVariant() : mixed(own.card, own.window, faint);
}

QVariant TotalsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const auto isScore = [&] { return entryAt(index) == Entry::Score; };
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return text(index);
    case Qt::ToolTipRole:
        if (entryAt(index) == Entry::Handicap) {
            return tr("Type a handicap for this night alone. Delete brings back that of the rules.");
        }
        if (entryAt(index) == Entry::Payment) {
            return tr("Click, or press Space, once the fee is paid. Type any other amount.");
        }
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
        return look(index, role);
    case Qt::DecorationRole:
        return m_rows[index.row()].kind == Row::Team && index.column() == BowlerColumn
                   ? QVariant::fromValue(teamBall(m_rows[index.row()].team))
                   : QVariant();
    case SortKeyRole: {
        bool isFigure = false;
        const double figure = QLocale().toDouble(text(index), &isFigure);
        return isFigure && index.column() != BowlerColumn ? figure : QVariant();
    }
    case ToneRole:
        return static_cast<int>(tone(index));
    case EntryGrid::figureRole:
        return entryAt(index).has_value();
    case EntryGrid::filledRole:
        return isScore() && seatIn(index)->pins;
    case EntryGrid::skipRole:
        return !isScore() || seatIn(index)->absent || !seatIn(index)->balls.isEmpty() ||
               sideOf(m_rows[index.row()]).forfeits;
    default:
        return {};
    }
}

Qt::ItemFlags TotalsModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index) | (entryAt(index) ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool TotalsModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const std::optional<SeatId> at = seatAt(index);
    const std::optional<Entry> entry = entryAt(index);
    return role == Qt::EditRole && at && entry && m_handler(*entry, *at, value.toString());
}

} // namespace gamenight::bowling
