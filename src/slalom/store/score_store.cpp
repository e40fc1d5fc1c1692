#include "slalom/store/score_store.h"

#include "common/model/error.h"
#include "common/model/files.h"
#include "common/model/strings.h"
#include "common/model/upgrade.h"
#include "slalom/store/slalom_json.h"

#include <QLockFile>

#include <algorithm>

namespace gamenight::slalom {
namespace {

constexpr int lockWaitMilliseconds = 1000;

} // namespace

QString setFileAside(const QString &path)
{
    QString aside;
    for (int number = 1; aside.isEmpty() || QFile::exists(aside); ++number) {
        aside = path + u".old%1"_s.arg(number);
    }
    if (QFile file(path); !file.rename(aside)) {
        throw Error(ScoreStore::tr("The file %1 cannot be renamed: %2")
                        .arg(QDir::toNativeSeparators(path), file.errorString()));
    }
    return aside;
}

ScoreStore::ScoreStore(const QString &dataDir)
    : m_dataDir(QDir(dataDir).absolutePath())
    , m_folder(QDir(m_dataDir).filePath(u"slalom"_s))
{
}

ScoreRows ScoreStore::table(const CourseId &course) const
{
    const QString path = tablePath(course);
    return QFile::exists(path) ? scoresFromJson(JsonNode::fromFile(path, largestSlalomFile)) : ScoreRows();
}

std::optional<int> ScoreStore::file(const HighScore &score) const
{
    std::optional<int> row;
    if (score.rating.result.score == 0 || score.replay.byAutopilot || score.replay.isPractice()) {
        return row;
    }
    editTable(score.replay.course, [&](ScoreRows &scores) {
        const auto beaten =
            std::ranges::find_if(scores, [&score](const HighScore &other) { return score.rating.beats(other.rating); });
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
    editTable(score.replay.course, [&](ScoreRows &scores) {
        if (const std::optional<int> row = newestRowOf(score, scores)) {
            scores.at(static_cast<std::size_t>(*row)).replay.player = player;
        }
    });
}

Medal ScoreStore::medal(const CourseId &course) const
{
    try {
        const ScoreRows scores = table(course);
        return scores.empty() ? Medal::None : scores.front().rating.medal();
    } catch (const Error &) {
        // It is reported when that course is opened.
        return Medal::None;
    }
}

TourProgress ScoreStore::tourProgress() const
{
    TourProgress progress;
    for (int stage = 0; stage < tourLength; ++stage) {
        progress.medals.at(static_cast<std::size_t>(stage)) = medal(CourseId::ofStage(stage));
    }
    return progress;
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
        replace(bestPath(replay.course), replayToJson(replay));
    }
}

QString ScoreStore::tablePath(const CourseId &course) const
{
    const ModeInfo &mode = course.info();
    if (mode.hasTablePerCourse()) {
        return m_folder.filePath(u"%1/%2.json"_s.arg(QLatin1StringView(mode.id), course.code()));
    }
    // As in a code, the plain mode goes unnamed; and so do the first rules.
    QStringList parts = {u"scores"_s, levelId(course.level)};
    if (!QLatin1StringView(mode.letter).isEmpty()) {
        parts += QLatin1StringView(mode.id);
    }
    if (course.rules > 1) {
        parts += QString::number(course.rules);
    }
    return m_folder.filePath(parts.join(u'-') + ".json"_L1);
}

QString ScoreStore::bestPath(const CourseId &course) const
{
    return m_folder.filePath(u"ghosts/%1.json"_s.arg(course.code()));
}

void ScoreStore::editTable(const CourseId &course, const std::function<void(ScoreRows &)> &edit) const
{
    const QString path = tablePath(course);
    // Slow work is done before the lock is taken, and again only if the table has changed meanwhile.
    const ScoreRows seen = table(course);
    ScoreRows scores = rated(seen);

    QLockFile lock(path + ".lock"_L1);
    // One left by a program that was killed must give way within the wait.
    lock.setStaleLockTime(lockWaitMilliseconds / 2);
    // Where no lock can be made, no table can be written either, and writeFile() names the cause.
    if (QDir().mkpath(QFileInfo(path).path()) && !lock.tryLock(lockWaitMilliseconds) &&
        lock.error() == QLockFile::LockFailedError) {
        throw Error(tr("The score file %1 is in use by another Game Night.").arg(QDir::toNativeSeparators(path)));
    }
    const ScoreRows stored = table(course);
    if (stored != seen) {
        scores = rated(stored);
    }
    edit(scores);
    if (scores != stored) {
        replace(path, scoresToJson(scores));
    }
}

void ScoreStore::replace(const QString &path, const QJsonObject &json) const
{
    if (QFile::exists(path)) {
        const int newest = json["version"_L1].toInt();
        if (const int version = JsonNode::fromFile(path, largestSlalomFile).checkVersion(newest); version < newest) {
            keepBeforeUpgrade(m_dataDir, path, version);
        }
    }
    writeFile(path, documentBytes(json));
}

} // namespace gamenight::slalom
