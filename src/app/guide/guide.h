#pragma once

#include <QUrl>

#include <vector>

// The pages of docs/guide, which the build embeds. A page is known by its file's name, the same in each language.

namespace gamenight::app {

inline constexpr QLatin1StringView guideIndex("index");

struct GuideEntry
{
    QString title;
    /// Empty for a heading over the pages that follow.
    QString page;
};

/// In the language of the program.
[[nodiscard]] QUrl guideUrl(const QString &page);
[[nodiscard]] QString guidePageOf(const QUrl &url);
/// The index's headings and links, in its order.
[[nodiscard]] std::vector<GuideEntry> guideContents();

} // namespace gamenight::app
