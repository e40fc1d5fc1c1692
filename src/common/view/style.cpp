#include "common/view/style.h"

#include "common/model/strings.h"
#include "common/view/box.h"

#include "common/model/safe_text.h"
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPainter>
#include <QStyleOption>
#include <QValidator>
#include <QWidget>

namespace gamenight {
namespace {

constexpr qreal controlRadius = 5;
constexpr qreal cardRadius = 8;

/// What is typed or pasted into any box must not turn round the text that it will later stand beside.
class OneWayText : public QValidator
{
public:
    using QValidator::QValidator;

    State validate(QString &text, int &cursor) const override
    {
        cursor = static_cast<int>(withoutDirectionControls(text.left(cursor)).size());
        text = withoutDirectionControls(text);
        return Acceptable;
    }
};

bool hasRole(const QWidget *widget, QLatin1StringView role)
{
    return widget != nullptr && widget->property("role").toString() == role;
}

QColor blend(const QColor &from, const QColor &to, float share)
{
    const auto mix = [share](float start, float end) { return start + (end - start) * share; };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

QPalette ownPalette(bool dark)
{
    const QColor window = dark ? QColor(0x1c1f26) : QColor(0xf2f4f8);
    const Colors own = colors(QPalette(window, window));
    QPalette palette(dark ? QColor(0x343a46) : own.card, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, own.text);
        palette.setColor(QPalette::Disabled, role, blend(own.text, window, 0.55F));
    }
    palette.setColor(QPalette::Base, own.card);
    palette.setColor(QPalette::AlternateBase, blend(own.card, window, 0.6F));
    palette.setColor(QPalette::ToolTipBase, own.card);
    palette.setColor(mutedTextRole, own.mutedText);
    palette.setColor(badTextRole, own.bad);
    palette.setColor(QPalette::Mid, own.border);
    palette.setColor(QPalette::Highlight, own.accent);
    palette.setColor(QPalette::HighlightedText, own.onAccent);
    palette.setColor(QPalette::Link, own.accent);
    palette.setColor(QPalette::LinkVisited, own.accent);
    return palette;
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

QColor controlOutline(const QStyleOption *option)
{
    const Colors own = colors(option->palette);
    return option->state.testFlag(QStyle::State_Enabled) ? blend(own.border, own.mutedText, 0.3F)
                                                         : blend(own.border, own.card, 0.4F);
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
        fill = blend(fill, primary ? own.text : own.accent, 0.22F);
    } else if (enabled && option->state.testFlag(QStyle::State_MouseOver)) {
        fill = blend(fill, primary ? own.text : own.accent, 0.1F);
    }
    const bool focused = showsKeyboardFocus(option);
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
        option->state.testFlag(QStyle::State_Enabled) ? own.accent : blend(own.mutedText, own.card, 0.4F);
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
    painter->fillRect(rect, option->palette.alternateBase());
    painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, own.border);
    painter->fillRect(rect.right(), rect.top() + 4, 1, rect.height() - 8, own.border);
}

} // namespace

Style::Style(Theme theme)
    : QProxyStyle(u"Fusion"_s)
    , m_theme(theme)
{
}

void Style::applyRole(QWidget *widget)
{
    const QVariant role = widget->property("role");
    if (!role.isValid()) {
        return;
    }
    if (role.toString() == "muted"_L1) {
        widget->setForegroundRole(mutedTextRole);
    } else if (role.toString() == "heading"_L1 && !widget->testAttribute(Qt::WA_SetFont)) {
        widget->setFont(headingFont());
    } else if (role.toString() == "primary"_L1) {
        widget->setFont(scaledFont(widget->font(), 1, QFont::Bold));
    }
}

void Style::polish(QPalette &palette)
{
    palette = ownPalette(m_theme == Theme::System ? isDark(palette) : m_theme == Theme::Dark);
}

void Style::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    applyRole(widget);
    if (auto *box = qobject_cast<QLineEdit *>(widget); box != nullptr && box->validator() == nullptr) {
        box->setValidator(new OneWayText(box));
    }
    if (qobject_cast<QAbstractSpinBox *>(widget) != nullptr || qobject_cast<QComboBox *>(widget) != nullptr) {
        if (widget->focusPolicy() == Qt::WheelFocus) {
            widget->setFocusPolicy(Qt::StrongFocus);
        }
        widget->installEventFilter(this);
    }
}

