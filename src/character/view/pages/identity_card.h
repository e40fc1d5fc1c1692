#pragma once

#include "character/view/pages/sheet_part.h"
#include "ui_character_identity.h"

namespace gamenight::character {

/// The head of the sheet: portrait, name, class, level, species, background and edition.
class IdentityCard : public SheetPart
{
    Q_OBJECT

public:
    IdentityCard(CharacterDocument &document, QAction *quickBuild, QWidget *parent = nullptr);

protected:
    void refresh() override;

private:
    void changeEdition(Edition edition);
    void connectOrigin(QComboBox *combo, const QString &key, const QString &undoText);
    void showOrigin(QComboBox *combo, EntryKind kind, const QString &currentId);
    void offerPortrait();
    void choosePortrait();
    void setPortrait(const QByteArray &bytes);

    Ui::IdentityCard m_ui;
};

} // namespace gamenight::character
