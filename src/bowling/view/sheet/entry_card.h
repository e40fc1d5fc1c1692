#pragma once

#include <QFrame>

class QBoxLayout;

namespace gamenight::bowling {

class BallPad;
class PinDeck;
class SheetDocument;
class TurnPrompt;

/// What enters balls: the prompt, the pad and the pin deck, in a row under the sheet or in a column beside it.
class EntryCard : public QFrame
{
    Q_OBJECT

public:
    explicit EntryCard(SheetDocument &document, QWidget *parent = nullptr);

    /// Takes the shape that suits the height which it shares with the sheet, and what the sheet would leave of that.
    /// True if it is now a column.
    bool fitInto(int sharedHeight, int spareHeight);
    void focusPinDeck();

signals:
    /// The keyboard belongs on the sheet again.
    void focusReleased();

private:
    QBoxLayout *m_layout;
    TurnPrompt *m_prompt;
    BallPad *m_pad;
    PinDeck *m_deck;
};

} // namespace gamenight::bowling
