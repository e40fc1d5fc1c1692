#include "character/view/dialogs/party_dialog.h"

#include "character/model/quick_build.h"
#include "character/report/character_report.h"
#include "character/report/wording.h"
#include "character/view/character_document.h"
#include "character/view/pdf_menu.h"
#include "character/view/widgets/emblem_label.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/dialog_heading.h"
#include "common/view/plain_text.h"
#include "common/view/printing.h"

#include <QMenu>

namespace gamenight::character {

PartyDialog::PartyDialog(CharacterDocument &document, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_replacements(new QMenu(this))
{
    m_ui.setupUi(this);
    addHeading(*this, "people");
    resizeInLines(this, 52, 28);
    QPushButton *replace = namedButton(u"replaceMember"_s, tr("Replace this &one"));
    replace->setMenu(m_replacements);
    m_ui.settings->insertWidget(m_ui.settings->count() - 1, replace);
    orderTabsByLayout(layout());
    connect(m_replacements, &QMenu::aboutToShow, this, &PartyDialog::offerReplacements);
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

    connect(m_ui.count, &QSpinBox::valueChanged, this, [this](int count) {
        // Those who are there already stay.
        QList<Character> others = quickParty(count, m_ui.level->value(), rules(), m_document.random());
        others.removeIf([this](const Character &other) {
            return std::ranges::count(m_party, other.classId(), &Character::classId) > 0;
        });
        m_party = (m_party + others).mid(0, count);
        showParty();
    });
    connect(m_ui.level, &QSpinBox::valueChanged, this, &PartyDialog::makeParty);
    connect(m_ui.edition, &QComboBox::currentIndexChanged, this, &PartyDialog::makeParty);
    connect(m_ui.again, &QPushButton::clicked, this, &PartyDialog::makeParty);
    connect(m_ui.print, &QPushButton::clicked, this, [this] { printReport(this, characterReport(m_party)); });
    connect(m_ui.keep, &QPushButton::clicked, this, [this] {
        m_document.add(tr("Add a party"), m_party);
        m_document.setDraftParty({});
        accept();
    });
}

void PartyDialog::makeParty()
{
    m_party = quickParty(m_ui.count->value(), m_ui.level->value(), rules(), m_document.random());
    showParty();
}

void PartyDialog::showParty()
{
    m_document.setDraftParty(m_party);
    m_ui.members->setCharacters(m_party, m_document);
}

const Rules &PartyDialog::rules() const
{
    return Rules::builtIn(allEditions.at(static_cast<std::size_t>(m_ui.edition->currentIndex())), QLocale());
}

void PartyDialog::offerReplacements()
{
    m_replacements->clear();
    m_replacements->addAction(tr("Any other class"), this, [this] { replaceByClass({}); });
    m_replacements->addSeparator();
    for (const ComboItem &item : entryItems(rules().all(EntryKind::Class))) {
        m_replacements->addAction(emblemIcon(item.id), item.name, this, [this, id = item.id] { replaceByClass(id); })
            ->setObjectName(item.id);
    }
    m_replacements->addSeparator();
    for (const Character &member : m_document.roster()) {
        if (!m_party.contains(member)) {
            m_replacements->addAction(emblemIcon(member.classId()), plainLabel(shortened(Wording::name(member))), this,
                                      [this, member] { replaceBy(member); });
        }
    }
}

void PartyDialog::replaceByClass(const QString &classId)
{
    QList<const Entry *> absent = rules().all(EntryKind::Class);
    absent.removeIf(
        [this](const Entry *each) { return std::ranges::count(m_party, each->id, &Character::classId) > 0; });
    Character member(Scores::standardArray());
    member.setEdition(rules().edition());
    member.setClass(classId.isEmpty()
                        ? m_document.random().pick(absent.isEmpty() ? rules().all(EntryKind::Class) : absent)->id
                        : classId);
    member.setLevel(m_ui.level->value());
    quickBuild(member, rules(), m_document.random());
    replaceBy(member);
}

void PartyDialog::replaceBy(const Character &member)
{
    m_party.replace(m_ui.members->currentCharacter(), member);
    showParty();
}

} // namespace gamenight::character
