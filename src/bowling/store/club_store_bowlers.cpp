#include "bowling/model/names.h"
#include "bowling/store/club_store.h"

#include "common/model/strings.h"

#include <QCollator>
#include <QSet>

#include <algorithm>

namespace gamenight::bowling {

std::vector<BowlerRecord> ClubStore::bowlers()
{
    std::vector<BowlerRecord> found;
    m_db->forEach(u"SELECT id, name, retired FROM bowlers"_s, {}, [&](const QSqlQuery &row) {
        found.push_back({row.value(0).toLongLong(), row.value(1).toString(), row.value(2).toBool()});
    });
    const QCollator collator;
    std::sort(found.begin(), found.end(),
              [&](const BowlerRecord &a, const BowlerRecord &b) { return collator(a.name, b.name); });
    return found;
}

RecordId ClubStore::findBowler(const QString &name)
{
    return m_db->value(u"SELECT id FROM bowlers WHERE key = ?"_s, {nameKey(name)}).toLongLong();
}

QString ClubStore::spelling(const QString &name)
{
    const QVariant known = m_db->value(u"SELECT name FROM bowlers WHERE id = ?"_s, {findBowler(name)});
    return known.isNull() ? tidyName(name) : known.toString();
}

QString ClubStore::recognise(const QString &name)
{
    QStringList alike;
    m_db->forEach(u"SELECT name FROM bowlers"_s, {}, [&, key = looseNameKey(name)](const QSqlQuery &row) {
        if (const QString known = row.value(0).toString(); looseNameKey(known) == key) {
            alike.append(known);
        }
    });
    return alike.size() == 1 ? alike.first() : spelling(name);
}

RecordId ClubStore::ensureBowler(const QString &name)
{
    if (tidyName(name).isEmpty()) {
        throw Error(tr("A bowler needs a name."));
    }
    RecordId bowler = 0;
    m_db->transaction([&] {
        bowler = bowlerOf({.bowler = name}, 0);
        m_db->run(u"UPDATE bowlers SET kept = 1 WHERE id = ?"_s, {bowler});
    });
    return bowler;
}

RecordId ClubStore::addBowler(const QString &name)
{
    if (findBowler(name) != 0) {
        throw Error(tr("The club already has a bowler named %1.").arg(tidyName(name)));
    }
    return ensureBowler(name);
}

void ClubStore::renameBowler(RecordId bowler, const QString &name)
{
    if (tidyName(name).isEmpty()) {
        throw Error(tr("A bowler needs a name."));
    }
    m_db->transaction([&] {
        if (const RecordId other = findBowler(name); other != 0 && other != bowler) {
            throw Error(tr("The club already has a bowler named %1. If they are one person, merge the two.")
                            .arg(tidyName(name)));
        }
        rememberName(bowler, bowler);
        m_db->run(u"UPDATE bowlers SET name = ?, key = ?, kept = 1 WHERE id = ?"_s,
                  {tidyName(name), nameKey(name), bowler});
    });
}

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

void ClubStore::setRetired(RecordId bowler, bool retired)
{
    m_db->run(u"UPDATE bowlers SET retired = ?, kept = 1 WHERE id = ?"_s, {retired, bowler});
}

void ClubStore::mergeBowlers(RecordId from, RecordId into)
{
    m_db->transaction([&] {
        if (m_db->value(u"SELECT count(*) FROM bowlers WHERE id IN (?, ?)"_s, {from, into}).toInt() != 2) {
            throw Error(tr("Choose two different bowlers of the club to merge."));
        }
        const QString seats =
            u"SELECT week, league_id, number, day FROM games WHERE bowler_id = ? AND league_id IS NOT NULL"_s;
        const QVariant met = m_db->value(u"%1 INTERSECT %1"_s.arg(seats), {from, into});
        if (!met.isNull()) {
            throw Error(tr("These two bowled the same game of a league, in week %1, so they are two people. "
                           "If that is a mistake, correct that week first.")
                            .arg(met.toInt()));
        }
        for (const QString &table : m_db->tables()) {
            if (m_db->columns(table).contains("\"bowler_id\""_L1)) {
                m_db->run(u"UPDATE %1 SET bowler_id = ? WHERE bowler_id = ?"_s.arg(table), {into, from});
            }
        }
        rememberName(from, into);
        m_db->run(u"DELETE FROM bowlers WHERE id = ?"_s, {from});
        m_db->run(u"UPDATE bowlers SET kept = 1 WHERE id = ?"_s, {into});
    });
}

void ClubStore::assignGames(const std::vector<GameRecord> &games, const QString &bowler)
{
    m_db->transaction([&] {
        const RecordId owner = ensureBowler(bowler);
        QSqlQuery assign = m_db->prepare(u"UPDATE games SET bowler_id = ? WHERE id = ? AND league_id IS NULL"_s);
        QSet<QString> formerOwners;
        for (const GameRecord &each : games) {
            m_db->run(assign, {owner, each.id});
            formerOwners.insert(each.bowler);
        }
        for (const QString &name : std::as_const(formerOwners)) {
            dropBowlerIfUnused(findBowler(name));
        }
    });
}

void ClubStore::rememberName(RecordId of, RecordId owner)
{
    m_db->run(u"INSERT OR REPLACE INTO former_names(key, bowler_id) SELECT key, ? FROM bowlers WHERE id = ?"_s,
              {owner, of});
}

RecordId ClubStore::bowlerOf(const GameRecord &game, RecordId previous)
{
    const QString key = nameKey(game.bowler);
    if (key.isEmpty()) {
        return 0;
    }
    if (const RecordId known = findBowler(game.bowler); known != 0) {
        return known;
    }
    // A sheet that was open during a rename still shows the old name.
    if (!m_db->value(u"SELECT 1 FROM former_names WHERE key = ? AND bowler_id = ?"_s, {key, previous}).isNull()) {
        return previous;
    }
    return m_db->run(u"INSERT INTO bowlers(name, key, kept) VALUES(?, ?, 0)"_s, {tidyName(game.bowler), key});
}

void ClubStore::dropBowlerIfUnused(RecordId bowler)
{
    m_db->run(u"DELETE FROM bowlers WHERE id = ? AND NOT kept "
              "AND NOT EXISTS(SELECT 1 FROM games WHERE bowler_id = bowlers.id) "
              "AND NOT EXISTS(SELECT 1 FROM league_bowlers WHERE bowler_id = bowlers.id)"_s,
              {bowler});
}

} // namespace gamenight::bowling
