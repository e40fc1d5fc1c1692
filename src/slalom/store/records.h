#pragma once

#include "slalom/store/score_store.h"

namespace gamenight::slalom {

/// Whether the best run on a course is worth a file. Nobody comes back to a random course, unless it is among the
/// high scores, which hold its replay.
enum class Keep { WhileOpen, OnDisk };

/// What is on record for the course that is open: its level's table, and the best run on it. Whatever throws an Error
/// here has still done all that needs no file, so the game can go on.
class Records
{
public:
    /// Reads only the table.
    Records(const QString &folder, const CourseId &course);

    /// Empty if it cannot be read; problem() then says why.
    [[nodiscard]] const std::vector<HighScore> &table() const { return m_table; }
    [[nodiscard]] const QString &problem() const { return m_problem; }
    [[nodiscard]] std::optional<int> rowOf(const HighScore &score) const;
    /// A run that passed no gate is nobody's best.
    [[nodiscard]] const std::optional<Replay> &best() const { return m_best; }

    void open(const CourseId &course, Keep keep);
    /// Makes a run on this course the best, if it beats the best so far.
    void offerBest(const Replay &replay);
    /// True if the run has earned a row.
    bool file(const HighScore &score);
    /// In the table, and as the best run if it is.
    void rename(const HighScore &score, const QString &player);
    /// Keeps a table that cannot be read under another name, which it returns.
    [[nodiscard]] QString setTableAside();

private:
    void readTable();
    bool takeIfBest(const Replay &replay);
    void storeBest() const;

    ScoreStore m_store;
    CourseId m_course;
    Keep m_keep = Keep::WhileOpen;
    std::vector<HighScore> m_table;
    QString m_problem;
    std::optional<Replay> m_best;
};

} // namespace gamenight::slalom
