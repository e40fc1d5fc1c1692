#include "bowling/report/sheet_text.h"

#include "bowling/model/date_text.h"
#include "bowling/model/lead.h"
#include "common/model/strings.h"

namespace gamenight::bowling {

namespace {

class SheetText
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::SheetText)
};

QString ballInWords(const BowlingGame &game, BallPosition box)
{
    const auto ball = game.ball(box);
    if (!ball) {
        return SheetText::tr("empty");
    }
    switch (*game.kind(box)) {
    case BallKind::Strike:
        return SheetText::tr("strike");
    case BallKind::Spare:
        return SheetText::tr("spare");
    case BallKind::Foul:
        return SheetText::tr("foul");
    case BallKind::Count:
        break;
    }
    QStringList words{SheetText::tr("%n pin(s)", nullptr, ball->pins)};
    if (ball->split) {
        words << SheetText::tr("split");
    }
    if (ball->leave) {
        words << SheetText::tr("leaves %1").arg(ball->leave->toText());
    }
    return words.join(u", "_s);
}

QString askedBall(const SheetLine &line, BallPosition box)
{
    if (line.total) {
        return SheetText::tr("Total only: press Enter to change it");
    }
    QString text = SheetText::tr("Frame %1, ball %2");
    if (line.game.ball(box)) {
        text = SheetText::tr("Correct frame %1, ball %2");
    } else if (box < line.game.lastPosition()) {
        text = SheetText::tr("Frame %1, ball %2 is missing");
    }
    return text.arg(box.frame + 1).arg(box.ball + 1);
}

} // namespace

MomentText describeMoment(const Moment &moment)
{
    const auto with = [&](const QString &fact) { return moment.bowler + u" · "_s + fact; };
    switch (moment.kind) {
    case Moment::Kind::Spare:
        return {SheetText::tr("Spare!"), moment.bowler};
    case Moment::Kind::Strike:
        return {SheetText::tr("Strike!"), moment.bowler};
    case Moment::Kind::Double:
        //: Two strikes in a row.
        return {SheetText::tr("Double!"), moment.bowler};
    case Moment::Kind::Turkey:
        //: Three strikes in a row.
        return {SheetText::tr("Turkey!"), with(SheetText::tr("three strikes in a row"))};
    case Moment::Kind::LongRun:
        return {SheetText::tr("%1 in a row!").arg(moment.figure), moment.bowler};
    case Moment::Kind::SplitPickedUp:
        return {SheetText::tr("Split picked up!"), moment.rack.pins ? with(moment.rack.pins->toText()) : moment.bowler};
    case Moment::Kind::PersonalBest:
        return {SheetText::tr("Personal best!"), with(QString::number(moment.figure))};
    case Moment::Kind::PerfectGame:
        break;
    }
    return {SheetText::tr("300!"), with(SheetText::tr("a perfect game"))};
}

QString describeOccasion(const Sheet &sheet)
{
    const GameDetails &details = sheet.line(0).details;
    QStringList facts{longDateText(sheet.date), rulesName(sheet.rules()), details.centre, details.pattern};
    facts.removeAll(QString());
    return facts.join(u"  ·  "_s);
}

QString resultHeadline(const Sheet &sheet)
{
    const SheetLine &first = sheet.line(0);
    if (sheet.lineCount() > 1 || first.name.isEmpty()) {
        return describeResult(sheet, QLocale());
    }
    return SheetText::tr("%1 bowled %2.").arg(first.name, QString::number(first.scoreSoFar()));
}

QString describeForm(const SheetLine &line, const LineHistory &history, bool withPace)
{
    QStringList facts;
    if (const auto pace = paceOf(line.game); pace && withPace) {
        //: The score that a game is heading for. Keep it short.
        facts << SheetText::tr("pace %1").arg(*pace);
    }
    if (history.usualAverage) {
        //: The bowler's usual average. Keep it short.
        facts << SheetText::tr("average %1").arg(*history.usualAverage);
    }
    return facts.join(u" · "_s);
}

QString describeEarlier(const LineHistory &history)
{
    constexpr int mostListed = 3;
    if (const int games = static_cast<int>(history.earlier.size()); games > mostListed) {
        return SheetText::tr("%n game(s)", nullptr, games + 1);
    }
    QStringList scores;
    for (const int score : history.earlier) {
        scores << QString::number(score);
    }
    return scores.join(u" · "_s);
}

QString describeSeries(const Sheet &sheet, int line, const LineHistory &history)
{
    const QString series = QString::number(history.earlierPins() + sheet.line(line).scoreSoFar());
    const QString text = SheetText::tr("%1: series %2").arg(sheet.displayName(line), series);
    return history.earlier.empty() ? text : text + u" ("_s + describeEarlier(history) + u')';
}

TurnText describeTurn(const Sheet &sheet, const Cursor &cursor)
{
    if (!cursor) {
        return {SheetText::tr("Game over"), describeResult(sheet, QLocale())};
    }
    const auto standing = chase(sheet, cursor->line);
    const QString hint = sheet.teams.size() > 1
                             ? SheetText::tr("For the other team’s turn, click one of its boxes or press Page Down.")
                             : QString();
    return {sheet.displayName(cursor->line), askedBall(sheet.line(cursor->line), cursor->box),
            standing ? describe(*standing, QLocale()) : hint};
}

QString describeBox(const Sheet &sheet, SheetPosition position)
{
    const BowlingGame &game = sheet.line(position.line).game;
    const auto [frame, ball] = position.box;
    QString text = SheetText::tr("%1, frame %2, ball %3: %4")
                       .arg(sheet.displayName(position.line), QString::number(frame + 1), QString::number(ball + 1),
                            ballInWords(game, position.box));
    if (ball + 1 != game.ballCount(frame)) {
        return text;
    }
    const auto total = game.frames().at(static_cast<size_t>(frame)).total;
    return total ? SheetText::tr("%1. Running total %2").arg(text, QString::number(*total)) : text;
}

QString describeTotal(const Sheet &sheet, int line)
{
    const SheetLine &bowler = sheet.line(line);
    const QString name = sheet.displayName(line);
    const QString score = QString::number(bowler.scoreSoFar());
    const QString text =
        bowler.score()
            ? SheetText::tr("%1: final score %2").arg(name, score)
            : SheetText::tr("%1: %2 so far, at best %3").arg(name, score, QString::number(bowler.maxPossible()));
    return sheet.teams.isEmpty() ? text : SheetText::tr("%1. Handicap %2").arg(text, QString::number(bowler.handicap));
}

QString describeTeam(const Sheet &sheet, int team)
{
    const TeamScore score = sheet.teamScore(team);
    return SheetText::tr("Team %1: %2 scratch, %3 with handicap")
        .arg(sheet.teams.value(team), QString::number(score.scratch), QString::number(score.total()));
}

} // namespace gamenight::bowling
