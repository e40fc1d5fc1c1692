#pragma once

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace gamenight::character {

class JsonForm;
class Rules;

/// How a feature, a feat or an item is used: what it takes of a turn, how often, and with what dice.
class UseFields : public QWidget
{
    Q_OBJECT

public:
    explicit UseFields(const Rules &rules, QWidget *parent = nullptr);

    /// An item has "charges" where the others have "uses".
    void bindTo(JsonForm &form, const QString &usesKey);

private:
    const Rules &m_rules;
    QComboBox *m_time;
    QComboBox *m_uses;
    QComboBox *m_rest;
    QLineEdit *m_dice;
    QComboBox *m_deals;
};

} // namespace gamenight::character
