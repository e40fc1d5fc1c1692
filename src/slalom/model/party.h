#pragma once

#include "slalom/model/replay.h"

namespace gamenight::slalom {

/// Named players who take one course in turn, one run each.
class Party
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::slalom::Party)

public:
    static constexpr int fewestPlayers = 2;
    static constexpr int mostPlayers = 8;

    struct Standing
    {
        Replay replay;
        Result result;
        /// From 1. Equal results share a place.
        int place = 0;
    };

    /// Blank names are skipped. Throws Error if too few or too many are left, or if two are the same.
    explicit Party(const QStringList &names);

    [[nodiscard]] const QStringList &players() const { return m_players; }
    /// Those who have not skied yet, in their order.
    [[nodiscard]] QStringList waiting() const { return m_players.mid(std::ssize(m_standings)); }
    [[nodiscard]] bool isOver() const { return waiting().isEmpty(); }
    /// Those who have, best first.
    [[nodiscard]] const std::vector<Standing> &standings() const { return m_standings; }

    /// Whether the first place is shared.
    [[nodiscard]] bool isTied() const { return m_standings.size() > 1 && m_standings[1].place == 1; }

    /// Gives this run to the first player who is waiting, if any is.
    void record(Replay replay, const Result &result);

private:
    QStringList m_players;
    std::vector<Standing> m_standings;
};

} // namespace gamenight::slalom
