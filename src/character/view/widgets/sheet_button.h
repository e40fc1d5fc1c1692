#pragma once

#include <QAbstractButton>

namespace gamenight::character {

/// A part of the sheet that can be clicked: it lights up under the pointer, shows the focus, and answers Enter.
class SheetButton : public QAbstractButton
{
    Q_OBJECT

public:
    explicit SheetButton(QWidget *parent = nullptr);

    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    /// A framed button looks like a small card even when it is left alone.
    void paintBackground(QPainter &painter, bool framed) const;
    void paintFocus(QPainter &painter) const;
    void keyPressEvent(QKeyEvent *event) override;
};

} // namespace gamenight::character
