#include "slalom/model/line_search.h"

#include "slalom/model/autopilot.h"

#include <algorithm>

namespace gamenight::slalom {
namespace {

// The slope is cut into cells, and each keeps the most promising skier to reach it with each choice of keys. Rows are
// worked from the top down. Lengths are in fine units.
constexpr qint64 searchRowHeight = fine(18);
constexpr qint64 searchColumnWidth = fine(4);
constexpr qint64 searchColumns = fine(fieldWidth) / searchColumnWidth + 1;
constexpr qint64 steerCount = 6;
/// Farther than any skier descends in a stroke, or any hazard reaches.
constexpr qint64 strokeReach = fine(160);
constexpr qint64 hazardReach = fine(30);
constexpr qint64 rowsAtOnce = strokeReach / searchRowHeight + 2;

/// A skier who has held the keys long enough to change them.
struct Contender
{
    Skier skier;
    Steer steer = Steer::None;
    int tick = 0;
    /// The next gate.
    int gate = 0;
    /// The last change of keys, in the list of all that were tried. -1 for none.
    int change = -1;
    /// Lower is better. Only contenders in one cell are compared.
    qint64 cost = 0;
    bool waiting = false;
};

struct TriedChange
{
    KeyChange change;
    int before = -1;
};

struct Post
{
    Point centre;
    qint64 reach = 0;
};

class LineSearch
{
public:
    explicit LineSearch(const CourseId &id)
        : m_course(id)
        , m_pace(m_course.legs().front().pace)
        , m_cells(static_cast<std::size_t>(rowsAtOnce * steerCount * searchColumns))
    {
        for (const Leg &leg : m_course.legs()) {
            m_gates.push_back(leg.gate);
        }
        m_finish = fine(m_gates.back().y);
    }

    /// From where this game stands, with no key held. Empty if no line was found.
    std::vector<KeyChange> keys(const SlalomGame &start, const SearchProgress &progress)
    {
        keep({.skier = start.skier(), .tick = start.ticks(), .gate = start.gatesBehind()});
        for (qint64 row = start.skier().place.y / searchRowHeight; row * searchRowHeight < m_finish; ++row) {
            noteHazards(row * searchRowHeight);
            workRow(row);
            if (progress) {
                progress(static_cast<double>(row * searchRowHeight) / static_cast<double>(m_finish));
            }
        }
        std::vector<KeyChange> line;
        for (int index = m_winner ? m_winner->change : -1; index >= 0;) {
            const TriedChange &tried = m_changes[static_cast<std::size_t>(index)];
            line.insert(line.begin(), tried.change);
            index = tried.before;
        }
        return line;
    }

private:
    [[nodiscard]] static qint64 cellIndex(qint64 row, Steer steer, qint64 column)
    {
        return (row % rowsAtOnce * steerCount + static_cast<int>(steer) + 1) * searchColumns + column;
    }

    [[nodiscard]] static qint64 cellOf(const Contender &contender)
    {
        const Point place = contender.skier.place;
        return cellIndex(place.y / searchRowHeight, contender.steer, place.x / searchColumnWidth);
    }

    void workRow(qint64 row)
    {
        for (int key = -1; key < (m_pace.tucks ? steerCount : steerCount / 2) - 1; ++key) {
            const auto steer = static_cast<Steer>(key);
            // In the way that the skier moves, so that a cell comes after those that lead to it.
            const bool leftwards = untucked(steer) == Steer::Left;
            for (qint64 count = 0; count < searchColumns; ++count) {
                const qint64 index = cellIndex(row, steer, leftwards ? searchColumns - 1 - count : count);
                Contender &cell = m_cells[static_cast<std::size_t>(index)];
                if (cell.waiting) {
                    cell.waiting = false;
                    goOn(cell, row);
                }
            }
        }
    }

    void goOn(const Contender &from, qint64 row)
    {
        const Steer turn = untucked(from.steer);
        // When a turn ends matters more than when it starts, which is tried on every other row.
        const bool mayChange = turn != Steer::None || row % 2 == 0;
        for (const Steer next : {Steer::Left, Steer::None, Steer::Right}) {
            if (mayChange && (turn == Steer::None || next == Steer::None)) {
                change(from, next);
            }
            if (mayChange && m_pace.tucks && (next == Steer::None || next == turn)) {
                change(from, tucked(next));
            }
        }
        Contender same = from;
        const qint64 cell = cellOf(from);
        while (step(same)) {
            if (cellOf(same) != cell) {
                keep(same);
                return;
            }
        }
    }

    void change(const Contender &from, Steer steer)
    {
        if (steer == from.steer) {
            return;
        }
        Contender next = from;
        next.steer = steer;
        next.change = static_cast<int>(m_changes.size());
        m_changes.push_back({{from.tick, steer}, from.change});
        bool going = true;
        for (int held = 0; going && held < shortestStroke; ++held) {
            going = step(next);
        }
        const bool used = going ? keep(next) : m_winner && m_winner->change == next.change;
        if (!used) {
            m_changes.pop_back();
        }
    }

