#pragma once

#include <QFont>

namespace gamenight {

/// The face of the window and of paper. Its figures all have one width without being asked, which Qt 6.4 cannot do.
[[nodiscard]] inline QFont typeface()
{
    QFont font(QStringLiteral("Lato"));
    font.setStyleHint(QFont::SansSerif);
    // Hinting would round each figure's width differently.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

} // namespace gamenight
