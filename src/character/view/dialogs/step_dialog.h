#pragma once

#include "character/model/sheet.h"

#include <QDialog>

class QBoxLayout;
class QLabel;

namespace gamenight::character {

class CharacterDocument;

/// One step of making a character: a title, what is asked, and buttons that keep the answer or go on to the next step.
class StepDialog : public QDialog
{
    Q_OBJECT

public:
    /// What exec() gives for Next.
    static constexpr int goOn = QDialog::Accepted + 1;

    /// Makes the change that the player has answered with.
    virtual void applyTo(Character &character) const = 0;
    /// Steps that Next will pass over: this one and those already seen.
    void setSeen(const QStringList &keys);

protected:
    StepDialog(CharacterDocument &document, const QString &title, const QString &hint, QWidget *parent);

    [[nodiscard]] CharacterDocument &document() const { return m_document; }
    /// The character as it would be with the present answer.
    [[nodiscard]] Character preview() const;
    /// Makes Next the main button if a step would follow, and else OK.
    void showWhatFollows();
    /// As Enter does.
    void pressMainButton();
    /// At the start of the row of buttons.
    QPushButton *addTool(const QString &name, const QString &text);
    [[nodiscard]] QBoxLayout *body() const { return m_body; }
    /// At the end of the title's line.
    [[nodiscard]] QLabel *progress() const { return m_progress; }

private:
    CharacterDocument &m_document;
    QStringList m_seen;
    QLabel *m_progress;
    QBoxLayout *m_body;
    QBoxLayout *m_tools;
    QPushButton *m_next;
    QPushButton *m_ok = nullptr;
};

} // namespace gamenight::character
