#include "slalom/view/run_text.h"

#include "common/view/plain_text.h"
#include "common/view/theme.h"

namespace gamenight::slalom {

QString RunText::player(const Replay &replay)
{
    if (replay.byAutopilot) {
        return tr("Autopilot");
    }
    //: Shown for a player who gave no name.
    return replay.player.isEmpty() ? tr("Skier") : replay.player;
}

QString RunText::shortName(const QString &name)
{
    constexpr int mostLetters = 20;
    return shortened(name, mostLetters);
}

QString RunText::result(const Result &result)
{
    return tr("%n gate(s) in %1 s", nullptr, result.score).arg(clockText(result.ticks));
}

QString RunText::level(const CourseId &course)
{
    //: %1 is a level: Green, Blue, Red or Black.
    return course.mode == Mode::Endless ? tr("%1, endless").arg(levelName(course.level)) : levelName(course.level);
}

QFont RunText::largeFont()
{
    return scaledFont(QGuiApplication::font(), 1.7, QFont::Bold);
}

} // namespace gamenight::slalom
