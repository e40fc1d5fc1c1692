#pragma once

#include "common/model/random.h"
#include "slalom/model/course_id.h"
#include "slalom/model/gate_plan.h"

#include <deque>
#include <vector>

namespace gamenight::slalom {

/// Deals out the gates of version 2: a stage's own, or else figures from a shuffled pack. A seed has the same figures
/// on every level, so that players of different levels can race one another.
class GatePlanner
{
public:
    explicit GatePlanner(const CourseId &id);

    [[nodiscard]] GatePlan next();

private:
    enum class Figure { Zigzag, Staircase, Flush, Traverse, Alley };

    void addFigure(Figure figure);
    /// Adds a gate towards the nearer side if need be, until there is so much room across. Returns the way to it.
    int makeRoom(int room);
    void addGate(Span drop, int direction, Span shift, GatePlan::Extra extras = GatePlan::Plain);
    [[nodiscard]] int roomTowards(int direction) const;

    /// Places the gates. The children's is apart, since their number depends on the level.
    Random m_random;
    Random m_childRandom;
    /// On a stage, children stand where it says.
    int m_childrenInTen = 0;
    std::vector<Figure> m_pack;
    std::vector<int> m_childPack;
    std::deque<GatePlan> m_planned;
    /// Of the last gate planned, and the way that led to it: -1 or 1.
    int m_centre = fieldWidth / 2;
    int m_direction = 1;
};

} // namespace gamenight::slalom
