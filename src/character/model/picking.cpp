#include "character/model/picking.h"

namespace gamenight::character {

std::optional<QStringList> toggledPicks(const Choice &choice, const QString &id, int times)
{
    const ChoiceOption *option = choice.option(id);
    const bool wasPicked = choice.picks.count(id) == times;
    if (option == nullptr || (wasPicked ? choice.count == 1 : !option->obstacle.isEmpty())) {
        return choice.picks;
    }
    QStringList picks = times == choice.count ? QStringList() : choice.picks;
    picks.removeAll(id);
    picks += QStringList(wasPicked ? 0 : times, id);
    return picks.size() <= choice.count ? std::optional(picks) : std::nullopt;
}

QString nextOpenKey(const Sheet &sheet, const QString &key)
{
    QString first;
    bool passed = false;
    for (const Choice &choice : sheet.choices) {
        if (choice.key == key) {
            passed = true;
        } else if (choice.isOpen() && choice.kind != ChoiceKind::Scores) {
            if (passed) {
                return choice.key;
            }
            first = first.isEmpty() ? choice.key : first;
        }
    }
    return first;
}

} // namespace gamenight::character
