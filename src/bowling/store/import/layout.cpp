#include "bowling/store/import/layout.h"

#include <algorithm>
#include <tuple>

namespace gamenight::bowling {

bool Column::holdsPlay() const
{
    return role == Role::Score || role == Role::Scores || role == Role::Marks || role == Role::PinByPin ||
           role >= Role::ScoreOfDate;
}

int Layout::find(Column::Role role) const
{
    const auto found = std::ranges::find(columns, role, &Column::role);
    return found == columns.end() ? -1 : static_cast<int>(found - columns.begin());
}

std::vector<int> Layout::findAll(Column::Role role) const
{
    std::vector<int> found;
    for (int column = 0; column < size(); ++column) {
        if (at(column).role == role) {
            found.push_back(column);
        }
    }
    std::sort(found.begin(), found.end(), [this](int a, int b) {
        return std::tie(at(a).number, at(a).ball, a) < std::tie(at(b).number, at(b).ball, b);
    });
    return found;
}

std::vector<int> Layout::findAll(Basis wanted) const
{
    std::vector<int> found;
    for (int column = 0; column < size(); ++column) {
        if (basis(column) == wanted) {
            found.push_back(column);
        }
    }
    return found;
}

bool Layout::hasBalls() const
{
    using enum Column::Role;
    return has(Marks) || has(PinByPin) || has(Frame) || has(FrameBall) || has(Roll);
}

bool Layout::hasScores() const
{
    return std::ranges::any_of(columns, &Column::holdsPlay);
}

bool Layout::hasBowlers() const
{
    return has(Column::Role::Bowler) || has(Column::Role::FirstName) || has(Column::Role::ScoreOfBowler);
}

bool Layout::hasLeagueColumns() const
{
    return has(Column::Role::Week) && has(Column::Role::Team) && has(Column::Role::Opponent);
}

std::vector<Layout> Layout::blocks() const
{
    using enum Column::Role;
    if (blockStarts.empty()) {
        return {*this};
    }
    std::vector<Layout> lists;
    for (size_t index = 0; index < blockStarts.size(); ++index) {
        const auto first = columns.begin() + blockStarts[index];
        const auto last = index + 1 < blockStarts.size() ? columns.begin() + blockStarts[index + 1] : columns.end();
        Layout &list = lists.emplace_back(Layout{headerRow, std::vector<Column>(columns.size()), bases});
        std::copy(first, last, list.columns.begin() + blockStarts[index]);
        for (const Column::Role shared : {Date, Year, Month, Day, Week, GameNumber, Rules, Centre, Pattern}) {
            if (has(shared) && !list.has(shared)) {
                list.columns[static_cast<size_t>(find(shared))] = {shared};
            }
        }
    }
    return lists;
}

void Layout::use(int column, Column meaning, Basis why)
{
    if (basis(column) != Basis::Answer || why == Basis::Answer) {
        columns[static_cast<size_t>(column)] = meaning;
        bases[static_cast<size_t>(column)] = why;
    }
}

void Layout::passOver(Column::Role role, Basis why)
{
    for (const int column : findAll(role)) {
        passOver(column, why);
    }
}

} // namespace gamenight::bowling
