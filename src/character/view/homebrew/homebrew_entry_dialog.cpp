#include "character/view/homebrew/homebrew_entry_dialog.h"

#include "character/store/homebrew_draft.h"
#include "character/view/character_document.h"
#include "character/view/homebrew/use_fields.h"
#include "common/model/error.h"
#include "common/model/strings.h"
#include "common/view/dialog_heading.h"
#include "common/view/dialogs.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"

#include <QCollator>
#include <QTimer>

namespace gamenight::character {

HomebrewEntryDialog::HomebrewEntryDialog(CharacterDocument &document, HomebrewEntry entry, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_entry(std::move(entry))
    , m_rules(document.rulesOf(document.character().edition()))
    , m_original(new QComboBox)
    , m_use(new UseFields(m_rules))
    , m_base(new QComboBox)
    , m_magicBonus(new SumBox)
    , m_rarity(new QComboBox)
    , m_attune(new QCheckBox(tr("Needs attunement")))
{
    m_ui.setupUi(this);
    //: %1 is a kind of entry, such as "Feat".
    setWindowTitle(tr("Homebrew: %1").arg(kindName(m_entry.kind)));
    addHeading(*this, "edit");
    // The others have few fields, and seldom more than a line or two.
    const bool isLong = m_entry.kind == HomebrewKind::Spell || m_entry.kind == HomebrewKind::Item ||
                        m_entry.kind == HomebrewKind::Species || m_entry.kind == HomebrewKind::Subclass;
    resizeInLines(this, 56, isLong ? 38 : 28);
    m_ui.benefitBoxLayout->insertWidget(1, plainTextLabel(tr("Add a line for each thing that it gives: a feature with "
                                                             "its uses and dice, a bonus, a skill, a spell, gear…"),
                                                          u"muted"_s));
    makePrimary(m_ui.buttons->button(QDialogButtonBox::Save));
    m_ui.summary->setFixedHeight(6 * fontMetrics().lineSpacing());
    m_ui.benefitBox->setHidden(m_entry.kind == HomebrewKind::Spell || m_entry.kind == HomebrewKind::Attack);
    // Among the buttons it stays in sight, however many lines there are.
    m_ui.buttons->addButton(m_ui.addBenefit, QDialogButtonBox::ResetRole);
    m_ui.addBenefit->setText(tr("&Add a line"));
    m_ui.addBenefit->setHidden(m_ui.benefitBox->isHidden());
    addRows();
    load(m_entry.json);
    m_untouched = edited();
    m_ui.name->setFocus();
    connect(m_ui.addBenefit, &QPushButton::clicked, this, [this] {
        // A species or a subclass is mostly its features.
        const bool asFeature = m_entry.kind == HomebrewKind::Species || m_entry.kind == HomebrewKind::Subclass;
        BenefitRow *row = addBenefit({.kind = asFeature ? Benefit::Kind::Feature : Benefit::Kind::Bonus, .value = 1});
        row->setFocus();
        QTimer::singleShot(0, row, [this, row] {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            m_ui.scroll->ensureWidgetVisible(row);
        });
    });
    connect(m_original, &QComboBox::activated, this, [this] { startFrom(m_original->currentData().toString()); });
    connect(m_base, &QComboBox::activated, this, &HomebrewEntryDialog::showItemKind);
    connect(m_ui.group, &QComboBox::currentIndexChanged, this, [this] {
        if (m_entry.kind == HomebrewKind::Item) {
            showItemKind();
            const std::optional<Benefit> usual = Benefit::usualFor(m_ui.group->currentData().toString());
            m_benefits.removeOne(m_armorRow);
            delete m_armorRow;
            m_armorRow = usual && m_entry.fileName.isEmpty() ? addBenefit(*usual) : nullptr;
        }
    });
}

void HomebrewEntryDialog::addRows()
{
    QList<ComboItem> originals;
    for (const auto &[id, name] : originalsOf(m_entry.kind, m_rules)) {
        originals.append({id, name});
    }
    std::ranges::sort(originals, QCollator(), &ComboItem::name);
    showItems(m_original, QList<ComboItem>{{{}, tr("Nothing")}} + originals, {});
    m_magicBonus->setRange(-Possession::maxBonus, 2 * Possession::maxBonus);
    const auto add = [this](int row, const QString &label, QWidget *field, const QString &name) {
        field->setObjectName(name);
        m_ui.form->insertRow(row, label, field);
    };
    add(0, tr("Start from a copy of"), m_original, u"original"_s);
    constexpr int afterText = 3;
    add(afterText, tr("Made from"), m_base, u"base"_s);
    add(-1, tr("Magic bonus"), m_magicBonus, u"magicBonus"_s);
    add(-1, tr("Rarity"), m_rarity, u"rarity"_s);
    add(-1, {}, m_attune, u"attune"_s);
    // Not in the form: Qt 6.4 writes out of bounds when one with hidden rows holds a widget whose height follows its
    // width.
    m_ui.contentLayout->insertWidget(1, m_use);
    m_use->hide();
    for (QComboBox *list : {m_original, m_base}) {
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        list->setMaxVisibleItems(18);
    }
    constexpr int across = 4;
    auto *grid = new QGridLayout(m_ui.classes);
    grid->setContentsMargins({});
    for (const ComboItem &each : entryItems(m_rules.all(EntryKind::Class))) {
        m_classes.append(new QCheckBox(plainLabel(each.name)));
        m_classes.constLast()->setObjectName(each.id);
        grid->addWidget(m_classes.constLast(), grid->count() / across, grid->count() % across);
    }
    for (int row = 0; row < m_ui.form->rowCount(); ++row) {
        m_ui.form->setRowVisible(row, false);
    }
    m_ui.form->setRowVisible(m_original, m_entry.fileName.isEmpty() && !originals.isEmpty());
}

void HomebrewEntryDialog::load(QJsonObject json)
{
    const QSignalBlocker blocker(m_ui.group);
    m_loaded = json;
    qDeleteAll(std::exchange(m_benefits, {}));
    m_armorRow = nullptr;
    for (const Benefit &benefit : Benefit::takeFrom(json)) {
        addBenefit(benefit);
    }
    m_form = JsonForm(json);
    use(u"name"_s, m_ui.name);
    use(u"summary"_s, m_ui.summary);
    if (m_entry.kind == HomebrewKind::Subclass) {
        m_ui.groupLabel->setText(tr("&Class"));
        useGroups(entryItems(m_rules.all(EntryKind::Class)));
    } else if (m_entry.kind == HomebrewKind::Feat) {
        useGroups({{{}, tr("Any feat")},
                   {u"general"_s, tr("General feat")},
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
    if (m_entry.kind == HomebrewKind::Feat || m_entry.kind == HomebrewKind::Option ||
        m_entry.kind == HomebrewKind::Item) {
        m_use->show();
        m_use->bindTo(m_form,
                      m_entry.kind == HomebrewKind::Item && !json.contains("uses"_L1) ? u"charges"_s : u"uses"_s);
    }
    m_asLoaded = edited();
    orderTabsByLayout(layout());
}

void HomebrewEntryDialog::startFrom(const QString &id)
{
    const QString typedName = m_ui.name->text();
    QJsonObject typed = edited();
    typed.insert("name"_L1, m_asLoaded.value("name"_L1));
    if (typed != m_asLoaded &&
        !confirm(this, tr("The copy takes the place of what you have typed."), tr("Start from the copy"))) {
        return;
    }
    const bool keepsName =
        !typedName.isEmpty() && (typedName != m_loaded.value("name"_L1).toString() || m_loaded == m_entry.json);
    QJsonObject json = id.isEmpty() ? m_entry.json : copyOfOriginal(m_entry.kind, id, m_rules);
    // What makes the list that asked for it offer it.
    for (const auto key : {"groups"_L1, "classes"_L1}) {
        if (m_entry.json.contains(key)) {
            json.insert(key, m_entry.json.value(key));
        }
    }
    if (!id.isEmpty()) {
        json.insert("name"_L1, tr("%1 (copy)").arg(json.value("name"_L1).toString()));
    }
    load(json);
    if (keepsName) {
        m_ui.name->setText(typedName);
    }
}

QString HomebrewEntryDialog::kindName(HomebrewKind kind)
{
    const QStringList names{tr("Background"), tr("Species"), tr("Subclass"), tr("Feat"), tr("Spell"),
                            tr("Attack"),     tr("Item"),    tr("Option"),   tr("Class")};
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
        for (BenefitRow *row : std::as_const(m_benefits)) {
            m_ui.scroll->ensureWidgetVisible(row);
            row->checkComplete();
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
