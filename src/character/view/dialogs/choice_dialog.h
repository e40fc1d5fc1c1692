#pragma once

#include "character/model/sheet.h"
#include "ui_character_choice.h"

namespace gamenight::character {

class CharacterDocument;

/// Puts any one of the rules' questions to the player.
class ChoiceDialog : public QDialog
{
    Q_OBJECT

public:
    /// Asks and makes the change, then does the same for the other open choices for as long as the player wants.
    static void ask(CharacterDocument &document, QString key, QWidget *parent);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// A line of the list: an option taken so many times. A heading has no id.
    struct Offer
    {
        QString id;
        int times = 1;
        bool available = true;
    };

    static constexpr int goOn = QDialog::Accepted + 1;

    ChoiceDialog(CharacterDocument &document, Choice choice, QWidget *parent);

    /// The character as it would be with the present picks.
    [[nodiscard]] Character preview() const;
    [[nodiscard]] QString hint() const;
    [[nodiscard]] SummaryList::Row describe(const ChoiceOption &option, int times) const;
    [[nodiscard]] bool isCarried(const ChoiceOption &option) const;
    /// What can be picked comes first, and a weapon that is carried before the others.
    [[nodiscard]] QList<ChoiceOption> sortedOptions() const;
    void listOptions();
    void toggle(int row);
    void suggest();
    void goToFirstPick();
    void filter(const QString &text);
    /// Both say whether they used up the key.
    bool keyInList(const QKeyEvent &key);
    bool keyInSearch(const QKeyEvent &key);
    void showPicks();

    Ui::ChoiceDialog m_ui;
    CharacterDocument &m_document;
    Choice m_choice;
    QList<Offer> m_offers;
};

} // namespace gamenight::character
