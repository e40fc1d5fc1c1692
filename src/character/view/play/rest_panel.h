#pragma once

#include "character/model/play/actions.h"

#include <QFrame>

class QLabel;

namespace gamenight::character {

class PlayButton;
class PlayDesk;

/// A short rest under way: hit dice to spend one at a time, and the features that work during it.
class RestPanel : public QFrame
{
    Q_OBJECT

public:
    explicit RestPanel(PlayDesk &desk, QWidget *parent = nullptr);

    /// Shows it; or, with nothing to decide, takes the rest at once.
    void begin();
    void refresh();

private:
    void gatherOffers();
    void take(qsizetype index);
    void offerFaces(qsizetype index);
    void finish();

    PlayDesk &m_desk;
    QLabel *m_hint;
    QLayout *m_tiles;
    QList<PlayButton *> m_buttons;
    /// The buttons are for these hit dice, by their sides, and then for these features.
    QList<int> m_dice;
    QList<PlayAction> m_features;
    int m_hitDiceAtStart = 0;
};

} // namespace gamenight::character
