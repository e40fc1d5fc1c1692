#pragma once

#include "character/model/keys.h"
#include "common/view/card.h"

namespace gamenight::character {

class Pips;
class PlayDesk;

/// Slots, uses, charges and hit dice, and the rests that give them back.
class SuppliesCard : public Card
{
    Q_OBJECT

public:
    explicit SuppliesCard(PlayDesk &desk, QWidget *parent = nullptr);

    void refresh();

signals:
    void shortRestRequested();

private:
    void setLeft(const ResourceKey &key, int left);

    PlayDesk &m_desk;
    QVBoxLayout *m_rows;
    QList<Pips *> m_pips;
    QList<ResourceKey> m_keys;
};

/// Coins and experience, and one field that adds to them or to the gear.
class PurseCard : public Card
{
    Q_OBJECT

public:
    explicit PurseCard(PlayDesk &desk, QWidget *parent = nullptr);

    void refresh();

private:
    PlayDesk &m_desk;
    QLabel *m_coins;
    QLabel *m_experience;
};

} // namespace gamenight::character
