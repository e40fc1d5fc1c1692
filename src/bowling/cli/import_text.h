#pragma once

#include "bowling/store/import/import_outcome.h"

#include <QJsonObject>

// What the import command prints.
namespace gamenight::bowling {

[[nodiscard]] QJsonObject importJson(const ImportOutcome &outcome);

/// What each column was taken for and what each bowler gets, then the absences and the bad rows.
[[nodiscard]] QString importAccount(const ImportOutcome &outcome);

/// The question that is open, and the flag that answers it.
[[nodiscard]] QString explainObstacle(const ImportOutcome &outcome, const QString &fileName);

} // namespace gamenight::bowling
