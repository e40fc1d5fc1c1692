#pragma once

#include "common/model/app_context.h"
#include "common/model/language.h"
#include "common/view/theme.h"

#include <QStringList>

namespace gamenight::app {

/// How the window was left. Each is saved alone, so that a flag given for one run does not become a preference.
struct Preferences
{
    Language language = Language::System;
    Theme theme = Theme::System;
    bool reduceMotion = false;
    int tab = 0;
    QByteArray geometry;

    /// Whatever is missing or damaged takes its default.
    [[nodiscard]] static Preferences load(const AppContext &context);
    void saveLanguage(const AppContext &context) const;
    void saveTheme(const AppContext &context) const;
    void saveMotion(const AppContext &context) const;
    void saveWindow(const AppContext &context) const;
};

/// In the order of Theme.
[[nodiscard]] QStringList themeIds();

} // namespace gamenight::app
