#include "character/model/schema/mechanics.h"

#include "common/model/strings.h"

namespace gamenight::character {

QString armorCategory(const Entry &item)
{
    for (const QString &group : item.groups) {
        if (group == "light-armor"_L1 || group == "medium-armor"_L1 || group == "heavy-armor"_L1) {
            return group.first(group.indexOf(u'-'));
        }
    }
    return isShield(item) ? u"shield"_s : QString();
}

bool isShield(const Entry &item)
{
    return item.groups.contains("shield"_L1);
}

bool belongsTo(const Entry &item, const QString &group)
{
    if (item.id == group || item.groups.contains(group)) {
        return true;
    }
    const qsizetype dash = group.indexOf(u'-');
    return dash > 0 && item.groups.contains(QStringView(group).first(dash)) &&
           item.groups.contains(QStringView(group).sliced(dash + 1));
}

} // namespace gamenight::character
