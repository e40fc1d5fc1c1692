#include "slalom/store/score_file.h"

#include "common/model/strings.h"
#include "slalom/store/slalom_json.h"

#include <QJsonArray>

#include <algorithm>

namespace gamenight::slalom {
namespace {

constexpr auto scoresFormat = "gamenight-slalom-scores"_L1;
/// Ten times as many as are ever written.
constexpr int mostScoreRows = 100;

} // namespace

bool HighScore::isRated() const
{
    return rating.result.outcome == Outcome::Fell ? rating.result.fellAt > 0
                                                  : rating.times || replay.course.info().endless;
}

std::optional<int> newestRowOf(const HighScore &score, const ScoreRows &table)
{
    const auto found = std::find(table.rbegin(), table.rend(), score);
    return found == table.rend() ? std::nullopt : std::optional(static_cast<int>(table.rend() - found) - 1);
}

ScoreRows rated(ScoreRows table, const SearchProgress &progress)
{
    for (HighScore &score : table) {
        if (score.isRated()) {
            continue;
        }
        if (score.rating.result.outcome == Outcome::Fell) {
            score.rating.result.fellAt = score.replay.play().fellAt;
        } else {
            score.rating.times = findPar(score.replay.course, progress).value().times;
        }
    }
    std::ranges::stable_sort(table, &Rating::beats, &HighScore::rating);
    return table;
}

ScoreRows scoresFromJson(const JsonNode &node)
{
    checkFormat(node, scoresFormat, scoresVersion);
    ScoreRows table;
    for (const JsonNode &entry : listFromJson(node["scores"], mostScoreRows)) {
        table.push_back({replayFromJson(entry["replay"]), ratingFromJson(entry),
                         QDate::fromString(entry["date"].text(), Qt::ISODate)});
    }
    return table;
}

QJsonObject scoresToJson(const ScoreRows &table)
{
    QJsonArray entries;
    for (const HighScore &score : table) {
        QJsonObject entry = ratingToJson(score.rating);
        entry.insert("date"_L1, score.day.toString(Qt::ISODate));
        entry.insert("replay"_L1, replayToJson(score.replay));
        entries.append(entry);
    }
    return {{u"format"_s, scoresFormat}, {u"version"_s, scoresVersion}, {u"scores"_s, entries}};
}

} // namespace gamenight::slalom
