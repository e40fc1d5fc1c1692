#include "common/view/theme.h"

#include "common/model/strings.h"
#include "common/report/typeface.h"
#include "common/view/style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QLabel>
#include <QPushButton>

#include <array>

namespace gamenight {
namespace {

struct Shades
{
    QRgb window, card, tint, border, text, mutedText, accent, bad, band, trim;
};

/// In the order of Mood. Beside pin red, what is wrong leans to magenta.
constexpr std::array<Shades, 3> lightShades = {{
    {0xf7f0e5, 0xfffdf9, 0xfbe9cd, 0xe2d3bb, 0x2a1d16, 0x6b5847, 0xb5241d, 0xa8134f, 0x701a16, 0xe3b06b},
    {0xefe6d2, 0xfcf8ee, 0xebe2f3, 0xd8c9a8, 0x261f2e, 0x62564a, 0x573a94, 0xac241f, 0x33235a, 0xd9b764},
    {0xe8f2fb, 0xffffff, 0xd9ebfc, 0xc3d6e8, 0x13243a, 0x4b6078, 0x0b5fb0, 0xb82620, 0x134a85, 0x8fc0ee},
}};
constexpr std::array<Shades, 3> darkShades = {{
    {0x1d1715, 0x2a221f, 0x45301f, 0x4d3f36, 0xf6ede2, 0xc2b1a0, 0xff9478, 0xff93bb, 0x431411, 0xc9954f},
    {0x1a1722, 0x252131, 0x372d55, 0x463f5a, 0xf1eadb, 0xbab1c4, 0xe3c273, 0xff948c, 0x291c4a, 0x9c82d6},
    {0x0f1a2a, 0x18263b, 0x1d3a5e, 0x324764, 0xe9f2fc, 0xa5b9d1, 0x7cc4ff, 0xff9a92, 0x0e2f58, 0x4d86c0},
}};

Style *ownStyle()
{
    return dynamic_cast<Style *>(QApplication::style());
}

} // namespace

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Active, QPalette::Window).lightness() < 128;
}

Colors colors(Mood mood, bool dark)
{
    const Shades &shades = (dark ? darkShades : lightShades).at(static_cast<int>(mood));
    return {.window = shades.window,
            .card = shades.card,
            .tint = shades.tint,
            .border = shades.border,
            .text = shades.text,
            .mutedText = shades.mutedText,
            .accent = shades.accent,
            .onAccent = dark ? 0x16120f : 0xffffff,
            .good = dark ? 0x76d6a0 : 0x156a3b,
            .warning = dark ? 0xf3c060 : 0x825100,
            .bad = shades.bad,
            .band = shades.band,
            .onBand = 0xfff9f0,
            .trim = shades.trim};
}

Colors colors(const QPalette &palette)
{
    const Style *style = ownStyle();
    return colors(style != nullptr ? style->mood() : Mood::Lanes, isDark(palette));
}

QColor mixed(const QColor &from, const QColor &to, float share)
{
    const auto mix = [share](float start, float end) { return start + (end - start) * share; };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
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

QFont typeFont(Type type)
{
    constexpr std::array<std::pair<qreal, QFont::Weight>, 7> scale = {{{0.92, QFont::Normal},
                                                                       {1, QFont::Normal},
                                                                       {1, QFont::Bold},
                                                                       {headingScale, QFont::Bold},
                                                                       {1.6, QFont::Black},
                                                                       {2, QFont::Black},
                                                                       {3.4, QFont::Black}}};
    const auto [factor, weight] = scale.at(static_cast<int>(type));
    return scaledFont(QApplication::font(), factor, weight);
}

QFont headingFont()
{
    return typeFont(Type::Heading);
}

void setRole(QWidget *widget, const char *role)
{
    widget->setProperty("role", QString::fromLatin1(role));
    Style::applyRole(widget);
    widget->update();
}

void makePrimary(QPushButton *button)
{
    setRole(button, "primary");
}

void makeHeading(QLabel *label)
{
    setRole(label, "heading");
}

void makeMuted(QLabel *label)
{
    setRole(label, "muted");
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
    const Style *before = ownStyle();
    QApplication::setStyle(new Style(theme, before != nullptr ? before->mood() : Mood::Lanes));
}

void applyMood(Mood mood)
{
    if (Style *style = ownStyle(); style != nullptr && style->mood() != mood) {
        style->setMood(mood);
        // A palette that sets nothing makes Qt ask the style again.
        QApplication::setPalette(QPalette());
    }
}

void applyTypeface(qreal scale)
{
    // Lato is small for its size: this reads like the 9 points that most desktops give.
    constexpr qreal smallest = 10;
    QFont font = typeface();
    font.setPointSizeF(std::max(smallest, QFontDatabase::systemFont(QFontDatabase::GeneralFont).pointSizeF()) * scale);
    QApplication::setFont(font);
}

} // namespace gamenight
