#pragma once

#include "slalom/model/course_picker.h"
#include "slalom/model/par_finder.h"
#include "slalom/model/party.h"
#include "slalom/model/run.h"
#include "slalom/store/records.h"
#include "slalom/view/slalom_settings.h"

#include <QObject>

namespace gamenight::slalom {

/// Whose keys steer.
enum class Driver { Player, Autopilot, Recording };

/// What came of a run that is over.
struct Verdict
{
    HighScore score;
    Medal medal = Medal::None;
    /// One that the run has just earned on the tour.
    std::optional<int> newJacket = std::nullopt;
};

/// The tab's state: the course, the run on it, and what comes next. Time comes in through advance().
class SlalomDocument : public QObject
{
    Q_OBJECT

public:
    explicit SlalomDocument(const AppContext &context, QObject *parent = nullptr);

    [[nodiscard]] const Run &run() const { return m_run; }
    [[nodiscard]] const CourseId &course() const { return m_run.replay().course; }
    /// None until the search for it has ended, and on an endless slope.
    [[nodiscard]] const std::optional<Par> &par() const { return m_par.found(); }
    [[nodiscard]] const Records &records() const { return m_records; }
    [[nodiscard]] const std::optional<Party> &party() const { return m_party; }
    [[nodiscard]] QDate today() const { return m_context.today(); }

    [[nodiscard]] Driver driver() const { return m_driver; }
    /// Who is skiing, if it is a party's player or a recording's.
    [[nodiscard]] const QString &skierName() const { return m_skierName; }
    [[nodiscard]] int jacket() const { return m_party ? m_partyJacket : m_settings.jacket; }
    /// Set once this run is over.
    [[nodiscard]] const std::optional<Verdict> &verdict() const { return m_verdict; }
    [[nodiscard]] Medal medal() const { return m_verdict ? m_verdict->medal : Medal::None; }
    /// The last run that was skied or watched to its end.
    [[nodiscard]] const std::optional<Replay> &lastRun() const { return m_lastRun; }
    /// Whether go() now leaves this course for the next: a stage has nothing more to give after gold.
    [[nodiscard]] bool goesOnToNextCourse() const;

    /// The row that this run has earned in the table.
    [[nodiscard]] std::optional<int> earnedRow() const;
    /// A high score is filed at once under the last name given; this is true until that name is confirmed or changed.
    [[nodiscard]] bool asksForName() const { return m_asksForName; }

    [[nodiscard]] const SlalomSettings &settings() const { return m_settings; }
    void changeSettings(const std::function<void(SlalomSettings &)> &change);

    void advance(std::chrono::nanoseconds elapsed, const Pilot &player);
    /// The one key: starts, resumes, shows the result, or goes again.
    void go();
    void pause();
    void retry();
    /// At a point of the slope, in pixels.
    void throwSnowball(int x, qint64 y) { m_run.throwSnowball(x, y); }

    // A party keeps its course, so these do nothing during one.
    void newCourse();
    void chooseLevel(Level level);
    void chooseMode(Mode mode);
    void chooseCourse(const CourseId &id);
    void showMe();
    void watch(const Replay &replay);
    void race(const Replay &replay);

    /// For a new party's courses.
    [[nodiscard]] std::vector<quint64> drawSeeds(int count) { return m_picker.seeds(count); }
    /// A new one, or one that is under way.
    void startParty(const Party &party);
    void endParty();

    /// Asks again for the name of a run that is in the table.
    void askForName();
    void nameRun(const QString &name);
    /// Keeps a table that cannot be read under another name, and starts a new one.
    void setScoresAside();

    /// The party, or else the course.
    [[nodiscard]] QString bookmark() const;
    /// With no bookmark, it returns to a party that was left under way.
    void returnTo(const QString &bookmark);

signals:
    /// The run has moved on.
    void advanced();
    /// Anything else has changed, the run's phase included.
    void changed();
    void noticed(const QString &message);
    /// Something could not be read or stored. The game goes on.
    void failed(const QString &message);

private:
    void openCourse(const CourseId &id, Keep keep);
    /// Does nothing during a party.
    void pickCourse(const CourseId &id);
    void prepareRun(const CourseId &id, Driver driver);
    void startRun(Driver driver);
    void goOnWithParty();
    [[nodiscard]] std::vector<Ghost> ghostsOn(const CourseId &id) const;
    [[nodiscard]] Steer steer(const SlalomGame &game, const Pilot &player);
    void recordRun();
    void fileRun();
    /// Reports what the work throws.
    void guarded(const std::function<void()> &work);

    AppContext m_context;
    SlalomSettings m_settings;
    CoursePicker m_picker;

    Run m_run;
    Records m_records;
    ParFinder m_par;
    Driver m_driver = Driver::Player;
    QString m_skierName;
    std::optional<Party> m_party;
    int m_partyJacket = 0;

    Replay m_watched;
    /// The ghost that was asked for, in place of the best run.
    std::optional<Replay> m_rival;
    std::optional<Replay> m_lastRun;
    std::optional<Verdict> m_verdict;
    bool m_asksForName = false;
};

} // namespace gamenight::slalom
