#include "common/model/text_encoding.h"

#include "common/model/error.h"

#include <QCoreApplication>
#include <QStringDecoder>

namespace gamenight {
namespace {

struct TextEncoding
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::TextEncoding)
};

QStringDecoder decoderNamed(const QString &encoding)
{
    // Stateless, so that a letter cut short at the very end is an error too.
    return encoding.compare(u"System", Qt::CaseInsensitive) == 0
               ? QStringDecoder(QStringConverter::System, QStringConverter::Flag::Stateless)
               : QStringDecoder(encoding.toLatin1().constData(), QStringConverter::Flag::Stateless);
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
    if (!isKnownEncoding(encoding)) {
        throw Error(TextEncoding::tr("“%1” is not a known encoding. One that is: windows-1252.").arg(encoding));
    }
    QStringDecoder decoder = decoderNamed(encoding);
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(u'\0')) {
        throw Error(TextEncoding::tr("The text is not in the encoding %1.").arg(encoding));
    }
    return text;
}

bool isKnownEncoding(const QString &encoding)
{
    return !encoding.isEmpty() && decoderNamed(encoding).isValid();
}

} // namespace gamenight
