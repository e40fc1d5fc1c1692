#include "bowling/report/sheet_text.h"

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

TurnText describeTurn(const Sheet &sheet, const Cursor &cursor)
{
    if (!cursor) {
        return {SheetText::tr("Game over"), describeResult(sheet)};
    }
    const auto standing = chase(sheet, cursor->line);
    const QString hint = sheet.teams.size() > 1
                             ? SheetText::tr("For the other team’s turn, click one of its boxes or press Page Down.")
                             : QString();
    return {sheet.displayName(cursor->line), askedBall(sheet.line(cursor->line), cursor->box),
            standing ? describe(*standing) : hint};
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
