#include "common/cli/options.h"

#include "common/model/strings.h"

#include <QCoreApplication>

namespace gamenight {

QString GivenOptions::value(const QString &option, const QString &fallback) const
{
    return has(option) ? values(option).constLast() : fallback;
}

QString GivenOptions::required(const QString &option) const
{
    if (!has(option)) {
        throw UsageError(QCoreApplication::translate("CommandLine", "--%1 is required.").arg(option));
    }
    return value(option);
}

int GivenOptions::integer(const QString &option, int fallback, int low, int high) const
{
    if (!has(option)) {
        return fallback;
    }
    bool isNumber = false;
    const int number = value(option).toInt(&isNumber);
    if (!isNumber || number < low || number > high) {
        throw Error(QCoreApplication::translate("CommandLine", "--%1 takes a whole number from %2 to %3, not “%4”.")
                        .arg(option, QString::number(low), QString::number(high), value(option)));
    }
    return number;
}

int GivenOptions::choice(const QString &option, const QStringList &allowed, int fallback) const
{
    if (!has(option)) {
        return fallback;
    }
    for (int index = 0; index < allowed.size(); ++index) {
        if (allowed[index].compare(value(option).trimmed(), Qt::CaseInsensitive) == 0) {
            return index;
        }
    }
    throw Error(QCoreApplication::translate("CommandLine", "--%1 takes one of %2, not “%3”.")
                    .arg(option, allowed.join(", "_L1), value(option)));
}

} // namespace gamenight
