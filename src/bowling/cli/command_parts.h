#pragma once

#include "bowling/model/rules.h"
#include "common/cli/command.h"

#include <QJsonValue>

// What the bowling commands have in common.
namespace gamenight::bowling {

[[nodiscard]] Option rulesOption();
[[nodiscard]] Rules chosenRules(const Invocation &call);
/// The name that --league gives. Throws UsageError if one is needed and there is none.
[[nodiscard]] QString leagueOption(const Invocation &call, bool isNeeded);

template <typename Number>
[[nodiscard]] QJsonValue numberOrNull(const std::optional<Number> &number)
{
    return number ? QJsonValue(*number) : QJsonValue();
}

/// Prints rows in columns: the first to the left, the others to the right.
void printColumns(QTextStream &out, const QList<QStringList> &rows);

} // namespace gamenight::bowling
