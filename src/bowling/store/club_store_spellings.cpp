#include "bowling/model/names.h"
#include "bowling/store/club_store.h"
#include "common/model/strings.h"

namespace gamenight::bowling {

void ClubStore::addSpelling(RecordId bowler, const QString &name)
{
    m_db->run(u"INSERT OR REPLACE INTO former_names(key, bowler_id) VALUES(?, ?)"_s, {nameKey(name), bowler});
}

void ClubStore::respellBowler(RecordId bowler, const QString &name)
{
    m_db->run(u"UPDATE bowlers SET name = ?, key = ? WHERE id = ?"_s, {tidyName(name), nameKey(name), bowler});
}

void ClubStore::dropBowlerWithoutGames(RecordId bowler)
{
    m_db->transaction([&] {
        m_db->run(
            u"UPDATE bowlers SET kept = 0 WHERE id = ? AND NOT EXISTS(SELECT 1 FROM games WHERE bowler_id = bowlers.id)"_s,
            {bowler});
        dropBowlerIfUnused(bowler);
    });
}

} // namespace gamenight::bowling
