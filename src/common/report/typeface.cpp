#include "common/report/typeface.h"

#include "common/model/strings.h"

#include <QDirIterator>
#include <QFontDatabase>

#include <mutex>

namespace gamenight {

QFont typeface()
{
    // Where no package provides it, the build puts it among the resources.
    static std::once_flag loaded;
    std::call_once(loaded, [] {
        for (QDirIterator files(u":/typeface"_s); files.hasNext();) {
            QFontDatabase::addApplicationFont(files.next());
        }
    });
    QFont font(u"Lato"_s);
    font.setStyleHint(QFont::SansSerif);
    // Hinting would round each figure's width differently.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

} // namespace gamenight
