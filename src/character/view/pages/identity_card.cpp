#include "character/view/pages/identity_card.h"

#include "character/model/edits.h"
#include "character/report/portrait.h"
#include "character/report/wording.h"
#include "character/view/widgets/flow_layout.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"
#include "common/view/theme.h"

#include <QMenu>

namespace gamenight::character {

IdentityCard::IdentityCard(CharacterDocument &document, QAction *quickBuild, QWidget *parent)
    : SheetPart(document, parent)
{
    m_ui.setupUi(this);
    new FlowLayout(m_ui.origins, FlowLayout::Mode::Across, 6, 6);
    m_ui.name->setFont(headingFont());
    m_ui.level->setMaximum(maxLevel);
    for (const Edition edition : allEditions) {
        m_ui.edition->addItem(Wording::editionName(edition));
    }
    leaveUndoToTheWindow(m_ui.name);
    leaveUndoToTheWindow(m_ui.level);

    connectOrigin(m_ui.characterClass, choiceKey::characterClass, tr("Change class"));
    connectOrigin(m_ui.species, choiceKey::species, tr("Change species"));
    connectOrigin(m_ui.background, choiceKey::background, tr("Change background"));
    connect(m_ui.name, &QLineEdit::textEdited, this, [&document](const QString &name) {
        document.edit(tr("Change name"), [&name](Character &edited) { edited.details().name = name; }, u"name"_s);
    });
    connect(m_ui.level, &QSpinBox::valueChanged, this, [&document](int level) {
        document.edit(tr("Change level"), [level](Character &edited) { edited.setLevel(level); }, u"level"_s);
    });
    connect(m_ui.edition, &QComboBox::activated, this,
            [this](int index) { changeEdition(allEditions.at(static_cast<std::size_t>(index))); });
    connect(m_ui.quickBuild, &QPushButton::clicked, quickBuild, &QAction::trigger);
    connect(m_ui.portrait, &QAbstractButton::clicked, this, &IdentityCard::offerPortrait);
}

void IdentityCard::refresh()
{
    const Character &shown = character();
    showText(m_ui.name, shown.details().name);
    m_ui.portrait->setPortrait(shown.details().portrait);
    showOrigin(m_ui.characterClass, EntryKind::Class, shown.classId());
    showOrigin(m_ui.species, EntryKind::Species, shown.speciesId());
    showOrigin(m_ui.background, EntryKind::Background, shown.backgroundId());
    showValue(m_ui.level, shown.level());
    m_ui.level->setEnabled(!shown.classId().isEmpty());
    m_ui.edition->setCurrentIndex(static_cast<int>(shown.edition()));
}

void IdentityCard::changeEdition(Edition edition)
{
    if (edition == character().edition()) {
        return;
    }
    const Sheet before = sheet();
    document().edit(tr("Change edition"),
                    [&](Character &edited) { switchEdition(edited, document().rulesOf(edition)); });
    QStringList dropped{sheet().speciesName.isEmpty() ? before.speciesName : QString(),
                        sheet().backgroundName.isEmpty() ? before.backgroundName : QString()};
    dropped.removeAll(QString());
    if (!dropped.isEmpty()) {
        emit document().statusMessage(
            tr("Not in these rules, and so removed: %1. Undo goes back.").arg(QLocale().createSeparatedList(dropped)));
    }
}

void IdentityCard::connectOrigin(QComboBox *combo, const QString &key, const QString &undoText)
{
    connect(combo, &QComboBox::activated, this, [this, combo, key, undoText] {
        const QStringList picks =
            combo->currentIndex() <= 0 ? QStringList() : QStringList(combo->currentData().toString());
        if (picks != character().picks(key)) {
            document().edit(undoText, [&](Character &edited) { edited.choose(key, picks); });
        }
    });
}

void IdentityCard::showOrigin(QComboBox *combo, EntryKind kind, const QString &currentId)
{
    showItems(combo, QList<ComboItem>{{{}, tr("None")}} + entryItems(document().rules().all(kind)), currentId);
    if (currentId.isEmpty()) {
        // Its placeholder then says what the box is for.
        combo->setCurrentIndex(-1);
    }
}

void IdentityCard::offerPortrait()
{
    if (character().details().portrait.isEmpty()) {
        choosePortrait();
        return;
    }
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Choose another portrait…"), this, &IdentityCard::choosePortrait);
    menu->addAction(tr("Remove the portrait"), this, [this] { setPortrait({}); });
    menu->popup(m_ui.portrait->mapToGlobal(m_ui.portrait->rect().bottomLeft()));
}

void IdentityCard::choosePortrait()
{
    const QString path =
        askFileToOpen(this, tr("Choose a portrait"), tr("Pictures (*.png *.jpg *.jpeg *.gif *.bmp *.webp *.svg)"));
    if (!path.isEmpty()) {
        attempt(this, [&] { setPortrait(readPortrait(path)); });
    }
}

void IdentityCard::setPortrait(const QByteArray &bytes)
{
    document().edit(tr("Change portrait"), [&bytes](Character &edited) { edited.details().portrait = bytes; });
}

} // namespace gamenight::character