    /// False once the run is over, well or badly.
    bool step(Contender &contender)
    {
        const Point from = contender.skier.place;
        contender.skier.step(contender.steer, m_pace);
        ++contender.tick;
        if (touchesHazard(from, contender.skier.place)) {
            return false;
        }
        const Gate &gate = m_gates[static_cast<std::size_t>(contender.gate)];
        if (contender.skier.place.y < fine(gate.y)) {
            return true;
        }
        if (!gate.cross(from, contender.skier, m_pace).passed) {
            return false;
        }
        const bool finished = ++contender.gate == gatesPerRun;
        if (finished && (!m_winner || contender.tick < m_winner->tick)) {
            m_winner = contender;
        }
        return !finished;
    }

    [[nodiscard]] bool touchesHazard(Point from, Point to) const
    {
        const auto touches = [&](const Post &post) {
            return std::abs(post.centre.x - to.x) < hazardReach &&
                   passesWithin(from - post.centre, to - post.centre, post.reach);
        };
        return (!m_posts.empty() && std::ranges::any_of(m_posts, touches)) ||
               (m_child != nullptr && m_child->hits(from, to));
    }

    bool keep(Contender contender)
    {
        const Skier &skier = contender.skier;
        if (!canMakeGate(contender)) {
            return false;
        }
        // The time so far as a length, less the way made and what the momentum and the tuck will yet give.
        const qint64 ahead = std::min(m_finish - skier.place.y, fine(Skier::momentumMemory));
        const qint64 typicalSpeed = m_pace.speed * (m_pace.tucks ? Skier::tuckSpeedPercent : 100) / 100;
        contender.cost = contender.tick * typicalSpeed - skier.place.y - ahead * skier.momentum / Skier::momentumUnit;
        contender.waiting = true;
        Contender &cell = m_cells[static_cast<std::size_t>(cellOf(contender))];
        // A row may hold skiers on both sides of a gate, and one who has passed it is sure of it.
        const bool better =
            !cell.waiting || (contender.gate == cell.gate ? contender.cost < cell.cost : contender.gate > cell.gate);
        if (better) {
            cell = contender;
        }
        return better;
    }

    /// No turn crosses twice as much as it descends. Nor is a line far to the side of both its gates worth following.
    [[nodiscard]] bool canMakeGate(const Contender &contender) const
    {
        const auto index = static_cast<std::size_t>(contender.gate);
        const Gate &gate = m_gates[index];
        const int before = index == 0 ? (fieldWidth - gateWidth) / 2 : m_gates[index - 1].left;
        const Point place = contender.skier.place;
        const qint64 outside = std::abs(place.x - fine(gate.centre())) - fine(gateWidth / 2);
        return outside < 2 * (fine(gate.y) - place.y) && place.x > fine(std::min(before, gate.left)) - hazardReach &&
               place.x < fine(std::max(before, gate.left) + gateWidth) + hazardReach;
    }

    /// All that a skier who sets off from this row can touch before the next choice.
    void noteHazards(qint64 top)
    {
        const auto isNear = [top](qint64 y) { return fine(y) > top - hazardReach && fine(y) < top + strokeReach; };
        m_posts.clear();
        m_child = nullptr;
        for (const Leg &leg : m_course.legs()) {
            if (isNear(leg.gate.y)) {
                m_posts.push_back({{fine(leg.gate.left), fine(leg.gate.y)}, fine(skierRadius + flagRadius)});
                m_posts.push_back({{fine(leg.gate.right()), fine(leg.gate.y)}, fine(skierRadius + flagRadius)});
            }
            for (const Fir &fir : leg.firs) {
                if (isNear(fir.y)) {
                    m_posts.push_back({{fine(fir.x), fine(fir.y)}, fine(skierRadius + firRadius)});
                }
            }
            if (leg.child && isNear(leg.child->y)) {
                m_child = &*leg.child;
            }
        }
    }

    Course m_course;
    Pace m_pace;
    std::vector<Gate> m_gates;
    qint64 m_finish = 0;
    /// Those of the next few rows only.
    std::vector<Contender> m_cells;
    std::vector<TriedChange> m_changes;
    std::optional<Contender> m_winner;
    std::vector<Post> m_posts;
    /// Children stand too far apart for two to be near.
    const Child *m_child = nullptr;
};

} // namespace

Replay fastestLine(const CourseId &course, const SearchProgress &progress, int safeGates)
{
    const Replay safe = solve(course);
    Replay found = safe;
    found.keys.clear();
    SlalomGame game(course);
    while (game.gatesBehind() < safeGates ||
           (!found.keys.empty() && game.ticks() < found.keys.back().tick + shortestStroke)) {
        found.record(game.ticks(), game.gatesBehind() < safeGates ? autopilot(game) : Steer::None);
        found.step(game);
    }
    std::ranges::copy(LineSearch(course).keys(game, progress), std::back_inserter(found.keys));
    // The game itself has the last word.
    return found.play().beats(safe.play()) ? found : safe;
}

} // namespace gamenight::slalom
