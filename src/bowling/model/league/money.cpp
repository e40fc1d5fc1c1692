#include "bowling/model/league/money.h"

#include "bowling/model/league/awards.h"
#include "bowling/model/league/pairing.h"
#include "common/model/search_key.h"
#include "common/model/strings.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace gamenight::bowling {

namespace {

QList<Cents> equalShares(Cents amount, qsizetype count)
{
    return apportion(amount, QList<qint64>(count, 1));
}

QList<Prize> sharedPrize(const QString &title, QStringList winners, Cents amount)
{
    winners.resize(qMax(winners.size(), qsizetype{1}));
    const QList<Cents> shares = equalShares(amount, winners.size());
    QList<Prize> prizes;
    for (qsizetype index = 0; index < winners.size() && amount > 0; ++index) {
        prizes.append({.title = title, .winner = winners[index], .byPlace = shares[index]});
    }
    return prizes;
}

} // namespace

std::optional<Cents> readAmount(const QString &text)
{
    static const QRegularExpression form(u"^\\s*([0-9]{0,6})(?:[.,]([0-9]{1,2}))?\\s*$"_s);
    const QRegularExpressionMatch found = form.match(text);
    const QString digits = found.captured(1) + found.captured(2).leftJustified(2, u'0');
    return found.hasMatch() ? std::optional(digits.toLongLong()) : std::nullopt;
}

QList<Cents> apportion(Cents amount, QList<qint64> weights)
{
    qint64 sum = std::accumulate(weights.cbegin(), weights.cend(), qint64{0});
    if (sum == 0) {
        sum = weights.fill(1).size();
    }
    QList<Cents> shares;
    QList<std::pair<qint64, qsizetype>> remainders;
    Cents left = amount;
    for (const qint64 weight : std::as_const(weights)) {
        remainders.append({-(amount * weight % sum), shares.size()});
        shares.append(amount * weight / sum);
        left -= shares.last();
    }
    std::sort(remainders.begin(), remainders.end());
    for (qsizetype index = 0; index < left && index < remainders.size(); ++index) {
        ++shares[remainders[index].second];
    }
    return shares;
}

Treasury::Treasury(Season season)
    : m_season(std::move(season))
{
}

QList<BowlerId> Treasury::payers(const League &league, int week)
{
    QList<BowlerId> bowlers;
    const Week &night = league.night(week);
    for (int team = 0; team < league.teamCount() && week <= league.regularWeeks(); ++team) {
        for (const Place &place : night.matchOf(team) < 0 ? QList<Place>() : night.sides[team].places) {
            if (!place.seats.first().isVacant()) {
                bowlers << place.seats.first().bowler;
            }
        }
    }
    return bowlers;
}

QList<Account> Treasury::accounts(const League &league, int lastWeek)
{
    QMap<BowlerId, Account> byBowler;
    for (int week = 1; week <= league.weekCount(); ++week) {
        const bool charged = week > league.weeksBefore && week <= lastWeek;
        for (const BowlerId bowler : charged ? payers(league, week) : QList<BowlerId>()) {
            ++byBowler[bowler].weeks;
            byBowler[bowler].due += league.money.fee;
        }
        for (const auto &[bowler, paid] : league.night(week).payments.asKeyValueRange()) {
            byBowler[bowler].paid += paid;
        }
    }
    QMap<std::pair<QString, BowlerId>, Account> byName;
    for (const auto &[bowler, account] : byBowler.asKeyValueRange()) {
        account.bowler = bowler;
        byName.insert({searchKey(league.nameOf(bowler)), bowler}, account);
    }
    return byName.values();
}

Cents Treasury::prizeFund() const
{
    const League &league = m_season.league();
    Cents fund = 0;
    for (int week = 1; week <= league.regularWeeks(); ++week) {
        fund += payers(league, week).size() * qMax(Cents{0}, league.money.fee - league.money.lanes);
    }
    return fund;
}

QList<Prize> Treasury::teamPrizes(const QString &title, const QList<TeamStanding> &table, Cents amount) const
{
    const League &league = m_season.league();
    const MoneyRules &money = league.money;
    const Cents forPoints = amount * money.pointsPercent / wholePercent;
    QList<qint64> places;
    QList<qint64> halfPoints;
    for (const TeamStanding &team : table) {
        places << (money.placeShares.isEmpty() ? table.size() - places.size() : money.placeShares.value(places.size()));
        halfPoints << qMax(0, qRound(2 * team.points));
    }
    const QList<Cents> byPlace = apportion(amount - forPoints, places);
    const QList<Cents> byPoints = apportion(forPoints, halfPoints);
    QList<Prize> list;
    while (list.size() < table.size()) {
        // Teams that share a place share the money of all the places that they take up.
        const qsizetype level = std::ranges::count(table, table[list.size()].rank, &TeamStanding::rank);
        const QList<Cents> pooled = byPlace.mid(list.size(), level);
        for (const Cents share : equalShares(std::accumulate(pooled.begin(), pooled.end(), Cents{0}), level)) {
            const TeamStanding &team = table[list.size()];
            list.append({title, team.rank, league.teamName(team.team), share, byPoints[list.size()]});
        }
    }
    return list;
}

QList<Prize> Treasury::awardPrizes(Cents amount) const
{
    const QList<AwardList> lists = Awards(m_season).ofSeason();
    const QList<Cents> shares = equalShares(amount, lists.size());
    QList<Prize> found;
    for (qsizetype index = 0; index < lists.size(); ++index) {
        QStringList winners;
        for (const Placing &placing : lists[index].placings) {
            winners += placing.rank == 1 ? QStringList{placing.name} : QStringList();
        }
        found += sharedPrize(Awards::title(lists[index]), winners, shares[index]);
    }
    return found;
}

QList<Prize> Treasury::prizes() const
{
    const League &league = m_season.league();
    const Cents fund = prizeFund();
    const Cents forAwards = qMin(league.money.awards, fund);
    const Cents forChampion = qMin(league.money.champion, fund - forAwards);

    const QList<WeekRange> parts = league.parts();
    const QList<Cents> byPart = equalShares(fund - forAwards - forChampion, parts.size());
    const QStringList divisions = league.divisions().isEmpty() ? QStringList{QString()} : league.divisions();
    QList<qint64> sizes;
    for (const QString &division : divisions) {
        sizes << std::ranges::count(league.teams, division, &Team::division);
    }
    QList<Prize> list;
    for (qsizetype part = 0; part < parts.size(); ++part) {
        const QList<Cents> byDivision = apportion(byPart[part], sizes);
        const QString weeks =
            parts.size() == 1 ? tr("Standings") : tr("Weeks %1 to %2").arg(parts[part].first).arg(parts[part].last);
        for (qsizetype index = 0; index < divisions.size(); ++index) {
            const QString title = divisions[index].isEmpty() ? weeks : tr("%1 (%2)").arg(weeks, divisions[index]);
            const bool known = parts[part].first <= m_season.weeksCounted() && parts[part].last >= league.weeksBefore;
            list += known ? teamPrizes(title, m_season.teams(parts[part], divisions[index]), byDivision[index])
                          : sharedPrize(title, {}, byDivision[index]);
        }
    }
    QStringList winners;
    for (const int team : champions(m_season)) {
        winners << league.teamName(team);
    }
    return list + sharedPrize(tr("Champion"), winners, forChampion) + awardPrizes(forAwards);
}

} // namespace gamenight::bowling
