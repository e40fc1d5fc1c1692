#include "bowling/report/league/league_text.h"

#include "bowling/model/date_text.h"
#include "bowling/model/league/schedule.h"
#include "common/model/strings.h"

#include <QLocale>

namespace gamenight::bowling {

QStringList LeagueText::outstanding(const Season &season, int weeks)
{
    const League &league = season.league();
    QStringList lines;
    for (int week = 1; week <= qMin(weeks, season.weeksCounted()); ++week) {
        for (int index = 0; index < season.results(week).size(); ++index) {
            const Match &match = league.night(week).matches[index];
            if (!season.results(week)[index].complete) {
                lines << (match.timing == Match::Timing::Postponed ? tr("Week %1, %2: postponed.")
                                                                   : tr("Week %1, %2: scores are missing."))
                             .arg(QString::number(week), matchTitle(league, match));
            }
        }
    }
    return lines;
}

QString LeagueText::kindOfWeek(const League &league, int week)
{
    switch (league.kindOf(week)) {
    case WeekKind::Position:
        return tr("Position round");
    case WeekKind::NoPoints:
        return tr("No points");
    case WeekKind::PlayOff:
        if (league.playOff == PlayOff::PartWinners) {
            return tr("Roll-off");
        }
        return week == league.weekCount() ? tr("Final") : tr("Play-off");
    case WeekKind::Regular:
        break;
    }
    return {};
}

QString LeagueText::partTitle(const League &league, int part)
{
    const QList<WeekRange> parts = league.parts();
    if (parts.size() == 2) {
        return part == 0 ? tr("First half") : tr("Second half");
    }
    return tr("Weeks %1 to %2").arg(parts[part].first).arg(parts[part].last);
}

QStringList LeagueText::adjustments(const Side &side)
{
    QStringList lines;
    for (const Adjustment &each : side.adjustments) {
        const auto sign = [](double value) { return value > 0 ? u"+"_s : QString(); };
        QStringList parts;
        if (each.points != 0) {
            parts << tr("points %1").arg(sign(each.points) + points(each.points));
        }
        if (const QString added = sign(each.pins) + pins(each.pins); each.pins != 0) {
            parts << (each.game == Adjustment::noGame ? tr("pins %1").arg(added)
                                                      : tr("pins %1 in game %2").arg(added, pins(each.game + 1)));
        }
        //: An adjustment of pins or points, then its reason.
        lines << tr("%1 (%2)").arg(parts.join(", "_L1), each.reason);
    }
    return lines;
}

QString LeagueText::rulesSummary(const LeagueRules &rules)
{
    const QString share = rules.handicapPercent == twoThirds ? tr("two thirds") : tr("%1%").arg(rules.handicapPercent);
    QStringList sentences{!rules.hasHandicap() ? tr("No handicap.")
                          : rules.handicapByDifference
                              ? tr("Handicap: %1 of the difference in averages.").arg(share)
                              : tr("Handicap: %1 of (%2 − average).").arg(share, pins(rules.handicapBase))};
    if (rules.hasHandicap() && rules.handicapMax != LeagueRules::noLimit) {
        sentences << tr("It is at most %1.").arg(rules.handicapMax);
    }
    sentences << tr("Points: %1 a game and %2 for the total.").arg(rules.stakes.game).arg(rules.stakes.total);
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
    const QDate day = league.night(weeksCounted).date;
    return day.isValid() ? u"%1 (%2)"_s.arg(text, dateText(day)) : text;
}

QString LeagueText::weekTitle(const League &league, int week)
{
    const QDate day = league.night(week).date;
    return day.isValid() ? tr("Week %1, %2").arg(QString::number(week), dateText(day)) : tr("Week %1").arg(week);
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
        forfeit = forfeit || side.forfeits();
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
    return (whole != 0 ? pins(whole) : value < 0 ? QLocale().negativeSign() : QString()) + u'½';
}

QString LeagueText::money(Cents amount)
{
    constexpr double centsInUnit = 100;
    return QLocale().toString(static_cast<double>(amount) / centsInUnit, 'f', 2);
}

QString LeagueText::fraction(double value)
{
    return QLocale().toString(value, 'f', 3);
}

QString LeagueText::pins(int value)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value);
}

} // namespace gamenight::bowling
