#include "bowling/store/import/name_matching.h"

#include "bowling/model/names.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// By the nameKey() of each name that a bowler has or had.
QHash<QString, BowlerRecord> bowlersByKey(ClubStore &club)
{
    QHash<QString, BowlerRecord> byKey;
    // Present names come last, and so prevail over former ones.
    for (const auto &sql : {u"SELECT former_names.key, id, name FROM former_names JOIN bowlers ON id = bowler_id"_s,
                            u"SELECT key, id, name FROM bowlers"_s}) {
        club.db().forEach(sql, {}, [&](const QSqlQuery &row) {
            byKey.insert(row.value(0).toString(), {row.value(1).toLongLong(), row.value(2).toString()});
        });
    }
    return byKey;
}

/// Telephones and word processors curl an apostrophe unasked, so that alone is no doubt. Empty if no name is such.
QString withOtherApostrophes(const QString &key, const QStringList &names)
{
    const auto straight = [](QString text) { return text.replace(u'’', u'\''); };
    const auto found =
        std::ranges::find_if(names, [&](const QString &name) { return straight(nameKey(name)) == straight(key); });
    return found == names.end() ? QString() : *found;
}

std::optional<QString> answerTo(const NameDoubt &doubt, const ImportRequest &request)
{
    if (const auto given = request.names.constFind(doubt.written);
        given != request.names.constEnd() && (given->isEmpty() || doubt.alike.contains(*given))) {
        return *given;
    }
    if (request.sameNames == false) {
        return QString();
    }
    // "The same" does not say as which of two.
    return request.sameNames && doubt.alike.size() == 1 ? std::optional(doubt.alike.first()) : std::nullopt;
}

} // namespace

bool NamePlan::hasOpenDoubts() const
{
    return std::ranges::any_of(doubts, [](const NameDoubt &doubt) { return !doubt.answer; });
}

NamePlan matchNames(ClubStore &club, std::vector<ImportedGame> &games, const ImportRequest &request)
{
    QHash<QString, BowlerRecord> byKey = bowlersByKey(club);
    QHash<QString, QMap<QString, RecordId>> byLooseKey;
    for (const auto &[key, bowler] : byKey.asKeyValueRange()) {
        byLooseKey[looseNameKey(key)].insert(bowler.name, bowler.id);
    }
    NamePlan plan;
    const auto find = [&](const QString &written) {
        const QString key = nameKey(written);
        if (key.isEmpty() || byKey.contains(key)) {
            return byKey.value(key);
        }
        BowlerRecord bowler{0, written};
        QMap<QString, RecordId> &alike = byLooseKey[looseNameKey(key)];
        if (const QString twin = withOtherApostrophes(key, alike.keys()); !twin.isEmpty()) {
            bowler = {alike.value(twin), twin};
        } else if (!alike.isEmpty()) {
            NameDoubt &doubt = plan.doubts.emplace_back(NameDoubt{written, alike.keys()});
            doubt.answer = answerTo(doubt, request);
            // Until it is answered, the preview counts as if they were one.
            const QString same = doubt.answer.value_or(doubt.alike.first());
            bowler = same.isEmpty() ? bowler : BowlerRecord{alike.value(same), same};
        }
        alike.insert(bowler.name, bowler.id);
        return *byKey.insert(key, bowler);
    };
    QHash<QString, QString> spellings;
    for (ImportedGame &entry : games) {
        auto spelling = spellings.constFind(entry.game.bowler);
        if (spelling == spellings.constEnd()) {
            const BowlerRecord bowler = find(entry.game.bowler);
            plan.bowlers.insert(bowler.name, bowler.id);
            spelling = spellings.insert(entry.game.bowler, bowler.name);
        }
        entry.game.bowler = *spelling;
    }
    return plan;
}

} // namespace gamenight::bowling
