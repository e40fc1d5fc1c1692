#include "common/model/code_page_windows.h"

#include "common/model/strings.h"

#include <QHash>
#include <QRegularExpression>
#include <qt_windows.h>

namespace gamenight {

std::optional<unsigned> codePageNamed(const QString &encoding)
{
    static const QHash<QString, unsigned> named = {{u"macintosh"_s, 10000}, {u"shift_jis"_s, 932},
                                                   {u"gbk"_s, 936},         {u"big5"_s, 950},
                                                   {u"euc-kr"_s, 949},      {u"koi8-r"_s, 20866}};
    static const QRegularExpression numbered(uR"(^(?:windows-|cp|ibm|(iso-8859-))(\d+)$)"_s);
    constexpr unsigned beforeIso8859 = 28590;
    const QString name = encoding.toLower();
    const QRegularExpressionMatch number = numbered.match(name);
    const unsigned codePage =
        named.value(name, number.captured(2).toUInt() + (number.hasCaptured(1) ? beforeIso8859 : 0));
    // The first few numbers stand for the computer's own.
    return codePage > CP_THREAD_ACP && IsValidCodePage(codePage) != FALSE ? std::optional(codePage) : std::nullopt;
}

std::optional<QString> decodeCodePage(const QByteArray &bytes, unsigned codePage)
{
    const auto size = static_cast<int>(bytes.size());
    QString text(size, Qt::Uninitialized);
    text.resize(MultiByteToWideChar(codePage, MB_ERR_INVALID_CHARS, bytes.constData(), size,
                                    reinterpret_cast<wchar_t *>(text.data()), size));
    return text.isEmpty() && size > 0 ? std::nullopt : std::optional(text);
}

} // namespace gamenight
