#include "character/model/schema/mechanics.h"

#include "common/model/strings.h"

#include <numeric>

namespace gamenight::character {

namespace {

/// Those that are raised outright or, failing any, those to choose from.
QList<Ability> raisedScores(const QList<Effect> &effects)
{
    QStringList fixed;
    QStringList offered;
    for (const Effect &effect : effects) {
        if (const auto *modifier = std::get_if<Modifier>(&effect.what); modifier && abilityFromId(modifier->target)) {
            fixed.append(modifier->target);
        } else if (const auto *rule = std::get_if<ChoiceRule>(&effect.what);
                   rule && rule->kind == ChoiceKind::Ability) {
            offered += rule->from;
        }
    }
    QList<Ability> raised;
    for (const QString &id : fixed.isEmpty() ? offered : fixed) {
        raised.append(abilityFromId(id).value_or(Ability::Strength));
    }
    return raised;
}

} // namespace

QList<Ability> keyScores(const Entry &entry)
{
    const Mechanics &rules = *entry.mechanics;
    if (entry.kind == EntryKind::Species || entry.kind == EntryKind::Background) {
        return raisedScores(rules.effects);
    }
    if (rules.multiclass && !rules.multiclass->scores.isEmpty()) {
        return std::accumulate(rules.multiclass->scores.begin(), rules.multiclass->scores.end(), QList<Ability>());
    }
    return rules.advice.abilities.mid(0, entry.kind == EntryKind::Class ? 1 : 0);
}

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
