#include "common/model/upgrade.h"

#include "common/model/error.h"
#include "common/model/files.h"
#include "common/model/strings.h"

#include <QDir>

#include <limits>

namespace gamenight {

void refuseNewerVersion(const QString &place, qint64 version, int newestKnown)
{
    if (version > newestKnown) {
        throw Error(QCoreApplication::translate(
                        "Upgrade", "%1 was made by a newer Game Night: its version is %2, and this one reads up to %3.")
                        .arg(place, QString::number(version), QString::number(newestKnown)));
    }
}

QJsonObject upgraded(const JsonNode &document, const std::vector<UpgradeStep> &steps)
{
    const int newest = static_cast<int>(steps.size()) + 1;
    int version = document.checkVersion(newest);
    QJsonObject json = document.value().toObject();
    while (version < newest) {
        steps[version - 1](json);
        json.insert("version"_L1, ++version);
    }
    return json;
}

QString pathBeforeUpgrade(const QString &dataDir, const QString &path, int version)
{
    const QDir folder(dataDir);
    const QString inside = folder.relativeFilePath(QFileInfo(path).absoluteFilePath());
    const QString name = inside.startsWith("../"_L1) ? QFileInfo(path).fileName() : inside;
    return folder.filePath(u"before-upgrade/%1/%2"_s.arg(QString::number(version), name));
}

void keepBeforeUpgrade(const QString &dataDir, const QString &path, int version)
{
    constexpr qint64 anySize = std::numeric_limits<int>::max();
    const QByteArray contents = readFile(path, anySize);
    const QString first = pathBeforeUpgrade(dataDir, path, version);
    QString copy = first;
    for (int number = 2; QFileInfo::exists(copy); ++number) {
        if (readFile(copy, anySize) == contents) {
            return;
        }
        copy = first + u'.' + QString::number(number);
    }
    writeFile(copy, contents);
}

} // namespace gamenight
