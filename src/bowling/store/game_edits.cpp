#include "bowling/store/game_edits.h"

#include "bowling/model/marks.h"
#include "bowling/store/table/cells.h"
#include "common/model/strings.h"

#include <QRegularExpression>

namespace gamenight::bowling {

std::vector<int> readScores(const QString &text)
{
    static const QRegularExpression gaps(uR"([\s,;+]+)"_s);
    std::vector<int> scores;
    for (const QString &word : text.split(gaps, Qt::SkipEmptyParts)) {
        const int score = wholeNumber(word).value_or(-1);
        if (score < 0 || score > perfectScore) {
            throw Error(QCoreApplication::translate("GameEdits", "“%1” is not a score: scores run from 0 to 300.")
                            .arg(quotable(word)));
        }
        scores.push_back(score);
    }
    if (scores.empty()) {
        throw Error(QCoreApplication::translate("GameEdits", "Type a score."));
    }
    return scores;
}

GameRecord withPlay(GameRecord game, const QString &marks, const QString &total)
{
    const BowlingGame played = parseMarks(marks, game.rules);
    game.balls = toLosslessMarks(played);
    if (!played.isEmpty()) {
        game.score = played.isComplete() ? std::optional(played.score()) : std::nullopt;
        return game;
    }
    const std::vector<int> scores = readScores(total);
    if (scores.size() > 1) {
        throw Error(QCoreApplication::translate("GameEdits", "A game has only one score."));
    }
    game.score = scores.front();
    return game;
}

void addTotals(ClubStore &club, const GameRecord &model, const std::vector<int> &totals)
{
    GameRecord game = model;
    if (const RecordId bowler = club.findBowler(model.bowler); bowler != 0 && model.date.isValid()) {
        const auto night = club.games({.bowler = bowler, .from = model.date, .to = model.date});
        game.number = static_cast<int>(night.size());
        for (const GameRecord &earlier : night) {
            game.number = std::max(game.number, earlier.number);
        }
    }
    for (const int total : totals) {
        ++game.number;
        game.score = total;
        club.saveGame(game);
    }
}

} // namespace gamenight::bowling
