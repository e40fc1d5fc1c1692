#pragma once

#include "character/view/pages/sheet_part.h"
#include "ui_character_notes.h"

namespace gamenight::character {

/// The player's name, the alignment and free notes.
class NotesPage : public SheetPart
{
    Q_OBJECT

public:
    explicit NotesPage(CharacterDocument &document, QWidget *parent = nullptr);

protected:
    void refresh() override;

private:
    void setDetail(const QString &undoText, QString Details::*detail, const QString &text);

    Ui::NotesPage m_ui;
};

} // namespace gamenight::character
