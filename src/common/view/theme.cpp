#include "common/view/theme.h"

#include "common/model/strings.h"
#include "common/view/style.h"

#include <QApplication>
#include <QLabel>
#include <QPushButton>

namespace gamenight {
namespace {

void setRole(QWidget *widget, const QString &role)
{
    widget->setProperty("role", role);
    Style::applyRole(widget);
    widget->update();
}

} // namespace

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Active, QPalette::Window).lightness() < 128;
}

Colors colors(const QPalette &palette)
{
    if (isDark(palette)) {
        return {.card = 0x272b34,
                .tint = 0x2b3852,
                .border = 0x474e5c,
                .text = 0xeceef3,
                .mutedText = 0xaab2c0,
                .accent = 0x8ab4ff,
                .onAccent = 0x10141c,
                .good = 0x6fd39a,
                .warning = 0xf0bd5e,
                .bad = 0xff948c};
    }
    return {.card = 0xffffff,
            .tint = 0xe5edfc,
            .border = 0xcdd3dd,
            .text = 0x1b2230,
            .mutedText = 0x586274,
            .accent = 0x2159c7,
            .onAccent = 0xffffff,
            .good = 0x17713f,
            .warning = 0x8a5700,
            .bad = 0xbb2a24};
}

QFont scaledFont(QFont font, qreal factor, QFont::Weight weight)
{
    if (font.pixelSize() > 0) {
        font.setPixelSize(std::max(1, qRound(font.pixelSize() * factor)));
    } else {
        font.setPointSizeF(font.pointSizeF() * factor);
    }
    font.setWeight(weight);
    return font;
}

QFont headingFont()
{
    return scaledFont(QApplication::font(), headingScale, QFont::Bold);
}

void makePrimary(QPushButton *button)
{
    setRole(button, u"primary"_s);
}

void makeHeading(QLabel *label)
{
    setRole(label, u"heading"_s);
}

void makeMuted(QLabel *label)
{
    setRole(label, u"muted"_s);
}

void revealFocus(QWidget *window)
{
    window->setAttribute(Qt::WA_KeyboardFocusChange);
    if (QWidget *focus = window->focusWidget()) {
        focus->update();
    }
}

void applyTheme(Theme theme)
{
    QApplication::setStyle(new Style(theme));
}

} // namespace gamenight
