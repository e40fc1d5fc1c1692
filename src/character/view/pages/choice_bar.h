#pragma once

#include "character/model/sheet.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace gamenight::character {

/// A label, then a button for each of some choices.
class ChoiceBar : public QWidget
{
    Q_OBJECT

public:
    struct Button
    {
        QString key;
        QString text;
        QString toolTip;
    };

    explicit ChoiceBar(QWidget *parent = nullptr);

    /// The choice's title and how far it has got.
    [[nodiscard]] static Button buttonFor(const Choice &choice);
    /// It hides itself when there are no buttons.
    void setButtons(const QString &label, const QList<Button> &buttons);

signals:
    void clicked(const QString &key);

private:
    QLabel *m_label;
    QList<QPushButton *> m_buttons;
};

} // namespace gamenight::character
