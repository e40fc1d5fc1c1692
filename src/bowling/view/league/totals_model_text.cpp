#include "bowling/model/date_text.h"
#include "bowling/report/league/league_text.h"
#include "bowling/view/league/totals_model.h"
#include "common/model/strings.h"

// What the grid's cells say.
namespace gamenight::bowling {

QString TotalsModel::rowTitle(const Row &row) const
{
    switch (row.kind) {
    case Row::Team:
        return m_result.sides[row.side].forfeits() ? tr("%1 (forfeit)").arg(m_league.teamName(row.team))
                                                   : m_league.teamName(row.team);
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
    if (row.bowler == BowlerId::None) {
        return tr("Vacancy");
    }
    const QString name = m_league.nameOf(row.bowler);
    if (const QDate day = sideOf(row).places[row.position].advanceDate; day.isValid()) {
        return tr("%1 (in advance, on %2)").arg(name, dateText(day));
    }
    return m_league.substitutes.contains(row.bowler) ? tr("%1 (substitute)").arg(name) : name;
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
        if (column == HandicapColumn && (first.average || first.pins.handicap != 0)) {
            return LeagueText::pins(first.pins.handicap);
        }
        return first.average ? LeagueText::pins(*first.average) : QString();
    }
    if (column == paidColumn()) {
        return paymentText(row);
    }
    if (column == pointsColumn()) {
        const double points = side.pointsOf(row.position, games);
        return points > 0 ? LeagueText::points(points) : QString();
    }
    if (const int game = column - FirstGameColumn; game < m_league.gamesPerMatch()) {
        return games.contains(game) ? gameText(sideOf(row).places[row.position].seats[gameOf(column)], results[game])
                                    : u"–"_s;
    }
    int total = 0;
    for (const int game : games) {
        total += results[game].pins.scratch;
    }
    return total > 0 ? LeagueText::pins(total) : QString();
}

QString TotalsModel::paymentText(const Row &row) const
{
    const Cents paid = m_league.night(m_week).payments.value(row.bowler);
    if (paid > 0) {
        return LeagueText::money(paid);
    }
    const bool owes = row.bowler != BowlerId::None && m_week <= m_league.regularWeeks() &&
                      sideOf(row).places[row.position].seats.first().bowler == row.bowler;
    //: In the Paid column, for a fee that has not been handed in. Keep it short.
    return owes ? tr("to pay") : QString();
}

QString TotalsModel::teamText(const Row &row, int column) const
{
    const SideResult &side = m_result.sides[row.side];
    if (row.kind == Row::Points && column == pointsColumn() && side.hasPoints()) {
        return LeagueText::points(side.points);
    }
    const int game = column - FirstGameColumn;
    if (row.kind == Row::Team || game < 0 || column >= pointsColumn()) {
        return {};
    }
    if (row.kind == Row::Points) {
        const std::optional<double> points = side.totalPoints[game];
        return points ? LeagueText::points(*points) : QString();
    }
    const Pins &pins = side.totals[game];
    if (side.forfeited[game]) {
        //: In place of a team's score. Keep it short.
        return row.kind == Row::WithHandicap ? QString() : tr("forfeit");
    }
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

} // namespace gamenight::bowling
