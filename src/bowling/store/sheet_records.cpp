#include "bowling/store/sheet_records.h"

#include "bowling/model/marks.h"
#include "common/model/json_node.h"
#include "common/model/strings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace gamenight::bowling {

namespace {

constexpr int sheetSetupVersion = 2;
constexpr int largestSetupNumber = 100'000;

GameRecord toGame(const Sheet &sheet, const SheetLine &line)
{
    return {.id = line.id,
            .bowler = line.name,
            .date = line.ownDate.value_or(sheet.date),
            .number = line.number,
            .rules = line.game.rules(),
            .balls = toLosslessMarks(line.game),
            .score = line.score(),
            .slot = line.slot,
            .sheet = sheet.id,
            .details = line.details};
}

/// Ids are written as text: a JSON number has too few digits for them.
QJsonObject lineSetup(const SheetLine &line)
{
    QJsonObject setup{{"team"_L1, line.team}, {"handicap"_L1, line.handicap}};
    if (line.standIn) {
        setup["name"_L1] = line.name;
        setup["total"_L1] = line.total.value_or(0);
    } else {
        setup["game"_L1] = QString::number(line.id);
    }
    return setup;
}

QJsonObject sheetSetup(const Sheet &sheet)
{
    QJsonArray lines;
    for (const SheetLine &line : sheet.lines) {
        lines << lineSetup(line);
    }
    QJsonObject setup{{"version"_L1, sheetSetupVersion},
                      {"title"_L1, sheet.title},
                      {"teams"_L1, QJsonArray::fromStringList(sheet.teams)},
                      {"lines"_L1, lines}};
    if (const auto &match = sheet.match) {
        setup["match"_L1] = QJsonObject{{"league"_L1, match->leagueId},
                                        {"night"_L1, match->week},
                                        {"match"_L1, match->match},
                                        {"game"_L1, match->game}};
    }
    return setup;
}

/// The lines that the set-up lists, less any whose game has been deleted; then any game that it does not list.
std::vector<SheetLine> linesOf(const SheetRecord &record, const QList<JsonNode> &setups, QDate date, int lastTeam)
{
    const auto datedLine = [date](const GameRecord &game) {
        SheetLine line = toLine(game);
        if (game.date != date) {
            line.ownDate = game.date;
        }
        return line;
    };
    std::vector<GameRecord> games = record.games;
    std::vector<SheetLine> lines;
    for (const JsonNode &setup : setups) {
        const auto game = std::ranges::find(games, setup["game"].text().toLongLong(), &GameRecord::id);
        if (!setup.has("game")) {
            lines.push_back({.name = setup["name"].text(),
                             .game = BowlingGame(record.games.empty() ? Rules::Standard : record.games.front().rules),
                             .total = setup["total"].integer(0, perfectScore, 0),
                             .standIn = true});
        } else if (game != games.end()) {
            lines.push_back(datedLine(*game));
            games.erase(game);
        } else {
            continue;
        }
        lines.back().team = setup["team"].integer(0, lastTeam, 0);
        lines.back().handicap = setup["handicap"].integer(-largestSetupNumber, largestSetupNumber, 0);
    }
    for (const GameRecord &game : games) {
        lines.push_back(datedLine(game));
        lines.back().team = lastTeam;
    }
    return lines;
}

} // namespace

void assignIds(Sheet &sheet)
{
    if (sheet.id == 0) {
        sheet.id = newRecordId();
    }
    for (SheetLine &line : sheet.lines) {
        if (line.id == 0 && !line.standIn) {
            line.id = newRecordId();
        }
    }
}

SheetRecord toRecord(const Sheet &sheet)
{
    SheetRecord record{
        sheet.id, QString::fromUtf8(QJsonDocument(sheetSetup(sheet)).toJson(QJsonDocument::Compact)), {}};
    for (const SheetLine &line : sheet.lines) {
        if (!line.standIn) {
            record.games.push_back(toGame(sheet, line));
        }
    }
    return record;
}

Sheet toSheet(const SheetRecord &record)
{
    const JsonNode setup(QJsonDocument::fromJson(record.setup.toUtf8()).object(),
                         QCoreApplication::translate("Sheet", "The scoresheet"));
    // Without a set-up that can be read, the games still make a sheet.
    if (setup.has("version")) {
        setup.checkVersion(sheetSetupVersion);
    }

    Sheet sheet{.id = record.id,
                .date = record.games.empty() ? QDate() : record.games.front().date,
                .title = setup["title"].text(),
                .teams = setup["teams"].texts()};
    if (const JsonNode match = setup["match"]; match.exists()) {
        const auto number = [&](const char *key) { return match[key].integer(0, largestSetupNumber); };
        // Version 1 has a "week" counted from 0, though some set-ups marked 1 have the "night" of version 2.
        const int week = match.has("night") ? number("night") : number("week") + 1;
        sheet.match = {match["league"].longInteger(0, std::numeric_limits<qint64>::max()), week, number("match"),
                       number("game")};
    }
    const int lastTeam = std::max(0, static_cast<int>(sheet.teams.size()) - 1);
    if (auto lines = linesOf(record, setup["lines"].list(), sheet.date, lastTeam); !lines.empty()) {
        sheet.lines = std::move(lines);
    }
    return sheet;
}

SheetLine toLine(const GameRecord &game)
{
    try {
        return {.id = game.id,
                .name = game.bowler,
                .game = parseMarks(game.balls, game.rules),
                .total = game.balls.isEmpty() ? game.score : std::nullopt,
                .number = game.number,
                .slot = game.slot,
                .details = game.details};
    } catch (const BowlingError &) {
        // A line without its balls would be stored over them with the next ball of the sheet.
        throw Error(QCoreApplication::translate(
                        "Sheet", "The balls of a game cannot be read: %1. Correct the frames on the Games page.")
                        .arg(describeGame(game)));
    }
}

Sheet sheetFor(const GameRecord &game)
{
    return {.date = game.date, .lines = {toLine(game)}};
}

} // namespace gamenight::bowling
