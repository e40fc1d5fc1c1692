#include "bowling/report/league/league_text.h"

#include "bowling/model/league/schedule.h"
#include "bowling/report/date_text.h"
#include "common/model/strings.h"

#include <QLocale>

namespace gamenight::bowling {

QStringList LeagueText::outstanding(const Season &season, int weeks)
{
    const League &league = season.league();
    QStringList lines;
    for (int week = 0; week < qMin(weeks, season.weeksCounted()); ++week) {
        for (int index = 0; index < season.results(week).size(); ++index) {
            const Match &match = league.weeks[week].matches[index];
            if (!season.results(week)[index].complete) {
                lines << (match.timing == Match::Timing::Postponed ? tr("Week %1, %2: postponed.")
                                                                   : tr("Week %1, %2: scores are missing."))
                             .arg(QString::number(week + 1), matchTitle(league, match));
            }
        }
    }
    return lines;
}

QString LeagueText::rulesSummary(const LeagueRules &rules)
{
    QStringList sentences{
        rules.handicapPercent == 0
            ? tr("No handicap.")
            : tr("Handicap: %1% of (%2 − average).").arg(rules.handicapPercent).arg(rules.handicapBase),
        tr("Points: %1 a game and %2 for the total.").arg(rules.stakes.game).arg(rules.stakes.total)};
    if (rules.stakes.areIndividual()) {
        sentences << tr("Individual points: %1 a game and %2 for the series.")
                         .arg(rules.stakes.bowlerGame)
                         .arg(rules.stakes.bowlerSeries);
    }
    return sentences.join(u' ');
}

QString LeagueText::progress(const League &league, int weeksCounted)
{
    if (weeksCounted == 0) {
        return tr("Before the first week");
    }
    const QString text = tr("After week %1 of %2").arg(weeksCounted).arg(league.weekCount());
    const QDate day = league.weeks[weeksCounted - 1].date;
    return day.isValid() ? u"%1 (%2)"_s.arg(text, dateText(day)) : text;
}

QString LeagueText::weekTitle(const League &league, int week)
{
    const QDate day = league.weeks[week].date;
    return day.isValid() ? tr("Week %1, %2").arg(QString::number(week + 1), dateText(day))
                         : tr("Week %1").arg(week + 1);
}

QString LeagueText::matchTitle(const League &league, const Match &match)
{
    return match.isBye() ? tr("%1 (bye)").arg(league.teamName(match.home))
                         : tr("%1 v %2").arg(league.teamName(match.home), league.teamName(match.away));
}

QString LeagueText::matchState(const Week &week, const Match &match, const MatchResult &result)
{
    QStringList won;
    bool started = false;
    bool forfeit = false;
    for (const SideResult &side : result.sides) {
        won << points(side.points);
        started = started || week.sides[side.team].isStarted();
        forfeit = forfeit || week.sides[side.team].forfeits;
    }
    QString state = started ? tr("Under way") : tr("To be bowled");
    if (result.complete) {
        state = (forfeit ? tr("Forfeit: %1") : tr("Points: %1")).arg(won.join(u" – "_s));
    } else if (!started && match.timing != Match::Timing::AsScheduled) {
        state = timingNote(week, match);
    }
    return tr("Lanes %1 · %2").arg(lanes(match), state);
}

QString LeagueText::timingNote(const Week &week, const Match &match)
{
    switch (match.timing) {
    case Match::Timing::Postponed:
        if (match.date.isValid()) {
            return tr("Postponed to %1").arg(dateText(match.date));
        }
        return week.sides[match.home].isStarted() ? tr("Bowled late") : tr("Postponed");
    case Match::Timing::InAdvance:
        return match.date.isValid() ? tr("In advance, on %1").arg(dateText(match.date)) : tr("In advance");
    case Match::Timing::AsScheduled:
        break;
    }
    return {};
}

QString LeagueText::lanes(const Match &match)
{
    return u"%1–%2"_s.arg(match.lane).arg(match.lane + lanesPerMatch - 1);
}

QString LeagueText::points(double value)
{
    const int whole = static_cast<int>(value);
    if (value == whole) {
        return pins(whole);
    }
    return (whole == 0 ? QString() : pins(whole)) + u'½';
}

QString LeagueText::pins(int value)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value);
}

} // namespace gamenight::bowling
