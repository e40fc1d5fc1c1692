#pragma once

#include "character/view/dialogs/step_dialog.h"
#include "character/view/widgets/summary_list.h"

class QLineEdit;

namespace gamenight::character {

/// Puts any one of the rules' questions to the player, as a list.
class ChoiceDialog : public StepDialog
{
    Q_OBJECT

public:
    ChoiceDialog(CharacterDocument &document, Choice choice, QWidget *parent);

    void applyTo(Character &character) const override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// A line of the list: an option taken so many times. A heading has no id, nor has the line that adds one's own.
    struct Offer
    {
        QString id;
        int times = 1;
        bool available = true;
    };

    /// The picks once the open places are filled as Quick build would.
    [[nodiscard]] QStringList completedPicks(Random &random) const;
    void listOptions();
    [[nodiscard]] bool addsOwn(int row) const;
    void addOwn();
    void toggle(int row);
    void suggest();
    void goToFirstPick();
    void filter(const QString &text);
    /// Both say whether they used up the key.
    bool keyInList(const QKeyEvent &key);
    bool keyInSearch(const QKeyEvent &key);
    void showPicks();

    Choice m_choice;
    const QStringList m_picksBefore;
    /// What Quick build would take, which the list marks.
    QStringList m_advised;
    QList<Offer> m_offers;
    QLineEdit *m_search;
    SummaryList *m_options;
    QLabel *m_picks;
    QPushButton *m_clear = nullptr;
};

} // namespace gamenight::character
