#include "common/model/files.h"

#include "common/model/error.h"
#include "common/model/strings.h"
#include "common/model/text_encoding.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QLocale>
#include <QRegularExpression>
#include <QSaveFile>

namespace gamenight {
namespace {

struct Files
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::Files)
};

QString describeFailure(const QFileDevice &file)
{
    switch (file.error()) {
    case QFileDevice::ResourceError:
        return Files::tr("the disk is full");
    case QFileDevice::PermissionsError:
        return Files::tr("permission is denied");
    default:
        return file.errorString();
    }
}

} // namespace

QByteArray readFile(const QString &path, qint64 maxBytes)
{
    const QString shown = QDir::toNativeSeparators(path);
    const QFileInfo info(path);
    if (!info.exists()) {
        throw Error(Files::tr("Cannot read %1: there is no such file.").arg(shown));
    }
    if (info.isDir()) {
        throw Error(Files::tr("Cannot read %1: it is a folder.").arg(shown));
    }
    const auto refuseIfOver = [&](qint64 size) {
        if (size > maxBytes) {
            const QString limit = QLocale().formattedDataSize(maxBytes, 0, QLocale::DataSizeTraditionalFormat);
            throw Error(Files::tr("Cannot read %1: it is larger than the limit of %2.").arg(shown, limit));
        }
    };
    refuseIfOver(info.size());

    QFile file(path);
    QByteArray contents;
    if (file.open(QIODevice::ReadOnly)) {
        // In pieces, because a pipe has no size to check beforehand.
        constexpr qint64 pieceSize = 1 << 16;
        contents.reserve(info.size());
        for (QByteArray piece = file.read(pieceSize); !piece.isEmpty(); piece = file.read(pieceSize)) {
            contents += piece;
            refuseIfOver(contents.size());
        }
    }
    if (file.error() != QFileDevice::NoError) {
        throw Error(Files::tr("Cannot read %1: %2.").arg(shown, describeFailure(file)));
    }
    return contents;
}

StagedFile::StagedFile(const QString &path, const QByteArray &contents)
    : m_file(path)
{
    // Qt 6.4's commit() overlooks a failure of its own last flush, and would put a cut file in place.
    if (!m_file.open(QIODevice::WriteOnly) || m_file.write(contents) != contents.size() || !m_file.flush()) {
        fail();
    }
}

void StagedFile::commit()
{
    if (!m_file.commit()) {
        fail();
    }
}

void StagedFile::fail() const
{
    throw Error(
        Files::tr("Cannot write %1: %2.").arg(QDir::toNativeSeparators(m_file.fileName()), describeFailure(m_file)));
}

void writeFile(const QString &path, const QByteArray &contents)
{
    const QString shown = QDir::toNativeSeparators(path);
    if (!QDir().mkpath(QFileInfo(path).absolutePath())) {
        throw Error(Files::tr("Cannot write %1: its folder cannot be made.").arg(shown));
    }
    StagedFile(path, contents).commit();
}

QJsonObject parseJsonObject(const QByteArray &bytes, const QString &fileName)
{
    const std::optional<QString> text = decodeText(bytes);
    if (!text || QStringView(*text).left(2).contains(u'\0')) {
        throw Error(Files::tr("%1 is not Unicode text. Open it in an editor, and save it as UTF-8.").arg(fileName));
    }
    const QByteArray utf8 = text->toUtf8();
    if (utf8.trimmed().isEmpty()) {
        throw Error(Files::tr("%1 is empty.").arg(fileName));
    }
    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &problem);
    if (problem.error != QJsonParseError::NoError) {
        const QString before = QString::fromUtf8(utf8.left(problem.offset));
        const qsizetype line = before.count(u'\n') + 1;
        const qsizetype column = std::max<qsizetype>(1, before.size() - before.lastIndexOf(u'\n') - 1);
        throw Error(Files::tr("%1 is damaged at line %2, column %3: %4.")
                        .arg(fileName, QString::number(line), QString::number(column), problem.errorString()));
    }
    if (!document.isObject()) {
        throw Error(Files::tr("%1 is not a Game Night file: it should begin with “{”.").arg(fileName));
    }
    return document.object();
}

QString safeFileName(const QString &name)
{
    static const QRegularExpression unsafe(uR"([^\p{L}\p{M}\p{N}_'-]+)"_s);
    static const QRegularExpression reservedOnWindows(uR"(^(con|prn|aux|nul|com\d|lpt\d)$)"_s,
                                                      QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longest = 60;
    // Through UTF-8, which mends a pair of surrogates that the cut has parted.
    const QString safe = QString::fromUtf8(name.left(longest).toUtf8()).replace(unsafe, u" "_s).trimmed();
    if (safe.isEmpty()) {
        return Files::tr("Untitled");
    }
    return reservedOnWindows.match(safe).hasMatch() ? safe + u'_' : safe;
}

} // namespace gamenight
