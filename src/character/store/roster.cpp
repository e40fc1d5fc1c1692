#include "character/store/roster.h"

#include "character/model/character_file.h"
#include "character/store/remove_file.h"
#include "common/model/files.h"
#include "common/model/strings.h"

#include <QDir>
#include <QUuid>

namespace gamenight::character {

Roster::Roster(QString folder)
    : m_folder(std::move(folder))
{
    read();
}

bool Roster::isWorthKeeping(const Character &character)
{
    return !character.details().name.trimmed().isEmpty() || !character.classId().isEmpty();
}

QString Roster::newId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json"_L1;
}

Character Roster::copyOf(Character character)
{
    if (QString &name = character.details().name; !name.isEmpty()) {
        //: %1 is the name of a character.
        name = tr("%1 (copy)").arg(name);
    }
    return character;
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

Roster::Merge Roster::merge(const Characters &own)
{
    const Characters before = m_stored;
    read();
    Merge merged{m_stored, {}};
    const auto same = [](const Characters &one, const Characters &other, const QString &id) {
        return one.contains(id) == other.contains(id) && one.value(id) == other.value(id);
    };
    for (const auto &[id, character] : own.asKeyValueRange()) {
        if (same(own, before, id) || same(own, m_stored, id)) {
            continue;
        }
        const bool mayReplace = m_stored.contains(id) ? same(before, m_stored, id) : !QFile::exists(pathOf(id));
        if (mayReplace) {
            merged.characters.insert(id, character);
        } else {
            merged.copies.insert(id, newId());
            merged.characters.insert(merged.copies.value(id), copyOf(character));
        }
    }
    for (const QString &id : before.keys()) {
        if (!own.contains(id) && same(before, m_stored, id)) {
            merged.characters.remove(id);
        }
    }
    return merged;
}

void Roster::read()
{
    const Characters known = std::exchange(m_stored, {});
    const QMap<QString, QByteArray> seen = std::exchange(m_contents, {});
    m_problems.clear();
    for (const QString &id : QDir(m_folder).entryList({u"*.json"_s}, QDir::Files, QDir::Name)) {
        try {
            const QByteArray bytes = readFile(pathOf(id), maxCharacterFileBytes);
            const QString shown = QDir::toNativeSeparators(pathOf(id));
            const bool unchanged = known.contains(id) && bytes == seen.value(id);
            m_stored.insert(id, unchanged ? known.value(id) : characterFromJson(parseJsonObject(bytes, shown), shown));
            m_contents.insert(id, bytes);
        } catch (const Error &error) {
            m_problems.append(error.message());
        }
    }
}

QString Roster::pathOf(const QString &id) const
{
    return QDir(m_folder).filePath(id);
}

void Roster::checkUnchanged(const QString &id) const
{
    if (QFile::exists(pathOf(id)) && readFile(pathOf(id), maxCharacterFileBytes) != m_contents.value(id)) {
        throw Error(tr("%1 was changed outside this window. Try again to keep both versions.")
                        .arg(QDir::toNativeSeparators(pathOf(id))));
    }
}

void Roster::write(const QString &id, const Character &character)
{
    const auto stored = m_stored.constFind(id);
    if (stored == m_stored.constEnd() || *stored != character) {
        checkUnchanged(id);
        writeCharacter(pathOf(id), character);
        m_contents.insert(id, readFile(pathOf(id), maxCharacterFileBytes));
        m_stored.insert(id, character);
    }
}

void Roster::remove(const QString &id)
{
    checkUnchanged(id);
    removeFile(pathOf(id));
    m_stored.remove(id);
    m_contents.remove(id);
}

} // namespace gamenight::character
