#include "character/view/character_actions.h"

#include "character/model/character_file.h"
#include "character/model/quick_build.h"
#include "character/report/character_report.h"
#include "character/report/sheet_text.h"
#include "character/report/wording.h"
#include "character/view/character_document.h"
#include "character/view/dialogs/hit_points_dialog.h"
#include "character/view/dialogs/party_dialog.h"
#include "character/view/homebrew/homebrew_dialog.h"
#include "character/view/pdf_menu.h"
#include "common/model/files.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"
#include "common/view/plain_text.h"
#include "common/view/printing.h"

#include <QClipboard>
#include <QMessageBox>

namespace gamenight::character {

CharacterActions::CharacterActions(CharacterDocument &document, QWidget *tab)
    : QObject(tab)
    , m_document(document)
    , m_tab(tab)
    , create(make(u"newCharacter"_s, tr("&New character"), QKeySequence::New, [&document] { document.rollNew(); }))
    , open(make(u"openCharacter"_s, tr("&Open a character’s file…"), QKeySequence::Open, [this] { askAndOpen(); }))
    , send(make(u"sendCharacter"_s, tr("&Save a copy to send…"), QKeySequence::Save, [this] { saveCopy(); }))
    , print(make(u"printCharacter"_s, tr("&Print…"), QKeySequence::Print,
                 [this] { printReport(m_tab, characterReport({m_document.character()})); }))
    , pdfMenu(makePdfMenu(tab, [this](QPageSize::PageSizeId paper) { savePdf(paper); }))
    , copyText(
          make(u"copyAsText"_s, tr("&Copy as text"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this] { copyToClipboard(); }))
    , reroll(make(u"rerollScores"_s, tr("&Re-roll"), Qt::CTRL | Qt::Key_R, [this] { askAndReroll(); }))
    , quickBuild(
          make(u"quickBuildCharacter"_s, tr("&Quick build"), Qt::CTRL | Qt::Key_B, [this] { completeCharacter(); }))
    , hitPoints(make(u"rollHitPoints"_s, tr("Roll or fix h&it points…"), {},
                     [this] { HitPointsDialog::ask(m_document, m_tab); }))
    , duplicate(make(u"duplicateCharacter"_s, tr("D&uplicate"), {}, [&document] { document.duplicate(); }))
    , remove(make(u"deleteCharacter"_s, tr("De&lete"), {}, [this] { removeCharacter(); }))
    , party(make(u"makeParty"_s, tr("&Make a party…"), {}, [this] { PartyDialog(m_document, m_tab).exec(); }))
    , homebrew(make(u"editHomebrew"_s, tr("&Homebrew…"), {}, [this] { HomebrewDialog(m_document, m_tab).exec(); }))
{
    enable();
    connect(&document, &CharacterDocument::changed, this, &CharacterActions::enable);
}

void CharacterActions::openFile(const QString &path)
{
    attempt(m_tab, [&] {
        m_document.add(tr("Open a character"), {readCharacter(path)});
        emit statusMessage(tr("%1 is in your roster.").arg(Wording::name(m_document.character())));
    });
}

QAction *CharacterActions::make(const QString &name, const QString &text, const QKeySequence &keys,
                                const std::function<void()> &work)
{
    auto *action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, [this, work] { attempt(m_tab, work); });
    return action;
}

void CharacterActions::enable()
{
    const bool inRoster = !m_document.currentId().isEmpty();
    duplicate->setEnabled(inRoster);
    remove->setEnabled(inRoster);
    hitPoints->setEnabled(m_document.character().level() > 1);
}

void CharacterActions::askAndOpen()
{
    const QString path = askFileToOpen(m_tab, tr("Open a character"), tr("Characters (*.json)"));
    if (!path.isEmpty()) {
        openFile(path);
    }
}

void CharacterActions::saveCopy()
{
    const QString suggested = safeFileName(Wording::name(m_document.character())) + ".json"_L1;
    const auto file = askFileToSave(m_tab, tr("Save a copy to send"), suggested, tr("Characters (*.json)"));
    if (file) {
        file->write(characterBytes(m_document.character(), file->shownPath()));
        emit statusMessage(tr("Saved as %1.").arg(file->shownPath()));
    }
}

void CharacterActions::savePdf(QPageSize::PageSizeId paper)
{
    const QString path = saveReportAsPdf(m_tab, characterReport({m_document.character()}), paper);
    if (!path.isEmpty()) {
        emit statusMessage(tr("Saved as %1.").arg(QDir::toNativeSeparators(path)));
    }
}

void CharacterActions::copyToClipboard()
{
    const Character &shown = m_document.character();
    QGuiApplication::clipboard()->setText(SheetText::of(shown, deriveSheet(shown, m_document.rules())));
    emit statusMessage(tr("The character is copied, ready to paste."));
}

void CharacterActions::askAndReroll()
{
    const QString name = Wording::name(m_document.character());
    if (m_document.rerollNeedsConsent()) {
        QMessageBox box(QMessageBox::Question, QGuiApplication::applicationDisplayName(), {}, QMessageBox::Cancel,
                        m_tab);
        box.setTextFormat(Qt::PlainText);
        box.setText(
            tr("%1 is in your roster. Roll a new character, or replace this one’s scores?").arg(shortened(name)));
        QPushButton *another = box.addButton(tr("Roll a &new character"), QMessageBox::AcceptRole);
        QPushButton *replace = box.addButton(tr("&Replace the scores"), QMessageBox::AcceptRole);
        another->setObjectName(u"rollAnother"_s);
        replace->setObjectName(u"replaceScores"_s);
        box.setDefaultButton(another);
        box.exec();
        if (box.clickedButton() == another) {
            m_document.rollNew();
        }
        if (box.clickedButton() != replace) {
            return;
        }
    }
    m_document.reroll();
    if (!m_document.currentId().isEmpty()) {
        emit statusMessage(tr("The scores of %1 were replaced. Undo brings them back.").arg(name));
    }
}

void CharacterActions::completeCharacter()
{
    const Character before = m_document.character();
    m_document.edit(tr("Quick build"), [this](Character &edited) {
        character::quickBuild(edited, m_document.rules(), m_document.random());
    });
    emit statusMessage(m_document.character() == before
                           ? tr("Nothing is left to choose. For another character, click New.")
                           : tr("Ready to play. The Choices page changes anything that was picked."));
}

void CharacterActions::removeCharacter()
{
    const QString name = Wording::name(m_document.character());
    m_document.remove();
    emit statusMessage(tr("%1 was deleted. Undo brings the character back.").arg(name));
}

} // namespace gamenight::character
