#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>

class QLabel;
class QPushButton;
class QWidget;

namespace gamenight {

/// The colours of a tab: maple and pin red, parchment and ink, snow and sky.
enum class Mood { Lanes, Parchment, Snow };

/// Colours by what they are for. Each text colour has a contrast of 4.5 or more on window, card and tint.
struct Colors
{
    QColor window;
    /// The surface of a card or sheet, and a wash on it for what is chosen.
    QColor card;
    QColor tint;
    QColor border;
    QColor text;
    QColor mutedText;
    QColor accent;
    /// For text on a fill of accent, good, warning or bad.
    QColor onAccent;
    QColor good;
    QColor warning;
    QColor bad;
    /// A deep surface in both themes, for a header or a banner, and the text on it.
    QColor band;
    QColor onBand;
    /// The mood's second colour, for fills and ornament only: maple, gilt or sky.
    QColor trim;
};

/// The palette holds these two of them, for a label that is to follow the theme by itself.
constexpr QPalette::ColorRole mutedTextRole = QPalette::PlaceholderText;
constexpr QPalette::ColorRole badTextRole = QPalette::BrightText;

/// Ask at each paint: the palette changes with the theme and the tab.
[[nodiscard]] Colors colors(const QPalette &palette);
[[nodiscard]] Colors colors(Mood mood, bool dark);
[[nodiscard]] bool isDark(const QPalette &palette);
[[nodiscard]] QColor mixed(const QColor &from, const QColor &to, float share);

/// Gaps and margins, in pixels.
namespace space {
constexpr int tiny = 4;
constexpr int small = 8;
constexpr int medium = 12;
constexpr int large = 16;
constexpr int huge = 24;
constexpr qreal controlRadius = 7;
constexpr qreal cardRadius = 10;
} // namespace space

/// The type scale. Sizes are relative, so that they follow the user's font. All figures have one width.
enum class Type { Caption, Body, Strong, Heading, Title, Figure, Display };
[[nodiscard]] QFont typeFont(Type type);
[[nodiscard]] QFont scaledFont(QFont font, qreal factor, QFont::Weight weight = QFont::Normal);
[[nodiscard]] QFont headingFont();
constexpr qreal headingScale = 1.2;

/// The program's style draws these from a "role" property, which a Designer form can set too:
/// - a button: "primary" for the screen's one main action, "quiet" for one without a frame;
/// - a QFrame with a StyledPanel shape: "card", or "well" for a tinted part of one;
/// - a QLabel: "muted", "caption", "strong", "heading", "title", "figure" or "display".
/// Style sheets are not used: they stop a widget from following the palette.
void setRole(QWidget *widget, const char *role);
void makePrimary(QPushButton *button);
void makeHeading(QLabel *label);
void makeMuted(QLabel *label);

/// Qt shows the focus only once Tab was pressed in a window. Call this after a shortcut has moved it.
void revealFocus(QWidget *window);

enum class Theme { System, Light, Dark };
/// Gives the application its style and palette.
void applyTheme(Theme theme);
/// The whole window takes the colours of its current tab, menus and dialogs too.
void applyMood(Mood mood);
/// Gives the application its typeface, at the desktop's size times this.
void applyTypeface(qreal scale = 1);

} // namespace gamenight
