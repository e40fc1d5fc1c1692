#include "character/store/import/foreign_character.h"

#include "common/model/strings.h"

namespace gamenight::character {

void ForeignEntry::visit(const std::function<void(const ForeignEntry &)> &look) const
{
    look(*this);
    for (const ForeignEntry &feature : features) {
        feature.visit(look);
    }
}

void ForeignCharacter::visit(const std::function<void(const ForeignEntry &)> &look) const
{
    for (const ForeignClass &taken : classes) {
        taken.entry.visit(look);
        taken.subclass.value_or(ForeignEntry()).visit(look);
    }
    species.value_or(ForeignEntry()).visit(look);
    background.value_or(ForeignEntry()).visit(look);
    for (const ForeignFeat &feat : feats) {
        feat.entry.visit(look);
    }
    extras.visit(look);
}

void ForeignCharacter::addNote(const QString &heading, const QString &text)
{
    if (!text.isEmpty()) {
        //: A heading in a character's notes, then its text.
        const QString paragraph = QCoreApplication::translate("ImportReport", "%1: %2").arg(heading, text);
        details.notes += details.notes.isEmpty() ? paragraph : QString("\n\n"_L1 + paragraph);
    }
}

QJsonObject effectOf(const char *key, const QString &target, const QJsonValue &value, const QString &condition)
{
    QJsonObject effect{{QLatin1StringView(key), target}};
    if (!value.isNull()) {
        effect["value"_L1] = value;
    }
    if (!condition.isEmpty()) {
        effect["if"_L1] = condition;
    }
    return effect;
}

void makeArmor(ForeignItem &item, const QString &category, int armorClass)
{
    if (category == "shield"_L1) {
        item.plainGroups << category;
        item.plainEffects << effectOf("bonus", u"ac"_s, armorClass);
        return;
    }
    const QHash<QString, QString> dexterity{{u"light"_s, u" + dex"_s}, {u"medium"_s, u" + min(dex, 2)"_s}};
    item.plainGroups << category + "-armor"_L1;
    item.plainEffects << effectOf("base", u"ac"_s, QString(QString::number(armorClass) + dexterity.value(category)));
}

QString abilityOf(const QJsonValue &shortNameOrNumber)
{
    int number = 0;
    for (const Ability ability : allAbilities) {
        if (shortNameOrNumber.toVariant().toInt() == ++number || shortNameOrNumber == abilityId(ability).left(3)) {
            return abilityId(ability);
        }
    }
    return {};
}

} // namespace gamenight::character
