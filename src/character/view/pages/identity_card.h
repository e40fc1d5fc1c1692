#pragma once

#include "character/view/pages/sheet_part.h"

class QComboBox;
class QLineEdit;
class QPushButton;

namespace gamenight {
class Chip;
}

namespace gamenight::character {

class CharacterActions;
class PortraitButton;
class SumBox;

/// The head of the sheet, in the colours of its class: portrait, name, class, species, background, level and edition.
class IdentityCard : public SheetPart
{
    Q_OBJECT

public:
    IdentityCard(CharacterDocument &document, const CharacterActions &actions, QWidget *parent = nullptr);

signals:
    void choiceRequested(const QString &key);

protected:
    void refresh() override;
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] Chip *addOrigin(const QString &name, const QString &key);
    void layOut();
    void connectFields();
    void changeEdition(Edition edition);
    void offerPortrait();
    void choosePortrait();
    void setPortrait(const QByteArray &bytes);

    PortraitButton *m_portrait;
    QLineEdit *m_name;
    QPushButton *m_suggestName;
    Chip *m_class;
    Chip *m_species;
    Chip *m_background;
    SumBox *m_level;
    QComboBox *m_edition;
    QPushButton *m_quickBuild;
    QPushButton *m_levelUp;
};

} // namespace gamenight::character
