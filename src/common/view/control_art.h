#pragma once

#include <QStyleOption>

// How the Style draws each control.
namespace gamenight {

[[nodiscard]] bool hasRole(const QWidget *widget, QLatin1StringView role);
[[nodiscard]] bool isKeyboardInUse(const QStyleOption *option);
[[nodiscard]] bool showsKeyboardFocus(const QStyleOption *option);
[[nodiscard]] QColor outlineOfList(const QStyleOption *option);

void drawButtonPanel(const QStyleOption *option, QPainter *painter, const QWidget *widget);
void drawFieldFrame(const QStyleOption *option, QPainter *painter, const QBrush &fill);
/// Of a radio button if it is round, else of a check box.
void drawIndicator(const QStyleOption *option, QPainter *painter, bool round);
void drawTabShape(const QStyleOption *option, QPainter *painter);
void drawHeaderSection(const QStyleOption *option, QPainter *painter);
/// False for a frame without a role.
bool drawSurface(const QStyleOption *option, QPainter *painter, const QWidget *widget);
/// The menus stand on the band of the tabs.
void drawMenuBarItem(const QStyleOptionMenuItem &item, QPainter *painter);
void drawScrollBar(const QStyleOption *option, QPainter *painter, const QWidget *widget, const QRect &slider);
void drawComboBox(const QStyleOptionComboBox &combo, QPainter *painter, const QWidget *widget, const QRect &arrow);
void drawSpinBox(const QStyleOptionSpinBox &box, QPainter *painter, const QRect &up, const QRect &down);

} // namespace gamenight
