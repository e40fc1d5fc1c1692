#include "slalom/view/slalom_document.h"

#include "common/model/error.h"
#include "slalom/model/autopilot.h"
#include "slalom/store/party_file.h"

#include <utility>

// The run, and what comes of it. The choice of a course is in slalom_document_courses.cpp.
namespace gamenight::slalom {

SlalomDocument::SlalomDocument(const AppContext &context, QObject *parent)
    : QObject(parent)
    , m_context(context)
    , m_settings(SlalomSettings::load(context))
    , m_picker(context.seed, context.seedOrRandom())
    , m_run(m_picker.first(m_settings.level))
    , m_records(context.dataDir, [this] { emit changed(); })
    , m_par([this] { emit changed(); })
{
    pickCourse(CourseId(course()));
}

bool SlalomDocument::goesOnToNextCourse() const
{
    return course().stage() && m_driver == Driver::Player && medal() == Medal::Gold;
}

std::optional<int> SlalomDocument::earnedRow() const
{
    return m_verdict && m_driver == Driver::Player ? m_records.rowOf(m_verdict->score) : std::nullopt;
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
    m_run.advance(elapsed, [&](const SlalomGame &game) { return steer(game, player); });
    if (m_run.game().isOver() && !wasOver) {
        recordRun();
    }
    emit advanced();
    if (m_run.phase() != phase) {
        emit changed();
    }
}

Steer SlalomDocument::steer(const SlalomGame &game, const Pilot &player)
{
    if (m_driver == Driver::Player) {
        return player(game);
    }
    if (m_driver == Driver::Recording) {
        return m_watched.steerAt(game.ticks());
    }
    // The search has had the whole countdown.
    const std::optional<Par> &found = m_par.wait();
    return found ? found->line.steerAt(game.ticks()) : autopilot(game);
}

void SlalomDocument::go()
{
    const Phase phase = m_run.phase();
    if (m_party && (phase == Phase::Ended || (phase == Phase::Ready && m_party->isOver()))) {
        goOnWithParty();
    } else if (phase == Phase::Ready || phase == Phase::Paused) {
        m_run.start();
        emit changed();
    } else if (phase == Phase::Ending) {
        // On to the result, which a key pressed a moment late must not skip.
        pause();
    } else if (goesOnToNextCourse()) {
        newCourse();
    } else if (phase == Phase::Ended || m_driver != Driver::Player) {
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
    startRun(Driver::Player);
}

void SlalomDocument::showMe()
{
    startRun(Driver::Autopilot);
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
    if (!std::exchange(m_asksForName, false) || !m_verdict) {
        return;
    }
    const QString player = playerName(name);
    guarded([&] { m_records.rename(m_verdict->score, player); });
    // Whatever could be stored, the run that is saved or filed next carries the name.
    m_verdict->score.replay.player = player;
    m_lastRun = m_verdict->score.replay;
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

void SlalomDocument::prepareRun(const CourseId &id, Driver driver)
{
    m_run = Run(id, m_settings.showGhost && driver == Driver::Player ? ghostsOn(id) : std::vector<Ghost>());
    m_driver = driver;
    m_skierName.clear();
    if (driver == Driver::Recording) {
        m_run.follow(m_watched);
        m_skierName = m_watched.player;
    } else if (m_party) {
        m_skierName = m_party->player().name;
        m_partyJacket = m_party->player().jacket;
    }
    m_verdict.reset();
    m_asksForName = false;
}

void SlalomDocument::startRun(Driver driver)
{
    if (!m_party) {
        prepareRun(course(), driver);
        m_run.start();
        emit changed();
    }
}

std::vector<Ghost> SlalomDocument::ghostsOn(const CourseId &id) const
{
    std::vector<Ghost> ghosts;
    if (m_party) {
        for (const Party::Turn &turn : m_party->turnsOn(m_party->courseNumber())) {
            ghosts.emplace_back(turn.replay, id, m_party->players().at(ghosts.size()).jacket);
        }
    } else if (const std::optional<Replay> &replay = m_rival ? m_rival : m_records.best()) {
        ghosts.emplace_back(*replay, id);
    }
    return ghosts;
}

void SlalomDocument::recordRun()
{
    HighScore score = {m_run.replay(), {m_run.game().result()}, m_context.today()};
    if (score.rating.result.outcome == Outcome::Finished && m_par.wait()) {
        score.rating.times = par().value().times;
    }
    if (m_driver == Driver::Recording) {
        score.replay = m_watched;
    } else if (m_driver == Driver::Autopilot) {
        score.replay.byAutopilot = true;
        score.replay.pauses = 0;
    } else {
        score.replay.player = m_party ? m_skierName : m_settings.player;
    }
    m_lastRun = score.replay;
    m_verdict = {score, medalOf(score.replay, score.rating.result, score.rating.times)};
    if (m_party) {
        m_party->record({score.replay, score.rating});
        guarded([this] { storeParty(m_context.dataDir, m_party); });
    } else if (m_driver == Driver::Player) {
        guarded([&] { m_records.offerBest(score.replay); });
    }
    fileRun();
}

void SlalomDocument::fileRun()
{
    if (!m_verdict || m_driver != Driver::Player) {
        return;
    }
    const int jacketBefore = m_records.tour().bestJacket();
    guarded([this] { m_asksForName = m_records.file(m_verdict->score) && !m_party; });
    if (const int earned = m_records.tour().bestJacket(); earned > jacketBefore) {
        m_verdict->newJacket = earned;
        changeSettings([earned](SlalomSettings &settings) { settings.jacket = earned; });
    }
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
