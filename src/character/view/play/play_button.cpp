#include "character/view/play/play_button.h"

#include "character/model/play/situation.h"
#include "character/model/rolls.h"
#include "common/model/strings.h"
#include "common/view/box.h"
#include "common/view/icons.h"
#include "common/view/plain_text.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace gamenight::character {
namespace {

void drawPlayText(QPainter &painter, const QRect &box, Qt::Alignment alignment, const QFont &font, const QColor &ink,
                  const QString &text)
{
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(box, static_cast<int>(alignment),
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
}

} // namespace

PlayButton::PlayButton(Shape shape, QWidget *parent)
    : QAbstractButton(parent)
    , m_shape(shape)
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void PlayButton::setContent(const Content &content)
{
    m_content = content;
    setText(plainLabel(content.value));
    // Qt tells a screen reader of each, changed or not, and so many would drown the news of the step.
    const QString name = u"%1 %2"_s.arg(content.fullName.isEmpty() ? content.title : content.fullName, content.value);
    if (name != accessibleName()) {
        setAccessibleName(name);
    }
    if (content.help != accessibleDescription()) {
        setAccessibleDescription(content.help);
    }
    setToolTip(plainToolTip(QString(accessibleName() + u'\n' + content.help).trimmed()));
    setCursor(content.isPassive ? Qt::ArrowCursor : Qt::PointingHandCursor);
    updateGeometry();
    update();
}

PlayButton::Content PlayButton::ofNumber(const QString &title, const Number &number, const QString &value)
{
    QStringList parts;
    for (const Number::Part &part : number.parts) {
        parts << part.label + u' ' + signedText(part.value);
    }
    QStringList lines = {parts.join(", "_L1)};
    if (!number.advantages.isEmpty()) {
        lines << Play::tr("Advantage: %1.").arg(number.advantages.join(", "_L1));
    }
    if (!number.disadvantages.isEmpty()) {
        lines << Play::tr("Disadvantage: %1.").arg(number.disadvantages.join(", "_L1));
    }
    return {.title = title, .value = value, .help = lines.join(u'\n'), .edge = edgeOf(number)};
}

QSize PlayButton::sizeHint() const
{
    const int line = fontMetrics().height();
    const QFontMetrics caption(fontOf(Type::Caption));
    const int wide = line * 27 / 2;
    switch (m_shape) {
    case Shape::Action:
        return {m_content.isRoomy ? wide : line * 21 / 2, line + caption.height() + space::small};
    case Shape::Figure: {
        const QFontMetrics figure(fontOf(Type::Title));
        const int words =
            std::max(caption.horizontalAdvance(m_content.title), figure.horizontalAdvance(m_content.value));
        return {std::max(3 * line, words + space::medium), caption.height() + figure.height() + space::small};
    }
    default:
        return {m_content.isRoomy ? wide : 4 * line, line + space::small + 2};
    }
}

void PlayButton::paintEvent(QPaintEvent * /*event*/)
{
    const Colors theme = colors(palette());
    const bool reacts = !m_content.isPassive && (underMouse() || isDown());
    QColor fill = m_content.isSpent ? theme.window : theme.card;
    QColor ink = m_content.isSpent ? theme.mutedText : theme.text;
    QColor soft = theme.mutedText;
    QColor figure = m_content.isPassive ? theme.text : theme.accent;
    if (m_content.isOn) {
        fill = theme.accent;
        ink = soft = figure = theme.onAccent;
    } else if (reacts || m_content.isMarked) {
        fill = theme.tint;
    }
    QPainter painter(this);
    const QColor ring = m_content.isOn ? theme.text : theme.accent;
    drawBox(&painter, rect(), fill, hasFocus() || reacts || m_content.isMarked ? ring : theme.border,
            hasFocus() ? 2 : 1, space::controlRadius);

    const int line = fontMetrics().height();
    const int margin = m_shape == Shape::Action ? space::small : space::tiny + 1;
    QRect inside = rect().adjusted(margin, space::tiny - 1, -margin, 1 - space::tiny);
    if (m_content.hasMore) {
        const QRect arrow = arrowRect();
        painter.fillRect(arrow.left(), space::small, 1, height() - 2 * space::small, theme.border);
        drawIcon(painter, QRectF(arrow.center().x() - line / 2.0 + 1, (height() - line) / 2.0, line, line), u"down"_s,
                 soft);
        inside.setRight(arrow.left() - 2);
    }
    QRect heading = inside;
    if (m_content.edge != 0) {
        const qreal middle = m_shape == Shape::Figure ? inside.bottom() - line * 0.7 : inside.top() + line / 2.0 + 2;
        paintEdge(painter, {inside.right() - line * 0.3, middle});
        heading.setRight(inside.right() - line * 3 / 4);
    }
    if (m_shape == Shape::Action) {
        drawIcon(painter, QRectF(heading.left() - 1, heading.top() + line * 0.12, line * 0.85, line * 0.85),
                 m_content.picture.isEmpty() ? u"heart"_s : m_content.picture, m_content.isSpent ? soft : figure);
        heading.setLeft(heading.left() + line);
        drawPlayText(painter, heading, Qt::AlignLeft | Qt::AlignTop, fontOf(Type::Strong), ink, m_content.title);
        drawPlayText(painter, inside, Qt::AlignLeft | Qt::AlignBottom, fontOf(Type::Caption), soft, m_content.value);
    } else if (m_shape == Shape::Figure) {
        drawPlayText(painter, inside, Qt::AlignHCenter | Qt::AlignTop, fontOf(Type::Caption), soft, m_content.title);
        drawPlayText(painter, inside, Qt::AlignHCenter | Qt::AlignBottom, fontOf(Type::Title), figure, m_content.value);
    } else {
        const Type type = m_content.isTrained ? Type::Strong : Type::Body;
        const int valueWidth = QFontMetrics(fontOf(Type::Strong)).horizontalAdvance(m_content.value);
        drawPlayText(painter, heading.adjusted(0, 0, -valueWidth, 0), Qt::AlignLeft | Qt::AlignVCenter, fontOf(type),
                     ink, m_content.title);
        drawPlayText(painter, heading, Qt::AlignRight | Qt::AlignVCenter, fontOf(Type::Strong), figure,
                     m_content.value);
    }
}

void PlayButton::mousePressEvent(QMouseEvent *event)
{
    if (m_content.hasMore && event->button() == Qt::LeftButton && arrowRect().contains(event->pos())) {
        emit moreRequested();
    } else {
        QAbstractButton::mousePressEvent(event);
    }
}

void PlayButton::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else if (event->key() == Qt::Key_Down && m_content.hasMore) {
        emit moreRequested();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

void PlayButton::contextMenuEvent(QContextMenuEvent * /*event*/)
{
    if (m_content.hasMore) {
        emit moreRequested();
    }
}

QFont PlayButton::fontOf(Type type) const
{
    const QFont usual = typeFont(type);
    return scaledFont(usual, QFontInfo(font()).pointSizeF() / QFontInfo(typeFont(Type::Body)).pointSizeF(),
                      usual.weight());
}

void PlayButton::paintEdge(QPainter &painter, QPointF centre) const
{
    const Colors theme = colors(palette());
    const qreal half = fontMetrics().height() * 0.26;
    const qreal tip = m_content.edge > 0 ? -half : half;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_content.edge > 0 ? theme.good : theme.bad);
    painter.drawPolygon(
        QPolygonF({centre + QPointF(0, tip), centre + QPointF(half, -tip), centre - QPointF(half, tip)}));
}

QRect PlayButton::arrowRect() const
{
    const int side = fontMetrics().height() + (m_shape == Shape::Line ? 0 : space::small);
    return {width() - side, 0, side, height()};
}

QMenu *menuUnder(QWidget *anchor)
{
    auto *menu = new QMenu(anchor->window());
    menu->setObjectName(u"playMenu"_s);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    return menu;
}

void popUpUnder(QMenu *menu, QWidget *anchor)
{
    menu->popup(anchor->mapToGlobal(anchor->rect().bottomLeft()));
}

} // namespace gamenight::character
