#pragma once

#include "character/view/dialogs/step_dialog.h"
#include "character/view/widgets/card_list.h"

class QLineEdit;

namespace gamenight::character {

/// Offers the classes, the species or the backgrounds as cards.
class CardDialog : public StepDialog
{
    Q_OBJECT

public:
    CardDialog(CharacterDocument &document, Choice choice, QWidget *parent);

    void applyTo(Character &character) const override;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] static QString hintFor(ChoiceKind kind);
    [[nodiscard]] EntryKind entryKind() const;
    [[nodiscard]] CardList::Face faceOf(const Entry &entry) const;
    void listCards();
    void pick(const QString &id);
    void addOwn();

    Choice m_choice;
    QString m_picked;
    CardList *m_cards;
    QLabel *m_about;
    QLineEdit *m_ownName;
};

} // namespace gamenight::character
