#include "character/store/homebrew_draft.h"

#include "character/store/benefit.h"
#include "common/model/strings.h"

#include <QJsonArray>

namespace gamenight::character {

HomebrewEntry homebrewDraft(HomebrewKind kind, const Character &character, const Rules &rules)
{
    QJsonObject start;
    if (kind == HomebrewKind::Subclass) {
        const QString own = character.classId();
        start.insert("groups"_L1, QJsonArray{own.isEmpty() ? rules.all(EntryKind::Class).constFirst()->id : own});
    } else if (kind == HomebrewKind::Feat) {
        start.insert("groups"_L1, QJsonArray{u"general"_s});
    } else if (kind == HomebrewKind::Background && rules.edition() == Edition::Srd2024) {
        // Every background of this edition gives them, and a character would lose them unnoticed.
        constexpr int abilityPoints = 3;
        Benefit{.kind = Benefit::Kind::Choice, .target = u"ability"_s, .value = abilityPoints}.addTo(start);
    }
    return {kind, start};
}

} // namespace gamenight::character
