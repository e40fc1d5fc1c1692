#pragma once

#include "common/model/random.h"

#include <QProcess>
#include <QTemporaryDir>

#include <optional>

namespace gamenight::app {

/// GAMENIGHT_KILLS, or this many if that is not set.
[[nodiscard]] int killRounds(int usual);

/// A new folder in which the disk can be made full. A limit on the size of files stands in for that, unless
/// GAMENIGHT_SMALL_DISK names a folder on a file system of a few megabytes, which is then really filled.
class CrampedFolder
{
public:
    CrampedFolder();

    /// Windows has no limit on the size of files.
    [[nodiscard]] static bool canBeFull();
    [[nodiscard]] QString filePath(const QString &name) const { return m_folder.filePath(name); }

    /// Leaves less than 2^bits bytes, and often far less. Returns the limit for a Victim, if one has to stand in.
    [[nodiscard]] std::optional<qint64> fill(Random &random, int bits) const;
    void makeRoom() const;

private:
    QTemporaryDir m_folder;
};

/// A test class in another process, where it stores things and says which were confirmed, until it ends or is killed.
class Victim
{
public:
    /// Its temporary files go into the folder. It has said that it is ready when this returns.
    Victim(const QObject &testClass, const QStringList &orders, const CrampedFolder &folder,
           std::optional<qint64> largestFile = std::nullopt);

    /// In the other process, what it was given; in any other, none.
    [[nodiscard]] static QStringList orders();
    /// In the other process. The first thing to say is "ready".
    static void say(const char *word, int number = 0);

    void waitForLines(int count);
    void waitForEnd();
    void killAfter(qint64 microseconds);

    /// The number that it last said with this word; zero if it never did.
    [[nodiscard]] int last(const char *word) const;
    [[nodiscard]] int count(const char *word) const;

private:
    [[nodiscard]] QList<QByteArray> lines() const;

    QProcess m_process;
    QByteArray m_said;
};

} // namespace gamenight::app
