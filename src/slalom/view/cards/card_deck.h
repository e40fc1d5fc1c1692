#pragma once

#include <QObject>

namespace gamenight::slalom {

class BoardCard;
class MenuCard;
class MessageCard;
class SlalomActions;
class SlalomDocument;
class SlopeView;

/// Lays the three cards over the scene whenever nothing moves, and takes them away for a run.
class CardDeck : public QObject
{
    Q_OBJECT

public:
    CardDeck(SlalomDocument &document, SlalomActions &actions, SlopeView &view);
    ~CardDeck() override;

    /// Where there is no room for all three, the menu goes first, since the menu bar has all that it has.
    void place();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refresh();

    SlalomDocument &m_document;
    SlopeView &m_view;
    MessageCard *m_message;
    MenuCard *m_menu;
    BoardCard *m_board;
    /// How far the cards have come in, from 0 to 1.
    double m_arrival = 1;
};

} // namespace gamenight::slalom
