#include "character/model/measures.h"
#include "character/model/rules.h"
#include "character/model/schema/mechanics.h"
#include "character/model/schema/targets.h"
#include "character/report/rule_wording.h"
#include "common/model/strings.h"

#include <QJsonArray>
#include <QRegularExpression>

// How RuleWording says ids, conditions and formulas.
namespace gamenight::character {

namespace {

const Entry *featureWithId(const Entry &owner, const QString &id)
{
    const QList<Entry> &features = owner.mechanics->features;
    const auto found = std::ranges::find(features, id, &Entry::id);
    return found == features.end() ? nullptr : &*found;
}

} // namespace

QString RuleWording::names(const QStringList &words) const
{
    QStringList shown;
    std::ranges::transform(words, std::back_inserter(shown), [this](const QString &word) { return name(word); });
    return shown.join(", "_L1);
}

QString RuleWording::name(const QString &word) const
{
    if (word.startsWith(u'!')) {
        //: Something that must not be so: "not: shield".
        return tr("not: %1").arg(name(word.mid(1)));
    }
    if (word.contains(u'<')) {
        return tr("%1 under %2").arg(name(word.section(u'<', 0, 0)), word.section(u'<', 1));
    }
    if (QString own = ownName(word); !own.isEmpty()) {
        return own;
    }
    // What follows the dot of "tool.lute" or "has.rage" is an id like any other.
    const QString id = word.section(u'.', -1);
    const bool ofArmor = word.startsWith("armor."_L1) && id != "shield"_L1;
    const QString found = entryName(ofArmor ? QString(id + "-armor"_L1) : id);
    return found.isEmpty() ? tr("“%1”").arg(id) : found;
}

QString RuleWording::ownName(const QString &word) const
{
    const QHash<QString, QString> words{{u"armor"_s, tr("armour")},
                                        {u"shield"_s, tr("shield")},
                                        {u"slowed"_s, tr("slowed by armour")},
                                        {u"untrained"_s, tr("without proficiency")},
                                        {u"check"_s, tr("ability check")},
                                        {u"save"_s, tr("saving throw")},
                                        {u"weapon"_s, tr("weapon")},
                                        {u"melee"_s, tr("melee")},
                                        {u"ranged"_s, tr("ranged")},
                                        {u"unarmed"_s, tr("unarmed")},
                                        {u"off-hand"_s, tr("second weapon")},
                                        {u"this"_s, tr("this item")},
                                        {u"magic"_s, tr("magic")},
                                        {u"spell"_s, tr("spell")},
                                        {u"cantrip"_s, tr("cantrip")},
                                        {u"healing"_s, tr("healing")},
                                        {u"skill"_s, tr("any skill")},
                                        {u"tool"_s, tr("any tool")},
                                        {u"language"_s, tr("any language")},
                                        {u"language.standard"_s, tr("a common language")},
                                        {u"language.rare"_s, tr("a rare language")},
                                        {u"missile"_s, tr("Ammunition")},
                                        {u"needs-no-training"_s, tr("needs no training")},
                                        {u"belt-of-giant-strength"_s, tr("Belt of Giant Strength")},
                                        {u"has.belt-of-giant-strength"_s, tr("Belt of Giant Strength")},
                                        {u"short"_s, tr("per short rest")},
                                        {u"long"_s, tr("per long rest")},
                                        {u"never"_s, tr("in all")}};
    const QList<BonusTarget> targets = bonusTargets();
    if (const auto target = std::ranges::find(targets, word, &BonusTarget::id); target != targets.end()) {
        return target->name;
    }
    if (Spell::schools().contains(word)) {
        Spell sample;
        sample.school = word;
        return sample.schoolText();
    }
    return words.value(word);
}

QString RuleWording::entryName(const QString &word) const
{
    using enum EntryKind;
    for (const EntryKind kind : {Term, Class, Language, Item, Attack, Feat, Option}) {
        if (const Entry *entry = m_rules.find(kind, word)) {
            return entry->name;
        }
    }
    if (const ListedSpell *spell = m_rules.findSpell(word)) {
        return spell->shownName;
    }
    for (const Entry *owner : m_rules.all(Class) + m_rules.all(Subclass) + m_rules.all(Species)) {
        if (const Entry *feature = featureWithId(*owner, word)) {
            return feature->name;
        }
    }
    return {};
}

QString RuleWording::condition(const QJsonValue &alternatives) const
{
    QStringList each;
    for (const QString &tags : alternatives.toVariant().toStringList()) {
        each << names(tags.split(u' ', Qt::SkipEmptyParts));
    }
    return each.join(" / "_L1);
}

QString RuleWording::gear(const QJsonValue &lines) const
{
    QStringList each;
    for (const QString &line : lines.toVariant().toStringList()) {
        const QString id = line.section(u' ', -1);
        const auto *coin = std::ranges::find(allCoins, id, coinId);
        QString what = coin != allCoins.end() ? coinShortName(*coin) : name(id);
        if (line.contains("any "_L1)) {
            what = tr("%1 (any)").arg(what);
        }
        const int count = line.section(u' ', 0, 0).toInt();
        each << (count > 0 ? u"%1 %2"_s.arg(QString::number(count), what) : what);
    }
    return each.join(", "_L1);
}

QString RuleWording::formula(const QJsonValue &value, const QString &target) const
{
    if (value.isObject()) {
        QMap<int, QString> steps;
        const QJsonObject table = value.toObject();
        for (const QString &level : table.keys()) {
            steps.insert(level.toInt(), formula(table[level], target));
        }
        QStringList each;
        for (const auto &[level, text] : steps.asKeyValueRange()) {
            each << (level == 1 ? text : tr("%1 at level %2").arg(text, QString::number(level)));
        }
        return each.join(", "_L1);
    }
    if (value.isDouble()) {
        const bool isDistance = target.endsWith("speed"_L1) || target.endsWith("sight"_L1) ||
                                target == "darkvision"_L1 || target == "spell-range"_L1;
        return isDistance ? distanceText(value.toInt(), m_rules.locale()) : QString::number(value.toInt());
    }

    static const QRegularExpression atLeast(uR"(max\((\d+),\s*([^()]*)\))"_s);
    static const QRegularExpression atMost(uR"(min\(([^(),]*),\s*(\d+)\))"_s);
    static const QRegularExpression word(uR"(\b[a-z]{3,}\b)"_s);
    QHash<QString, QString> words{{u"prof"_s, tr("proficiency")}, {u"level"_s, tr("level")}, {u"speed"_s, tr("speed")}};
    for (const Ability ability : allAbilities) {
        words.insert(abilityId(ability).left(3), abilityShortName(ability));
    }
    const QString written = value.toString();
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : word.globalMatch(written)) {
        const QString own = ownName(match.captured());
        text += written.mid(copied, match.capturedStart() - copied) +
                words.value(match.captured(), own.isEmpty() ? match.captured() : own);
        copied = match.capturedEnd();
    }
    return QString(text + written.mid(copied))
        .replace(atLeast, tr("%1 (at least %2)").arg(uR"(\2)"_s, uR"(\1)"_s))
        .replace(atMost, tr("%1 (at most %2)").arg(uR"(\1)"_s, uR"(\2)"_s))
        .replace(u'*', u'×');
}

} // namespace gamenight::character
