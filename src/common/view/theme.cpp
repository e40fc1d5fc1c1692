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

Style *ownStyle()
{
    return dynamic_cast<Style *>(QApplication::style());
}

} // namespace

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Active, QPalette::Window).lightness() < 128;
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
