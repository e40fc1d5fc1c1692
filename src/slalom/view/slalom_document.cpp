#include "slalom/view/slalom_document.h"

#include "common/model/error.h"
#include "common/model/strings.h"
#include "slalom/model/autopilot.h"

#include <utility>

namespace gamenight::slalom {

SlalomDocument::SlalomDocument(const AppContext &context, QObject *parent)
    : QObject(parent)
    , m_context(context)
    , m_settings(SlalomSettings::load(context))
    , m_random(context.seedOrRandom())
    , m_run(context.seed ? CourseId{m_settings.level, *context.seed} : randomCourse(m_settings.level, Mode::Classic))
    , m_records(context.dataPath(u"slalom"_s), course())
{
}

bool SlalomDocument::nextRunIsOnNewCourse() const
{
    return m_origin == Origin::Random && m_driver == Driver::Player && !m_party;
}

std::optional<int> SlalomDocument::earnedRow() const
{
    return m_finished ? m_records.rowOf(*m_finished) : std::nullopt;
}

void SlalomDocument::changeSettings(const std::function<void(SlalomSettings &)> &change)
{
    change(m_settings);
    m_settings.save(m_context);
    if (m_run.phase() == Phase::Ready) {
        prepareRun(course(), m_driver);
    }
    emit changed();
}

void SlalomDocument::advance(std::chrono::nanoseconds elapsed, const Pilot &player)
{
    const Phase phase = m_run.phase();
    const bool wasOver = m_run.game().isOver();
    m_run.advance(elapsed, [&](const SlalomGame &game) {
        if (m_driver == Driver::Recording) {
            return m_watched.steerAt(game.ticks());
        }
        return m_driver == Driver::Autopilot ? autopilot(game) : player(game);
    });
    if (m_run.game().isOver() && !wasOver) {
        recordRun();
    }
    emit advanced();
    if (m_run.phase() != phase) {
        emit changed();
    }
}

void SlalomDocument::go()
{
    const Phase phase = m_run.phase();
    if (phase == Phase::Ready || phase == Phase::Paused) {
        m_run.start();
        emit changed();
    } else if (m_driver != Driver::Player) {
        startRun(Driver::Player);
    } else if (m_party && phase == Phase::Ending) {
        // Shows the result: the keys have yet to change hands.
        pause();
    } else if (m_party && m_party->isOver()) {
        startParty(Party(m_party->players()));
    } else if (m_run.game().isOver()) {
        if (nextRunIsOnNewCourse()) {
            newCourse();
        }
        startRun(Driver::Player);
    }
}

void SlalomDocument::pause()
{
    if (m_run.needsTime()) {
        m_run.pause();
        emit changed();
    }
}

void SlalomDocument::retry()
{
    if (!m_party) {
        startRun(Driver::Player);
    }
}

void SlalomDocument::newCourse()
{
    openCourse(randomCourse(course().level, course().mode), Origin::Random);
}

void SlalomDocument::chooseLevel(Level level)
{
    if (m_party) {
        return;
    }
    changeSettings([level](SlalomSettings &settings) { settings.level = level; });
    // The day has a course on each level, and so has the seed given on the command line.
    if (m_origin == Origin::Day || (m_origin == Origin::Random && m_context.seed == course().seed)) {
        openCourse({level, course().seed, course().mode}, m_origin);
    } else {
        openCourse(randomCourse(level, course().mode), Origin::Random);
    }
}

void SlalomDocument::chooseMode(Mode mode)
{
    openCourse(randomCourse(course().level, mode), Origin::Random);
}

void SlalomDocument::chooseDay(QDate day)
{
    openCourse({course().level, CourseId::seedOfDay(day)}, Origin::Day);
}

void SlalomDocument::chooseCourse(const CourseId &id)
{
    openCourse(id, Origin::Chosen);
}

void SlalomDocument::showMe()
{
    if (!m_party) {
        startRun(Driver::Autopilot);
    }
}

void SlalomDocument::watch(const Replay &replay)
{
    if (m_party) {
        return;
    }
    m_watched = replay;
    if (m_watched.course != course()) {
        chooseCourse(m_watched.course);
    }
    startRun(Driver::Recording);
}

void SlalomDocument::race(const Replay &replay)
{
    if (m_party) {
        return;
    }
    // A copy, since the replay may be a row of the table that is about to be read again.
    Replay rival = replay;
    chooseCourse(rival.course);
    m_rival = std::move(rival);
    changeSettings([](SlalomSettings &settings) { settings.showGhost = true; });
}

void SlalomDocument::startParty(const Party &party)
{
    // A random course may have been practised by whoever had the keys.
    m_party.reset();
    if (m_origin == Origin::Random) {
        newCourse();
    }
    m_party = party;
    prepareRun(course(), Driver::Player);
    changeSettings([&party](SlalomSettings &settings) { settings.partyPlayers = party.players(); });
}

void SlalomDocument::endParty()
{
    m_party.reset();
    newCourse();
}

void SlalomDocument::askForName()
{
    if (!m_asksForName && !m_party && earnedRow()) {
        m_asksForName = true;
        emit changed();
    }
}

void SlalomDocument::nameRun(const QString &name)
{
    if (!std::exchange(m_asksForName, false) || !m_finished) {
        return;
    }
    const QString player = playerName(name);
    guarded([&] { m_records.rename(*m_finished, player); });
    // Whatever could be stored, the run that is saved or filed next carries the name.
    m_finished->replay.player = player;
    m_lastRun = m_finished->replay;
    changeSettings([&player](SlalomSettings &settings) { settings.player = player; });
}

void SlalomDocument::setScoresAside()
{
    guarded([this] {
        emit noticed(tr("The old score file was kept as %1.").arg(QDir::toNativeSeparators(m_records.setTableAside())));
    });
    fileRun();
    emit changed();
}

CourseId SlalomDocument::randomCourse(Level level, Mode mode)
{
    return {level, m_random.below(CourseId::shortSeeds), mode};
}

void SlalomDocument::openCourse(const CourseId &id, Origin origin)
{
    if (m_party) {
        return;
    }
    m_origin = origin;
    m_rival.reset();
    guarded([&] { m_records.open(id, origin == Origin::Random ? Keep::WhileOpen : Keep::OnDisk); });
    prepareRun(id, Driver::Player);
    emit changed();
}

void SlalomDocument::prepareRun(const CourseId &id, Driver driver)
{
    const std::optional<Replay> ghost = ghostFor(driver);
    m_ghostResult = ghost ? ghost->play() : Result();
    m_run = Run(id, ghost);
    m_driver = driver;
    m_skierName = driver == Driver::Recording ? m_watched.player : QString();
    if (m_party) {
        m_skierName = m_party->waiting().value(0);
    }
    m_finished.reset();
    m_asksForName = false;
}

void SlalomDocument::startRun(Driver driver)
{
    prepareRun(course(), driver);
    m_run.start();
    emit changed();
}

std::optional<Replay> SlalomDocument::ghostFor(Driver driver) const
{
    if (!m_settings.showGhost || driver != Driver::Player) {
        return std::nullopt;
    }
    if (m_party) {
        return m_party->standings().empty() ? std::nullopt : std::optional(m_party->standings().front().replay);
    }
    return m_rival ? m_rival : m_records.best();
}

void SlalomDocument::recordRun()
{
    if (m_driver == Driver::Recording) {
        m_lastRun = m_watched;
        return;
    }
    HighScore score = {m_run.replay(), m_run.game().result(), QDate::currentDate()};
    score.replay.byAutopilot = m_driver == Driver::Autopilot;
    if (!score.replay.byAutopilot) {
        score.replay.player = m_party ? m_skierName : m_settings.player;
    }
    m_lastRun = score.replay;
    if (m_party) {
        m_party->record(score.replay, score.result);
    } else if (m_driver == Driver::Player) {
        guarded([&] { m_records.offerBest(score.replay); });
    }
    m_finished = score;
    fileRun();
}

void SlalomDocument::fileRun()
{
    guarded([this] { m_asksForName = m_finished && m_records.file(*m_finished) && !m_party; });
}

void SlalomDocument::guarded(const std::function<void()> &work)
{
    try {
        work();
    } catch (const Error &error) {
        emit failed(error.message());
    }
}

} // namespace gamenight::slalom
