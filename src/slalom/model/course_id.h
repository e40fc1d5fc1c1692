#pragma once

#include "slalom/model/level.h"
#include "slalom/model/mode.h"

#include <QCoreApplication>
#include <QDate>

#include <optional>

namespace gamenight::slalom {

/// All that it takes to lay a course again.
struct CourseId
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::slalom::CourseId)

public:
    /// Courses picked at random have a seed below this, which makes their code nine characters long.
    static constexpr quint64 shortSeeds = 1U << 20U;

    Level level = Level::Green;
    quint64 seed = 0;
    Mode mode = Mode::Classic;
    int rules = currentRules;

    [[nodiscard]] static CourseId ofDay(QDate day, Level level);
    /// The stages of the tour are numbered from 0.
    [[nodiscard]] static CourseId ofStage(int stage);

    [[nodiscard]] const ModeInfo &info() const { return modeInfo(mode); }
    /// Null unless it is a day's course.
    [[nodiscard]] QDate day() const;
    /// None unless it is on the tour.
    [[nodiscard]] std::optional<int> stage() const;

    /// Such as "R2-7K3MQX": level, rules version, the mode's letter if any, then the seed and two check characters.
    [[nodiscard]] QString code() const;
    /// Reads a code in any case, with any spaces. Throws Error if it is mistyped or from newer rules.
    [[nodiscard]] static CourseId fromCode(const QString &text);
    /// Throws Error unless this program can lay the course.
    void check() const;

    friend bool operator==(const CourseId &, const CourseId &) = default;
};

} // namespace gamenight::slalom
