#pragma once

#include "character/model/play/actions.h"

#include <QWidget>

namespace gamenight::character {

class PlayButton;
class PlayDesk;

/// What takes one part of a turn, as tiles under a heading. It hides itself when there is none.
class ActionGroup : public QWidget
{
    Q_OBJECT

public:
    ActionGroup(PlayDesk &desk, ActionTime time, QWidget *parent = nullptr);

    void refresh(bool hasRoom);

private:
    PlayDesk &m_desk;
    ActionTime m_time;
    QLayout *m_tiles;
    QList<PlayButton *> m_buttons;
    QList<PlayAction> m_actions;
};

} // namespace gamenight::character
