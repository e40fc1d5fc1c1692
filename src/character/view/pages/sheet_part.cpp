#include "character/view/pages/sheet_part.h"

namespace gamenight::character {

SheetPart::SheetPart(CharacterDocument &document, QWidget *parent)
    : QFrame(parent)
    , m_document(document)
{
    connect(&document, &CharacterDocument::changed, this, [this] {
        m_stale = true;
        if (isVisible()) {
            catchUp();
        }
    });
}

void SheetPart::fill(QWidget *root)
{
    if (auto *part = qobject_cast<SheetPart *>(root)) {
        part->catchUp();
    }
    for (SheetPart *part : root->findChildren<SheetPart *>()) {
        part->catchUp();
    }
}

bool SheetPart::hasGrown() const
{
    const Character &shown = character();
    return !shown.classId().isEmpty() || !shown.speciesId().isEmpty() || !shown.backgroundId().isEmpty() ||
           !sheet().features.isEmpty() || !sheet().spells.isEmpty() || !shown.homebrew().isEmpty() ||
           shown.inventory() || !shown.details().notes.isEmpty();
}

void SheetPart::showEvent(QShowEvent *event)
{
    catchUp();
    QFrame::showEvent(event);
}

void SheetPart::catchUp()
{
    if (std::exchange(m_stale, false)) {
        refresh();
    }
}

} // namespace gamenight::character
