#include "character/model/choice.h"

#include "character/model/ability.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

const ChoiceOption *Choice::option(const QString &id) const
{
    const auto found = std::ranges::find(options, id, &ChoiceOption::id);
    return found == options.end() ? nullptr : &*found;
}

bool Choice::accepts(const QString &id) const
{
    const ChoiceOption *wanted = picks.size() < count ? option(id) : nullptr;
    return wanted != nullptr && wanted->obstacle.isEmpty() && picks.count(id) < wanted->maxPicks;
}

QStringList Choice::pickedNames() const
{
    QStringList names;
    QStringList distinct = picks;
    distinct.removeDuplicates();
    for (const QString &id : std::as_const(distinct)) {
        const ChoiceOption *picked = option(id);
        QString name = picked != nullptr ? picked->name : id;
        const auto times = static_cast<int>(picks.count(id));
        if (kind == ChoiceKind::Ability) {
            name += u' ' + signedText(times);
        } else if (times > 1) {
            name += u" ×"_s + QString::number(times);
        }
        names.append(name);
    }
    return names;
}

} // namespace gamenight::character
