#include "bowling/store/import/kept_answers.h"

#include "bowling/store/migrations.h"
#include "common/model/files.h"
#include "common/model/json_node.h"
#include "common/model/strings.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gamenight::bowling {

namespace {

KeptAnswers answersFromJson(const JsonNode &json)
{
    KeptAnswers answers{.encoding = json["encoding"].text(),
                        .bowlerColumns = json["bowler_columns"].flag(),
                        .bowlerSheets = json["bowler_sheets"].flag(),
                        .chosen = json["chosen"].flag(),
                        .leftOut = json["left_out"].texts()};
    for (const JsonNode &column : json["columns"].list()) {
        if (const auto meaning = Column::fromText(column["role"].text())) {
            answers.columns.push_back({column["heading"].text(), *meaning});
        }
    }
    if (const qsizetype order = dateOrderIds().indexOf(json["dates"].text()); order >= 0) {
        answers.dateOrder = static_cast<DateOrder>(order);
    }
    return answers;
}

QJsonObject answersToJson(const KeptAnswers &answers)
{
    QJsonArray columns;
    for (const ColumnAnswer &column : answers.columns) {
        columns.append(QJsonObject{{u"heading"_s, column.heading}, {u"role"_s, column.meaning.toText()}});
    }
    return {{u"columns"_s, columns},
            {u"dates"_s, answers.dateOrder ? dateOrderIds().at(static_cast<int>(*answers.dateOrder)) : QString()},
            {u"encoding"_s, answers.encoding},
            {u"bowler_columns"_s, answers.bowlerColumns},
            {u"bowler_sheets"_s, answers.bowlerSheets},
            {u"chosen"_s, answers.chosen},
            {u"left_out"_s, QJsonArray::fromStringList(answers.leftOut)}};
}

} // namespace

void addImportAnswers(Database &db)
{
    db.run(u"CREATE TABLE import_answers(layout TEXT PRIMARY KEY, answers TEXT NOT NULL)"_s);
}

KeptLayouts readKeptAnswers(Database &db)
{
    KeptLayouts kept;
    db.forEach(u"SELECT layout, answers FROM import_answers"_s, {}, [&](const QSqlQuery &row) {
        const QString layout = row.value(0).toString();
        try {
            kept.insert(layout, answersFromJson({parseJsonObject(row.value(1).toByteArray(), layout), layout}));
        } catch (const Error &) {
            return;
        }
    });
    return kept;
}

void keepAnswers(Database &db, const KeptLayouts &answers)
{
    for (const auto &[layout, each] : answers.asKeyValueRange()) {
        const QJsonObject json = answersToJson(each);
        if (json != answersToJson({})) {
            db.run(u"INSERT INTO import_answers VALUES(?, ?) ON CONFLICT DO UPDATE SET answers = excluded.answers"_s,
                   {layout, QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact))});
        }
    }
}

} // namespace gamenight::bowling
