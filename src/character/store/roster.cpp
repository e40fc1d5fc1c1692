#include "character/store/roster.h"

#include "character/model/character_file.h"
#include "character/store/remove_file.h"
#include "common/model/strings.h"

#include <QDir>
#include <QUuid>

namespace gamenight::character {

Roster::Roster(QString folder)
    : m_folder(std::move(folder))
{
    const QFileInfoList files = QDir(m_folder).entryInfoList({u"*.json"_s}, QDir::Files, QDir::Name);
    for (const QFileInfo &file : files) {
        try {
            m_stored.insert(file.fileName(), readCharacter(file.filePath()));
        } catch (const Error &error) {
            m_problems.append(error.message());
        }
    }
}

bool Roster::isWorthKeeping(const Character &character)
{
    return !character.details().name.trimmed().isEmpty() || !character.classId().isEmpty();
}

QString Roster::newId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json"_L1;
}

void Roster::store(const Characters &characters)
{
    QStringList failures;
    const auto tryTo = [&failures](const auto &work) {
        try {
            work();
        } catch (const Error &error) {
            failures.append(error.message());
        }
    };
    for (auto wanted = characters.begin(); wanted != characters.end(); ++wanted) {
        tryTo([&] { write(wanted.key(), wanted.value()); });
    }
    const QStringList storedIds = m_stored.keys();
    for (const QString &id : storedIds) {
        if (!characters.contains(id)) {
            tryTo([&] { remove(id); });
        }
    }
    if (!failures.isEmpty()) {
        throw Error(failures.constFirst());
    }
}

void Roster::write(const QString &id, const Character &character)
{
    const auto stored = m_stored.constFind(id);
    if (stored == m_stored.constEnd() || *stored != character) {
        writeCharacter(QDir(m_folder).filePath(id), character);
        m_stored.insert(id, character);
    }
}

void Roster::remove(const QString &id)
{
    removeFile(QDir(m_folder).filePath(id));
    m_stored.remove(id);
}

} // namespace gamenight::character
