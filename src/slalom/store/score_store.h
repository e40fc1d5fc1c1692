#pragma once

#include "slalom/model/replay.h"

#include <QDate>
#include <QDir>

namespace gamenight::slalom {

struct HighScore
{
    Replay replay;
    Result result;
    QDate day;

    friend bool operator==(const HighScore &, const HighScore &) = default;
};

/// The same run can be skied twice in a day, and the newer is then filed below the older.
[[nodiscard]] std::optional<int> newestRowOf(const HighScore &score, const std::vector<HighScore> &table);

/// The high scores, and the player's best run on chosen courses. Each level and mode has a file of its own, so that
/// damage to one costs no other. A file that cannot be read or written is left as it is, and an Error says why.
class ScoreStore
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::slalom::ScoreStore)

public:
    static constexpr int tableLength = 10;

    explicit ScoreStore(const QString &folder);

    /// The table of that course's level and mode, best first.
    [[nodiscard]] std::vector<HighScore> table(const CourseId &course) const;
    /// Files a run under its own course's level. Returns its row, or nothing if it is not good enough, scored
    /// nothing, or is the autopilot's.
    [[nodiscard]] std::optional<int> file(const HighScore &score) const;
    void rename(const HighScore &score, const QString &player) const;
    /// Moves a table's file out of the way, so that a new one can start. Returns its new path.
    [[nodiscard]] QString setAside(const CourseId &course) const;

    [[nodiscard]] std::optional<Replay> best(const CourseId &course) const;
    /// Does nothing if a better run is there, as another window may have left one.
    void keepBest(const Replay &replay) const;

private:
    [[nodiscard]] QString tablePath(const CourseId &course) const;
    [[nodiscard]] QString bestPath(const CourseId &course) const;
    /// Reads, edits and writes a table under a lock, since another window may be filing too.
    void editTable(const CourseId &course, const std::function<void(std::vector<HighScore> &)> &edit) const;

    QDir m_folder;
};

} // namespace gamenight::slalom
