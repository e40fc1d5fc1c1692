#include "bowling/cli/command_parts.h"

#include "bowling/model/names.h"
#include "common/model/strings.h"

#include <QCoreApplication>

namespace gamenight::bowling {

Option rulesOption()
{
    return {u"rules"_s, rulesIds().join(u'|'),
            QCoreApplication::translate("BowlingCommands", "The scoring rules; standard unless given")};
}

Rules chosenRules(const Invocation &call)
{
    return allRules.at(static_cast<size_t>(call.choice(u"rules"_s, rulesIds())));
}

QString leagueOption(const Invocation &call, bool isNeeded)
{
    QString name = tidyName(call.value(u"league"_s));
    if (name.isEmpty() && isNeeded) {
        throw UsageError(QCoreApplication::translate("BowlingCommands", "Give the league's name with --league."));
    }
    return name;
}

void printColumns(QTextStream &out, const QList<QStringList> &rows)
{
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    for (const QStringList &row : rows) {
        QString line = row.front().leftJustified(widths.front());
        for (qsizetype column = 1; column < row.size(); ++column) {
            line += row[column].rightJustified(widths[column] + 2);
        }
        out << line.trimmed() << '\n';
    }
}

} // namespace gamenight::bowling
