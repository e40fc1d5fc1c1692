#include "app/preferences.h"

#include "app/features.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::app {
namespace {

constexpr int settingsVersion = 1;

void savePreference(const AppContext &context, QLatin1StringView key, const QVariant &value)
{
    const auto settings = context.settings();
    if (!settings->contains("version"_L1)) {
        settings->setValue("version"_L1, settingsVersion);
    }
    settings->setValue(key, value);
}

} // namespace

QStringList themeIds()
{
    return {u"system"_s, u"light"_s, u"dark"_s};
}

Preferences Preferences::load(const AppContext &context)
{
    const auto settings = context.settings();
    const std::vector<TabKind> kinds = tabKinds();
    const auto kind = std::ranges::find(kinds, settings->value("window/tab"_L1).toString(), &TabKind::id);
    const qsizetype themeIndex = themeIds().indexOf(settings->value("window/theme"_L1).toString());
    return {.language = languageFromCode(settings->value("window/language"_L1).toString()).value_or(Language::System),
            .theme = themeIndex < 0 ? Theme::System : static_cast<Theme>(themeIndex),
            .reduceMotion =
                settings->value("window/reduceMotion"_L1, settings->value("slalom/reducedMotion"_L1)).toBool(),
            .tab = kind == kinds.end() ? 0 : static_cast<int>(kind - kinds.begin()),
            .geometry = settings->value("window/geometry"_L1).toByteArray()};
}

void Preferences::saveLanguage(const AppContext &context) const
{
    savePreference(context, "window/language"_L1, languageCode(language));
}

void Preferences::saveTheme(const AppContext &context) const
{
    savePreference(context, "window/theme"_L1, themeIds().at(static_cast<int>(theme)));
}

void Preferences::saveMotion(const AppContext &context) const
{
    savePreference(context, "window/reduceMotion"_L1, reduceMotion);
}

void Preferences::saveWindow(const AppContext &context) const
{
    savePreference(context, "window/tab"_L1, tabKinds().at(tab).id);
    savePreference(context, "window/geometry"_L1, geometry);
}

} // namespace gamenight::app
