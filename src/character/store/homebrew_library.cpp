#include "character/store/homebrew_library.h"

#include "character/model/homebrew.h"
#include "character/model/schema/pack_reader.h"
#include "character/store/remove_file.h"
#include "common/model/files.h"
#include "common/model/json_node.h"
#include "common/model/strings.h"
#include "common/model/upgrade.h"

#include <QCollator>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUuid>

namespace gamenight::character {

namespace {

QLatin1StringView homebrewListKey(HomebrewKind kind)
{
    constexpr std::array keys{"backgrounds", "species", "subclasses", "feats",  "spells",
                              "attacks",     "items",   "options",    "classes"};
    return QLatin1StringView(keys.at(static_cast<std::size_t>(kind)));
}

/// The schema lets a lone entry stand without its brackets.
QJsonArray homebrewList(const QJsonObject &file, HomebrewKind kind)
{
    const QJsonValue list = file.value(homebrewListKey(kind));
    return list.isObject() ? QJsonArray{list} : list.toArray();
}

QJsonObject readRulesJson(const QString &path)
{
    return parseJsonObject(readFile(path, maxRulesFileBytes), QDir::toNativeSeparators(path));
}

/// Puts "gift 2.json" after "gift.json", so that a corrected file counts instead of the one imported before it.
std::pair<QString, int> stemAndNumber(const QFileInfo &file)
{
    const QString name = file.completeBaseName();
    const int number = name.section(u' ', -1).toInt();
    return {number > 0 ? name.section(u' ', 0, -2) : name, number};
}

/// With a random ending, so that it replaces neither an open rule nor another player's entry of the same name.
QString newHomebrewId(const QString &name)
{
    constexpr int nameLength = 40;
    constexpr int randomLength = 6;
    return idFromName(name.left(nameLength) + u' ' + QUuid::createUuid().toString(QUuid::Id128).left(randomLength));
}

} // namespace

QString HomebrewEntry::id() const
{
    // A spell's reader makes its id in a way of its own, and keeps accents.
    if (kind == HomebrewKind::Spell && !fileName.isEmpty()) {
        return Spell::read(JsonNode(json, fileName)).id;
    }
    return json.value("id"_L1).toString(idFromName(name()));
}

QString HomebrewEntry::name() const
{
    return json.value("name"_L1).toString();
}

HomebrewLibrary::HomebrewLibrary(QString folder)
    : m_folder(std::move(folder))
{
    reload();
}

void HomebrewLibrary::reload()
{
    m_files.clear();
    m_packs.clear();
    m_entries.clear();
    m_problems.clear();
    QFileInfoList found = QDir(m_folder).entryInfoList({u"*.json"_s}, QDir::Files, QDir::Name);
    std::ranges::stable_sort(found, {}, stemAndNumber);
    for (const QFileInfo &info : std::as_const(found)) {
        try {
            const QJsonObject file = readRulesJson(info.filePath());
            m_packs.append(parseHomebrew(file, QDir::toNativeSeparators(info.filePath())));
            m_files.append(file);
            for (int index = 0; index <= static_cast<int>(HomebrewKind::Class); ++index) {
                const auto kind = static_cast<HomebrewKind>(index);
                for (const auto &json : homebrewList(file, kind)) {
                    m_entries.append({kind, json.toObject(), info.fileName()});
                }
            }
        } catch (const Error &error) {
            m_problems.append(error.message());
        }
    }
    if (!m_entries.isEmpty()) {
        const QCollator collator;
        std::ranges::sort(m_entries, [&collator](const HomebrewEntry &one, const HomebrewEntry &other) {
            return one.kind != other.kind ? one.kind < other.kind : collator.compare(one.name(), other.name()) < 0;
        });
    }
}

QString HomebrewLibrary::save(const HomebrewEntry &entry, QJsonObject json)
{
    const QString name = json.value("name"_L1).toString();
    const bool isNew = entry.fileName.isEmpty();
    QString id = isNew ? newHomebrewId(name) : entry.id();
    json.insert("id"_L1, id);
    if (isNew) {
        const QJsonObject file{{u"version"_s, rulesFileVersion}, {homebrewListKey(entry.kind), QJsonArray{json}}};
        write(freePath(name), file, name);
    } else {
        write(QDir(m_folder).filePath(entry.fileName), fileWith(entry, json), name);
    }
    return id;
}

void HomebrewLibrary::remove(const HomebrewEntry &entry)
{
    const QString path = QDir(m_folder).filePath(entry.fileName);
    const QJsonObject rest = fileWith(entry, {});
    if (const RulePack pack = parseHomebrew(rest, entry.fileName); !pack.entries.isEmpty() || !pack.spells.isEmpty()) {
        write(path, rest, entry.fileName);
        return;
    }
    removeFile(path);
    reload();
}

RulePack HomebrewLibrary::importFile(const QString &path)
{
    const QJsonObject file = readRulesJson(path);
    if (!m_files.contains(file)) {
        write(freePath(QFileInfo(path).completeBaseName()), file, QDir::toNativeSeparators(path));
    }
    return parseHomebrew(file, path);
}

QByteArray HomebrewLibrary::asOnePack(Edition edition) const
{
    // By list, then id: a later entry counts instead of an earlier one.
    QMap<QString, QMap<QString, QJsonObject>> lists;
    QJsonObject file{{u"version"_s, rulesFileVersion}};
    for (const RulePack &pack : m_packs) {
        if (!pack.isFor(edition)) {
            continue;
        }
        if (pack.edition) {
            file.insert("rules"_L1, editionId(edition));
        }
        for (const auto &entry : pack.entries) {
            lists[listKey(entry->kind)].insert(entry->id, entry->homebrew);
        }
        for (const auto &spell : pack.spells) {
            lists[u"spells"_s].insert(spell->id, spell->homebrew);
        }
    }
    for (const auto &[key, byId] : lists.asKeyValueRange()) {
        QJsonArray list;
        std::ranges::copy(byId, std::back_inserter(list));
        file.insert(key, list);
    }
    QByteArray bytes = QJsonDocument(file).toJson();
    if (bytes.size() > maxRulesFileBytes) {
        throw Error(tr("Your homebrew is too large for one file. Save a copy of each file instead."));
    }
    return bytes;
}

void HomebrewLibrary::exportFile(const HomebrewEntry &entry, const OutputFile &file) const
{
    file.write(readFile(QDir(m_folder).filePath(entry.fileName), maxRulesFileBytes));
}

QString HomebrewLibrary::freePath(const QString &name) const
{
    const QString stem = QDir(m_folder).filePath(safeFileName(name));
    QString path = stem + ".json"_L1;
    for (int number = 2; QFileInfo::exists(path); ++number) {
        path = stem + u' ' + QString::number(number) + ".json"_L1;
    }
    return path;
}

QJsonObject HomebrewLibrary::fileWith(const HomebrewEntry &entry, const QJsonObject &json) const
{
    QJsonObject file = readRulesJson(QDir(m_folder).filePath(entry.fileName));
    QJsonArray list = homebrewList(file, entry.kind);
    for (qsizetype index = 0; index < list.size(); ++index) {
        if (list.at(index) == entry.json) {
            json.isEmpty() ? list.removeAt(index) : list.replace(index, json);
            file.insert(homebrewListKey(entry.kind), list);
            return file;
        }
    }
    throw Error(
        tr("%1 was changed by another program. Open Homebrew again to see it as it is now.").arg(entry.fileName));
}

void HomebrewLibrary::write(const QString &path, const QJsonObject &file, const QString &shownName)
{
    // Nothing is stored that could not be read again.
    std::ignore = parseHomebrew(file, shownName);
    QJsonObject written = file;
    // An entry that was edited may use keys that the file's version lacks. An imported file stays as it came.
    const int version = JsonNode(file, shownName).checkVersion(rulesFileVersion);
    const bool isUpgraded = version < rulesFileVersion && QFileInfo::exists(path);
    if (isUpgraded) {
        written.insert("version"_L1, rulesFileVersion);
    }
    const QByteArray bytes = QJsonDocument(written).toJson();
    if (bytes.size() > maxRulesFileBytes) {
        throw Error(tr("%1 is too large for a homebrew file.").arg(shownName));
    }
    if (isUpgraded) {
        keepBeforeUpgrade(QFileInfo(m_folder).path(), path, version);
    }
    writeFile(path, bytes);
    reload();
}

} // namespace gamenight::character
