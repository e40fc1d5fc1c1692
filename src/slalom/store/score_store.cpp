#include "slalom/store/score_store.h"

#include "common/model/error.h"
#include "common/model/files.h"
#include "common/model/strings.h"
#include "slalom/store/json_fields.h"
#include "slalom/store/replay_file.h"

#include <QJsonDocument>
#include <QLockFile>

#include <algorithm>

namespace gamenight::slalom {
namespace {

constexpr auto scoresFormat = "gamenight-slalom-scores"_L1;
constexpr int scoresVersion = 1;
constexpr int lockWaitMilliseconds = 1000;

std::vector<HighScore> tableFromJson(const QJsonObject &json)
{
    const JsonFields fields(json);
    fields.expectFormat(scoresFormat, scoresVersion);
    std::vector<HighScore> scores;
    for (const auto &value : fields.list(u"scores"_s)) {
        const QJsonObject entry = value.toObject();
        try {
            scores.push_back({replayFromJson(entry.value("replay"_L1).toObject()), resultFromJson(entry),
                              QDate::fromString(entry.value("date"_L1).toString(), Qt::ISODate)});
        } catch (const Error &error) {
            throw Error(ScoreStore::tr("Score %1: %2").arg(QString::number(scores.size() + 1), error.message()));
        }
    }
    return scores;
}

QJsonObject tableToJson(const std::vector<HighScore> &scores)
{
    QJsonArray entries;
    for (const HighScore &score : scores) {
        QJsonObject entry = resultToJson(score.result);
        entry.insert("date"_L1, score.day.toString(Qt::ISODate));
        entry.insert("replay"_L1, replayToJson(score.replay));
        entries.append(entry);
    }
    return {{u"format"_s, scoresFormat}, {u"version"_s, scoresVersion}, {u"scores"_s, entries}};
}

} // namespace

std::optional<int> newestRowOf(const HighScore &score, const std::vector<HighScore> &table)
{
    const auto found = std::find(table.rbegin(), table.rend(), score);
    return found == table.rend() ? std::nullopt : std::optional(static_cast<int>(table.rend() - found) - 1);
}

ScoreStore::ScoreStore(const QString &folder)
    : m_folder(QDir(folder).absolutePath())
{
}

std::vector<HighScore> ScoreStore::table(const CourseId &course) const
{
    const QString path = tablePath(course);
    if (!QFile::exists(path)) {
        return {};
    }
    const QJsonObject json = parseJsonObject(readFile(path, largestSlalomFile), path);
    try {
        return tableFromJson(json);
    } catch (const Error &error) {
        //: %2 is a sentence that gives the cause.
        throw Error(tr("The score file %1 cannot be read. %2").arg(QDir::toNativeSeparators(path), error.message()));
    }
}

std::optional<int> ScoreStore::file(const HighScore &score) const
{
    std::optional<int> row;
    if (score.result.score == 0 || score.replay.byAutopilot) {
        return row;
    }
    editTable(score.replay.course, [&](std::vector<HighScore> &scores) {
        const auto beaten =
            std::ranges::find_if(scores, [&score](const HighScore &other) { return score.result.beats(other.result); });
        if (beaten - scores.begin() < tableLength) {
            row = static_cast<int>(beaten - scores.begin());
            scores.insert(beaten, score);
            scores.resize(std::min<std::size_t>(scores.size(), tableLength));
        }
    });
    return row;
}

void ScoreStore::rename(const HighScore &score, const QString &player) const
{
    editTable(score.replay.course, [&](std::vector<HighScore> &scores) {
        if (const std::optional<int> row = newestRowOf(score, scores)) {
            scores.at(static_cast<std::size_t>(*row)).replay.player = player;
        }
    });
}

QString ScoreStore::setAside(const CourseId &course) const
{
    QFile file(tablePath(course));
    QString path;
    for (int number = 1; path.isEmpty() || QFile::exists(path); ++number) {
        path = file.fileName() + u".old%1"_s.arg(number);
    }
    if (!file.rename(path)) {
        throw Error(tr("The score file %1 cannot be renamed: %2")
                        .arg(QDir::toNativeSeparators(file.fileName()), file.errorString()));
    }
    return path;
}

std::optional<Replay> ScoreStore::best(const CourseId &course) const
{
    if (!QFile::exists(bestPath(course))) {
        return std::nullopt;
    }
    const Replay replay = readReplay(bestPath(course));
    return replay.course == course ? std::optional(replay) : std::nullopt;
}

void ScoreStore::keepBest(const Replay &replay) const
{
    // Reading first refuses to write over a damaged or newer file.
    const std::optional<Replay> kept = best(replay.course);
    if (!kept || (kept != replay && !kept->play().beats(replay.play()))) {
        writeReplay(bestPath(replay.course), replay);
    }
}

QString ScoreStore::tablePath(const CourseId &course) const
{
    const QString name = course.mode == Mode::Endless ? u"scores-%1-endless.json"_s : u"scores-%1.json"_s;
    return m_folder.filePath(name.arg(levelId(course.level)));
}

QString ScoreStore::bestPath(const CourseId &course) const
{
    return m_folder.filePath(u"ghosts/%1.json"_s.arg(course.code()));
}

void ScoreStore::editTable(const CourseId &course, const std::function<void(std::vector<HighScore> &)> &edit) const
{
    const QString path = tablePath(course);
    QLockFile lock(path + ".lock"_L1);
    // One left by a program that was killed must give way within the wait.
    lock.setStaleLockTime(lockWaitMilliseconds / 2);
    // Where no lock can be made, no table can be written either, and writeFile() names the cause.
    if (m_folder.mkpath(u"."_s) && !lock.tryLock(lockWaitMilliseconds) && lock.error() == QLockFile::LockFailedError) {
        throw Error(tr("The score file %1 is in use by another Game Night.").arg(QDir::toNativeSeparators(path)));
    }
    const std::vector<HighScore> before = table(course);
    std::vector<HighScore> after = before;
    edit(after);
    if (after != before) {
        writeFile(path, QJsonDocument(tableToJson(after)).toJson(QJsonDocument::Compact) + '\n');
    }
}

} // namespace gamenight::slalom
