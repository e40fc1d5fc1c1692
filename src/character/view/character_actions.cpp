#include "character/view/character_actions.h"

#include "character/model/character_file.h"
#include "character/model/quick_build.h"
#include "character/model/quick_gear.h"
#include "character/report/character_report.h"
#include "character/report/sheet_text.h"
#include "character/report/spell_cards.h"
#include "character/report/wording.h"
#include "character/store/import/import_character.h"
#include "character/view/character_document.h"
#include "character/view/dialogs/bin_dialog.h"
#include "character/view/dialogs/glance_dialog.h"
#include "character/view/dialogs/hit_points_dialog.h"
#include "character/view/dialogs/import_report_dialog.h"
#include "character/view/dialogs/level_up_dialog.h"
#include "character/view/dialogs/party_dialog.h"
#include "character/view/dialogs/question.h"
#include "character/view/homebrew/add_homebrew.h"
#include "character/view/homebrew/homebrew_dialog.h"
#include "character/view/pdf_menu.h"
#include "character/view/widgets/sum_box.h"
#include "common/model/file_kind.h"
#include "common/model/files.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"
#include "common/view/plain_text.h"
#include "common/view/printing.h"
#include "common/view/toast.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace gamenight::character {

CharacterActions::CharacterActions(CharacterDocument &document, QWidget *tab)
    : QObject(tab)
    , m_document(document)
    , m_tab(tab)
    , create(make(u"newCharacter"_s, tr("&New character"), QKeySequence::New, [&document] { document.rollNew(); }))
    , open(make(u"openCharacter"_s, tr("&Open a character’s file…"), QKeySequence::Open, [this] { askAndOpen(); }))
    , importForeign(
          make(u"importCharacter"_s, tr("&Import from D&&D Beyond or Foundry…"), {}, [this] { askAndImport(); }))
    , send(make(u"sendCharacter"_s, tr("&Save a copy to send…"), QKeySequence::Save, [this] { saveCopy(); }))
    , print(make(u"printCharacter"_s, tr("&Print…"), QKeySequence::Print,
                 [this] { printReport(m_tab, characterReport({m_document.character()})); }))
    , pdfMenu(makePdfMenu(tab, [this](QPageSize::PageSizeId paper) { savePdf(paper); }))
    , spellCards(make(u"printSpellCards"_s, tr("Print spell &cards…"), {},
                      [this] { printReport(m_tab, spellCardsReport(m_document.character())); }))
    , copyText(
          make(u"copyAsText"_s, tr("&Copy as text"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this] { copyToClipboard(); }))
    , reroll(make(u"rerollScores"_s, tr("&Re-roll"), Qt::CTRL | Qt::Key_R, [this] { askAndReroll(); }))
    , quickBuild(
          make(u"quickBuildCharacter"_s, tr("&Quick build"), Qt::CTRL | Qt::Key_B, [this] { completeCharacter(); }))
    , levelUp(make(u"levelUpCharacter"_s, tr("Level u&p…"), Qt::CTRL | Qt::Key_L,
                   [this] { LevelUpDialog::ask(m_document, m_tab); }))
    , hitPoints(make(u"rollHitPoints"_s, tr("Roll or fix h&it points…"), {},
                     [this] { HitPointsDialog::ask(m_document, m_tab); }))
    , magicItems(make(u"giveMagicItems"_s, tr("Give m&agic items for this level"), {}, [this] { giveMagicItems(); }))
    , duplicate(make(u"duplicateCharacter"_s, tr("D&uplicate"), {}, [&document] { document.duplicate(); }))
    , remove(make(u"deleteCharacter"_s, tr("De&lete"), {}, [this] { removeCharacter(); }))
    , bin(make(u"openBin"_s, tr("&Deleted characters…"), {}, [this] { BinDialog(m_document, m_tab).exec(); }))
    , glance(make(u"partyAtAGlance"_s, tr("The party at a &glance…"), Qt::CTRL | Qt::Key_G,
                  [this] { GlanceDialog(m_document, m_tab).exec(); }))
    , party(make(u"makeParty"_s, tr("&Make a party…"), {}, [this] { PartyDialog(m_document, m_tab).exec(); }))
    , homebrew(make(u"editHomebrew"_s, tr("&Homebrew…"), {}, [this] { HomebrewDialog(m_document, m_tab).exec(); }))
{
    pdfMenu->addSeparator();
    QAction *cardsPdf = make(u"pdfSpellCards"_s, tr("Spell &cards…"), {},
                             [this] { saveReportAsPdf(m_tab, spellCardsReport(m_document.character())); });
    pdfMenu->addAction(cardsPdf);
    connect(spellCards, &QAction::enabledChanged, cardsPdf, &QAction::setEnabled);
    // A toast's Undo must not outlive the step that it names.
    connect(document.undoStack(), &QUndoStack::indexChanged, tab, [tab] { dismissToast(tab); });
    enable();
    connect(&document, &CharacterDocument::changed, this, &CharacterActions::enable);
}

void CharacterActions::openFile(const QString &path)
{
    attempt(m_tab, [&] {
        if (isForeignCharacter(path)) {
            importFile(path);
        } else if (isHomebrewFile(path)) {
            emit statusMessage(importHomebrew(m_document, path));
        } else {
            receive(readCharacter(path));
        }
    });
}

void CharacterActions::importFile(const QString &path)
{
    const ImportedCharacter imported = importCharacter(path, QLocale());
    if (ImportReportDialog(imported, m_tab).exec() == QDialog::Accepted) {
        receive(imported.character);
    }
}

