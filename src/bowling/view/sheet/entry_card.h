#pragma once

#include <QFrame>

class QBoxLayout;

namespace gamenight::bowling {

class BallPad;
class LaneView;
class PinDeck;
class ResultPanel;
class SheetDocument;
class TurnPrompt;

/// What enters balls: the prompt over its lane, the pad and the pin deck, in a row under the sheet or in a column
/// beside it. Once the game is over, the result takes the place of the last two.
class EntryCard : public QFrame
{
    Q_OBJECT

public:
    explicit EntryCard(SheetDocument &document, QWidget *parent = nullptr);

    /// Takes the shape that suits the height which it shares with the sheet, and what the sheet would leave of that
    /// at its easy height and at its fullest. True if it is now a column.
    bool fitInto(int sharedHeight, int spareHeight, int unusedHeight);
    void focusPinDeck();

signals:
    /// The keyboard belongs on the sheet again.
    void focusReleased();
    void copyRequested();

private:
    void showResult(bool shown);

    QBoxLayout *m_layout;
    TurnPrompt *m_prompt;
    LaneView *m_lane;
    BallPad *m_pad;
    PinDeck *m_deck;
    ResultPanel *m_result;
};

} // namespace gamenight::bowling
