#include "bowling/model/rules.h"

#include "common/model/strings.h"

#include <QCoreApplication>

namespace gamenight::bowling {

QString rulesId(Rules rules)
{
    switch (rules) {
    case Rules::CurrentFrame:
        return u"current-frame"_s;
    case Rules::NoTap:
        return u"no-tap"_s;
    case Rules::Standard:
        break;
    }
    return u"standard"_s;
}

QStringList rulesIds()
{
    QStringList ids;
    for (const Rules rules : allRules) {
        ids << rulesId(rules);
    }
    return ids;
}

std::optional<Rules> rulesFromId(QStringView id)
{
    for (const Rules rules : allRules) {
        if (id == rulesId(rules)) {
            return rules;
        }
    }
    return std::nullopt;
}

QString rulesName(Rules rules)
{
    switch (rules) {
    case Rules::CurrentFrame:
        return QCoreApplication::translate("BowlingRules", "Current-frame scoring");
    case Rules::NoTap:
        return QCoreApplication::translate("BowlingRules", "Nine-pin no-tap");
    case Rules::Standard:
        break;
    }
    return QCoreApplication::translate("BowlingRules", "Standard scoring");
}

} // namespace gamenight::bowling
