#include "bowling/cli/import_text.h"
#include "bowling/store/import/cross_table.h"
#include "common/model/strings.h"

#include <QJsonArray>

namespace gamenight::bowling {

namespace {

QJsonValue importedDateJson(QDate date)
{
    return date.isValid() ? QJsonValue(date.toString(Qt::ISODate)) : QJsonValue();
}

/// A workbook's sheet is named too.
QJsonObject withSheet(QJsonObject json, const FileReading &reading, int sheet)
{
    if (const QString name = reading.table(sheet).name(); !name.isEmpty()) {
        json.insert("sheet"_L1, name);
    }
    return json;
}

template <typename Item, typename ToJson>
QJsonArray importedListJson(const std::vector<Item> &items, ToJson toJson)
{
    QJsonArray list;
    for (const Item &item : items) {
        list.append(toJson(item));
    }
    return list;
}

QJsonArray columnsJson(const FileReading &reading)
{
    QJsonArray columns;
    for (const int sheet : reading.distinctLayouts()) {
        const Layout &layout = reading.layout(sheet);
        for (int column = 0; column < layout.size(); ++column) {
            QJsonObject json{{u"heading"_s, wholeHeading(reading.table(sheet), layout, column)},
                             {u"role"_s, layout.at(column).roleId()},
                             {u"reason"_s, basisId(layout.basis(column))}};
            if (layout.at(column).number > 0) {
                json.insert("number"_L1, layout.at(column).number);
            }
            columns.append(withSheet(json, reading, sheet));
        }
    }
    return columns;
}

QJsonObject changeJson(const GameChange &change)
{
    QJsonObject json{{u"line"_s, change.place.line},
                     {u"bowler"_s, change.bowler},
                     {u"date"_s, importedDateJson(change.date)},
                     {u"before"_s, change.before},
                     {u"after"_s, change.after ? QJsonValue(*change.after) : QJsonValue()}};
    if (change.kind == GameMatch::Kind::OtherName) {
        json.insert("former_bowler"_L1, change.formerBowler);
    } else if (change.kind == GameMatch::Kind::OtherDate) {
        json.insert("former_date"_L1, importedDateJson(change.formerDate));
    }
    return json;
}

} // namespace

QJsonObject importJson(const ImportOutcome &outcome)
{
    const FileReading &reading = outcome.reading;
    const bool done = outcome.obstacle == ImportOutcome::Obstacle::None;
    const auto change = [&](const GameChange &each) { return withSheet(changeJson(each), reading, each.place.sheet); };
    const auto problem = [&](const ImportProblem &each) {
        return withSheet({{u"line"_s, each.line}, {u"message"_s, each.message}}, reading, each.sheet);
    };
    const auto absence = [&](const ImportedAbsence &each) {
        return withSheet({{u"line"_s, each.place.line},
                          {u"bowler"_s, each.bowler.isEmpty() ? QJsonValue() : QJsonValue(each.bowler)},
                          {u"date"_s, importedDateJson(each.date)}},
                         reading, each.place.sheet);
    };
    const auto figureRow = [&](const RowPlace &each) {
        return withSheet({{u"line"_s, each.line}}, reading, each.sheet);
    };
    const auto bowler = [](const ImportedBowler &each) {
        return QJsonObject{
            {u"name"_s, each.name}, {u"games"_s, each.games}, {u"pins"_s, each.pins}, {u"new_games"_s, each.newGames}};
    };
    const auto name = [](const NameDoubt &each) {
        return QJsonObject{{u"name"_s, each.written}, {u"like"_s, QJsonArray::fromStringList(each.alike)}};
    };
    return {{u"imported"_s, done ? outcome.imported : 0},
            {u"duplicates"_s, outcome.duplicates},
            {u"corrected"_s, done ? outcome.corrected : 0},
            {u"deleted"_s, outcome.deleted},
            {u"columns"_s, columnsJson(reading)},
            {u"bowlers"_s, importedListJson(outcome.bowlers, bowler)},
            {u"changes"_s, importedListJson(outcome.changes, change)},
            {u"problems"_s, importedListJson(outcome.problems, problem)},
            {u"absences"_s, importedListJson(outcome.absences, absence)},
            {u"total_rows"_s, importedListJson(outcome.figureRows, figureRow)},
            {u"similar_names"_s, importedListJson(outcome.nameDoubts, name)},
            {u"league_problems"_s, QJsonArray::fromStringList(outcome.leagueProblems)}};
}

} // namespace gamenight::bowling
