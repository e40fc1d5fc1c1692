#include "app/guide/guide.h"

#include "common/model/files.h"
#include "common/model/strings.h"

#include <QFileInfo>
#include <QLocale>
#include <QTextBlock>
#include <QTextDocument>

namespace gamenight::app {

QUrl guideUrl(const QString &page)
{
    const QString language = QLocale().language() == QLocale::French ? u"fr"_s : u"en"_s;
    return {u"qrc:/guide/%1/%2.md"_s.arg(language, page)};
}

QString guidePageOf(const QUrl &url)
{
    return QFileInfo(url.path()).baseName();
}

std::vector<GuideEntry> guideContents()
{
    QTextDocument index;
    index.setMarkdown(QString::fromUtf8(readFile(u':' + guideUrl(guideIndex).path(), 1 << 16)));
    std::vector<GuideEntry> contents;
    for (QTextBlock block = index.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 2) {
            contents.push_back({block.text(), {}});
        }
        for (const QTextLayout::FormatRange &run : block.textFormats()) {
            if (run.format.isAnchor()) {
                contents.push_back({block.text().mid(run.start, run.length), guidePageOf(run.format.anchorHref())});
            }
        }
    }
    return contents;
}

} // namespace gamenight::app
