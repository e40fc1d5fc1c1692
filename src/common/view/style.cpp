#include "common/view/style.h"

#include "common/model/strings.h"
#include "common/view/box.h"

#include "common/model/safe_text.h"
#include "common/view/icons.h"
#include "common/view/motion.h"
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QStyleOption>
#include <QValidator>
#include <QWidget>

namespace gamenight {
namespace {

using space::cardRadius;
using space::controlRadius;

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

/// The typeface counts the accents of its capitals in the gap between lines, which a label's first line does not have.
void leaveRoomForAccents(QLabel &label)
{
    QMargins margins = label.contentsMargins();
    // From its size, since asking for metrics would load every font that a label passes through.
    const QFont &font = label.font();
    const int pixels = font.pixelSize() > 0 ? font.pixelSize() : qRound(font.pointSizeF() * label.logicalDpiY() / 72);
    const int room = pixels / 8 + 2;
    if (label.pixmap().isNull() && margins.top() == label.property("accentRoom").toInt() && margins.top() != room) {
        margins.setTop(room);
        label.setProperty("accentRoom", room);
        label.setContentsMargins(margins);
    }
}

bool hasRole(const QWidget *widget, QLatin1StringView role)
{
    return widget != nullptr && widget->property("role").toString() == role;
}

QPalette ownPalette(Mood mood, bool dark)
{
    const Colors own = colors(mood, dark);
    const QColor window = own.window;
    QPalette palette(dark ? mixed(own.card, own.border, 0.35F) : own.card, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, own.text);
        palette.setColor(QPalette::Disabled, role, mixed(own.text, window, 0.55F));
    }
    palette.setColor(QPalette::Base, own.card);
    palette.setColor(QPalette::AlternateBase, mixed(own.card, window, 0.6F));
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
    return option->state.testFlag(QStyle::State_Enabled) ? mixed(own.border, own.mutedText, 0.2F)
                                                         : mixed(own.border, own.card, 0.4F);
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

/// False for a frame without a role.
bool drawSurface(const QStyleOption *option, QPainter *painter, const QWidget *widget)
{
    const Colors own = colors(option->palette);
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    if (hasRole(widget, "well"_L1)) {
        drawBox(painter, option->rect, own.tint, own.tint, 1, cardRadius);
    } else if (hasRole(widget, "card"_L1)) {
        drawBox(painter, option->rect, own.card, own.border, 1, cardRadius);
    } else if (hasRole(widget, "table"_L1) && frame != nullptr && frame->frameShape != QFrame::NoFrame) {
        drawBox(painter, option->rect, own.card, showsKeyboardFocus(option) ? own.accent : own.border, 1, cardRadius);
    } else {
        return false;
    }
    return true;
}

/// The menus stand on the band of the tabs.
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

/// A copy of a button's look whose label can be read on the accent.
QStyleOptionButton onAccent(QStyleOptionButton button, const QPainter &painter)
{
    button.palette.setColor(QPalette::ButtonText, colors(button.palette).onAccent);
    if (!button.icon.isNull()) {
        button.icon = button.icon.pixmap(button.iconSize, painter.device()->devicePixelRatio(), QIcon::Selected);
    }
    return button;
}

const char *iconName(QStyle::StandardPixmap standard)
{
    switch (standard) {
    case QStyle::SP_ToolBarHorizontalExtensionButton:
    case QStyle::SP_ArrowForward:
    case QStyle::SP_ArrowRight:
        return "right";
    case QStyle::SP_ArrowBack:
    case QStyle::SP_ArrowLeft:
        return "left";
    case QStyle::SP_FileDialogToParent:
        return "up";
    case QStyle::SP_LineEditClearButton:
        return "close";
    case QStyle::SP_MessageBoxWarning:
    case QStyle::SP_MessageBoxCritical:
        return "warning";
    case QStyle::SP_MessageBoxQuestion:
    case QStyle::SP_MessageBoxInformation:
        return "info";
    default:
        return nullptr;
    }
}

} // namespace

Style::Style(Theme theme, Mood mood)
    : QProxyStyle(u"Fusion"_s)
    , m_theme(theme)
    , m_mood(mood)
{
}

void Style::applyRole(QWidget *widget)
{
    static const QHash<QString, Type> types = {{u"caption"_s, Type::Caption}, {u"strong"_s, Type::Strong},
                                               {u"heading"_s, Type::Heading}, {u"title"_s, Type::Title},
                                               {u"figure"_s, Type::Figure},   {u"display"_s, Type::Display}};
    const QString role = widget->property("role").toString();
    if (role == "muted"_L1 || role == "caption"_L1) {
        widget->setForegroundRole(mutedTextRole);
    }
    if (role == "primary"_L1) {
        widget->setFont(scaledFont(widget->font(), 1, QFont::Bold));
    } else if (types.contains(role) && !widget->testAttribute(Qt::WA_SetFont)) {
        widget->setFont(typeFont(types[role]));
    }
}

void Style::polish(QPalette &palette)
{
    palette = ownPalette(m_mood, m_theme == Theme::System ? isDark(palette) : m_theme == Theme::Dark);
}

void Style::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    applyRole(widget);
    if (auto *label = qobject_cast<QLabel *>(widget)) {
        leaveRoomForAccents(*label);
        label->installEventFilter(this);
    }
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

bool Style::eventFilter(QObject *watched, QEvent *event)
{
    auto *label = qobject_cast<QLabel *>(watched);
    if (label != nullptr && event->type() == QEvent::FontChange) {
        leaveRoomForAccents(*label);
    }
    // The wheel, on its way down a page, must not change a box that passes under the pointer.
    if (label != nullptr || event->type() != QEvent::Wheel) {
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
        const QStyleOptionButton lit = onAccent(*button, *painter);
        QProxyStyle::drawControl(element, &lit, painter, widget);
    } else if (const auto *combo = qstyleoption_cast<const QStyleOptionComboBox *>(option);
               element == CE_ComboBoxLabel && combo != nullptr) {
        // Qt would cut a long text in the middle of a letter.
        QStyleOptionComboBox elided = *combo;
        elided.rect.adjust(space::tiny, 0, 0, 0);
        const int icon = combo->currentIcon.isNull() ? 0 : combo->iconSize.width() + 4;
        const int room = subControlRect(CC_ComboBox, &elided, SC_ComboBoxEditField, widget).width() - icon;
        elided.currentText = combo->fontMetrics.elidedText(combo->currentText, Qt::ElideRight, room);
        QProxyStyle::drawControl(element, &elided, painter, widget);
    } else if (element == CE_ShapedFrame) {
        if (!drawSurface(option, painter, widget)) {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    } else if (element == CE_TabBarTabShape) {
        drawTabShape(option, painter);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        drawHeaderSection(option, painter);
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, colors(option->palette).band);
    } else if (const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
               item != nullptr && element == CE_MenuBarItem) {
        drawMenuBarItem(*item, painter);
    } else if (item != nullptr && element == CE_MenuItem) {
        // A wash, on which an icon in the text's colour still shows.
        QStyleOptionMenuItem washed = *item;
        washed.palette.setColor(QPalette::Highlight, colors(option->palette).tint);
        washed.palette.setColor(QPalette::HighlightedText, colors(option->palette).text);
        QProxyStyle::drawControl(element, &washed, painter, widget);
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
            option->state.testFlag(State_MouseOver) ? own.mutedText : mixed(own.border, own.mutedText, 0.5F);
        // The bar's own parent is the scroll area's container for it.
        const QWidget *holder = widget != nullptr ? widget->parentWidget() : nullptr;
        const bool inList = holder != nullptr && qobject_cast<QAbstractItemView *>(holder->parentWidget()) != nullptr;
        painter->fillRect(option->rect, inList ? own.card : own.window);
        const QRect slider = subControlRect(control, option, SC_ScrollBarSlider, widget);
        drawBox(painter, slider.adjusted(3, 3, -3, -3), handle, handle, 1, 3);
        return;
    }
    if (const auto *combo = qstyleoption_cast<const QStyleOptionComboBox *>(option);
        control == CC_ComboBox && combo != nullptr) {
        const Colors own = colors(option->palette);
        const bool enabled = option->state.testFlag(State_Enabled);
        if (combo->frame && combo->editable) {
            drawFieldFrame(option, painter, option->palette.base());
        } else if (combo->frame) {
            drawButtonPanel(option, painter, widget);
        }
        QRect arrow(0, 0, 14, 14);
        arrow.moveCenter(subControlRect(control, option, SC_ComboBoxArrow, widget).center() - QPoint(2, 0));
        drawIcon(*painter, arrow, u"down"_s, enabled ? own.mutedText : own.border);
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
        return QSize(std::max(fusion.width(), size.width() + 26), fusion.height() + 4);
    case CT_ComboBox:
        return fusion + QSize(8, 6);
    case CT_LineEdit:
    case CT_SpinBox:
        return fusion + QSize(4, 6);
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

QIcon Style::standardIcon(StandardPixmap standard, const QStyleOption *option, const QWidget *widget) const
{
    const char *name = iconName(standard);
    return name != nullptr ? icon(name) : QProxyStyle::standardIcon(standard, option, widget);
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
        return std::max(15, option != nullptr ? option->fontMetrics.ascent() : 0);
    case PM_DefaultFrameWidth:
        // Keeps a table's cells inside its rounded corners.
        return hasRole(widget, "table"_L1) ? space::tiny : QProxyStyle::pixelMetric(metric, option, widget);
    case PM_MessageBoxIconSize:
        return 36;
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
    case SH_Widget_Animation_Duration:
        return reduceMotion() ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    case SH_Table_GridLineColor:
        return static_cast<int>(colors(option != nullptr ? option->palette : QApplication::palette()).border.rgba());
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

} // namespace gamenight
