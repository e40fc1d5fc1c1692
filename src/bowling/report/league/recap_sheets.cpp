#include "bowling/report/league/recap_sheets.h"

#include "bowling/report/league/league_text.h"

namespace gamenight::bowling {

namespace {

/// Nothing for a new bowler, whose handicap will come from the night's own games.
std::optional<int> knownHandicap(const LeagueRules &rules, const Seat &seat, const SeatResult &result)
{
    const bool awaited = seat.isPresent() && !result.average && rules.nightsOwnAverage;
    return awaited ? std::nullopt : std::optional(result.pins.handicap);
}

} // namespace

RecapSheets::RecapSheets(Season season)
    : m_season(std::move(season))
    , m_week(m_season.weeksCounted())
    , m_hasHandicap(m_season.league().rulesIn(m_week).hasHandicap())
{
}

QList<QList<Table>> RecapSheets::ofNextWeek(const Season &season)
{
    const int week = season.weeksCounted() + 1;
    if (week > season.league().weekCount()) {
        return {};
    }
    const RecapSheets sheets(season.after(week));
    const QList<Match> &matches = season.league().night(week).matches;
    QList<QList<Table>> all;
    for (qsizetype index = 0; index < matches.size(); ++index) {
        const MatchResult &result = sheets.m_season.results(week)[index];
        QList<Table> &forms = all.emplace_back();
        if (season.league().isSingles()) {
            forms << sheets.singlesForm(matches[index], result);
            continue;
        }
        for (const SideResult &side : result.sides) {
            forms << sheets.teamForm(matches[index], side, result.firstGame);
        }
    }
    return all;
}

Table RecapSheets::blankForm(const QString &title, int firstGame) const
{
    Table form{.title = title, .columns = {{tr("Bowler"), Table::Content::Name}, {tr("Average")}}};
    if (m_hasHandicap) {
        form.columns.append({tr("Handicap")});
    }
    for (int game = 1; game <= m_season.league().gamesPerMatch(); ++game) {
        form.columns.append({tr("Game %1").arg(firstGame + game)});
    }
    form.columns.append({tr("Total")});
    return form;
}

QList<Table::Cell> RecapSheets::row(const Table::Cell &name, std::optional<int> average,
                                    std::optional<int> handicap) const
{
    QList<Table::Cell> cells{name, {average ? LeagueText::pins(*average) : QString()}};
    if (m_hasHandicap) {
        cells.append({handicap ? LeagueText::pins(*handicap) : QString()});
    }
    cells.resize(cells.size() + m_season.league().gamesPerMatch() + 1);
    return cells;
}

QList<Table::Cell> RecapSheets::bowlerRow(const SideResult &side, int position, int firstGame) const
{
    const League &league = m_season.league();
    const LeagueRules &rules = league.rulesIn(m_week);
    const Seat &seat = league.seat({m_week, side.team, position, firstGame});
    const SeatResult &result = side.seats[position].first();
    const QString name = seat.isVacant() ? tr("Vacant")
                         : seat.absent   ? tr("%1 (absent)").arg(league.nameOf(seat.bowler))
                                         : league.nameOf(seat.bowler);
    return row({name}, result.average, rules.handicapByDifference ? std::nullopt : knownHandicap(rules, seat, result));
}

Table RecapSheets::teamForm(const Match &match, const SideResult &side, int firstGame) const
{
    const League &league = m_season.league();
    //: Lanes, then a team
    Table form = blankForm(tr("Lanes %1: %2").arg(LeagueText::lanes(match), league.teamName(side.team)), firstGame);
    int handicap = side.teamHandicaps.value(0);
    bool known = true;
    for (int position = 0; position < league.teamSize; ++position) {
        form.rows << bowlerRow(side, position, firstGame);
        const std::optional<int> own =
            knownHandicap(league.rulesIn(m_week), league.seat({m_week, side.team, position, firstGame}),
                          side.seats[position].first());
        handicap += own.value_or(0);
        known = known && own.has_value();
    }
    form.rows << row({.text = tr("Scratch pins"), .bold = true});
    if (m_hasHandicap) {
        form.rows << row({.text = tr("With handicap"), .bold = true}, {},
                         known ? std::optional(handicap) : std::nullopt);
    }
    form.rows << row({.text = tr("Points won"), .bold = true});
    return form;
}

Table RecapSheets::singlesForm(const Match &match, const MatchResult &result) const
{
    constexpr qsizetype handicapColumn = 2;
    Table form = blankForm(tr("Lanes %1").arg(LeagueText::lanes(match)), result.firstGame);
    form.columns.append({tr("Points")});
    for (const SideResult &side : result.sides) {
        form.rows << (bowlerRow(side, 0, result.firstGame) << Table::Cell());
        if (const int byDifference = side.teamHandicaps.value(0); byDifference != 0) {
            form.rows.last()[handicapColumn].text = LeagueText::pins(byDifference);
        }
    }
    return form;
}

} // namespace gamenight::bowling
