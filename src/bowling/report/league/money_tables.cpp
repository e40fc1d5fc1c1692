#include "bowling/report/league/money_tables.h"

#include "bowling/report/league/league_text.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

LeagueTable::Cell moneyCell(Cents amount, bool showZero = true)
{
    return {amount != 0 || showZero ? LeagueText::money(amount) : QString(), static_cast<double>(amount)};
}

} // namespace

LeagueTable MoneyTables::dues(const League &league, const QList<Account> &accounts)
{
    LeagueTable table{.title = tr("Dues"),
                      .columns = {{tr("Bowler"), LeagueTable::Content::Name},
                                  {tr("Weeks")},
                                  {tr("Due")},
                                  {tr("Paid")},
                                  {tr("Owes"), LeagueTable::Content::Number, true}}};
    for (const Account &account : accounts) {
        table.rows.append({{league.nameOf(account.bowler)},
                           {LeagueText::pins(account.weeks), account.weeks},
                           moneyCell(account.due),
                           moneyCell(account.paid),
                           moneyCell(account.owes(), false)});
    }
    return table;
}

LeagueTable MoneyTables::prizes(const QList<Prize> &list)
{
    LeagueTable table{.title = tr("Prize list"),
                      .columns = {{tr("For"), LeagueTable::Content::Text},
                                  {tr("Place")},
                                  {tr("Winner"), LeagueTable::Content::Name},
                                  {tr("By place")},
                                  {tr("By points")},
                                  {tr("Prize"), LeagueTable::Content::Number, true}}};
    Cents total = 0;
    QString above;
    for (const Prize &prize : list) {
        const bool ranked = prize.rank > 0;
        table.rows.append({{std::exchange(above, prize.title) == prize.title ? QString() : prize.title},
                           ranked ? LeagueTable::Cell{LeagueText::pins(prize.rank), prize.rank} : LeagueTable::Cell(),
                           {prize.winner.isEmpty() ? tr("Not yet won") : prize.winner},
                           moneyCell(ranked ? prize.byPlace : 0, false),
                           moneyCell(prize.byPoints, false),
                           moneyCell(prize.amount())});
        total += prize.amount();
    }
    table.rows.append({{tr("Total")}, {}, {}, {}, {}, moneyCell(total)});
    if (std::ranges::all_of(list, [](const Prize &prize) { return prize.byPoints == 0; })) {
        constexpr qsizetype firstShare = 3;
        table.columns.remove(firstShare, 2);
        for (QList<LeagueTable::Cell> &row : table.rows) {
            row.remove(firstShare, 2);
        }
    }
    return table;
}

} // namespace gamenight::bowling
