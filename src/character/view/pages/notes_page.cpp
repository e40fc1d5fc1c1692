#include "character/view/pages/notes_page.h"

#include "character/view/widgets/widget_tools.h"

namespace gamenight::character {

NotesPage::NotesPage(CharacterDocument &document, QWidget *parent)
    : SheetPart(document, parent)
{
    m_ui.setupUi(this);
    leaveUndoToTheWindow(m_ui.player);
    leaveUndoToTheWindow(m_ui.notes);
    connect(m_ui.player, &QLineEdit::textEdited, this,
            [this](const QString &text) { setDetail(tr("Change player"), &Details::player, text); });
    connect(m_ui.alignment, &QComboBox::activated, this, [this] {
        setDetail(tr("Change alignment"), &Details::alignment, m_ui.alignment->currentData().toString());
    });
    connect(m_ui.notes, &QPlainTextEdit::textChanged, this,
            [this] { setDetail(tr("Edit notes"), &Details::notes, m_ui.notes->toPlainText()); });
}

void NotesPage::refresh()
{
    const Details &details = character().details();
    showText(m_ui.player, details.player);
    //: No alignment.
    const QString undecided = tr("Undecided");
    QList<ComboItem> alignments{{{}, undecided}};
    for (const QString &id : alignmentIds()) {
        alignments.append({id, alignmentName(id)});
    }
    showItems(m_ui.alignment, alignments, details.alignment);
    if (m_ui.notes->toPlainText() != details.notes) {
        const QSignalBlocker blocker(m_ui.notes);
        m_ui.notes->setPlainText(details.notes);
    }
}

void NotesPage::setDetail(const QString &undoText, QString Details::*detail, const QString &text)
{
    document().edit(undoText, [&](Character &edited) { edited.details().*detail = text; }, undoText);
}

} // namespace gamenight::character
