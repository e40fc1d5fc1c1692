#include "character/store/roster.h"

#include "character/model/character_file.h"
#include "character/store/remove_file.h"
#include "common/model/files.h"
#include "common/model/strings.h"
#include "common/model/upgrade.h"

#include <QDir>
#include <QJsonDocument>
#include <QUuid>

namespace gamenight::character {

namespace {

/// Runs the work for every id, then throws the first failure.
void tryEach(const QStringList &ids, const std::function<void(const QString &)> &work)
{
    QStringList failures;
    for (const QString &id : ids) {
        try {
            work(id);
        } catch (const Error &error) {
            failures.append(error.message());
        }
    }
    if (!failures.isEmpty()) {
        throw Error(failures.constFirst());
    }
}

} // namespace

Roster::Roster(QString dataDir, const QString &folder)
    : m_dataDir(std::move(dataDir))
    , m_folder(QDir(m_dataDir).filePath(folder))
{
    read();
}

bool Roster::isWorthKeeping(const Character &character)
{
    return !character.details().name.trimmed().isEmpty() || !character.classId().isEmpty();
}

QString Roster::newId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

Character Roster::copyOf(Character character)
{
    character.setId(newId());
    if (QString &name = character.details().name; !name.isEmpty()) {
        //: %1 is the name of a character.
        name = tr("%1 (copy)").arg(name);
    }
    return character;
}

void Roster::write(const Characters &characters)
{
    tryEach(characters.keys(), [&](const QString &id) {
        const auto stored = m_stored.constFind(id);
        if (stored == m_stored.constEnd() || *stored != characters[id]) {
            writeOne(id, characters[id]);
        }
    });
}

void Roster::store(const Characters &characters)
{
    write(characters);
    tryEach(m_stored.keys(), [&](const QString &id) {
        if (!characters.contains(id)) {
            remove(id);
        }
    });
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
            const Character copy = copyOf(character);
            merged.copies.insert(id, copy.id());
            merged.characters.insert(copy.id(), copy);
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
    Characters known = std::exchange(m_stored, {});
    m_problems.clear();
    const QDir folder(m_folder);
    if (QFileInfo(m_folder).isDir() && !folder.isReadable()) {
        m_problems.append(tr("The folder %1 cannot be read.").arg(QDir::toNativeSeparators(m_folder)));
    }
    QStringList names = folder.entryList({u"*.json"_s}, QDir::Files, QDir::Name);
    // Files seen before come first, so that a copy dropped beside one does not take its id.
    std::ranges::stable_partition(names, [this](const QString &name) {
        return std::ranges::find(std::as_const(m_files), name, &File::name) != m_files.cend();
    });
    for (const QString &name : std::as_const(names)) {
        try {
            const auto seen = std::ranges::find(std::as_const(m_files), name, &File::name);
            if (seen != m_files.cend() && known.contains(seen.key()) && !m_stored.contains(seen.key()) &&
                seen->contents == readFile(folder.filePath(name), maxCharacterFileBytes)) {
                m_stored.insert(seen.key(), known.take(seen.key()));
            } else {
                readOne(name);
            }
        } catch (const Error &error) {
            m_problems.append(error.message());
        }
    }
}

void Roster::readOne(const QString &fileName)
{
    const QString path = QDir(m_folder).filePath(fileName);
    const QString shown = QDir::toNativeSeparators(path);
    const QByteArray bytes = readFile(path, maxCharacterFileBytes);
    const QJsonObject json = parseJsonObject(bytes, shown);
    Character character = characterFromJson(json, shown);
    if (character.id().isEmpty() || m_stored.contains(character.id())) {
        // The same at each reading, since the file may not be rewritten for a long time.
        character.setId(QUuid::createUuidV5({}, fileName.toUtf8() + bytes).toString(QUuid::WithoutBraces));
    }
    const QString id = character.id();
    m_files.removeIf([&fileName](QMap<QString, File>::iterator file) { return file->name == fileName; });
    m_files.insert(id, {fileName, bytes, JsonNode(json, shown).checkVersion(characterFileVersion)});
    m_stored.insert(id, character);
    try {
        upgrade(id);
    } catch (const Error &) {
        // A folder that cannot be written still opens. The character's next change tries again, and reports it.
        return;
    }
}

void Roster::upgrade(const QString &id)
{
    File &file = m_files[id];
    if (file.version == 0 || file.version == characterFileVersion || !QFile::exists(pathOf(id))) {
        return;
    }
    // The portrait is cleaned first, or the backup would go on telling where it was taken.
    QJsonObject old = parseJsonObject(file.contents, file.name);
    const QString pixels = QString::fromLatin1(m_stored[id].details().portrait.toBase64());
    if (!pixels.isEmpty() && old.value("portrait"_L1) != pixels) {
        old.insert("portrait"_L1, pixels);
        const QByteArray cleaned = QJsonDocument(old).toJson();
        writeFile(pathOf(id), cleaned);
        file.contents = cleaned;
    }
    keepBeforeUpgrade(m_dataDir, pathOf(id), file.version);
    const QByteArray bytes = characterBytes(m_stored[id], QDir::toNativeSeparators(pathOf(id)));
    writeFile(pathOf(id), bytes);
    file = {file.name, bytes, characterFileVersion};
}

QString Roster::pathOf(const QString &id) const
{
    // An id may come from anyone's file.
    return QDir(m_folder).filePath(m_files.contains(id) ? m_files[id].name : safeFileName(id) + ".json"_L1);
}

void Roster::checkUnchanged(const QString &id) const
{
    if (QFile::exists(pathOf(id)) && readFile(pathOf(id), maxCharacterFileBytes) != m_files.value(id).contents) {
        throw Error(tr("%1 was changed outside this window. Try again to keep both versions.")
                        .arg(QDir::toNativeSeparators(pathOf(id))));
    }
}

void Roster::writeOne(const QString &id, const Character &character)
{
    checkUnchanged(id);
    if (m_stored.contains(id)) {
        upgrade(id);
    }
    const QString path = pathOf(id);
    const QByteArray bytes = characterBytes(character, QDir::toNativeSeparators(path));
    writeFile(path, bytes);
    m_files.insert(id, {QFileInfo(path).fileName(), bytes, characterFileVersion});
    m_stored.insert(id, character);
}

void Roster::remove(const QString &id)
{
    checkUnchanged(id);
    removeFile(pathOf(id));
    m_stored.remove(id);
}

} // namespace gamenight::character
