#pragma once

#include "slalom/model/level.h"

#include <QCoreApplication>
#include <QDate>

namespace gamenight::slalom {

enum class Mode { Classic, Endless };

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

    /// Such as "R1-7K3MQX": level, rules version, E if endless, then the seed and two check characters.
    [[nodiscard]] QString code() const;
    /// Reads a code in any case, with any spaces. Throws Error if it is mistyped or from newer rules.
    [[nodiscard]] static CourseId fromCode(const QString &text);
    [[nodiscard]] static quint64 seedOfDay(QDate day);
    /// Throws Error unless this program knows that version of the rules.
    static void checkRules(int rules);

    friend bool operator==(const CourseId &, const CourseId &) = default;
};

} // namespace gamenight::slalom
