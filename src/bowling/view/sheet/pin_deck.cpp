#include "bowling/view/sheet/pin_deck.h"

#include "bowling/report/lane_art.h"
#include "bowling/view/digit_keys.h"
#include "bowling/view/sheet/sheet_document.h"
#include "common/model/strings.h"
#include "common/view/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>

namespace gamenight::bowling {

namespace {

constexpr int deckGap = 6;
constexpr int deckRows = 4;

/// A pin seen from above: white with its red collar, all red once marked as standing, a spot if it fell earlier.
class PinButton : public QAbstractButton
{
public:
    PinButton(int pin, QWidget *parent)
        : QAbstractButton(parent)
        , m_pin(pin)
    {
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        const LaneInk lane = laneInk(isDark(palette()));
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF disc = QRectF(rect()).adjusted(3, 3, -3, -3);
        if (!isEnabled()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(lane.walnut);
            painter.drawEllipse(disc.center(), disc.width() / 8, disc.width() / 8);
            return;
        }
        if (hasFocus()) {
            painter.setPen(QPen(lane.text, 2));
            painter.drawEllipse(disc.adjusted(-2, -2, 2, 2));
        }
        painter.setPen(QPen(isChecked() ? QColor(Qt::white) : lane.walnut, isChecked() || underMouse() ? 2 : 1));
        painter.setBrush(isChecked() ? pinRed : QColor(0xfd, 0xfa, 0xf4));
        painter.drawEllipse(disc);
        painter.setPen(QPen(pinRed, disc.width() / (underMouse() ? 12 : 24)));
        painter.drawEllipse(disc.center(), disc.width() * 0.38, disc.width() * 0.38);
        QFont number = font();
        number.setPixelSize(std::max(1, qRound(disc.height() * 0.42)));
        number.setBold(isChecked());
        painter.setFont(number);
        painter.setPen(isChecked() ? QColor(Qt::white) : laneInk(false).text);
        painter.drawText(disc, Qt::AlignCenter, QString::number(m_pin));
    }

private:
    int m_pin;
};

} // namespace

PinDeck::PinDeck(SheetDocument &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
{
    setObjectName(u"pinDeck"_s);
    setAccessibleName(tr("Pin deck"));
    setToolTip(tr("Click the pins left standing, then enter the ball."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    for (int pin = 1; pin <= pinCount; ++pin) {
        QAbstractButton *button = m_pins.emplace_back(new PinButton(pin, this));
        button->setObjectName(u"pin%1"_s.arg(pin));
        button->setAccessibleName(tr("Pin %1 left standing").arg(pin));
        connect(button, &QAbstractButton::toggled, this, &PinDeck::showBall);
    }
    m_enter = new QPushButton(this);
    m_enter->setObjectName(u"deckEnter"_s);
    m_enter->setFocusPolicy(Qt::TabFocus);
    setFocusProxy(m_enter);
    connect(m_enter, &QPushButton::clicked, this, &PinDeck::enterBall);
    connect(&m_document, &SheetDocument::changed, this, &PinDeck::showRack);
    showRack();
}

QSize PinDeck::sizeHint() const
{
    return minimumSizeHint();
}

QSize PinDeck::minimumSizeHint() const
{
    const int text = fontMetrics().height();
    return {text * 11, text * 5 + m_enter->sizeHint().height() + 3 * deckGap};
}

QAbstractButton *PinDeck::pinButton(int pin) const
{
    return m_pins.at(static_cast<size_t>(pin - 1));
}

PinSet PinDeck::marked() const
{
    PinSet pins;
    for (int pin = 1; pin <= pinCount; ++pin) {
        if (pinButton(pin)->isChecked()) {
            pins = pins.toggled(pin);
        }
    }
    return pins;
}

std::optional<Ball> PinDeck::markedBall() const
{
    const auto rack = rackAt(m_document.sheet(), m_document.cursor());
    return rack ? rack->ballLeaving(marked()) : std::nullopt;
}

void PinDeck::showRack()
{
    const auto rack = rackAt(m_document.sheet(), m_document.cursor());
    const PinSet there = rack ? rack->pins.value_or(PinSet::all()) : PinSet();
    const PinSet leave = ballAt(m_document.sheet(), m_document.cursor()).value_or(Ball{}).leave.value_or(PinSet());
    for (int pin = 1; pin <= pinCount; ++pin) {
        pinButton(pin)->setEnabled(there.contains(pin));
        pinButton(pin)->setChecked(leave.contains(pin));
    }
    showBall();
}

void PinDeck::showBall()
{
    const auto rack = rackAt(m_document.sheet(), m_document.cursor());
    const auto ball = markedBall();
    m_enter->setEnabled(ball.has_value());
    if (!rack) {
        m_enter->setText(tr("Enter the ball"));
    } else if (!ball) {
        m_enter->setText(tr("Only %n pin(s) stood", nullptr, rack->standing));
    } else if (ball->pins == rack->standing) {
        m_enter->setText(rack->fresh ? tr("None left: strike") : tr("None left: spare"));
    } else if (ball->split) {
        m_enter->setText(tr("Enter %n pin(s), split", nullptr, ball->pins));
    } else {
        m_enter->setText(tr("Enter %n pin(s)", nullptr, ball->pins));
    }
}

void PinDeck::enterBall()
{
    if (const auto ball = markedBall()) {
        m_document.enter(*ball);
    }
}

QRect PinDeck::lane() const
{
    return rect().adjusted(0, 0, 0, -m_enter->height() - deckGap);
}

void PinDeck::paintEvent(QPaintEvent *)
{
    const LaneInk ink = laneInk(isDark(palette()));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(lane(), deckGap, deckGap);
    painter.setClipPath(outline);
    // Seen from the approach, the boards run up the screen.
    painter.save();
    painter.setTransform({0, 1, 1, 0, 0, 0}, true);
    paintBoards(painter, lane().transposed(), ink, width() / 20.0);
    painter.restore();

    // The corner beside the headpin is free.
    const QRect corner(QPoint(2 * deckGap, pinButton(2)->y()),
                       QPoint(pinButton(1)->x() - deckGap, lane().bottom() - deckGap));
    painter.setFont(scaledFont(font(), 0.85));
    painter.setPen(ink.text);
    //: Labels the pin deck, on which the pins left standing are clicked. Keep it short.
    const QString label = painter.fontMetrics().elidedText(tr("Pins left"), Qt::ElideRight, corner.width());
    painter.drawText(corner, Qt::AlignLeft | Qt::AlignBottom, label);
}

void PinDeck::resizeEvent(QResizeEvent *)
{
    const int buttonHeight =
        std::max(m_enter->sizeHint().height(), std::min((height() - 3 * deckGap) / 5, fontMetrics().height() * 3));
    m_enter->setGeometry(0, height() - buttonHeight, width(), buttonHeight);

    const QRectF room = lane().adjusted(deckGap, deckGap / 2, -deckGap, -deckGap / 2);
    constexpr qreal rowStep = 0.88;
    const qreal side = std::min(room.width() / deckRows, room.height() / (1 + rowStep * (deckRows - 1)));
    const qreal pitch = std::min(side * 1.4, (room.width() - side) / (deckRows - 1));
    for (int pin = 1; pin <= pinCount; ++pin) {
        const auto [row, column] = pinSpot(pin);
        const QPointF center = room.center() + QPointF((column - 3) * pitch / 2, (1.5 - row) * side * rowStep);
        pinButton(pin)->setGeometry({(center - QPointF(side, side) / 2).toPoint(), QSizeF(side, side).toSize()});
    }
}

void PinDeck::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (const auto digit = digitOfKey(*event)) {
        QAbstractButton *button = pinButton(*digit == 0 ? pinCount : *digit);
        if (button->isEnabled()) {
            button->setFocus(Qt::TabFocusReason);
            button->toggle();
        }
    } else if (key == Qt::Key_Escape || ((key == Qt::Key_Return || key == Qt::Key_Enter) && markedBall())) {
        emit left();
        if (key == Qt::Key_Escape) {
            showRack();
        } else {
            enterBall();
        }
    } else {
        event->ignore();
    }
}

} // namespace gamenight::bowling
