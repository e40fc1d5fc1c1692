#pragma once

#include "slalom/model/medals.h"

namespace gamenight::slalom {

/// A cup: named players take several courses in turn, each on a level of their own, for points.
class Party
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::slalom::Party)

public:
    static constexpr int fewestPlayers = 2;
    static constexpr int mostPlayers = 8;
    static constexpr int mostCourses = 9;
    /// For each place on a course.
    static constexpr std::array<int, mostPlayers> placePoints = {10, 8, 6, 5, 4, 3, 2, 1};

    struct Player
    {
        QString name;
        Level level = Level::Green;
        /// One of allJackets().
        int jacket = 0;

        friend bool operator==(const Player &, const Player &) = default;
    };

    struct Turn
    {
        Replay replay;
        Rating rating;

        friend bool operator==(const Turn &, const Turn &) = default;
    };

    struct Standing
    {
        Player player;
        /// From 1. Equal points go by the gates passed in all, and then share a place.
        int place = 0;
        int points = 0;
        int gates = 0;
        /// On the last course that anyone has skied, if this player has.
        std::optional<Rating> last = std::nullopt;
    };

    /// A seed for each course. Players with no name are skipped. Throws Error if too few or too many are left, or if
    /// two have the same name.
    Party(const std::vector<Player> &players, std::vector<quint64> seeds, bool snowballs, int rules = currentRules);

    [[nodiscard]] const std::vector<Player> &players() const { return m_players; }
    [[nodiscard]] const std::vector<quint64> &seeds() const { return m_seeds; }
    [[nodiscard]] int rules() const { return m_rules; }
    /// Whether those who are waiting may throw snowballs with the mouse.
    [[nodiscard]] bool hasSnowballs() const { return m_snowballs; }
    /// Course by course, in the order of the players.
    [[nodiscard]] const std::vector<Turn> &turns() const { return m_turns; }
    [[nodiscard]] bool isOver() const { return m_turns.size() == m_players.size() * m_seeds.size(); }

    // Of the next turn, or of the last once the cup is over. Courses are numbered from 0.
    [[nodiscard]] int courseNumber() const;
    [[nodiscard]] const Player &player() const;
    [[nodiscard]] CourseId course() const;
    /// The turns already taken on that course, which are those of the first players.
    [[nodiscard]] std::span<const Turn> turnsOn(int courseNumber) const;

    /// Best first. A course under way counts for those who have skied it.
    [[nodiscard]] std::vector<Standing> standings() const;
    /// Whether the first place is shared.
    [[nodiscard]] bool isTied() const { return standings().at(1).place == 1; }

    /// Gives this run to the player whose turn it is, if the cup is not over.
    void record(Turn turn);

    friend bool operator==(const Party &, const Party &) = default;

private:
    [[nodiscard]] std::size_t turnNumber() const { return m_turns.size() - (isOver() ? 1 : 0); }

    std::vector<Player> m_players;
    std::vector<quint64> m_seeds;
    bool m_snowballs;
    int m_rules;
    std::vector<Turn> m_turns;
};

} // namespace gamenight::slalom
