#include "common/model/text_encoding.h"

#include "common/model/code_page_windows.h"
#include "common/model/error.h"

#include <QCoreApplication>
#include <QStringDecoder>

namespace gamenight {
namespace {

struct TextEncoding
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::TextEncoding)
};

std::optional<QString> decodeNamed(const QByteArray &bytes, const QString &encoding)
{
#ifdef Q_OS_WIN
    if (const std::optional<unsigned> codePage = codePageNamed(encoding)) {
        return decodeCodePage(bytes, *codePage);
    }
#endif
    // Stateless, so that a letter cut short at the very end is an error too.
    QStringDecoder decoder(encoding.toLatin1().constData(), QStringConverter::Flag::Stateless);
    if (encoding.isEmpty() || !decoder.isValid()) {
        throw Error(TextEncoding::tr("“%1” is not a known encoding. One that is: windows-1252.").arg(encoding));
    }
    QString text = decoder(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(std::move(text));
}

} // namespace

std::optional<QString> decodeText(const QByteArray &bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(std::move(text));
}

QString decodeText(const QByteArray &bytes, const QString &encoding)
{
    const std::optional<QString> text = decodeNamed(bytes, encoding);
    if (!text || text->contains(u'\0')) {
        throw Error(TextEncoding::tr("The text is not in the encoding %1.").arg(encoding));
    }
    return *text;
}

} // namespace gamenight
