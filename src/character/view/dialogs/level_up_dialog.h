#pragma once

#include "character/model/level_up.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QRadioButton;

namespace gamenight::character {

class CharacterDocument;
class SumBox;
class SummaryList;

/// The next level: its class and its hit points, beside what it would bring.
class LevelUpDialog : public QDialog
{
    Q_OBJECT

public:
    /// Asks, then goes through the new choices and shows what was gained. It is all one undo step.
    static void ask(CharacterDocument &document, QWidget *parent);

private:
    LevelUpDialog(CharacterDocument &document, QWidget *parent);

    [[nodiscard]] QLayout *layOutQuestions();
    [[nodiscard]] const LevelOption &option() const;
    [[nodiscard]] Character raised() const;
    void showClass();
    void showGain();

    CharacterDocument &m_document;
    QList<LevelOption> m_options;
    QComboBox *m_class;
    QLabel *m_unmet;
    QRadioButton *m_fixed;
    QRadioButton *m_rolled;
    SumBox *m_roll;
    QPushButton *m_rollNow;
    SummaryList *m_gain;
};

} // namespace gamenight::character
