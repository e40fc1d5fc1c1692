#pragma once

#include "common/model/strings.h"

#include <QStringList>

#include <functional>
#include <vector>

namespace gamenight::bench {

bool registerBenchmark(const char *name, void (*run)());

/// Durations in milliseconds.
struct Samples
{
    std::vector<double> values;

    /// From 0 to 100.
    [[nodiscard]] double percentile(double rank) const;
    [[nodiscard]] double median() const { return percentile(50); }
};

[[nodiscard]] double milliseconds(const std::function<void()> &work);
[[nodiscard]] Samples measure(int times, const std::function<void()> &work);

struct ProcessCost
{
    double milliseconds = 0;
    double peakMegabytes = 0;
};

/// The built gamenight.
[[nodiscard]] QString programPath();
/// Runs a program to its end with its output thrown away. Throws Error if it fails.
[[nodiscard]] ProcessCost runProcess(const QString &program, const QStringList &arguments);
/// From starting a Qt program to the end of its window's first paint.
[[nodiscard]] double millisecondsToFirstPaint(const QString &program, const QStringList &arguments);
/// The peak memory of a Qt program, once its window has been painted and has settled.
[[nodiscard]] double settledMegabytes(const QString &program, const QStringList &arguments);

/// Prints a figure beside its baseline, their ratio, and whether the ratio is at most the limit.
void reportRatio(const QString &what, double value, const QString &baseline, double baselineValue, const QString &unit,
                 double limit);
/// Prints any other figure, and whether it meets its target.
void reportFigure(const QString &what, const QString &figure, bool met = true);

} // namespace gamenight::bench

/// Defines a benchmark. "<feature>_bench NAME" runs one; without a name, all of them.
#define GAMENIGHT_BENCHMARK(name)                                                                                      \
    void name();                                                                                                       \
    [[maybe_unused]] const bool name##Registered = gamenight::bench::registerBenchmark(#name, name);                   \
    void name()
