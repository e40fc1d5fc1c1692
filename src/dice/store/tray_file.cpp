#include "dice/store/tray_file.h"

#include "common/model/files.h"
#include "common/model/strings.h"
#include "common/model/upgrade.h"
#include "dice/model/dice_limits.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace gamenight::dice {
namespace {

constexpr qint64 mostTrayBytes = 16'000'000;

QList<JsonNode> requiredList(const JsonNode &node, std::size_t most)
{
    if (!node.value().isArray()) {
        node.fail(QCoreApplication::translate("gamenight::dice::TrayFile", "A list is needed here."));
    }
    return node.list(static_cast<qsizetype>(most));
}

/// Version 2 adds "who" to a past roll, and means by its absence what version 1 did: nobody.
TrayContents contentsOf(const JsonNode &file)
{
    TrayContents contents;
    contents.version = file.checkVersion(TrayContents::newestVersion);
    for (const JsonNode &entry : requiredList(file["favourites"], TrayContents::mostFavourites)) {
        contents.favourites.push_back(rollFromJson(entry));
    }
    for (const JsonNode &entry : requiredList(file["history"], TrayContents::historyLength)) {
        PastRoll past{rollFromJson(entry), {}, entry["who"].text()};
        for (const JsonNode &number : requiredList(entry["total"], TrayContents::mostNumbers)) {
            // The mark of a pair is twice the largest number.
            past.total.push_back(number.longInteger(-2 * limits::magnitude, limits::magnitude));
        }
        contents.history.push_back(std::move(past));
    }
    return contents;
}

} // namespace

NamedRoll rollFromJson(const JsonNode &node)
{
    return {node["name"].text(), node["expression"].text(),
            static_cast<Notation>(node["notation"].oneOf({"table", "troll"}))};
}

QJsonObject jsonOfRoll(const NamedRoll &roll)
{
    return {{u"name"_s, roll.name},
            {u"expression"_s, roll.text},
            {u"notation"_s, roll.notation == Notation::Troll ? "troll"_L1 : "table"_L1}};
}

TrayContents parseTray(const QByteArray &bytes, const QString &fileName)
{
    return contentsOf(JsonNode(parseJsonObject(bytes, fileName), fileName));
}

TrayContents readTray(const QString &path)
{
    return QFileInfo::exists(path) ? contentsOf(JsonNode::fromFile(path, mostTrayBytes)) : TrayContents();
}

void writeTray(const QString &path, const TrayContents &contents)
{
    QJsonArray favourites;
    for (const NamedRoll &roll : contents.favourites) {
        favourites << jsonOfRoll(roll);
    }
    QJsonArray history;
    for (const PastRoll &past : contents.history) {
        QJsonArray total;
        for (const qint64 number : past.total) {
            total << number;
        }
        QJsonObject entry = jsonOfRoll(past.roll);
        entry.insert("total"_L1, total);
        if (!past.who.isEmpty()) {
            entry.insert("who"_L1, past.who);
        }
        history << entry;
    }
    if (contents.version < TrayContents::newestVersion) {
        keepBeforeUpgrade(QFileInfo(path).path(), path, contents.version);
    }
    const QJsonObject file{
        {u"version"_s, TrayContents::newestVersion}, {u"favourites"_s, favourites}, {u"history"_s, history}};
    writeFile(path, QJsonDocument(file).toJson());
}

} // namespace gamenight::dice
