#include "common/view/style.h"

#include "common/model/strings.h"
#include "common/view/box.h"
#include "common/view/control_art.h"
#include "common/view/icons.h"
#include "common/view/motion.h"
#include "common/view/palette.h"

#include <QApplication>
#include <QLabel>
#include <QPainter>
#include <QStyleOption>

namespace gamenight {
namespace {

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

/// A copy of a button's look whose label can be read on the accent.
template <typename Option>
Option onAccent(Option button, const QPainter &painter)
{
    button.palette.setColor(QPalette::ButtonText, colors(button.palette).onAccent);
    if (!button.icon.isNull()) {
        button.icon = button.icon.pixmap(button.iconSize, painter.device()->devicePixelRatio(), QIcon::Selected);
    }
    return button;
}

/// Qt sets a label against its icon. The button's padding has room for this much.
QStyleOptionButton spacedFromIcon(QStyleOptionButton button)
{
    if (!button.icon.isNull() && !button.text.isEmpty()) {
        button.text.prepend(u' ');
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
    palette = moodPalette(m_mood, m_theme == Theme::System ? isDark(palette) : m_theme == Theme::Dark);
}

void Style::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    applyRole(widget);
    if (auto *label = qobject_cast<QLabel *>(widget)) {
        leaveRoomForAccents(*label);
        label->installEventFilter(this);
    }
}

bool Style::eventFilter(QObject *watched, QEvent *event)
{
    if (auto *label = qobject_cast<QLabel *>(watched); label != nullptr && event->type() == QEvent::FontChange) {
        leaveRoomForAccents(*label);
    }
    return false;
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
        drawBox(painter, rect, Qt::NoBrush, outlineOfList(option), 1, 0);
        break;
    case PE_PanelMenu:
        painter->fillRect(rect, colors(option->palette).card);
        drawBox(painter, rect, Qt::NoBrush, colors(option->palette).border, 1, 0);
        break;
    case PE_IndicatorArrowDown:
        drawIcon(*painter, QRect(rect.center() - QPoint(6, 5), QSize(12, 12)), u"down"_s,
                 hasRole(widget, "primary"_L1) ? colors(option->palette).onAccent : colors(option->palette).mutedText);
        break;
    case PE_FrameGroupBox:
        drawBox(painter, rect, colors(option->palette).card, colors(option->palette).border, 1, space::cardRadius);
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                        const QWidget *widget) const
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    const auto *tool = qstyleoption_cast<const QStyleOptionToolButton *>(option);
    const auto isPrimary = [&] { return option->state.testFlag(State_Enabled) && hasRole(widget, "primary"_L1); };
    if (element == CE_PushButtonLabel && button != nullptr) {
        const QStyleOptionButton label = spacedFromIcon(isPrimary() ? onAccent(*button, *painter) : *button);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_ToolButtonLabel && tool != nullptr && isPrimary()) {
        const QStyleOptionToolButton lit = onAccent(*tool, *painter);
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
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    const auto *combo = qstyleoption_cast<const QStyleOptionComboBox *>(option);
    const auto *spinBox = qstyleoption_cast<const QStyleOptionSpinBox *>(option);
    if (control == CC_ScrollBar) {
        drawScrollBar(option, painter, widget, part(SC_ScrollBarSlider));
    } else if (control == CC_ComboBox && combo != nullptr) {
        drawComboBox(*combo, painter, widget, part(SC_ComboBoxArrow));
    } else if (control == CC_SpinBox && spinBox != nullptr) {
        drawSpinBox(*spinBox, painter, part(SC_SpinBoxUp), part(SC_SpinBoxDown));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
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
        return fusion + QSize(4, 6);
    case CT_SpinBox:
        // Its text box has the added height already.
        return fusion + QSize(4, 0);
    case CT_MenuItem:
        return fusion + QSize(space::medium, fusion.height() > option->fontMetrics.height() ? space::tiny : 0);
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
    case PM_MenuVMargin:
        return space::tiny;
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
