#pragma once

#include <QWidget>

class QPushButton;

namespace gamenight::bowling {

class LaneView;
class Scoresheet;
class SheetDocument;
class TurnPrompt;

/// The sheet on a whole screen, light on dark, to be read from across the room. It takes the sheet's keys too.
class Scoreboard : public QWidget
{
    Q_OBJECT

public:
    Scoreboard(SheetDocument &document, QWidget *parent);

    /// On another screen than the parent's if there is one, so that scoring can go on in the window.
    void open();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void arrange();

    Scoresheet *m_sheet;
    TurnPrompt *m_prompt;
    LaneView *m_lane;
    QPushButton *m_close;
};

} // namespace gamenight::bowling
