#include "bowling/store/database.h"
#include "bowling/store/league/league_json.h"
#include "bowling/store/migrations.h"
#include "common/model/files.h"
#include "common/model/strings.h"

#include <QJsonDocument>
#include <QUuid>

namespace gamenight::bowling {

void upgradeLeagues(Database &db)
{
    QMap<qint64, QString> upgradedLeagues;
    db.forEach(u"SELECT id, name, definition FROM leagues"_s, {}, [&](const QSqlQuery &row) {
        const QString name = row.value(1).toString();
        try {
            QJsonObject definition = upgradedDefinition({parseJsonObject(row.value(2).toByteArray(), name), name});
            // Not by chance: a club that is only read is upgraded anew each time, and must hand over the same league.
            const QString origin = name + definition.value("weeks"_L1)[0]["date"_L1].toString();
            definition["uid"_L1] = QUuid::createUuidV5(QUuid(), origin).toString(QUuid::WithoutBraces);
            upgradedLeagues.insert(row.value(0).toLongLong(),
                                   QString::fromUtf8(QJsonDocument(definition).toJson(QJsonDocument::Compact)));
        } catch (const Error &error) {
            // It stays as it is, and the League page says what is wrong with it.
            qWarning("%s", error.what());
        }
    });
    for (const auto &[id, definition] : upgradedLeagues.asKeyValueRange()) {
        db.run(u"UPDATE leagues SET definition = ? WHERE id = ?"_s, {definition, id});
    }
}

} // namespace gamenight::bowling
