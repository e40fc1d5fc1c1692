#pragma once

#include "character/model/ability.h"

#include <QWidget>

class QPushButton;

namespace gamenight::character {

class PlayButton;
class PlayDesk;

/// Armour class, initiative, speed and passive Perception.
class FigureStrip : public QWidget
{
    Q_OBJECT

public:
    explicit FigureStrip(PlayDesk &desk, QWidget *parent = nullptr);

    void refresh();

private:
    PlayDesk &m_desk;
    PlayButton *m_armor;
    PlayButton *m_initiative;
    PlayButton *m_speed;
    PlayButton *m_perception;
};

/// A check and a save for each ability, and the skills in a menu.
class CheckStrip : public QWidget
{
    Q_OBJECT

public:
    explicit CheckStrip(PlayDesk &desk, QWidget *parent = nullptr);

    void refresh(bool offersSkills);

private:
    void showSkills(QWidget *anchor);

    PlayDesk &m_desk;
    PerAbility<PlayButton *> m_checks;
    PerAbility<PlayButton *> m_saves;
    QPushButton *m_skills;
};

/// Every skill, one click each.
class SkillGrid : public QWidget
{
    Q_OBJECT

public:
    explicit SkillGrid(PlayDesk &desk, QWidget *parent = nullptr);

    void refresh();

private:
    PlayDesk &m_desk;
    QLayout *m_tiles;
    QList<PlayButton *> m_buttons;
};

} // namespace gamenight::character
