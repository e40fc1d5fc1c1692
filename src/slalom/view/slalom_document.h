#pragma once

#include "slalom/model/party.h"
#include "slalom/model/run.h"
#include "slalom/store/records.h"
#include "slalom/view/slalom_settings.h"

#include <QObject>

namespace gamenight::slalom {

/// Whose keys steer.
enum class Driver { Player, Autopilot, Recording };
/// Where the course came from. After a run, only a random one gives way to another.
enum class Origin { Random, Day, Chosen };

/// The tab's state: the course, the run on it, and what comes next. Time comes in through advance().
class SlalomDocument : public QObject
{
    Q_OBJECT

public:
    explicit SlalomDocument(const AppContext &context, QObject *parent = nullptr);

    [[nodiscard]] const Run &run() const { return m_run; }
    [[nodiscard]] const CourseId &course() const { return m_run.replay().course; }
    [[nodiscard]] Origin origin() const { return m_origin; }
    [[nodiscard]] Driver driver() const { return m_driver; }
    /// Who is skiing, if it is a party's player or a recording's.
    [[nodiscard]] const QString &skierName() const { return m_skierName; }
    [[nodiscard]] const std::optional<Party> &party() const { return m_party; }
    /// What the ghost scores in the end.
    [[nodiscard]] const Result &ghostResult() const { return m_ghostResult; }
    /// The last run that was skied or watched to its end.
    [[nodiscard]] const std::optional<Replay> &lastRun() const { return m_lastRun; }

    /// Whether going again after this run lays a new course.
    [[nodiscard]] bool nextRunIsOnNewCourse() const;

    /// The table of the course's level, or else why it cannot be read.
    [[nodiscard]] const std::vector<HighScore> &scores() const { return m_records.table(); }
    [[nodiscard]] const QString &scoresProblem() const { return m_records.problem(); }
    /// The row that this run has earned there.
    [[nodiscard]] std::optional<int> earnedRow() const;
    /// A high score is filed at once under the last name given; this is true until that name is confirmed or changed.
    [[nodiscard]] bool asksForName() const { return m_asksForName; }

    [[nodiscard]] const SlalomSettings &settings() const { return m_settings; }
    void changeSettings(const std::function<void(SlalomSettings &)> &change);

    void advance(std::chrono::nanoseconds elapsed, const Pilot &player);
    /// The one key: starts, resumes, or goes again.
    void go();
    void pause();
    void retry();

    // A party keeps its course, so these do nothing during one.
    void newCourse();
    void chooseLevel(Level level);
    void chooseMode(Mode mode);
    void chooseDay(QDate day);
    void chooseCourse(const CourseId &id);
    void showMe();
    void watch(const Replay &replay);
    void race(const Replay &replay);

    void startParty(const Party &party);
    void endParty();

    /// Asks again for the name of a run that is in the table.
    void askForName();
    void nameRun(const QString &name);
    /// Keeps a table that cannot be read under another name, and starts a new one.
    void setScoresAside();

signals:
    /// The run has moved on.
    void advanced();
    /// Anything else has changed, the run's phase included.
    void changed();
    void noticed(const QString &message);
    /// Something could not be read or stored. The game goes on.
    void failed(const QString &message);

private:
    [[nodiscard]] CourseId randomCourse(Level level, Mode mode);
    void openCourse(const CourseId &id, Origin origin);
    void prepareRun(const CourseId &id, Driver driver);
    void startRun(Driver driver);
    [[nodiscard]] std::optional<Replay> ghostFor(Driver driver) const;
    void recordRun();
    void fileRun();
    /// Reports what the work throws.
    void guarded(const std::function<void()> &work);

    AppContext m_context;
    SlalomSettings m_settings;
    Random m_random;

    Run m_run;
    Records m_records;
    Origin m_origin = Origin::Random;
    Driver m_driver = Driver::Player;
    QString m_skierName;
    std::optional<Party> m_party;

    Replay m_watched;
    /// The ghost that was asked for, in place of the best run.
    std::optional<Replay> m_rival;
    Result m_ghostResult;
    std::optional<Replay> m_lastRun;

    /// This run, once the player has finished it.
    std::optional<HighScore> m_finished;
    bool m_asksForName = false;
};

} // namespace gamenight::slalom
