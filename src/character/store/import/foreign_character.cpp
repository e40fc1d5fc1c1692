#include "character/store/import/foreign_character.h"

#include "character/store/import/foreign_text.h"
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

void ForeignCharacter::noteLooks(const JsonNode &holder)
{
    for (const auto &[key, heading] : {std::pair("gender", tr("Gender")),
                                       {"age", tr("Age")},
                                       {"height", tr("Height")},
                                       {"weight", tr("Weight")},
                                       {"hair", tr("Hair")},
                                       {"eyes", tr("Eyes")},
                                       {"skin", tr("Skin")},
                                       {"faith", tr("Faith")}}) {
        addNote(heading, holder[key].value() == 0 ? QString() : proseOf(holder[key]));
    }
}

void ForeignCharacter::readPurse(const JsonNode &coins)
{
    for (const Coin coin : allCoins) {
        purse.at(static_cast<size_t>(coin)) = numberIn(coins[coinId(coin)]);
    }
}

void ForeignCharacter::leaveOutPortrait()
{
    report.add(ImportReport::Kind::LeftOut, u"portrait"_s,
               tr("The portrait: the file only links to it. Click the square beside the name to choose a picture."));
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
