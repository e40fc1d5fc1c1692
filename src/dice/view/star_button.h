#pragma once

#include <QToolButton>

namespace gamenight::dice {

/// Paints its own star, which is filled for a favourite.
class StarButton : public QToolButton
{
    Q_OBJECT

public:
    using QToolButton::QToolButton;

    /// Otherwise it is an outline.
    void setFilled(bool filled);
    [[nodiscard]] bool isFilled() const { return m_filled; }

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    bool m_filled = false;
};

} // namespace gamenight::dice