bool CharacterActions::receive(const Character &character)
{
    const QString otherId = m_document.state().otherVersionOf(character);
    const QString answer =
        otherId.isEmpty() ? u"keepBoth"_s : askWhichVersion(m_document.roster().value(otherId), character);
    if (answer.isEmpty()) {
        return false;
    }
    if (answer == "keepBoth"_L1) {
        m_document.add(tr("Open a character"), {character});
    } else {
        m_document.editRoster(tr("Replace a character"),
                              [&](RosterState &state) { state.replace(otherId, character); });
    }
    emit opened();
    emit statusMessage(tr("%1 is in your roster.").arg(Wording::name(m_document.character())));
    return true;
}

QString CharacterActions::askWhichVersion(const Character &held, const Character &offered) const
{
    const std::weak_ordering age = compareVersions(offered, held);
    const QString verdict = std::is_gt(age)   ? tr("This file is a newer version of %1.")
                            : std::is_lt(age) ? tr("This file is older than the %1 of your roster.")
                                              : tr("Your roster has another version of %1, of the same level.");
    const auto describe = [this](const Character &version) {
        const int experience = version.play().experience;
        return Wording::joined({Wording::headline(m_document.sheetOf(version)),
                                experience > 0 ? tr("%L1 XP").arg(experience) : QString()});
    };
    const QString details =
        tr("In the roster: %1\nIn this file: %2\n\nThe one that you replace is kept in Deleted characters.")
            .arg(describe(held), describe(offered));
    const Answer both{u"keepBoth"_s, tr("&Keep both")};
    return askQuestion(m_tab, verdict.arg(shortened(Wording::name(held))) + "\n\n"_L1 + details,
                       std::is_lt(age) ? QList<Answer>{both, {u"replaceNewer"_s, tr("&Go back to the older")}}
                                       : QList<Answer>{{u"replaceOlder"_s, tr("&Replace it")}, both});
}

QAction *CharacterActions::make(const QString &name, const QString &text, const QKeySequence &keys,
                                const std::function<void()> &work)
{
    auto *action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, [this, work] {
        settleFocusedBox(*m_tab);
        attempt(m_tab, work);
    });
    return action;
}

void CharacterActions::enable()
{
    const bool inRoster = !m_document.currentId().isEmpty();
    duplicate->setEnabled(inRoster);
    remove->setEnabled(inRoster);
    spellCards->setEnabled(!m_document.sheet().spells.isEmpty());
    levelUp->setEnabled(!m_document.character().classId().isEmpty() && m_document.character().level() < maxLevel);
    magicItems->setEnabled(m_document.character().level() > 1);
    hitPoints->setEnabled(m_document.character().level() > 1);
}

void CharacterActions::askAndOpen()
{
    const QString path = askFileToOpen(m_tab, tr("Open a character"), fileFilter(FileKind::Character));
    if (!path.isEmpty()) {
        openFile(path);
    }
}

void CharacterActions::askAndImport()
{
    const QString path =
        askFileToOpen(m_tab, tr("Import a character"), tr("D&D Beyond and Foundry VTT characters (*.json *.txt)"));
    if (!path.isEmpty()) {
        importFile(path);
    }
}

void CharacterActions::saveCopy()
{
    Character sent = m_document.character();
    if (!sent.details().notes.trimmed().isEmpty()) {
        const QString answer =
            askQuestion(m_tab, tr("This character has notes, which may be private. Do they go in the copy?"),
                        {{u"withoutNotes"_s, tr("&Leave the notes out")}, {u"withNotes"_s, tr("&Send them too")}});
        if (answer.isEmpty()) {
            return;
        }
        if (answer != "withNotes"_L1) {
            sent.details().notes.clear();
        }
    }
    const QString suggested = safeFileName(Wording::name(m_document.character())) + fileEnding(FileKind::Character);
    const auto file = askFileToSave(m_tab, tr("Save a copy to send"), suggested, fileFilter(FileKind::Character));
    if (file) {
        file->write(characterBytes(sent, file->shownPath()));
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
        const QString answer = askQuestion(
            m_tab, tr("%1 is in your roster. Roll a new character, or replace this one’s scores?").arg(shortened(name)),
            {{u"rollAnother"_s, tr("Roll a &new character")}, {u"replaceScores"_s, tr("&Replace the scores")}});
        if (answer == "rollAnother"_L1) {
            m_document.rollNew();
        }
        if (answer != "replaceScores"_L1) {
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

void CharacterActions::giveMagicItems()
{
    const qsizetype before = m_document.sheet().items.size();
    m_document.edit(tr("Give magic items"),
                    [this](Character &edited) { quickMagicItems(edited, m_document.rules(), m_document.random()); });
    QStringList names;
    std::ranges::transform(m_document.sheet().items.mid(before), std::back_inserter(names), &ItemLine::name);
    emit statusMessage(names.isEmpty() ? tr("See the Equipment page.")
                                       : tr("Added to the equipment: %1.").arg(names.join(", "_L1)));
}

void CharacterActions::removeCharacter()
{
    const QString name = Wording::name(m_document.character());
    m_document.editRoster(tr("Delete character"),
                          [](RosterState &state) { state.moveToBin(QString(state.currentId)); });
    showToast(m_tab, tr("%1 is now in Character > Deleted characters.").arg(shortened(name)),
              [this] { m_document.undoStack()->undo(); });
}

} // namespace gamenight::character