/// The wheel, on its way down a page, must not change a box that passes under the pointer.
bool Style::eventFilter(QObject * /*box*/, QEvent *event)
{
    if (event->type() != QEvent::Wheel) {
        return false;
    }
    event->ignore();
    return true;
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const
{
    const QRect rect = option->rect;
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        drawButtonPanel(option, painter, widget);
        break;
    case PE_FrameLineEdit:
        drawFieldFrame(option, painter, Qt::NoBrush);
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorRadioButton:
        drawIndicator(option, painter, element == PE_IndicatorRadioButton);
        break;
    case PE_FrameFocusRect:
        if (isKeyboardInUse(option) && (widget == nullptr || !widget->inherits("QPushButton"))) {
            drawBox(painter, rect, Qt::NoBrush, colors(option->palette).accent, 1.5, 3);
        }
        break;
    case PE_FrameTabBarBase:
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, colors(option->palette).border);
        break;
    case PE_FrameTabWidget:
        painter->fillRect(rect.left(), rect.top() + 1, rect.width(), 1, colors(option->palette).border);
        break;
    case PE_Frame:
        drawBox(painter, rect, Qt::NoBrush,
                showsKeyboardFocus(option) ? colors(option->palette).accent : colors(option->palette).border, 1, 0);
        break;
    case PE_FrameGroupBox:
        drawBox(painter, rect, colors(option->palette).card, colors(option->palette).border, 1, cardRadius);
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                        const QWidget *widget) const
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    if (element == CE_PushButtonLabel && button != nullptr && button->state.testFlag(State_Enabled) &&
        hasRole(widget, "primary"_L1)) {
        QStyleOptionButton onAccent = *button;
        onAccent.palette.setColor(QPalette::ButtonText, colors(option->palette).onAccent);
        QProxyStyle::drawControl(element, &onAccent, painter, widget);
    } else if (const auto *combo = qstyleoption_cast<const QStyleOptionComboBox *>(option);
               element == CE_ComboBoxLabel && combo != nullptr) {
        // Qt would cut a long text in the middle of a letter.
        QStyleOptionComboBox elided = *combo;
        const int icon = combo->currentIcon.isNull() ? 0 : combo->iconSize.width() + 4;
        const int room = subControlRect(CC_ComboBox, combo, SC_ComboBoxEditField, widget).width() - icon;
        elided.currentText = combo->fontMetrics.elidedText(combo->currentText, Qt::ElideRight, room);
        QProxyStyle::drawControl(element, &elided, painter, widget);
    } else if (element == CE_ShapedFrame && hasRole(widget, "card"_L1)) {
        drawBox(painter, option->rect, colors(option->palette).card, colors(option->palette).border, 1, cardRadius);
    } else if (element == CE_TabBarTabShape) {
        drawTabShape(option, painter);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        drawHeaderSection(option, painter);
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, option->palette.window());
    } else if (element == CE_MenuBarItem) {
        // The plain one, since Fusion rules a line under each item.
        painter->fillRect(option->rect, option->state.testFlag(State_Selected) ? colors(option->palette).tint
                                                                               : option->palette.window());
        QCommonStyle::drawControl(element, option, painter, widget); // NOLINT(bugprone-parent-virtual-call)
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                               const QWidget *widget) const
{
    if (control == CC_ScrollBar) {
        const Colors own = colors(option->palette);
        const QColor handle =
            option->state.testFlag(State_MouseOver) ? own.mutedText : blend(own.border, own.mutedText, 0.5F);
        painter->fillRect(option->rect, option->palette.window());
        const QRect slider = subControlRect(control, option, SC_ScrollBarSlider, widget);
        drawBox(painter, slider.adjusted(3, 3, -3, -3), handle, handle, 1, 3);
        return;
    }
    if (control != CC_SpinBox) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const auto *spinBox = qstyleoption_cast<const QStyleOptionSpinBox *>(option);
    if (spinBox->frame) {
        drawFieldFrame(option, painter, option->palette.base());
    } else {
        painter->fillRect(option->rect, option->palette.base());
    }
    if (spinBox->buttonSymbols != QAbstractSpinBox::NoButtons) {
        QStyleOptionComplex arrow = *option;
        arrow.rect = subControlRect(control, option, SC_SpinBoxUp, widget).translated(-1, 1);
        drawPrimitive(PE_IndicatorArrowUp, &arrow, painter, widget);
        arrow.rect = subControlRect(control, option, SC_SpinBoxDown, widget).translated(-1, -1);
        drawPrimitive(PE_IndicatorArrowDown, &arrow, painter, widget);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                              const QWidget *widget) const
{
    const QSize fusion = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton:
        return QSize(std::max(fusion.width(), size.width() + 22), fusion.height() + 4);
    case CT_ComboBox:
    case CT_LineEdit:
    case CT_SpinBox:
        return fusion + QSize(4, 4);
    case CT_TabBarTab:
        return fusion + QSize(8, 4);
    default:
        return fusion;
    }
}

QRect Style::subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const
{
    const QRect fusion = QProxyStyle::subElementRect(element, option, widget);
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    // Keeps a field's text clear of its rounded corners.
    return element == SE_LineEditContents && frame != nullptr && frame->lineWidth > 0 ? fusion.adjusted(3, 0, -1, 0)
                                                                                      : fusion;
}

QIcon Style::standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const
{
    if (icon != SP_ToolBarHorizontalExtensionButton) {
        return QProxyStyle::standardIcon(icon, option, widget);
    }
    // Every menu bar asks for this one. Qt's own is a file, and to read it Qt loads all its image plugins.
    QPixmap chevron(32, 32);
    chevron.fill(Qt::transparent);
    QPainter painter(&chevron);
    painter.setPen(QPen(Qt::gray, 4));
    painter.drawPolyline(QPolygon({{11, 6}, {21, 16}, {11, 26}}));
    painter.end();
    return chevron;
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
        return std::max(15, option != nullptr ? option->fontMetrics.ascent() : 0);
    case PM_TabBarTabShiftVertical:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget, QStyleHintReturn *result) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    // A list that scrolls, where Fusion's menu would run off the screen.
    case SH_ComboBox_Popup:
        return 0;
    case SH_Table_GridLineColor:
        return static_cast<int>(colors(option != nullptr ? option->palette : QApplication::palette()).border.rgba());
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

} // namespace gamenight
