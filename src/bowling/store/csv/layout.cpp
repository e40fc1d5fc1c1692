#include "bowling/store/csv/layout.h"

#include <algorithm>
#include <tuple>

namespace gamenight::bowling {

QString Column::title() const
{
    switch (role) {
    case Role::Ignored:
        break;
    case Role::Bowler:
        return tr("Bowler");
    case Role::FirstName:
        return tr("First name");
    case Role::Date:
        return tr("Date");
    case Role::Year:
        return tr("Year");
    case Role::Month:
        return tr("Month");
    case Role::Day:
        return tr("Day of the month");
    case Role::Score:
        return tr("Score or total");
    case Role::GameNumber:
        return tr("Game number");
    case Role::Marks:
        return tr("All frames");
    case Role::PinByPin:
        return tr("Pin by pin");
    case Role::Rules:
        //: Standard, current-frame or no-tap
        return tr("Scoring");
    case Role::League:
        return tr("League");
    case Role::Week:
        return tr("Week");
    case Role::Team:
        return tr("Team");
    case Role::Opponent:
        return tr("Opponent");
    case Role::EnteringAverage:
        return tr("Entering average");
    case Role::LeagueSettings:
        return tr("League rules");
    case Role::LeagueDetails:
        return tr("League details");
    case Role::Handicap:
        return tr("Handicap");
    case Role::ScoreOfDate:
        //: The date is the column's heading
        return tr("This date's scores");
    case Role::ScoreOfBowler:
        //: The bowler's name is the column's heading
        return tr("This bowler's scores");
    case Role::SeriesGame:
        return tr("Game %1").arg(number);
    case Role::Frame:
        return tr("Frame %1").arg(number);
    case Role::FrameBall:
        return tr("Frame %1, ball %2").arg(number).arg(ball);
    case Role::Roll:
        return tr("Next ball");
    }
    //: A column that the import passes over
    return tr("Not used");
}

int Layout::find(Column::Role role) const
{
    const auto found =
        std::find_if(columns.begin(), columns.end(), [role](const Column &column) { return column.role == role; });
    return found == columns.end() ? -1 : static_cast<int>(found - columns.begin());
}

std::vector<int> Layout::findAll(Column::Role role) const
{
    std::vector<int> found;
    for (int column = 0; column < std::ssize(columns); ++column) {
        if (at(column).role == role) {
            found.push_back(column);
        }
    }
    std::sort(found.begin(), found.end(), [this](int a, int b) {
        return std::tie(at(a).number, at(a).ball, a) < std::tie(at(b).number, at(b).ball, b);
    });
    return found;
}

bool Layout::hasBalls() const
{
    using enum Column::Role;
    return has(Marks) || has(PinByPin) || has(Frame) || has(FrameBall) || has(Roll);
}

bool Layout::hasScores() const
{
    using enum Column::Role;
    return hasBalls() || has(Score) || has(SeriesGame) || has(ScoreOfDate) || has(ScoreOfBowler);
}

bool Layout::hasBowlers() const
{
    return has(Column::Role::Bowler) || has(Column::Role::FirstName) || has(Column::Role::ScoreOfBowler);
}

bool Layout::hasLeagueColumns() const
{
    return has(Column::Role::Week) && has(Column::Role::Team) && has(Column::Role::Opponent);
}

void Layout::assign(int column, Column meaning)
{
    using enum Column::Role;
    if (meaning.role != Roll && meaning.role != ScoreOfDate && meaning.role != ScoreOfBowler) {
        std::replace(columns.begin(), columns.end(), meaning, Column());
    }
    columns[static_cast<size_t>(column)] = meaning;
}

void Layout::ignore(Column::Role role)
{
    std::replace_if(
        columns.begin(), columns.end(), [role](const Column &column) { return column.role == role; }, Column());
}

} // namespace gamenight::bowling
