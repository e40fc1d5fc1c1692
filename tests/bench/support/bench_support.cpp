#include "bench/support/bench_support.h"

#include "common/model/error.h"
#include "common/model/files.h"
#include "common/model/language.h"
#include "common/view/input_guard.h"
#include "common/view/theme.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryFile>
#include <QTextStream>

#include <algorithm>
#include <chrono>
#include <cmath>

namespace gamenight::bench {
namespace {

std::vector<std::pair<QString, void (*)()>> &benchmarks()
{
    static std::vector<std::pair<QString, void (*)()>> all;
    return all;
}

int &missedTargets()
{
    static int count = 0;
    return count;
}

QString threeFigures(double value)
{
    const int decimals = value <= 0 ? 0 : std::clamp(2 - static_cast<int>(std::floor(std::log10(value))), 0, 6);
    return QString::number(value, 'f', decimals);
}

QProcessEnvironment endingAfterPaint(int lingerMilliseconds)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_PLUGIN_PATH", QDir(QCoreApplication::applicationDirPath()).filePath("probes"));
    environment.insert("QT_QPA_GENERIC_PLUGINS", "firstpaint:" + QString::number(lingerMilliseconds));
    return environment;
}

void runToItsEnd(QProcess &process, const QString &program, const QStringList &arguments)
{
    constexpr int patienceMilliseconds = 180'000;
    process.start(program, arguments);
    if (!process.waitForFinished(patienceMilliseconds) || process.exitCode() != 0) {
        throw Error(program + ' ' + arguments.join(' ') + " failed: " + process.readAllStandardError());
    }
}

ProcessCost runWith(const QString &program, const QStringList &arguments, const QProcessEnvironment &environment)
{
    // GNU time reads the peak: a child of this large process would start from its parent's.
    QTemporaryFile peak;
    if (!peak.open()) {
        throw Error(peak.errorString());
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setStandardOutputFile(QProcess::nullDevice());
    const double elapsed = milliseconds(
        [&] { runToItsEnd(process, "time", QStringList{"-f", "%M", "-o", peak.fileName(), program} + arguments); });
    return {elapsed, readFile(peak.fileName(), 1024).trimmed().toDouble() / 1024};
}

} // namespace

bool registerBenchmark(const char *name, void (*run)())
{
    benchmarks().emplace_back(name, run);
    return true;
}

double Samples::percentile(double rank) const
{
    std::vector<double> sorted = values;
    std::ranges::sort(sorted);
    return sorted.at(static_cast<size_t>(std::lround(rank / 100 * static_cast<double>(sorted.size() - 1))));
}

double milliseconds(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

Samples measure(int times, const std::function<void()> &work)
{
    Samples samples;
    for (int time = 0; time < times; ++time) {
        samples.values.push_back(milliseconds(work));
    }
    return samples;
}

QString programPath()
{
    return QDir(QCoreApplication::applicationDirPath()).filePath("gamenight");
}

ProcessCost runProcess(const QString &program, const QStringList &arguments)
{
    return runWith(program, arguments, QProcessEnvironment::systemEnvironment());
}

double millisecondsToFirstPaint(const QString &program, const QStringList &arguments)
{
    using Clock = std::chrono::steady_clock;
    QProcess process;
    process.setProcessEnvironment(endingAfterPaint(0));
    const Clock::time_point started = Clock::now();
    runToItsEnd(process, program, arguments);
    // The probe's own reading, which leaves out the time that the process takes to end.
    const Clock::time_point painted(Clock::duration(process.readAllStandardOutput().toLongLong()));
    if (painted < started) {
        throw Error(program + " did not tell when it was painted");
    }
    return std::chrono::duration<double, std::milli>(painted - started).count();
}

double settledMegabytes(const QString &program, const QStringList &arguments)
{
    constexpr int settlingMilliseconds = 1500;
    return runWith(program, arguments, endingAfterPaint(settlingMilliseconds)).peakMegabytes;
}

void reportRatio(const QString &what, double value, const QString &baseline, double baselineValue, const QString &unit,
                 double limit)
{
    const double ratio = value / baselineValue;
    reportFigure(what,
                 QString("%1 %2, %3x %4 (%5 %2); at most %6x")
                     .arg(threeFigures(value), unit, threeFigures(ratio), baseline, threeFigures(baselineValue),
                          QString::number(limit)),
                 ratio <= limit);
}

void reportFigure(const QString &what, const QString &figure, bool met)
{
    missedTargets() += met ? 0 : 1;
    QTextStream(stdout) << (met ? "  ok      " : "  MISSED  ") << what << ": " << figure << '\n';
}

} // namespace gamenight::bench

int main(int argc, char *argv[])
{
    using namespace gamenight;
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    applyLanguage(Language::English);
    guardInput();
    applyTheme(Theme::Light);
    const QStringList wanted = QApplication::arguments().mid(1);
    try {
        for (const auto &[name, run] : bench::benchmarks()) {
            if (wanted.isEmpty() || wanted.contains(name)) {
                QTextStream(stdout) << name << '\n';
                run();
            }
        }
    } catch (const std::exception &error) {
        QTextStream(stderr) << error.what() << '\n';
        return 1;
    }
    return bench::missedTargets() == 0 ? 0 : 1;
}
