#include "bowling/store/club_store.h"

#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

const GameRecord *lineWithId(const SheetRecord &sheet, RecordId id)
{
    const auto found =
        std::find_if(sheet.games.begin(), sheet.games.end(), [id](const GameRecord &line) { return line.id == id; });
    return found == sheet.games.end() ? nullptr : &*found;
}

bool samePlay(const GameRecord &a, const GameRecord &b)
{
    return a.balls == b.balls && a.score == b.score;
}

} // namespace

std::optional<SheetRecord> ClubStore::readSheet(RecordId id)
{
    std::optional<SheetRecord> found;
    m_db->snapshot([&] {
        m_db->forEach(u"SELECT setup FROM sheets WHERE id = ?"_s, {id},
                      [&](const QSqlQuery &row) { found = SheetRecord{id, row.value(0).toString(), {}}; });
        if (found) {
            readGames(u"WHERE sheet_id = ? ORDER BY line, games.id"_s, {id},
                      [&](const GameRecord &line) { found->games.push_back(line); });
        }
    });
    return found;
}

std::optional<SheetRecord> ClubStore::sheet(RecordId id)
{
    std::optional<SheetRecord> found = readSheet(id);
    if (found) {
        m_seenSheets.insert(id, *found);
    }
    return found;
}

void ClubStore::saveSheet(const SheetRecord &sheet)
{
    SheetRecord saved = sheet;
    for (GameRecord &line : saved.games) {
        line.sheet = sheet.id;
    }
    m_db->transaction([&] {
        const std::optional<SheetRecord> stored = readSheet(sheet.id);
        const SheetRecord seen = stored ? m_seenSheets.value(sheet.id, *stored) : SheetRecord();
        m_db->run(u"INSERT INTO sheets(id, setup) VALUES(?, ?) ON CONFLICT(id) DO UPDATE SET setup = excluded.setup"_s,
                  {sheet.id, sheet.setup});
        int position = 0;
        for (const GameRecord &line : saved.games) {
            saveLine(line, position++, lineWithId(seen, line.id));
        }
        for (const GameRecord &line : seen.games) {
            if (!lineWithId(saved, line.id)) {
                removeLine(line);
            }
        }
        setCurrentSheet(sheet.id);
    });
    m_seenSheets.insert(sheet.id, saved);
}

void ClubStore::saveLine(const GameRecord &line, int position, const GameRecord *seen)
{
    if (!seen || *seen != line) {
        const std::optional<GameRecord> stored = game(line.id);
        if (seen && stored && !samePlay(*stored, *seen) && !samePlay(*stored, line)) {
            // Two windows bowled on one line. Neither version is lost, and only ours counts for the league.
            GameRecord theirs = *stored;
            theirs.id = 0;
            theirs.slot = {};
            saveGame(theirs);
        }
        saveGame(line);
    }
    m_db->run(u"UPDATE games SET sheet_id = ?, line = ? WHERE id = ?"_s, {line.sheet, position, line.id});
}

void ClubStore::removeLine(const GameRecord &seen)
{
    const std::optional<GameRecord> stored = game(seen.id);
    if (!stored || stored->sheet != seen.sheet) {
        return;
    }
    m_db->run(u"UPDATE games SET sheet_id = NULL WHERE id = ?"_s, {seen.id});
    if (samePlay(*stored, seen)) {
        deleteGame(seen.id);
    }
}

void ClubStore::discardSheetIfEmpty(RecordId id)
{
    m_db->transaction([&] {
        const std::optional<SheetRecord> stored = readSheet(id);
        const auto started = [](const GameRecord &line) { return line.score || !line.balls.isEmpty(); };
        if (!stored || std::any_of(stored->games.begin(), stored->games.end(), started)) {
            return;
        }
        for (const GameRecord &line : stored->games) {
            deleteGame(line.id);
        }
        m_db->run(u"DELETE FROM sheets WHERE id = ?"_s, {id});
    });
}

RecordId ClubStore::currentSheet()
{
    return m_db->value(u"SELECT id FROM sheets WHERE id = (SELECT value FROM state WHERE key = 'sheet')"_s)
        .toLongLong();
}

void ClubStore::setCurrentSheet(RecordId id)
{
    m_db->run(u"INSERT OR REPLACE INTO state(key, value) VALUES('sheet', ?)"_s, {id});
}

} // namespace gamenight::bowling
