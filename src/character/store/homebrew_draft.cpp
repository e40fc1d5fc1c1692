#include "character/store/homebrew_draft.h"

#include "character/model/rule_text.h"
#include "character/model/schema/mechanics.h"
#include "character/store/benefit.h"
#include "common/model/strings.h"

#include <QJsonArray>

namespace gamenight::character {

namespace {

EntryKind entryKindOf(HomebrewKind kind)
{
    using enum EntryKind;
    // In the order of HomebrewKind. A spell is no entry.
    constexpr std::array kinds{Background, Species, Subclass, Feat, Feature, Attack, Item, Option, Class};
    return kinds.at(static_cast<std::size_t>(kind));
}

/// {"proficiency": [a, b]} becomes two effects, which the form can show.
QJsonArray oneGrantEach(const QJsonValue &effects)
{
    QJsonArray parted;
    for (const auto &value : asJsonList(effects)) {
        QJsonObject effect = value.toObject();
        if (effect.value("base"_L1) == "ac"_L1 && effect.value("value"_L1).isString()) {
            // As the form's own lines for armour spell it.
            effect.insert("value"_L1, effect.value("value"_L1).toString().remove(u' '));
        }
        const QStringList keys{u"proficiency"_s, u"resistance"_s, u"spells"_s, u"gear"_s};
        const auto key = std::ranges::find_if(keys, [&effect](const QString &each) { return effect.contains(each); });
        if (key == keys.end()) {
            parted.append(effect);
            continue;
        }
        for (const auto &granted : asJsonList(effect.value(*key))) {
            effect.insert(*key, QJsonArray{granted});
            parted.append(effect);
        }
    }
    return parted;
}

QJsonObject inShownWords(QJsonObject json, const Entry &entry)
{
    json.insert("name"_L1, entry.name);
    if (!entry.summary.isEmpty()) {
        json.insert("summary"_L1, entry.summary);
    }
    QJsonArray features = asJsonList(json.value("features"_L1));
    for (qsizetype index = 0; index < std::min(features.size(), entry.mechanics->features.size()); ++index) {
        const Entry &feature = entry.mechanics->features.at(index);
        QJsonObject copy = inShownWords(features.at(index).toObject(), feature);
        // Other rules know it by this, whatever it is now called.
        copy.insert("id"_L1, feature.id);
        features.replace(index, copy);
    }
    if (!features.isEmpty()) {
        json.insert("features"_L1, features);
    }
    return json;
}

/// Moves the plain effects of its features up to the entry, where the form shows each as a line that can be changed.
void liftEffects(QJsonObject &entry)
{
    QJsonArray features = asJsonList(entry.value("features"_L1));
    for (auto value : features) {
        QJsonObject feature = value.toObject();
        QJsonObject parted{{u"effects"_s, oneGrantEach(feature.value("effects"_L1))}};
        const QList<Benefit> lines = Benefit::takeFrom(parted);
        // A choice is known by its feature, and a feature gained at several levels counts at each.
        if (feature.value("level"_L1).isArray() || feature.contains("requires"_L1) ||
            std::ranges::any_of(lines, [](const Benefit &line) { return line.kind >= Benefit::Kind::Choice; })) {
            continue;
        }
        for (Benefit line : lines) {
            line.level = std::max(line.level, feature.value("level"_L1).toInt());
            line.addTo(entry);
        }
        feature.remove("effects"_L1);
        value = feature;
    }
    if (!features.isEmpty()) {
        entry.insert("features"_L1, features);
    }
}

QJsonObject spellInShownWords(const ListedSpell &original)
{
    Spell copy = static_cast<const Spell &>(original);
    copy.name = original.shownName;
    copy.summary = original.shownSummary;
    if (original.edition == 0 || original.locale.language() != QLocale::French) {
        return copy.toJson();
    }
    const RuleKey key{original.edition, u"spells"_s, original.id};
    copy.material = ruleText(key, u"material"_s, original.material, original.locale);
    copy.castingTime = original.castingTimeText();
    copy.range = original.rangeText();
    copy.concentration = false;
    copy.duration = copy.durationText();
    copy.concentration = original.concentration;
    copy.upcast = ruleText(key, u"upcast"_s, original.upcast, original.locale);
    // How the dice grow is read from these words.
    if (copy.diceWithSlot(Spell::maxLevel) != original.diceWithSlot(Spell::maxLevel)) {
        copy.upcast = original.upcast;
    }
    return copy.toJson();
}

/// Those that every one of the lists has.
QJsonArray commonWords(const QList<QStringList> &lists)
{
    QStringList common = lists.value(0);
    common.removeIf([&lists](const QString &word) {
        return !std::ranges::all_of(lists, [&word](const QStringList &list) { return list.contains(word); });
    });
    return QJsonArray::fromStringList(common.isEmpty() ? lists.value(0) : common);
}

} // namespace

HomebrewEntry homebrewDraft(HomebrewKind kind, const Character &character, const Rules &rules)
{
    QJsonObject start;
    if (kind == HomebrewKind::Subclass) {
        const QString own = character.classId();
        start.insert("groups"_L1, QJsonArray{own.isEmpty() ? rules.all(EntryKind::Class).constFirst()->id : own});
    } else if (kind == HomebrewKind::Background && rules.edition() == Edition::Srd2024) {
        // Every background of this edition gives them, and a character would lose them unnoticed.
        constexpr int abilityPoints = 3;
        Benefit{.kind = Benefit::Kind::Choice, .target = u"ability"_s, .value = abilityPoints}.addTo(start);
    }
    return {kind, start};
}

std::optional<HomebrewEntry> homebrewDraftFor(const Choice &choice, const Character &character, const Rules &rules)
{
    static const QMap<ChoiceKind, HomebrewKind> kinds{
        {ChoiceKind::Species, HomebrewKind::Species},   {ChoiceKind::Background, HomebrewKind::Background},
        {ChoiceKind::Subclass, HomebrewKind::Subclass}, {ChoiceKind::Feat, HomebrewKind::Feat},
        {ChoiceKind::Spell, HomebrewKind::Spell},       {ChoiceKind::Attack, HomebrewKind::Attack},
        {ChoiceKind::Option, HomebrewKind::Option}};
    if (!kinds.contains(choice.kind)) {
        return std::nullopt;
    }
    HomebrewEntry draft = homebrewDraft(kinds[choice.kind], character, rules);
    QList<QStringList> groups;
    for (const ChoiceOption &option : choice.options) {
        if (const Spell *spell = option.spellLevel < 0 ? nullptr : rules.findSpell(option.id)) {
            groups.append(spell->classes);
        } else if (const Entry *entry = rules.find(entryKindOf(draft.kind), option.id)) {
            groups.append(entry->groups);
        }
    }
    if (draft.kind == HomebrewKind::Spell && !choice.optional && !choice.options.isEmpty()) {
        draft.json = {{u"classes"_s, commonWords(groups)},
                      {u"level"_s, std::ranges::min(choice.options, {}, &ChoiceOption::spellLevel).spellLevel}};
    } else if (draft.kind == HomebrewKind::Subclass || draft.kind == HomebrewKind::Option) {
        draft.json.insert("groups"_L1, commonWords(groups));
    }
    return draft;
}

QList<std::pair<QString, QString>> originalsOf(HomebrewKind kind, const Rules &rules)
{
    QList<std::pair<QString, QString>> originals;
    if (kind == HomebrewKind::Spell) {
        for (const ListedSpell *spell : rules.spells()) {
            originals.append({spell->id, spell->shownName});
        }
    } else {
        for (const Entry *entry : rules.all(entryKindOf(kind))) {
            originals.append({entry->id, entry->name});
        }
    }
    return originals;
}

QJsonObject copyOfOriginal(HomebrewKind kind, const QString &id, const Rules &rules)
{
    QJsonObject json;
    if (const ListedSpell *spell = kind == HomebrewKind::Spell ? rules.findSpell(id) : nullptr) {
        json = spellInShownWords(*spell);
    } else if (const Entry *entry = rules.find(entryKindOf(kind), id)) {
        json = inShownWords(entry->source, *entry);
        if (json.contains("effects"_L1)) {
            json.insert("effects"_L1, oneGrantEach(json.value("effects"_L1)));
        }
    }
    liftEffects(json);
    // These belong to the original, and the form could not change them.
    for (const auto key : {"id"_L1, "aliases"_L1, "good-at"_L1, "difficulty"_L1}) {
        json.remove(key);
    }
    return json;
}

} // namespace gamenight::character
