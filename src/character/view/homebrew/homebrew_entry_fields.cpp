#include "character/model/schema/mechanics.h"
#include "character/report/rule_wording.h"
#include "character/view/homebrew/homebrew_entry_dialog.h"
#include "common/model/strings.h"

// The fields that each kind of entry has in HomebrewEntryDialog.
namespace gamenight::character {

namespace {

QList<ComboItem> abilityItems(const QString &none)
{
    QList<ComboItem> items{{{}, none}};
    for (const Ability ability : allAbilities) {
        items.append({abilityId(ability), abilityName(ability)});
    }
    return items;
}

} // namespace

void HomebrewEntryDialog::useList(const QString &path, QComboBox *field, const QList<ComboItem> &items)
{
    showItems(field, items, {});
    use(path, field);
}

void HomebrewEntryDialog::useGroups(const QList<ComboItem> &items)
{
    showItems(m_ui.group, items, {});
    m_ui.form->setRowVisible(m_ui.group, true);
    m_form.bindWords(u"groups"_s, m_ui.group);
    nameUnlisted(m_ui.group, m_entry.kind == HomebrewKind::Feat
                                 ? tr("As the original")
                                 : RuleWording(m_rules).names(m_form.at(u"groups"_s).toVariant().toStringList()));
}

void HomebrewEntryDialog::useSpellFields()
{
    QList<ComboItem> schools{{{}, tr("None", "school")}};
    for (const QString &school : Spell::schools()) {
        Spell sample;
        sample.school = school;
        schools.append({school, sample.schoolText()});
    }
    m_ui.form->setRowVisible(m_ui.classes, true);
    m_ui.form->setRowVisible(m_ui.marks, true);
    m_form.bind(u"classes"_s, m_classes);
    m_form.bind(u"concentration"_s, m_ui.concentration);
    m_form.bind(u"ritual"_s, m_ui.ritual);
    use(u"level"_s, m_ui.level);
    use(u"time"_s, m_ui.time);
    use(u"range"_s, m_ui.range);
    use(u"components"_s, m_ui.components);
    use(u"duration"_s, m_ui.duration);
    use(u"dice"_s, m_ui.dice);
    use(u"upcast"_s, m_ui.upcast);
    useList(u"school"_s, m_ui.school, schools);
    useList(u"save"_s, m_ui.save, abilityItems(tr("None")));
    useList(u"attack"_s, m_ui.attack, {{{}, tr("None")}, {u"melee"_s, tr("Melee")}, {u"ranged"_s, tr("Ranged")}});
    useList(u"damage"_s, m_ui.damage,
            QList<ComboItem>{{{}, tr("None")}, {u"healing"_s, tr("healing")}} +
                entryItems(m_rules.inGroup(EntryKind::Term, u"damage"_s)));
}

void HomebrewEntryDialog::useWeaponFields()
{
    use(u"weapon/dice"_s, m_ui.dice);
    use(u"weapon/attack-bonus"_s, m_ui.attackBonus);
    use(u"weapon/damage-bonus"_s, m_ui.damageBonus);
    useList(u"weapon/damage"_s, m_ui.damage,
            QList<ComboItem>{{{}, tr("None")}} + entryItems(m_rules.inGroup(EntryKind::Term, u"damage"_s)));
    useList(u"weapon/ability"_s, m_ui.ability, abilityItems(tr("As for any weapon")));
}

void HomebrewEntryDialog::useItemFields()
{
    useGroups({{{}, tr("Gear or treasure")},
               {u"simple melee"_s, tr("Simple melee weapon")},
               {u"simple ranged"_s, tr("Simple ranged weapon")},
               {u"martial melee"_s, tr("Martial melee weapon")},
               {u"martial ranged"_s, tr("Martial ranged weapon")},
               {u"light-armor"_s, tr("Light armour")},
               {u"medium-armor"_s, tr("Medium armour")},
               {u"heavy-armor"_s, tr("Heavy armour")},
               {u"shield"_s, tr("Shield")}});
    constexpr int heaviest = 9999;
    m_ui.weight->setScale(MeasureScale::weight(QLocale()), 0, heaviest, MeasureBox::Precision::Fractional);
    use(u"weight"_s, m_ui.weight);
    useWeaponFields();
    QList<const Entry *> bases = m_rules.all(EntryKind::Item);
    bases.removeIf([](const Entry *item) {
        return !item->rarity.isEmpty() || (!item->mechanics->weapon && armorCategory(*item).isEmpty());
    });
    showItems(m_base, QList<ComboItem>{{{}, tr("No weapon or armour")}} + entryItems(bases), {});
    m_ui.form->setRowVisible(m_base, true);
    m_form.bindWords(u"base"_s, m_base);
    nameUnlisted(m_base, RuleWording(m_rules).names(m_form.at(u"base"_s).toVariant().toStringList()));
    QList<ComboItem> rarities{{{}, tr("Not magic")}};
    for (const QString &id : {u"common"_s, u"uncommon"_s, u"rare"_s, u"very-rare"_s, u"legendary"_s, u"artifact"_s}) {
        rarities.append({id, m_rules.nameOf(EntryKind::Term, id)});
    }
    useList(u"rarity"_s, m_rarity, rarities);
    use(u"magic-bonus"_s, m_magicBonus);
    use(u"attune"_s, m_attune);
    showItemKind();
}

void HomebrewEntryDialog::showItemKind()
{
    m_ui.form->setRowVisible(m_ui.group, m_base->currentIndex() <= 0);
    m_ui.form->setRowVisible(m_magicBonus, m_base->currentIndex() > 0);
    for (QWidget *field : QWidgetList{m_ui.dice, m_ui.damage, m_ui.ability, m_ui.attackBonus, m_ui.damageBonus}) {
        m_ui.form->setRowVisible(field, isWeapon());
    }
}

bool HomebrewEntryDialog::isWeapon() const
{
    const QString groups = m_ui.group->currentData().toString();
    if (m_base->currentIndex() > 0) {
        return m_loaded.contains("weapon"_L1) && m_loaded.contains("base"_L1);
    }
    const bool unchanged = groups == m_loaded.value("groups"_L1).toVariant().toStringList().join(u' ');
    return groups.contains("melee"_L1) || groups.contains("ranged"_L1) || (unchanged && m_loaded.contains("weapon"_L1));
}

} // namespace gamenight::character
