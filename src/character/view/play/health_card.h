#pragma once

#include "common/view/card.h"

#include <functional>

class QBoxLayout;
class QLineEdit;
class QPushButton;

namespace gamenight::character {

class HealthBar;
class Pips;
class PlayDesk;

/// Hit points, and what changes them: an amount and one click. Death saves and the save to keep concentrating appear
/// here when they are due.
class HealthCard : public Card
{
    Q_OBJECT

public:
    explicit HealthCard(PlayDesk &desk, QWidget *parent = nullptr);

    void refresh();

private:
    enum class Entry { Damage, Resisted, Critical, Healing, Temporary };

    void buildEntry();
    void buildDeathSaves();
    void buildConcentration();
    QPushButton *addButton(QBoxLayout *row, const char *name, const QString &text, const std::function<void()> &act);
    void enter(Entry entry);
    void markDeathSave(Pips *pips, bool success);

    PlayDesk &m_desk;
    QLabel *m_points;
    QLabel *m_note;
    HealthBar *m_bar;
    QLineEdit *m_amount;
    QWidget *m_entry;
    QPushButton *m_resisted = nullptr;
    QPushButton *m_critical = nullptr;
    QWidget *m_dying;
    Pips *m_successes;
    Pips *m_failures;
    QPushButton *m_revive = nullptr;
    QWidget *m_concentration;
    QLabel *m_due;
};

} // namespace gamenight::character
