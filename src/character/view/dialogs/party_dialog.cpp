#include "character/view/dialogs/party_dialog.h"

#include "character/model/quick_build.h"
#include "character/report/character_report.h"
#include "character/report/wording.h"
#include "character/view/character_document.h"
#include "character/view/pdf_menu.h"
#include "common/view/printing.h"

namespace gamenight::character {

PartyDialog::PartyDialog(CharacterDocument &document, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
{
    m_ui.setupUi(this);
    m_ui.level->setMaximum(maxLevel);
    for (const Edition edition : allEditions) {
        m_ui.edition->addItem(Wording::editionName(edition));
    }
    m_ui.edition->setCurrentIndex(static_cast<int>(document.character().edition()));
    m_ui.pdf->setMenu(makePdfMenu(
        this, [this](QPageSize::PageSizeId paper) { saveReportAsPdf(this, characterReport(m_party), paper); }));
    m_party = document.draftParty();
    if (m_party.isEmpty()) {
        makeParty();
    } else {
        m_ui.count->setValue(static_cast<int>(m_party.size()));
        m_ui.level->setValue(m_party.constFirst().level());
        m_ui.edition->setCurrentIndex(static_cast<int>(m_party.constFirst().edition()));
        showParty();
    }
    m_ui.count->setFocus();
    m_ui.count->selectAll();

    connect(m_ui.count, &QSpinBox::valueChanged, this, &PartyDialog::makeParty);
    connect(m_ui.level, &QSpinBox::valueChanged, this, &PartyDialog::makeParty);
    connect(m_ui.edition, &QComboBox::currentIndexChanged, this, &PartyDialog::makeParty);
    connect(m_ui.again, &QPushButton::clicked, this, &PartyDialog::makeParty);
    connect(m_ui.print, &QPushButton::clicked, this, [this] { printReport(this, characterReport(m_party)); });
    connect(m_ui.keep, &QPushButton::clicked, this, [this] {
        m_document.add(tr("Add a party"), m_party);
        accept();
    });
}

void PartyDialog::makeParty()
{
    const Rules &rules =
        Rules::builtIn(allEditions.at(static_cast<std::size_t>(m_ui.edition->currentIndex())), QLocale());
    m_party = quickParty(m_ui.count->value(), m_ui.level->value(), rules, m_document.random());
    showParty();
}

void PartyDialog::showParty()
{
    m_document.setDraftParty(m_party);
    QList<SummaryList::Row> rows;
    for (const Character &member : std::as_const(m_party)) {
        const Sheet sheet = m_document.sheetOf(member);
        rows.append(
            {.title = Wording::name(member),
             .note = tr("%1 hit points, armour class %2").arg(sheet.hitPoints.value).arg(sheet.armorClass.value),
             .summary = Wording::headline(sheet)});
    }
    m_ui.members->setRows(rows);
}

} // namespace gamenight::character
