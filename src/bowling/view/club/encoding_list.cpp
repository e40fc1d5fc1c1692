#include "bowling/view/club/encoding_list.h"

#include "common/model/strings.h"

namespace gamenight::bowling {

namespace {

constexpr int languagesRole = Qt::UserRole + 1;

} // namespace

EncodingList::EncodingList(QWidget *parent)
    : QComboBox(parent)
{
    const auto add = [this](const QString &name, const QString &title, const QString &languages = {}) {
        addItem(u"%1 (%2)"_s.arg(title, name), name);
        setItemData(count() - 1, languages.split(u' '), languagesRole);
    };
    add(u"windows-1252"_s, tr("Western European"));
    add(u"windows-1250"_s, tr("Central European"), u"pl cs sk hu sl hr ro sq bs"_s);
    add(u"windows-1257"_s, tr("Baltic"), u"et lv lt"_s);
    add(u"windows-1251"_s, tr("Cyrillic"), u"ru uk bg be mk sr"_s);
    add(u"windows-1253"_s, tr("Greek"), u"el"_s);
    add(u"windows-1254"_s, tr("Turkish"), u"tr"_s);
    add(u"windows-1255"_s, tr("Hebrew"), u"he"_s);
    add(u"windows-1256"_s, tr("Arabic"), u"ar fa"_s);
    add(u"Shift_JIS"_s, tr("Japanese"), u"ja"_s);
    add(u"windows-949"_s, tr("Korean"), u"ko"_s);
    add(u"GBK"_s, tr("Simplified Chinese"), u"zh"_s);
    add(u"Big5"_s, tr("Traditional Chinese"), u"zh_TW zh_HK"_s);
    add(u"macintosh"_s, tr("Older Macs"));
    add(u"IBM850"_s, tr("MS-DOS"));
    add(u"UTF-16LE"_s, tr("Unicode"));
    add(u"UTF-16BE"_s, tr("Unicode"));
    setCurrentIndex(-1);
}

void EncodingList::choose(const QString &name, const QLocale &computer)
{
    if (!name.isEmpty() && findData(name) < 0) {
        addItem(name, name);
    }
    int own = 0;
    for (int index = 0; index < count(); ++index) {
        const QStringList languages = itemData(index, languagesRole).toStringList();
        own = languages.contains(computer.name()) || languages.contains(computer.name().section(u'_', 0, 0)) ? index
                                                                                                             : own;
    }
    setCurrentIndex(name.isEmpty() ? own : findData(name));
}

} // namespace gamenight::bowling
