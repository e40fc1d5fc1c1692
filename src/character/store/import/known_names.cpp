#include "character/store/import/known_names.h"

#include "character/model/items.h"
#include "character/model/schema/pack_reader.h"
#include "common/model/strings.h"

#include <QRegularExpression>

namespace gamenight::character {

namespace {

QString withoutRemark(const QString &name)
{
    return name.section(u'(', 0, 0).trimmed();
}

/// The open rules dropped the names of the wizards who made spells and items.
QString withoutMaker(const QString &name)
{
    static const QRegularExpression maker(uR"(^\w+['’]s )"_s);
    return QString(name).remove(maker);
}

/// As written, then "Crossbow, Light" turned round.
QStringList spellingsOf(const QString &name)
{
    return {name, name.section(u',', 1) + u' ' + name.section(u',', 0, 0)};
}

QStringList itemSpellings(const QString &name, bool magic)
{
    const QString plain = withoutRemark(name);
    const QString remark = name.section(u'(', 1).section(u')', 0, 0);
    // "Potion of Healing (Greater)", "Plate, +1".
    QStringList spellings = spellingsOf(name) << QString(plain).replace(" of "_L1, " of "_L1 + remark + u' ')
                                              << name + " armor"_L1 << withoutMaker(name);
    if (!magic) {
        spellings << spellingsOf(plain) << plain.section(u',', 0, 0) << plain + " set"_L1;
        if (plain.endsWith(u's')) {
            spellings << plain.chopped(1) << QString(plain.chopped(1)).remove("Crossbow "_L1);
        }
    }
    return spellings;
}

} // namespace

QString optionKey(const QString &name)
{
    static const QStringList filler =
        u"dragon ancestor ancestry lineage legacy land affinity resilience favored terrain the"_s.split(u' ');
    QStringList words = idFromName(name).split(u'-');
    words.removeIf([](const QString &word) { return filler.contains(word); });
    return words.isEmpty() ? idFromName(name) : words.join(u'-');
}

QStringList optionKeys(const QString &name)
{
    static const QRegularExpression cut(u"[:,()]"_s);
    QStringList keys = spellingsOf(name) + name.split(cut);
    // "Gnomish Lineage, Rock" is the rock gnome.
    keys << name.section(u',', 1) + " gnome"_L1;
    std::ranges::transform(keys, keys.begin(), optionKey);
    keys.removeAll(QString());
    return keys;
}

const Entry *knownEntry(EntryKind kind, const QString &name, const Rules &rules)
{
    QStringList spellings = spellingsOf(name);
    if (kind == EntryKind::Species && rules.edition() == Edition::Srd2024) {
        // The rest is its lineage, which is a choice of that species.
        spellings << name.section(u',', 0, 0);
    } else if (kind == EntryKind::Item) {
        spellings = itemSpellings(name, false);
    }
    for (const QString &spelling : std::as_const(spellings)) {
        if (const Entry *entry = rules.match(kind, spelling)) {
            return entry;
        }
    }
    return nullptr;
}

const ListedSpell *knownSpell(const QString &name, const Rules &rules)
{
    static const QHash<QString, QString> renamed{{u"bigbys-hand"_s, u"arcane-hand"_s},
                                                 {u"mordenkainens-sword"_s, u"arcane-sword"_s},
                                                 {u"nystuls-magic-aura"_s, u"arcanists-magic-aura"_s}};
    const QString id = idFromName(name);
    const ListedSpell *spell = rules.findSpell(renamed.value(id, id));
    return spell != nullptr ? spell : rules.findSpell(idFromName(withoutMaker(name)));
}

std::optional<Possession> knownItem(const ForeignItem &item, const Rules &rules)
{
    const bool magic = item.entry.keys.contains("rarity"_L1);
    std::optional<Possession> found;
    for (const QString &spelling : itemSpellings(item.entry.name, magic)) {
        found = found ? found : findItem(spelling, rules);
    }
    if (!found) {
        return std::nullopt;
    }
    const Entry &ours = *rules.find(EntryKind::Item, found->id);
    if (!ours.rarity.isEmpty()) {
        const QList<const Entry *> bases = baseItemsFor(ours, rules);
        if (const Entry *base = knownEntry(EntryKind::Item, item.base, rules);
            bases.size() > 1 && bases.contains(base)) {
            found->base = base->id;
        }
        return found;
    }
    if (takesBonus(ours) && found->bonus == 0 && item.bonus > 0 && item.bonus <= Possession::maxBonus) {
        found->bonus = item.bonus;
    }
    // D&D Beyond gives the bonus of armour as an effect.
    const bool onlyItsBonus =
        found->bonus > 0 && item.entry.effects == QJsonArray{effectOf("bonus", u"ac"_s, found->bonus)};
    const bool altered = (!item.entry.effects.isEmpty() && !onlyItsBonus) || item.entry.keys.contains("attune"_L1) ||
                         (item.bonus != 0 && item.bonus != found->bonus);
    return altered ? std::nullopt : found;
}

QString proficiencyId(const QString &name, const Rules &rules)
{
    static const QHash<QString, QString> kinds{{u"light-armor"_s, u"armor.light"_s},
                                               {u"medium-armor"_s, u"armor.medium"_s},
                                               {u"heavy-armor"_s, u"armor.heavy"_s},
                                               {u"shields"_s, u"armor.shield"_s},
                                               {u"simple-weapons"_s, u"weapon.simple"_s},
                                               {u"martial-weapons"_s, u"weapon.martial"_s},
                                               {u"playing-card-set"_s, u"tool.playing-cards"_s}};
    const QString id = idFromName(name);
    if (kinds.contains(id)) {
        return kinds.value(id);
    }
    if (findSkill(id) != nullptr) {
        return "skill."_L1 + id;
    }
    if (const QString ability = id.section(u'-', 0, 0); id.endsWith("-saving-throws"_L1) && abilityFromId(ability)) {
        return "save."_L1 + ability;
    }
    const Entry *item = knownEntry(EntryKind::Item, id.endsWith("-set"_L1) ? id.chopped(4) : name, rules);
    if (item == nullptr) {
        return "tool."_L1 + name;
    }
    return (item->mechanics->weapon ? "weapon."_L1 : "tool."_L1) + item->id;
}

QString languageId(const QString &name, const Rules &rules)
{
    const Entry *language = rules.match(EntryKind::Language, name);
    return "language."_L1 + (language != nullptr ? language->id : name);
}

} // namespace gamenight::character
