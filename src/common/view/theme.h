#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>

class QLabel;
class QPushButton;
class QWidget;

namespace gamenight {

/// The colours that painted widgets share. Each text colour has a contrast of 4.5 or more on window, card and tint.
struct Colors
{
    /// The surface of a card or sheet, and a faint wash of the accent on it.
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
};

/// The palette holds these two of them, for a label that is to follow the theme by itself.
constexpr QPalette::ColorRole mutedTextRole = QPalette::PlaceholderText;
constexpr QPalette::ColorRole badTextRole = QPalette::BrightText;

/// Ask at each paint: the palette can change while the program runs.
[[nodiscard]] Colors colors(const QPalette &palette);
[[nodiscard]] bool isDark(const QPalette &palette);

/// Sizes are relative, so that they follow the user's font.
[[nodiscard]] QFont scaledFont(QFont font, qreal factor, QFont::Weight weight = QFont::Normal);
/// Each size and weight on show is one more font to load before the first paint, so headings share this one.
[[nodiscard]] QFont headingFont();
constexpr qreal headingScale = 1.2;

/// The program's style draws these from a "role" property, which a Designer form can set too:
/// "primary" on a QPushButton, "card" on a QFrame with a StyledPanel shape, "heading" or "muted" on a QLabel.
/// Style sheets are not used: they slow the start and stop a widget from following the palette.
void makePrimary(QPushButton *button);
void makeHeading(QLabel *label);
void makeMuted(QLabel *label);

/// Qt shows the focus only once Tab was pressed in a window. Call this after a shortcut has moved it.
void revealFocus(QWidget *window);

enum class Theme { System, Light, Dark };
/// Gives the application its style and palette.
void applyTheme(Theme theme);

} // namespace gamenight
