#include "dice/store/tray_file.h"

#include "common/model/error.h"
#include "common/model/files.h"
#include "common/model/strings.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace gamenight::dice {
namespace {

constexpr int trayVersion = 1;
constexpr qint64 mostTrayBytes = 16'000'000;

class TrayReader
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::dice::TrayReader)

public:
    explicit TrayReader(QString fileName)
        : m_fileName(std::move(fileName))
    {
    }

    [[nodiscard]] TrayContents read(const QJsonObject &file) const
    {
        const int version = file["version"_L1].toInt();
        require(version >= 1, "version"_L1);
        if (version > trayVersion) {
            throw Error(tr("%1 was written by a newer version of Game Night.").arg(m_fileName));
        }
        TrayContents contents;
        for (const QJsonValue entry : list(file, "favourites"_L1, TrayContents::mostFavourites)) {
            contents.favourites.push_back(roll(entry.toObject()));
        }
        for (const QJsonValue entry : list(file, "history"_L1, TrayContents::historyLength)) {
            contents.history.push_back({roll(entry.toObject()), total(entry.toObject())});
        }
        return contents;
    }

private:
    void require(bool holds, QLatin1StringView key) const
    {
        if (!holds) {
            throw Error(tr("%1 is damaged: “%2” is missing or wrong.").arg(m_fileName, key));
        }
    }

    [[nodiscard]] QJsonArray list(const QJsonObject &object, QLatin1StringView key, std::size_t most) const
    {
        require(object[key].isArray() && object[key].toArray().size() <= static_cast<qsizetype>(most), key);
        return object[key].toArray();
    }

    [[nodiscard]] QString text(const QJsonObject &object, QLatin1StringView key) const
    {
        require(object[key].isString(), key);
        return object[key].toString();
    }

    [[nodiscard]] NamedRoll roll(const QJsonObject &object) const
    {
        const QString notation = text(object, "notation"_L1);
        require(notation == "table"_L1 || notation == "troll"_L1, "notation"_L1);
        return {text(object, "name"_L1), text(object, "expression"_L1),
                notation == "troll"_L1 ? Notation::Troll : Notation::Table};
    }

    [[nodiscard]] Pool total(const QJsonObject &object) const
    {
        Pool numbers;
        for (const QJsonValue number : list(object, "total"_L1, TrayContents::mostNumbers)) {
            require(number.isDouble(), "total"_L1);
            numbers.push_back(number.toInteger());
        }
        return numbers;
    }

    QString m_fileName;
};

QJsonObject jsonOfRoll(const NamedRoll &roll)
{
    return {{u"name"_s, roll.name},
            {u"expression"_s, roll.text},
            {u"notation"_s, roll.notation == Notation::Troll ? "troll"_L1 : "table"_L1}};
}

} // namespace

TrayContents parseTray(const QByteArray &bytes, const QString &fileName)
{
    return TrayReader(fileName).read(parseJsonObject(bytes, fileName));
}

TrayContents readTray(const QString &path)
{
    return QFileInfo::exists(path) ? parseTray(readFile(path, mostTrayBytes), path) : TrayContents();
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
        history << entry;
    }
    const QJsonObject file{{u"version"_s, trayVersion}, {u"favourites"_s, favourites}, {u"history"_s, history}};
    writeFile(path, QJsonDocument(file).toJson());
}

} // namespace gamenight::dice
