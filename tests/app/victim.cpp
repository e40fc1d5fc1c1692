#include "app/victim.h"

#include "common/model/files.h"

#include <QCoreApplication>
#include <QStorageInfo>
#include <QTest>
#include <QThread>

#include <algorithm>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace gamenight::app {
namespace {

QString smallDisk()
{
    return qEnvironmentVariable("GAMENIGHT_SMALL_DISK");
}

} // namespace

int killRounds(int usual)
{
    return std::max(usual, qEnvironmentVariableIntValue("GAMENIGHT_KILLS"));
}

CrampedFolder::CrampedFolder()
    : m_folder((smallDisk().isEmpty() ? QDir::tempPath() : smallDisk()) + "/cramped")
{
}

bool CrampedFolder::canBeFull()
{
#ifdef Q_OS_UNIX
    return true;
#else
    return !smallDisk().isEmpty();
#endif
}

std::optional<qint64> CrampedFolder::fill(Random &random, int bits) const
{
    const qint64 room = random.between(0, 1 << random.between(bits - 7, bits));
    if (smallDisk().isEmpty()) {
        return room;
    }
    const qint64 available = QStorageInfo(smallDisk()).bytesAvailable();
    if (available > 64 << 20) {
        throw std::runtime_error("That disk is not small");
    }
    writeFile(filePath("ballast"), QByteArray(std::max<qint64>(0, available - room), 'x'));
    return std::nullopt;
}

void CrampedFolder::makeRoom() const
{
    QFile::remove(filePath("ballast"));
}

Victim::Victim(const QObject &testClass, const QStringList &orders, const CrampedFolder &folder,
               [[maybe_unused]] std::optional<qint64> largestFile)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("GAMENIGHT_VICTIM", orders.join('|'));
    for (const char *name : {"TMPDIR", "TMP"}) {
        environment.insert(name, folder.filePath({}));
    }
    m_process.setProcessEnvironment(environment);
#ifdef Q_OS_UNIX
    if (largestFile) {
        m_process.setChildProcessModifier([bytes = static_cast<rlim_t>(*largestFile)] {
            const rlimit limit{bytes, bytes};
            setrlimit(RLIMIT_FSIZE, &limit);
            std::signal(SIGXFSZ, SIG_IGN);
        });
    }
#endif
    m_process.start(QCoreApplication::applicationFilePath(),
                    {QString(testClass.metaObject()->className()).section("::", -1)});
    waitForLines(1);
}

QStringList Victim::orders()
{
    return qEnvironmentVariable("GAMENIGHT_VICTIM").split('|', Qt::SkipEmptyParts);
}

void Victim::say(const char *word, int number)
{
    QTextStream(stdout) << '>' << word << ' ' << number << Qt::endl;
}

void Victim::waitForLines(int count)
{
    while (lines().size() < count) {
        const bool isRunning = m_process.waitForReadyRead(-1);
        m_said += m_process.readAllStandardOutput();
        if (!isRunning && lines().size() < count) {
            throw std::runtime_error((m_said + m_process.readAllStandardError()).toStdString());
        }
    }
}

void Victim::waitForEnd()
{
    m_process.waitForFinished(-1);
    m_said += m_process.readAllStandardOutput();
    QVERIFY2(m_process.exitStatus() == QProcess::NormalExit && m_process.exitCode() == 0,
             m_said + m_process.readAllStandardError());
}

void Victim::killAfter(qint64 microseconds)
{
    QThread::usleep(static_cast<unsigned long>(microseconds));
    m_process.kill();
    m_process.waitForFinished(-1);
    m_said += m_process.readAllStandardOutput();
}

int Victim::last(const char *word) const
{
    int number = 0;
    for (const QByteArray &line : lines()) {
        number = line.startsWith(word) ? line.split(' ').last().toInt() : number;
    }
    return number;
}

int Victim::count(const char *word) const
{
    return static_cast<int>(
        std::ranges::count_if(lines(), [word](const QByteArray &line) { return line.startsWith(word); }));
}

QList<QByteArray> Victim::lines() const
{
    QList<QByteArray> said;
    for (const QByteArray &line : m_said.left(m_said.lastIndexOf('\n') + 1).split('\n')) {
        if (line.startsWith('>')) {
            said << line.sliced(1).trimmed();
        }
    }
    return said;
}

} // namespace gamenight::app
