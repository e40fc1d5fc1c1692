#pragma once

#include "bowling/store/club_store.h"
#include "bowling/store/import/importer.h"
#include "common/model/files.h"
#include "support/test_support.h"

#include <QTemporaryDir>

namespace gamenight::bowling {

/// The message of the Error that the work throws; empty if it throws none.
inline QString failureOf(const std::function<void()> &work)
{
    try {
        work();
    } catch (const Error &error) {
        return error.message();
    }
    return {};
}

/// "Ann 2026-03-17 150", with a dash for what the game lacks.
inline QString inBrief(const GameRecord &game)
{
    return QString("%1 %2 %3")
        .arg(game.bowler.isEmpty() ? "-" : game.bowler, game.date.isValid() ? game.date.toString(Qt::ISODate) : "-",
             game.score ? QString::number(*game.score) : "-");
}

/// A club in a folder of its own.
struct TestClub
{
    QTemporaryDir folder;
    QString dataDir = folder.filePath("data");
    QString file = ClubStore::filePath(dataDir);

    [[nodiscard]] ClubStore open() const { return ClubStore(dataDir); }
    [[nodiscard]] QByteArray bytes() const { return readFile(file, 1 << 24); }

    RecordId add(const QString &bowler, int score, QDate date = {2026, 3, 17}) const
    {
        return open().saveGame({.bowler = bowler, .date = date, .score = score});
    }

    /// A perfect game of Ann's whose stored balls make no sense.
    RecordId addDamagedGame() const
    {
        return open().saveGame({.bowler = "Ann", .date = {2026, 3, 17}, .balls = "X X !", .score = 300});
    }

    /// The games that have a ball or a total, in brief and sorted.
    [[nodiscard]] QStringList games() const
    {
        QStringList all;
        ClubStore(dataDir, ClubStore::Mode::Read)
            .forEachGame({.progress = GameFilter::Progress::Started},
                         [&](const GameRecord &game) { all.append(inBrief(game)); });
        all.sort();
        return all;
    }

    [[nodiscard]] QStringList names() const
    {
        QStringList all;
        for (const BowlerRecord &bowler : open().bowlers()) {
            all.append(bowler.name);
        }
        return all;
    }

    ImportOutcome import(const QByteArray &text, const ImportRequest &request = {},
                         const QString &name = "scores.csv") const
    {
        ClubStore club = open();
        return runImport(club, ScoreFile::fromBytes(text, name), request);
    }

    /// Beside the data folder.
    [[nodiscard]] QString write(const QString &name, const QByteArray &contents) const
    {
        writeFile(folder.filePath(name), contents);
        return folder.filePath(name);
    }
};

/// A sheet of one line for each name, on which nothing is bowled yet.
inline SheetRecord blankSheetOf(const QStringList &names)
{
    SheetRecord sheet{newRecordId(), "{}", {}};
    for (const QString &name : names) {
        sheet.games.push_back({.id = newRecordId(), .bowler = name, .date = {2026, 3, 17}, .sheet = sheet.id});
    }
    return sheet;
}

} // namespace gamenight::bowling
