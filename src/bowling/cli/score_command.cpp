#include "bowling/cli/score_command.h"

#include "bowling/cli/command_parts.h"
#include "bowling/model/marks.h"
#include "common/model/strings.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace gamenight::bowling {

namespace {

class ScoreCommand
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::ScoreCommand)
};

std::vector<int> readRolls(const QString &list)
{
    static const QRegularExpression separator(uR"(\s*,\s*|\s+)"_s);
    std::vector<int> rolls;
    if (list.trimmed().isEmpty()) {
        return rolls;
    }
    for (const QString &item : list.trimmed().split(separator)) {
        bool isNumber = false;
        rolls.push_back(item.toInt(&isNumber));
        if (!isNumber) {
            throw Error(
                ScoreCommand::tr("Ball %1: “%2” is not a number of pins.").arg(QString::number(rolls.size()), item));
        }
    }
    return rolls;
}

BowlingGame gameToScore(const Invocation &call)
{
    if (call.has(u"rolls"_s) == !call.arguments.isEmpty()) {
        throw UsageError(ScoreCommand::tr("Give either the marks, such as \"X 5/ 9-\", or --rolls."));
    }
    if (call.arguments.isEmpty()) {
        return gameFromRolls(readRolls(call.value(u"rolls"_s)), chosenRules(call));
    }
    return parseMarks(call.arguments.front(), chosenRules(call));
}

QJsonObject scoreJson(const BowlingGame &game)
{
    QJsonArray frames;
    for (const Frame &frame : game.frames()) {
        QJsonArray balls;
        for (const int pins : frame.balls) {
            balls << pins;
        }
        frames << QJsonObject{{"balls"_L1, balls}, {"total"_L1, numberOrNull(frame.total)}};
    }
    return {{"complete"_L1, game.isComplete()},
            {"score"_L1, game.isComplete() ? QJsonValue(game.score()) : QJsonValue()},
            {"max_possible"_L1, game.maxPossible()},
            {"frames"_L1, frames},
            {"marks"_L1, toMarks(game)},
            {"rules"_L1, rulesId(game.rules())}};
}

void printScore(QTextStream &out, const BowlingGame &game)
{
    QStringList numbers{ScoreCommand::tr("Frame")};
    QStringList totals{ScoreCommand::tr("Total")};
    for (const Frame &frame : game.frames()) {
        numbers << QString::number(numbers.size());
        totals << (frame.total ? QString::number(*frame.total) : QString());
    }
    if (!game.isEmpty()) {
        printColumns(out, {numbers, QStringList{ScoreCommand::tr("Balls")} + toMarks(game).split(u' '), totals});
    }
    if (game.isComplete()) {
        out << ScoreCommand::tr("Final score: %1").arg(game.score());
    } else {
        out << ScoreCommand::tr("Not finished. Best possible score: %1").arg(game.maxPossible());
    }
    out << '\n';
}

} // namespace

Command scoreCommand()
{
    return {u"bowling"_s,
            u"score"_s,
            ScoreCommand::tr("Score a game from its marks, such as \"X 5/ 9-\""),
            {u"[MARKS]"_s},
            {{u"rolls"_s, u"PINS"_s, ScoreCommand::tr("The pins of each ball instead of marks, such as 10,5,5,9,0")},
             rulesOption()},
            [](const Invocation &call) {
                const BowlingGame game = gameToScore(call);
                if (call.json) {
                    call.printJson(scoreJson(game));
                } else {
                    printScore(call.out, game);
                }
            }};
}

} // namespace gamenight::bowling
