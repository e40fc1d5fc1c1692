#pragma once

#include <QFrame>

#include <memory>

namespace gamenight::slalom {

class Party;
class SlalomDocument;
namespace Ui {
class MessageCard;
}

/// The card over the field whenever nothing moves: what happened, what to press, and the name box of a high score.
class MessageCard : public QFrame
{
    Q_OBJECT

public:
    MessageCard(SlalomDocument &document, QWidget &field);
    ~MessageCard() override;

    /// The name box if it is open and nobody has given a name yet, else the field.
    [[nodiscard]] QWidget *keyHolder() const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Message
    {
        QString title;
        QString text;
        /// On the button that does what the start key does.
        QString verb;
    };

    void refresh();
    [[nodiscard]] Message readyMessage() const;
    [[nodiscard]] Message resultMessage() const;
    [[nodiscard]] Message partyMessage(const Party &party) const;
    [[nodiscard]] QString verdict() const;
    void showButtons();
    void showNameBox();
    // Both are true if they used the key.
    bool fieldKey(const QKeyEvent &event);
    bool nameKey(const QKeyEvent &event);
    /// Keeps the name as typed, and gives the keys back to the game.
    void closeNameBox();
    void place();

    SlalomDocument &m_document;
    QWidget &m_field;
    std::unique_ptr<Ui::MessageCard> m_ui;
    QString m_verb;
    void (SlalomDocument::*m_otherStep)() = nullptr;
};

} // namespace gamenight::slalom
