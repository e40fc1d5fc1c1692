#include "character/view/dialogs/bin_dialog.h"

#include "character/report/wording.h"
#include "character/view/character_document.h"
#include "character/view/widgets/character_table.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/dialog_heading.h"
#include "common/view/dialogs.h"
#include "common/view/empty_state.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"

#include <QBoxLayout>
#include <QCollator>
#include <QDialogButtonBox>
#include <QPushButton>

namespace gamenight::character {

BinDialog::BinDialog(CharacterDocument &document, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_list(new CharacterTable)
    , m_nothing(new EmptyState)
    , m_restore(new QPushButton(tr("&Bring back")))
    , m_erase(new QPushButton(tr("&Delete for good…")))
{
    setWindowTitle(tr("Deleted characters"));
    resizeInLines(this, 46, 22);
    m_list->setObjectName(u"binList"_s);
    m_list->setAccessibleName(windowTitle());
    m_nothing->setContent(u"delete"_s, tr("Nobody was deleted"),
                          tr("A character that you delete or replace waits here until you bring it back."));
    m_restore->setObjectName(u"restore"_s);
    m_erase->setObjectName(u"erase"_s);
    makePrimary(m_restore);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_restore, QDialogButtonBox::AcceptRole);
    buttons->addButton(m_erase, QDialogButtonBox::ResetRole);
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_list);
    column->addWidget(m_nothing);
    column->addWidget(buttons);
    addHeading(*this, "delete");
    showBin();

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_restore, &QPushButton::clicked, this, &BinDialog::restore);
    connect(m_list, &CharacterTable::activated, this, &BinDialog::restore);
    connect(m_erase, &QPushButton::clicked, this, &BinDialog::erase);
}

void BinDialog::showBin()
{
    const Characters &bin = m_document.bin();
    m_ids = bin.keys();
    std::ranges::sort(m_ids, QCollator(), [&bin](const QString &id) { return Wording::name(bin[id]); });
    QList<Character> rows;
    std::ranges::transform(m_ids, std::back_inserter(rows), [&bin](const QString &id) { return bin[id]; });
    m_list->setCharacters(rows, m_document);
    m_list->setVisible(!rows.isEmpty());
    m_nothing->setVisible(rows.isEmpty());
    m_restore->setEnabled(!rows.isEmpty());
    m_erase->setEnabled(!rows.isEmpty());
}

void BinDialog::restore()
{
    const QString id = m_ids.value(m_list->currentCharacter());
    m_document.editRoster(tr("Bring back a character"), [&id](RosterState &state) { state.restore(id); });
    accept();
}

void BinDialog::erase()
{
    const QString id = m_ids.value(m_list->currentCharacter());
    const QString name = shortened(Wording::name(m_document.bin().value(id)));
    if (confirm(this, tr("Delete %1 for good?").arg(name), tr("Delete"))) {
        m_document.editRoster(tr("Delete for good"), [&id](RosterState &state) { state.bin.remove(id); });
        showBin();
    }
}

} // namespace gamenight::character
