#pragma once

#include "common/model/job.h"
#include "slalom/store/score_store.h"

namespace gamenight::slalom {

/// Whether the best run on a course is worth a file. Nobody comes back to a random course, unless it is among the
/// high scores, which hold its replay.
enum class Keep { WhileOpen, OnDisk };

/// What is on record for the course that is open: its table, and the best run on it. Whatever throws an Error
/// here has still done all that needs no file, so the game can go on.
class Records
{
public:
    /// A table of version 1 is rated in the background, and onRated is called when it has changed.
    explicit Records(const QString &dataDir, std::function<void()> onRated = {});

    [[nodiscard]] const ScoreStore &store() const { return m_store; }

    /// Empty if it cannot be read; problem() then says why.
    [[nodiscard]] const ScoreRows &table() const { return m_table; }
    [[nodiscard]] const QString &problem() const { return m_problem; }
    [[nodiscard]] std::optional<int> rowOf(const HighScore &score) const;
    /// Known while a stage is open.
    [[nodiscard]] const TourProgress &tour() const { return m_tour; }
    /// While a day's course is open, the medals of its week on its level, from Monday.
    [[nodiscard]] const std::array<Medal, 7> &week() const { return m_week; }
    /// The leader of the same level and mode under the rules before, if there is one.
    [[nodiscard]] const std::optional<Replay> &earlierLeader() const { return m_earlierLeader; }
    /// A run that passed no gate is nobody's best, and nor is practice.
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
    void readMedals();
    void readEarlierLeader();
    bool takeIfBest(const Replay &replay);
    void storeBest() const;

    ScoreStore m_store;
    CourseId m_course;
    Keep m_keep = Keep::WhileOpen;
    ScoreRows m_table;
    QString m_problem;
    std::optional<Replay> m_best;
    std::optional<Replay> m_earlierLeader;
    TourProgress m_tour;
    std::array<Medal, 7> m_week = {};
    std::function<void()> m_onRated;
    Job m_rating;
};

} // namespace gamenight::slalom
