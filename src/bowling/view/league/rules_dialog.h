#pragma once

#include "bowling/model/league/league_change.h"

class QWidget;

namespace gamenight::bowling {

class LeagueDocument;

/// Offers the rules of a league that an import is about to make. Nothing if cancelled.
[[nodiscard]] std::optional<LeagueRules> askLeagueRules(QWidget *parent, const QString &leagueName,
                                                        const LeagueRules &rules);

/// Asks from which week changed rules hold, and shows what each answer would change. Nothing if cancelled.
[[nodiscard]] std::optional<int> askFirstWeekOfRules(QWidget *parent, const Season &season, const LeagueRules &rules);

/// A sentence for each of the first results, and one for the rest.
[[nodiscard]] QStringList describeChanges(const League &league, const QList<ChangedResult> &changes, int most);

/// A passing note on the document's last edit, with a button that undoes it.
void offerLeagueUndo(LeagueDocument &document, QWidget *source, const QString &text);

} // namespace gamenight::bowling
