#pragma once

#include "bowling/store/import/layout.h"
#include "bowling/store/league/league_import.h"
#include "bowling/store/table/dates.h"

#include <QMap>

namespace gamenight::bowling {

/// What to do with a game that has changed since it was stored.
enum class OnChange { Correct, Keep, Add };

/// The user's answers for one import. What is left unset is worked out, remembered or asked.
struct ImportRequest
{
    QString encoding{};
    std::optional<QStringList> sheets{};
    /// By the sheet's place, where it is not the one that was found; -1 for none.
    QMap<int, int> headerRows{};
    std::vector<ColumnAnswer> columns{};
    std::optional<DateOrder> dateOrder{};
    /// Whose games they are if the file has no names; empty for a guest's.
    std::optional<QString> bowler{};
    /// The headings that were taken for bowlers are indeed theirs.
    bool bowlerColumns = false;
    /// Each sheet without names is that of the bowler whom it is named after.
    std::optional<bool> bowlerSheets{};
    bool skipBad = false;
    /// Whether names that nearly match are one bowler; and, by the file's name, the exceptions: who that is, or nobody.
    std::optional<bool> sameNames{};
    QMap<QString, QString> names{};
    std::optional<OnChange> onChange{};
    /// Games that were deleted in the club come back.
    bool restoreDeleted = false;
    /// The league to make or extend. Without one, a league column is followed.
    QString league{};
    LeagueChoices leagueChoices{};
    /// The league was only offered, so the scores come in even if they cannot make one.
    bool leagueIsOffered = false;
    bool withoutLeague = false;
};

} // namespace gamenight::bowling
