#pragma once

#include "character/model/sheet.h"

#include <QWidget>

class QPushButton;

namespace gamenight::character {

/// The guided path: the next step as the main button, a few that follow, and a button for the rest. It hides itself
/// when none is left.
class ChoiceBar : public QWidget
{
    Q_OBJECT

public:
    explicit ChoiceBar(QWidget *parent = nullptr);

    void setChoices(const QList<Choice> &open);

signals:
    /// The key is empty for the button that stands for the rest.
    void clicked(const QString &key);

private:
    QList<QPushButton *> m_buttons;
};

} // namespace gamenight::character
