#pragma once

#include "slalom/model/jackets.h"
#include "slalom/store/score_file.h"

#include <QDir>

namespace gamenight::slalom {

/// Renames a file that cannot be read, so that a new one can start. Returns its new path. Throws Error.
QString setFileAside(const QString &path);

/// The high scores, and the player's best run on chosen courses. Each table has a file of its own, so that damage to
/// one costs no other. A file that cannot be read or written is left as it is, and an Error says why. One of an older
/// version is read as it is, and copied before it is first replaced.
class ScoreStore
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::slalom::ScoreStore)

public:
    static constexpr int tableLength = 10;

    explicit ScoreStore(const QString &dataDir);

    /// The table that the course is filed in. Rows of version 1 come as they were stored: see rated().
    [[nodiscard]] ScoreRows table(const CourseId &course) const;
    /// Returns the run's row, or nothing if it is not good enough, scored nothing, is practice or is the autopilot's.
    [[nodiscard]] std::optional<int> file(const HighScore &score) const;
    void rename(const HighScore &score, const QString &player) const;
    [[nodiscard]] QString setAside(const CourseId &course) const { return setFileAside(tablePath(course)); }

    /// The best in the table of a day or a stage. One that cannot be read has none.
    [[nodiscard]] Medal medal(const CourseId &course) const;
    [[nodiscard]] TourProgress tourProgress() const;

    [[nodiscard]] std::optional<Replay> best(const CourseId &course) const;
    /// Does nothing if a better run is there, as another window may have left one.
    void keepBest(const Replay &replay) const;

private:
    [[nodiscard]] QString tablePath(const CourseId &course) const;
    [[nodiscard]] QString bestPath(const CourseId &course) const;
    /// Reads, edits and writes a table under a lock, since another window may be filing too.
    void editTable(const CourseId &course, const std::function<void(ScoreRows &)> &edit) const;
    void replace(const QString &path, const QJsonObject &json) const;

    QString m_dataDir;
    QDir m_folder;
};

} // namespace gamenight::slalom
