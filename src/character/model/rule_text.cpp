#include "character/model/rule_text.h"

#include "common/model/files.h"
#include "common/model/strings.h"

#include <QFile>
#include <QHash>
#include <QMutex>

namespace gamenight::character {

namespace {

/// Empty for a language that has no such file.
QJsonObject overlayAt(const QString &path)
{
    static QMutex mutex;
    static QHash<QString, QJsonObject> overlays;

    const QMutexLocker lock(&mutex);
    auto found = overlays.constFind(path);
    if (found == overlays.constEnd()) {
        QFile file(path);
        const bool exists = file.open(QIODevice::ReadOnly);
        found = overlays.insert(path, exists ? parseJsonObject(file.readAll(), path) : QJsonObject());
    }
    return *found;
}

} // namespace

QString ruleText(const RuleKey &key, const QString &field, const QString &english, const QLocale &locale)
{
    const QLocale::Language language = locale.language();
    if (key.edition == 0 || language == QLocale::English || language == QLocale::C || english.isEmpty()) {
        return english;
    }
    const QString path = u":/rules/%1/%2.json"_s.arg(QLocale::languageToCode(language), key.kind);
    const QJsonObject entry = overlayAt(path).value(key.id).toObject();
    const QString shared = entry.value(field).toString(english);
    return entry.value(QString::number(key.edition)).toObject().value(field).toString(shared);
}

} // namespace gamenight::character
