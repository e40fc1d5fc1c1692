#include "slalom/view/slalom_document.h"

#include "common/model/files.h"
#include "slalom/store/party_file.h"
#include "slalom/store/slalom_json.h"

// Which course is open: the player's choice, or a party's.
namespace gamenight::slalom {

void SlalomDocument::newCourse()
{
    pickCourse(m_picker.after(course()));
}

void SlalomDocument::chooseLevel(Level level)
{
    if (!m_party) {
        changeSettings([level](SlalomSettings &settings) { settings.level = level; });
        pickCourse(m_picker.onLevel(course(), level));
    }
}

void SlalomDocument::chooseMode(Mode mode)
{
    // A stage brings its own level, which is not the player's choice.
    const Level level = course().stage() ? m_settings.level : course().level;
    pickCourse(m_picker.inMode(mode, level, today(), m_records.store().tourProgress().nextStage()));
}

void SlalomDocument::chooseCourse(const CourseId &id)
{
    if (!m_party) {
        openCourse(id, Keep::OnDisk);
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
    m_party = party;
    guarded([this] { storeParty(m_context.dataDir, m_party); });
    openCourse(party.course(), Keep::WhileOpen);
    changeSettings([&party](SlalomSettings &settings) { settings.remember(party); });
}

void SlalomDocument::goOnWithParty()
{
    const Party &cup = m_party.value();
    if (cup.isOver()) {
        startParty({cup.players(), drawSeeds(static_cast<int>(cup.seeds().size())), cup.hasSnowballs()});
    } else {
        openCourse(cup.course(), Keep::WhileOpen);
    }
}

void SlalomDocument::endParty()
{
    m_party.reset();
    guarded([this] { storeParty(m_context.dataDir, m_party); });
    pickCourse(m_picker.after({m_settings.level}));
}

QString SlalomDocument::bookmark() const
{
    return m_party ? QString::fromUtf8(documentBytes(partyToJson(*m_party))) : course().code();
}

void SlalomDocument::returnTo(const QString &bookmark)
{
    guarded([&] {
        if (bookmark.startsWith(u'{')) {
            startParty(partyFromJson({parseJsonObject(bookmark.toUtf8(), {}), {}}));
        } else if (!bookmark.isEmpty()) {
            chooseCourse(CourseId::fromCode(bookmark));
        } else if (const std::optional<Party> left = loadParty(m_context.dataDir)) {
            startParty(*left);
        }
    });
}

void SlalomDocument::pickCourse(const CourseId &id)
{
    // A day or a stage has its best run at the head of its own table.
    if (!m_party) {
        openCourse(id, Keep::WhileOpen);
    }
}

void SlalomDocument::openCourse(const CourseId &id, Keep keep)
{
    m_rival.reset();
    m_par.search(id);
    guarded([&] { m_records.open(id, keep); });
    prepareRun(id, Driver::Player);
    emit changed();
}

} // namespace gamenight::slalom
