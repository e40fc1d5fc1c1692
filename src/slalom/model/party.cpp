#include "slalom/model/party.h"

#include "common/model/error.h"

#include <algorithm>

namespace gamenight::slalom {

Party::Party(const QStringList &names)
{
    for (const QString &typed : names) {
        const QString name = playerName(typed);
        if (m_players.contains(name, Qt::CaseInsensitive)) {
            throw Error(tr("Two players are called %1. Give each a name of their own.").arg(name));
        }
        if (!name.isEmpty()) {
            m_players.append(name);
        }
    }
    if (m_players.size() < fewestPlayers || m_players.size() > mostPlayers) {
        throw Error(tr("A party takes two to eight players."));
    }
}

void Party::record(Replay replay, const Result &result)
{
    if (isOver()) {
        return;
    }
    replay.player = waiting().constFirst();
    const auto beaten = std::ranges::find_if(m_standings, [&](const Standing &s) { return result.beats(s.result); });
    m_standings.insert(beaten, {std::move(replay), result});
    for (Standing &standing : m_standings) {
        const auto ahead = [&standing](const Standing &other) { return other.result.beats(standing.result); };
        standing.place = 1 + static_cast<int>(std::ranges::count_if(m_standings, ahead));
    }
}

} // namespace gamenight::slalom
