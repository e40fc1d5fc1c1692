#pragma once

#include "slalom/model/replay.h"

#include <QFont>

namespace gamenight::slalom {

/// The phrases and the large type that several panels share.
class RunText
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::slalom::RunText)

public:
    /// Stands in for a missing name.
    [[nodiscard]] static QString player(const Replay &replay);
    /// Short enough for a sentence.
    [[nodiscard]] static QString shortName(const QString &name);
    /// Such as "9 gates in 14.20 s".
    [[nodiscard]] static QString result(const Result &result);
    /// The level, and the mode if it is endless.
    [[nodiscard]] static QString level(const CourseId &course);
    /// One size for figures and titles alike, since each further size slows the start.
    [[nodiscard]] static QFont largeFont();
};

} // namespace gamenight::slalom
