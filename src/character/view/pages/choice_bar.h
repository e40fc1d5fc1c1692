#pragma once

#include "character/model/sheet.h"

#include <QWidget>

class QPushButton;

namespace gamenight::character {

/// A button for each of the first few open choices, and one for the rest. It hides itself when none is open.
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
