#pragma once

#include <QAbstractButton>

namespace gamenight::dice {

/// A button that looks like the die it adds.
class DieButton : public QAbstractButton
{
    Q_OBJECT

public:
    explicit DieButton(int sides, QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_sides;
};

} // namespace gamenight::dice
