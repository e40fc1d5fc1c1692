#pragma once

#include <QSlider>

namespace gamenight::character {

/// A named count, drawn as pips, or as a figure between a minus and a plus if there are too many. A click on a full
/// pip empties one and a click on an empty one fills one. To keys and screen readers it is a slider.
class Pips : public QSlider
{
    Q_OBJECT

public:
    enum class Ink { Accent, Good, Bad };

    explicit Pips(Ink ink = Ink::Accent, QWidget *parent = nullptr);

    /// Sends no signal.
    void setCount(const QString &name, int full, int all);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }
    /// Of a pip, counted from 0. With a figure, the minus is the first and the plus the last.
    [[nodiscard]] QRect pipRect(int index) const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    [[nodiscard]] bool isFigure() const;
    [[nodiscard]] int places() const;

    Ink m_ink;
};

} // namespace gamenight::character
