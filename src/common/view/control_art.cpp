#include "common/view/control_art.h"

#include "common/model/strings.h"
#include "common/view/box.h"
#include "common/view/icons.h"
#include "common/view/theme.h"

#include <QAbstractItemView>
#include <QDialog>
#include <QPainter>

namespace gamenight {
namespace {

using space::cardRadius;
using space::controlRadius;

QColor controlOutline(const QStyleOption *option)
{
    const Colors own = colors(option->palette);
    return option->state.testFlag(QStyle::State_Enabled) ? mixed(own.border, own.mutedText, 0.2F)
                                                         : mixed(own.border, own.card, 0.4F);
}

void drawChevron(const QStyleOption &option, QPainter *painter, QPoint centre, int side, const QString &direction)
{
    const Colors own = colors(option.palette);
    QRect place(0, 0, side, side);
    place.moveCenter(centre);
    drawIcon(*painter, place, direction, option.state.testFlag(QStyle::State_Enabled) ? own.mutedText : own.border);
}

} // namespace

bool hasRole(const QWidget *widget, QLatin1StringView role)
{
    return widget != nullptr && widget->property("role").toString() == role;
}

/// Qt waits until Tab was pressed in a window, but a dialog takes keys from the start.
bool isKeyboardInUse(const QStyleOption *option)
{
    const auto *widget = qobject_cast<const QWidget *>(option->styleObject);
    return option->state.testFlag(QStyle::State_KeyboardFocusChange) ||
           (widget != nullptr && qobject_cast<const QDialog *>(widget->window()) != nullptr);
}

bool showsKeyboardFocus(const QStyleOption *option)
{
    return option->state.testFlag(QStyle::State_HasFocus) && isKeyboardInUse(option);
}

QColor outlineOfList(const QStyleOption *option)
{
    const Colors own = colors(option->palette);
    // Its current cell has the focus ring; in full accent, a frame this long would shout.
    return showsKeyboardFocus(option) ? mixed(own.border, own.accent, 0.45F) : own.border;
}

void drawButtonPanel(const QStyleOption *option, QPainter *painter, const QWidget *widget)
{
    const Colors own = colors(option->palette);
    const bool enabled = option->state.testFlag(QStyle::State_Enabled);
    const bool primary = enabled && hasRole(widget, "primary"_L1);
    const bool checked = option->state.testFlag(QStyle::State_On);
    QColor fill = option->palette.color(enabled ? QPalette::Button : QPalette::Window);
    if (primary || checked) {
        fill = primary ? own.accent : own.tint;
    }
    if (option->state.testFlag(QStyle::State_Sunken)) {
        fill = mixed(fill, primary ? own.text : own.accent, 0.22F);
    } else if (enabled && option->state.testFlag(QStyle::State_MouseOver)) {
        fill = mixed(fill, primary ? own.text : own.accent, 0.1F);
    }
    const bool focused = showsKeyboardFocus(option);
    if (hasRole(widget, "quiet"_L1) && !focused) {
        if (enabled && option->state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Sunken | QStyle::State_On)) {
            drawBox(painter, option->rect, own.tint, own.tint, 1, controlRadius);
        }
        return;
    }
    drawBox(painter, option->rect, fill, primary || checked || focused ? own.accent : controlOutline(option),
            focused ? 2 : 1, controlRadius);
    if (focused && primary) {
        drawBox(painter, option->rect.adjusted(2, 2, -2, -2), Qt::NoBrush, own.onAccent, 1.5, controlRadius - 2);
    }
}

void drawFieldFrame(const QStyleOption *option, QPainter *painter, const QBrush &fill)
{
    const bool focused = option->state.testFlag(QStyle::State_HasFocus);
    drawBox(painter, option->rect, fill, focused ? colors(option->palette).accent : controlOutline(option),
            focused ? 2 : 1, controlRadius);
}

