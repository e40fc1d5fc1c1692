#pragma once

#include "bowling/model/league/money.h"
#include "bowling/report/league/league_tables.h"

namespace gamenight::bowling {

/// For the secretary's eyes: they are in nothing that is shared.
class MoneyTables
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::MoneyTables)

public:
    /// A row an account, in their order.
    [[nodiscard]] static LeagueTable dues(const League &league, const QList<Account> &accounts);
    /// Its last row is the total.
    [[nodiscard]] static LeagueTable prizes(const QList<Prize> &list);
};

} // namespace gamenight::bowling
