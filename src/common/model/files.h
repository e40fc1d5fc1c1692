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

/// A JSON object, in Unicode. A mistake is named by its line and column.
[[nodiscard]] QJsonObject parseJsonObject(const QByteArray &bytes, const QString &fileName);

/// A user's name for something, made fit to be a file's name on every system.
[[nodiscard]] QString safeFileName(const QString &name);

} // namespace gamenight
