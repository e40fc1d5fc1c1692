#include "bowling/view/sheet/lane_view.h"

#include "bowling/report/lane_art.h"
#include "bowling/report/sheet_text.h"
#include "bowling/view/sheet/sheet_document.h"
#include "common/model/random.h"
#include "common/model/strings.h"
#include "common/view/announcement.h"
#include "common/view/motion.h"
#include "common/view/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace gamenight::bowling {

namespace {

constexpr int momentMilliseconds = 900;
constexpr qreal shareOfRoll = 0.35;
constexpr qreal gutterShare = 0.07;
constexpr int confettiCount = 70;

/// From the far gutter to the near one, so that each hides those behind it.
constexpr std::array pinsByDepth{7, 4, 8, 2, 5, 1, 9, 3, 6, 10};

/// Where a count does not say which pins stand, the last ones do.
PinSet pinsOnShow(const std::optional<Rack> &rack)
{
    return rack ? rack->pins.value_or(PinSet::fromBits(PinSet::all().bits() << (pinCount - rack->standing)))
                : PinSet::all();
}

qreal share(Random &random)
{
    return random.between(0, 1000) / 1000.0;
}

} // namespace

LaneView::LaneView(SheetDocument &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
{
    setObjectName(u"laneView"_s);
    m_motion.setStartValue(0.0);
    m_motion.setEndValue(1.0);
    m_motion.setDuration(momentMilliseconds);
    connect(&m_motion, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_document, &SheetDocument::changed, this, &LaneView::followSheet);
    connect(&m_document, &SheetDocument::cheered, this, &LaneView::startMoment);
}

void LaneView::setPreferredHeight(int pixels)
{
    m_preferredHeight = pixels;
    updateGeometry();
}

void LaneView::followSheet()
{
    m_moment.reset();
    m_motion.stop();
    setAccessibleName({});
    update();
}

void LaneView::startMoment(const Moment &moment)
{
    m_moment = moment;
    const MomentText text = describeMoment(moment);
    setAccessibleName(text.cheer + u' ' + text.detail);
    // The box that was just filled already says "strike" or "spare".
    if (moment.kind >= Moment::Kind::Turkey) {
        announce(this, accessibleName());
    }
    if (isVisible() && !reduceMotion()) {
        m_motion.start();
    }
    update();
}

qreal LaneView::rolled() const
{
    if (m_motion.state() == QAbstractAnimation::Running) {
        return m_motion.currentValue().toReal() / shareOfRoll;
    }
    return m_moment ? 1 / shareOfRoll : 0;
}

qreal LaneView::scattered() const
{
    const qreal time = std::clamp((rolled() - 1) * shareOfRoll / (1 - shareOfRoll), 0.0, 1.0);
    return QEasingCurve(QEasingCurve::OutCubic).valueForProgress(time);
}

qreal LaneView::pinHeight() const
{
    return std::min(height() * 0.5, width() * 0.13);
}

void LaneView::paintEvent(QPaintEvent *)
{
    if (height() < fontMetrics().height()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(rect(), 8, 8);
    painter.setClipPath(outline);
    paintLane(painter);
    paintPins(painter);
    const qreal radius = pinHeight() * 0.36;
    const qreal start = radius * 2;
    const qreal across = start + (width() - pinHeight() * 2.4 - start) * rolled();
    paintBowlingBall(painter, {across, height() * 0.56}, radius, rolled() * 900);
    if (m_moment && m_moment->isRare()) {
        paintConfetti(painter);
    }
    if (m_moment) {
        paintWords(painter);
    }
}

void LaneView::paintLane(QPainter &painter) const
{
    const LaneInk ink = laneInk(isDark(palette()));
    const qreal gutter = std::round(height() * gutterShare);
    const QRectF boards = QRectF(rect()).adjusted(0, gutter, 0, -gutter);
    painter.fillRect(rect(), ink.walnut);
    paintBoards(painter, boards, ink, std::max(5.0, boards.height() / 17));

    QColor inlay = ink.walnut;
    inlay.setAlphaF(0.6F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(inlay);
    const qreal size = boards.height() / 24;
    for (int arrow = -3; arrow <= 3; ++arrow) {
        const QPointF tip(width() * 0.45 - std::abs(arrow) * size * 3.5, boards.center().y() + arrow * size * 3);
        painter.drawPolygon(
            QPolygonF({tip, tip - QPointF(size * 5, size * 0.8), tip - QPointF(size * 5, -size * 0.8)}));
    }
    painter.fillRect(QRectF(pinHeight() * 1.5, boards.top(), std::max(1.5, size / 2), boards.height()), inlay);
}

void LaneView::paintPins(QPainter &painter) const
{
    const bool struck = m_moment.has_value();
    const PinSet standing = pinsOnShow(struck ? m_moment->rack : rackAt(m_document.sheet(), m_document.cursor()));
    const qreal tall = pinHeight();
    // Seeded, so that every repaint finds the pins where they fell.
    Random random(static_cast<quint64>(struck ? m_moment->figure : 0));
    for (const int pin : pinsByDepth) {
        const auto [row, column] = pinSpot(pin);
        const QPointF foot(width() - tall * (2.1 - row * 0.5 + (column - 3) * 0.05),
                           height() * 0.54 + tall * (0.36 + (column - 3) * 0.135));
        const QPointF flight(tall * (share(random) * 0.9 - 0.5), tall * (column - 3) * 0.1);
        const qreal lean = (column < 3 ? -1 : 1) * (50 + share(random) * 80);
        if (standing.contains(pin)) {
            paintPin(painter, foot + flight * scattered(), tall, lean * scattered());
        }
    }
}

void LaneView::paintConfetti(QPainter &painter) const
{
    const std::array<QColor, 4> papers{pinRed, trophyGold, Qt::white, QColor(0x2f, 0x7f, 0xc1)};
    const QPointF source(width() - pinHeight() * 1.5, height() / 2.0);
    const qreal size = std::max(4.0, pinHeight() / 7) * scattered();
    Random random(1);
    for (size_t piece = 0; piece < confettiCount; ++piece) {
        const QPointF rest{width() * share(random), height() * share(random)};
        painter.save();
        painter.translate(source + (rest - source) * scattered());
        painter.rotate(720 * share(random) * scattered());
        painter.fillRect(QRectF(0, 0, size, size / 2), papers.at(piece % papers.size()));
        painter.restore();
    }
}

/// On a plaque that the ball uncovers: red, or gold for what is rare. A low lane has room for the cheer alone.
void LaneView::paintWords(QPainter &painter) const
{
    const MomentText text = describeMoment(*m_moment);
    const bool twoLines = height() > fontMetrics().height() * 3.4;
    const qreal plaqueHeight = std::min(height() * 0.74, width() * 0.24);
    const qreal padding = plaqueHeight * 0.25;
    const qreal room = width() - pinHeight() * 3 - 3 * padding;
    const auto fitted = [&](const QString &words, qreal size, QFont::Weight weight, qreal leastShare) {
        QFont face = font();
        face.setWeight(weight);
        face.setPixelSize(std::max(1, qRound(size)));
        const qreal shrink = std::clamp(0.97 * room / QFontMetricsF(face).horizontalAdvance(words), leastShare, 1.0);
        face.setPixelSize(std::max(1, static_cast<int>(size * shrink)));
        return face;
    };
    const QFont cheerFont = fitted(text.cheer, plaqueHeight * (twoLines ? 0.46 : 0.62), QFont::Bold, 0.3);
    const QFont detailFont =
        fitted(text.detail, std::max<qreal>(fontInfo().pixelSize(), plaqueHeight * 0.2), QFont::Normal, 0.7);
    const QString detail =
        twoLines ? QFontMetricsF(detailFont).elidedText(text.detail, Qt::ElideRight, room) : QString();
    const qreal textWidth = std::max(QFontMetricsF(cheerFont).horizontalAdvance(text.cheer),
                                     QFontMetricsF(detailFont).horizontalAdvance(detail));
    const QRectF plaque(padding + (room - textWidth) / 2, (height() - plaqueHeight) / 2, textWidth + 2 * padding,
                        plaqueHeight);

    painter.setOpacity(std::clamp(rolled() * 2 - 1, 0.0, 1.0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_moment->isRare() ? trophyGold : pinRed);
    painter.drawRoundedRect(plaque, padding * 0.7, padding * 0.7);
    painter.setPen(m_moment->isRare() ? laneInk(false).text : QColor(Qt::white));
    painter.setFont(cheerFont);
    painter.drawText(plaque.adjusted(0, 0, 0, twoLines ? -plaqueHeight * 0.28 : 0), Qt::AlignCenter, text.cheer);
    painter.setFont(detailFont);
    painter.drawText(plaque.adjusted(0, plaqueHeight * 0.56, 0, 0), Qt::AlignCenter, detail);
}

} // namespace gamenight::bowling
