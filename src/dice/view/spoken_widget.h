#pragma once

#include <QWidget>

namespace gamenight::dice {

/// A painted widget that gives a screen reader a value as well as its name.
class SpokenWidget : public QWidget
{
    Q_OBJECT

public:
    explicit SpokenWidget(QWidget *parent = nullptr);

protected:
    void setSpokenValue(const QString &value);
};

} // namespace gamenight::dice
