#include "slalom/model/party.h"

#include "common/model/error.h"

#include <algorithm>

namespace gamenight::slalom {

Party::Party(const std::vector<Player> &players, std::vector<quint64> seeds, bool snowballs, int rules)
    : m_seeds(std::move(seeds))
    , m_snowballs(snowballs)
    , m_rules(rules)
{
    QStringList names;
    for (Player entrant : players) {
        entrant.name = playerName(entrant.name);
        if (names.contains(entrant.name, Qt::CaseInsensitive)) {
            throw Error(tr("Two players are called %1. Give each a name of their own.").arg(entrant.name));
        }
        if (!entrant.name.isEmpty()) {
            names += entrant.name;
            m_players.push_back(entrant);
        }
    }
    if (names.size() < fewestPlayers || names.size() > mostPlayers) {
        throw Error(tr("A party takes two to eight players."));
    }
    if (m_seeds.empty() || std::ssize(m_seeds) > mostCourses) {
        throw Error(tr("A cup has one to nine courses."));
    }
    course().check();
}

int Party::courseNumber() const
{
    return static_cast<int>(turnNumber() / m_players.size());
}

const Party::Player &Party::player() const
{
    return m_players.at(turnNumber() % m_players.size());
}

CourseId Party::course() const
{
    return {player().level, m_seeds.at(static_cast<std::size_t>(courseNumber())), Mode::Classic, m_rules};
}

std::span<const Party::Turn> Party::turnsOn(int courseNumber) const
{
    const std::size_t first = std::min(static_cast<std::size_t>(courseNumber) * m_players.size(), m_turns.size());
    return std::span(m_turns).subspan(first, std::min(m_players.size(), m_turns.size() - first));
}

std::vector<Party::Standing> Party::standings() const
{
    std::vector<Standing> all;
    all.reserve(m_players.size());
    for (const Player &entrant : m_players) {
        all.push_back({entrant});
    }
    for (int number = 0; !turnsOn(number).empty(); ++number) {
        const std::span<const Turn> taken = turnsOn(number);
        for (std::size_t index = 0; index < all.size(); ++index) {
            Standing &standing = all[index];
            standing.last = index < taken.size() ? std::optional(taken[index].rating) : std::nullopt;
            if (standing.last) {
                const auto better = [&standing](const Turn &other) { return other.rating.beats(*standing.last); };
                standing.points += placePoints.at(static_cast<std::size_t>(std::ranges::count_if(taken, better)));
                standing.gates += standing.last->result.score;
            }
        }
    }
    const auto merit = [](const Standing &standing) { return std::pair(standing.points, standing.gates); };
    std::ranges::stable_sort(all, std::greater(), merit);
    for (Standing &standing : all) {
        const auto ahead = [&](const Standing &other) { return merit(other) > merit(standing); };
        standing.place = 1 + static_cast<int>(std::ranges::count_if(all, ahead));
    }
    return all;
}

void Party::record(Turn turn)
{
    if (!isOver()) {
        turn.replay.player = player().name;
        m_turns.push_back(std::move(turn));
    }
}

} // namespace gamenight::slalom
