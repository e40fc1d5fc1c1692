#pragma once

#include "character/model/play/situation.h"

#include <QWidget>

class QMenu;

namespace gamenight {
class Chip;
}

namespace gamenight::character {

class PlayDesk;

/// Conditions, switches, concentration and inspiration as chips. A click ends one.
class StatusStrip : public QWidget
{
    Q_OBJECT

public:
    explicit StatusStrip(PlayDesk &desk, QWidget *parent = nullptr);

    void refresh();

private:
    void showMenu(QWidget *anchor);
    void addSwitches(QMenu *menu, const QList<Influence> &influences);
    void end(const Influence &influence);

    PlayDesk &m_desk;
    QLayout *m_flow;
    Chip *m_nextTurn;
    Chip *m_inspiration;
    QList<Chip *> m_chips;
    /// Those of the chips. Concentration has no id.
    QList<Influence> m_shown;
};

} // namespace gamenight::character
