#include "bowling/view/club/frames_view.h"

#include "bowling/model/marks.h"
#include "common/view/box.h"
#include "common/view/theme.h"

#include <QPainter>

namespace gamenight::bowling {

namespace {

constexpr int framesAcross = frameCount / 2;

} // namespace

FramesView::FramesView(QWidget *parent)
    : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void FramesView::setGame(const BowlingGame &game)
{
    m_game = game;
    setAccessibleName(toMarks(game));
    update();
}

QSize FramesView::sizeHint() const
{
    return QSize(3 * framesAcross, 7) * fontMetrics().height();
}

void FramesView::paintEvent(QPaintEvent * /*event*/)
{
    const Colors own = colors(palette());
    const std::vector<Frame> frames = m_game.frames();
    const QSizeF step((width() + space::tiny) / qreal(framesAcross), (height() + space::tiny) / 2.0);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int frame = 0; frame < frameCount; ++frame) {
        const int row = frame / framesAcross;
        const QRect box =
            QRectF(QPointF(frame % framesAcross * step.width(), row * step.height()), step - QSizeF(1, 1) * space::tiny)
                .toRect();
        drawBox(&painter, box, mixed(own.card, own.trim, 0.18F), own.border, 1, space::controlRadius);
        const QRectF upper(box.topLeft(), QSizeF(box.width(), box.height() / 2.0));
        paintMarks(painter, upper.adjusted(space::tiny, space::tiny, -space::tiny, 0), frame);
        if (const std::optional<int> total = frame < std::ssize(frames) ? frames[frame].total : std::nullopt) {
            painter.setFont(typeFont(Type::Heading));
            painter.setPen(own.text);
            painter.drawText(upper.translated(0, upper.height() - 2), Qt::AlignCenter, QString::number(*total));
        }
    }
}

void FramesView::paintMarks(QPainter &painter, const QRectF &box, int frame) const
{
    const Colors own = colors(palette());
    const int balls = m_game.ballCount(frame);
    const qreal side = box.width() / maxBallsInFrame;
    QRectF place(box.center().x() - side * balls / 2, box.top(), side, box.height());
    for (int ball = 0; ball < balls; ++ball, place.translate(side, 0)) {
        const std::optional<BallKind> kind = m_game.kind({frame, ball});
        const bool clears = kind == BallKind::Strike || kind == BallKind::Spare;
        painter.setFont(typeFont(clears ? Type::Strong : Type::Body));
        painter.setPen(clears ? own.accent : own.text);
        painter.drawText(place, Qt::AlignCenter, markAt(m_game, {frame, ball}));
        if (m_game.ball({frame, ball}).value_or(Ball()).split) {
            const qreal radius = std::min(side, box.height()) / 2;
            painter.drawEllipse(place.center(), radius, radius);
        }
    }
}

} // namespace gamenight::bowling
