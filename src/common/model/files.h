#pragma once

#include <QByteArray>
#include <QJsonObject>
#include <QSaveFile>
#include <QString>

// Every function here throws an Error that names the file and the cause.
namespace gamenight {

/// A whole file. One larger than the limit is refused before it is read.
[[nodiscard]] QByteArray readFile(const QString &path, qint64 maxBytes);

/// Contents that are on the disk, beside the file that they will replace in one step. Uncommitted, they vanish.
class StagedFile
{
public:
    StagedFile(const QString &path, const QByteArray &contents);
    void commit();

private:
    [[noreturn]] void fail() const;

    QSaveFile m_file;
};

/// For the program's own stores; what the user names is an OutputFile. Replaces the file in one step, or leaves it as
/// it was. Missing folders are made.
void writeFile(const QString &path, const QByteArray &contents);

/// Text as editors and spreadsheets save it: UTF-8, UTF-16 or UTF-32, with or without a mark, else Windows-1252.
[[nodiscard]] QString decodeText(const QByteArray &bytes);

/// A JSON object in any encoding that decodeText() reads. A mistake is named by its line and column.
[[nodiscard]] QJsonObject parseJsonObject(const QByteArray &bytes, const QString &fileName);

/// A user's name for something, made fit to be a file's name on every system.
[[nodiscard]] QString safeFileName(const QString &name);

} // namespace gamenight
