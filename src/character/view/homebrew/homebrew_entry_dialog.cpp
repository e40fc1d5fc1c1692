#include "character/view/homebrew/homebrew_entry_dialog.h"

#include "character/view/character_document.h"
#include "character/view/widgets/flow_layout.h"
#include "common/model/error.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"

#include <QTimer>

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

HomebrewEntryDialog::HomebrewEntryDialog(CharacterDocument &document, HomebrewEntry entry, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_entry(std::move(entry))
    , m_rules(document.rulesOf(document.character().edition()))
{
    m_ui.setupUi(this);
    //: %1 is a kind of entry, such as "Feat".
    setWindowTitle(tr("Homebrew: %1").arg(kindName(m_entry.kind)));
    resize(std::max(width(), fontMetrics().height() * 42), height());
    m_ui.summary->setFixedHeight(5 * fontMetrics().height());
    for (int row = 0; row < m_ui.form->rowCount(); ++row) {
        m_ui.form->setRowVisible(row, false);
    }
    QJsonObject json = m_entry.json;
    for (const Benefit &benefit : Benefit::takeFrom(json)) {
        addBenefit(benefit);
    }
    m_form = JsonForm(json);
    use(u"name"_s, m_ui.name);
    use(u"summary"_s, m_ui.summary);
    m_ui.benefitBox->setHidden(m_entry.kind == HomebrewKind::Spell || m_entry.kind == HomebrewKind::Attack);
    if (m_entry.kind == HomebrewKind::Subclass) {
        m_ui.groupLabel->setText(tr("&Class"));
        useGroups(entryItems(m_rules.all(EntryKind::Class)));
    } else if (m_entry.kind == HomebrewKind::Feat) {
        useGroups({{u"general"_s, tr("General feat")},
                   {u"origin"_s, tr("Origin feat")},
                   {u"fighting-style"_s, tr("Fighting style")},
                   {u"epic-boon"_s, tr("Epic boon")}});
    } else if (m_entry.kind == HomebrewKind::Spell) {
        useSpellFields();
    } else if (m_entry.kind == HomebrewKind::Attack) {
        useWeaponFields();
    } else if (m_entry.kind == HomebrewKind::Item) {
        useItemFields();
    }
    m_untouched = edited();
    orderTabsByLayout(layout());
    m_ui.name->setFocus();
    connect(m_ui.addBenefit, &QPushButton::clicked, this, [this] {
        BenefitRow *row = addBenefit({.value = 1});
        row->setFocus();
        QTimer::singleShot(0, row, [this, row] { m_ui.scroll->ensureWidgetVisible(row); });
    });
}

QString HomebrewEntryDialog::kindName(HomebrewKind kind)
{
    const QStringList names{tr("Background"), tr("Species"), tr("Subclass"), tr("Feat"),
                            tr("Spell"),      tr("Attack"),  tr("Item")};
    return names.at(static_cast<int>(kind));
}

void HomebrewEntryDialog::accept()
{
    settleFocusedBox(*this);
    m_ui.problem->attempt([this] {
        if (m_ui.name->text().trimmed().isEmpty()) {
            m_ui.name->setFocus();
            throw Error(tr("Give it a name."));
        }
        m_document.editLibrary([this](HomebrewLibrary &library) { m_savedId = library.save(m_entry, edited()); });
        QDialog::accept();
    });
}

void HomebrewEntryDialog::reject()
{
    settleFocusedBox(*this);
    if (edited() == m_untouched) {
        QDialog::reject();
    } else {
        rejectIfConfirmed(*this, tr("Your changes to this entry are not saved."), tr("Lose the changes"));
    }
}

template <typename Field>
void HomebrewEntryDialog::use(const QString &path, Field *field)
{
    m_ui.form->setRowVisible(field, true);
    m_form.bind(path, field);
}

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
}

void HomebrewEntryDialog::useSpellFields()
{
    QList<ComboItem> schools{{{}, tr("None", "school")}};
    for (const QString &school : Spell::schools()) {
        Spell sample;
        sample.school = school;
        schools.append({school, sample.schoolText()});
    }
    QList<QCheckBox *> classes;
    auto *flow = new FlowLayout(m_ui.classes, FlowLayout::Mode::Across, 6, 2);
    for (const ComboItem &each : entryItems(m_rules.all(EntryKind::Class))) {
        classes.append(new QCheckBox(plainLabel(each.name)));
        classes.constLast()->setObjectName(each.id);
        flow->addWidget(classes.constLast());
    }
    m_ui.form->setRowVisible(m_ui.classes, true);
    m_ui.form->setRowVisible(m_ui.marks, true);
    m_form.bind(u"classes"_s, classes);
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
    showItemKind();
    connect(m_ui.group, &QComboBox::currentIndexChanged, this, [this] {
        showItemKind();
        const std::optional<Benefit> usual = Benefit::usualFor(m_ui.group->currentData().toString());
        m_benefits.removeOne(m_armorRow);
        delete m_armorRow;
        m_armorRow = usual && m_entry.fileName.isEmpty() ? addBenefit(*usual) : nullptr;
    });
}

void HomebrewEntryDialog::showItemKind()
{
    for (QWidget *field : QWidgetList{m_ui.dice, m_ui.damage, m_ui.ability, m_ui.attackBonus, m_ui.damageBonus}) {
        m_ui.form->setRowVisible(field, isWeapon());
    }
}

bool HomebrewEntryDialog::isWeapon() const
{
    const QString groups = m_ui.group->currentData().toString();
    const bool unchanged = groups == m_entry.json.value("groups"_L1).toVariant().toStringList().join(u' ');
    return groups.contains("melee"_L1) || groups.contains("ranged"_L1) ||
           (unchanged && m_entry.json.contains("weapon"_L1));
}

BenefitRow *HomebrewEntryDialog::addBenefit(const Benefit &benefit)
{
    auto *row = new BenefitRow(benefit, m_rules);
    m_ui.benefits->addWidget(row);
    m_benefits.append(row);
    orderTabsByLayout(layout());
    connect(row, &BenefitRow::removeRequested, this, [this, row] {
        m_benefits.removeOne(row);
        m_armorRow = m_armorRow == row ? nullptr : m_armorRow;
        m_ui.addBenefit->setFocus();
        row->deleteLater();
    });
    return row;
}

QJsonObject HomebrewEntryDialog::edited() const
{
    QJsonObject json = m_form.result();
    if (m_entry.kind == HomebrewKind::Item && !isWeapon()) {
        json.remove("weapon"_L1);
    }
    for (const BenefitRow *row : m_benefits) {
        row->benefit().addTo(json);
    }
    return json;
}

} // namespace gamenight::character
