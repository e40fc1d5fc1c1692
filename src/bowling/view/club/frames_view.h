#pragma once

#include "bowling/model/bowling_game.h"

#include <QWidget>

namespace gamenight::bowling {

/// One game's frames and running totals on two rows, for a narrow place. It only shows them.
class FramesView : public QWidget
{
public:
    explicit FramesView(QWidget *parent);

    void setGame(const BowlingGame &game);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintMarks(QPainter &painter, const QRectF &box, int frame) const;

    BowlingGame m_game;
};

} // namespace gamenight::bowling