void drawIndicator(const QStyleOption *option, QPainter *painter, bool round)
{
    const Colors own = colors(option->palette);
    const bool on = option->state.testAnyFlags(QStyle::State_On | QStyle::State_NoChange);
    const QColor ink =
        option->state.testFlag(QStyle::State_Enabled) ? own.accent : mixed(own.mutedText, own.card, 0.4F);
    const qreal side = std::min(option->rect.width(), option->rect.height());
    QRectF box(0, 0, side, side);
    box.moveCenter(QRectF(option->rect).center());
    const QColor idle = option->state.testFlag(QStyle::State_Enabled) ? own.mutedText : own.border;
    drawBox(painter, box, on ? ink : own.card, on ? ink : idle, 1, round ? side / 2 : 3);
    if (!on) {
        return;
    }
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(box.topLeft());
    painter->scale(side, side);
    painter->setPen(QPen(own.onAccent, round ? 0.42 : 0.14, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (round) {
        painter->drawPoint(QPointF(0.5, 0.5));
    } else if (option->state.testFlag(QStyle::State_NoChange)) {
        painter->drawLine(QLineF(0.27, 0.5, 0.73, 0.5));
    } else {
        painter->drawPolyline(QPolygonF({{0.25, 0.52}, {0.43, 0.7}, {0.76, 0.32}}));
    }
    painter->restore();
}

void drawTabShape(const QStyleOption *option, QPainter *painter)
{
    const Colors own = colors(option->palette);
    const QRect rect = option->rect;
    if (option->state.testFlag(QStyle::State_MouseOver)) {
        drawBox(painter, rect.adjusted(2, 2, -2, -3), own.tint, own.tint, 1, controlRadius);
    }
    if (showsKeyboardFocus(option)) {
        drawBox(painter, rect.adjusted(2, 2, -2, -3), Qt::NoBrush, own.accent, 1.5, controlRadius);
    }
    if (option->state.testFlag(QStyle::State_Selected)) {
        drawBox(painter, QRectF(rect.left() + 4, rect.bottom() - 2, rect.width() - 8, 3), own.accent, own.accent, 1, 1);
    }
}

void drawHeaderSection(const QStyleOption *option, QPainter *painter)
{
    const Colors own = colors(option->palette);
    const QRect rect = option->rect;
    painter->fillRect(rect, own.card);
    painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, own.border);
}

bool drawSurface(const QStyleOption *option, QPainter *painter, const QWidget *widget)
{
    const Colors own = colors(option->palette);
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    if (hasRole(widget, "well"_L1)) {
        drawBox(painter, option->rect, own.tint, own.tint, 1, cardRadius);
    } else if (hasRole(widget, "card"_L1)) {
        // A card that passes its focus to a table leaves the ring to that.
        const bool focused = showsKeyboardFocus(option) && widget->focusProxy() == nullptr;
        drawBox(painter, option->rect, own.card, focused ? own.accent : own.border, 1, cardRadius);
    } else if (hasRole(widget, "table"_L1) && frame != nullptr && frame->frameShape != QFrame::NoFrame) {
        drawBox(painter, option->rect, own.card, outlineOfList(option), 1, cardRadius);
    } else {
        return false;
    }
    return true;
}

void drawMenuBarItem(const QStyleOptionMenuItem &item, QPainter *painter)
{
    const Colors own = colors(item.palette);
    painter->fillRect(item.rect, own.band);
    if (item.state.testFlag(QStyle::State_Selected)) {
        const QColor lit = mixed(own.band, own.onBand, 0.2F);
        drawBox(painter, item.rect, lit, lit, 1, 4);
    }
    painter->save();
    painter->setPen(own.onBand);
    painter->drawText(item.rect, Qt::AlignCenter | Qt::TextShowMnemonic, item.text);
    painter->restore();
}

void drawScrollBar(const QStyleOption *option, QPainter *painter, const QWidget *widget, const QRect &slider)
{
    const Colors own = colors(option->palette);
    const QColor handle =
        option->state.testFlag(QStyle::State_MouseOver) ? own.mutedText : mixed(own.border, own.mutedText, 0.5F);
    // The bar's own parent is the scroll area's container for it.
    const QWidget *holder = widget != nullptr ? widget->parentWidget() : nullptr;
    const bool inList = holder != nullptr && qobject_cast<QAbstractItemView *>(holder->parentWidget()) != nullptr;
    painter->fillRect(option->rect, inList ? own.card : own.window);
    drawBox(painter, slider.adjusted(3, 3, -3, -3), handle, handle, 1, 3);
}

void drawComboBox(const QStyleOptionComboBox &combo, QPainter *painter, const QWidget *widget, const QRect &arrow)
{
    if (combo.frame && combo.editable) {
        drawFieldFrame(&combo, painter, combo.palette.base());
    } else if (combo.frame) {
        drawButtonPanel(&combo, painter, widget);
    }
    drawChevron(combo, painter, arrow.center() - QPoint(2, 0), 14, u"down"_s);
}

void drawSpinBox(const QStyleOptionSpinBox &box, QPainter *painter, const QRect &up, const QRect &down)
{
    if (box.frame) {
        drawFieldFrame(&box, painter, box.palette.base());
    } else {
        painter->fillRect(box.rect, box.palette.base());
    }
    if (box.buttonSymbols != QAbstractSpinBox::NoButtons) {
        drawChevron(box, painter, up.center() + QPoint(-1, 2), 12, u"up"_s);
        drawChevron(box, painter, down.center() + QPoint(-1, -1), 12, u"down"_s);
    }
}

} // namespace gamenight
