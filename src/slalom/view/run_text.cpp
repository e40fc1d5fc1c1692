#include "slalom/view/run_text.h"

#include "common/model/strings.h"
#include "common/view/plain_text.h"
#include "slalom/model/tour.h"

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

QString RunText::clock(int ticks)
{
    return clockText(ticks, QLocale());
}

QString RunText::gap(int ticks)
{
    return (ticks > 0 ? u'+' : u'−') + clock(std::abs(ticks));
}

QString RunText::result(const Result &result)
{
    return tr("%n gate(s) in %1 s", nullptr, result.score).arg(clock(result.ticks));
}

QString RunText::toNextMedal(const Rating &rating)
{
    if (!rating.times || rating.medal() == Medal::None) {
        return {};
    }
    const int fromGold = rating.result.ticks - rating.times->gold;
    if (rating.medal() == Medal::Bronze) {
        return tr("%1 s from silver, %2 s from gold")
            .arg(clock(rating.result.ticks - rating.times->silver), clock(fromGold));
    }
    return (fromGold > 0 ? tr("%1 s from gold") : tr("%1 s to spare")).arg(clock(std::abs(fromGold)));
}

QString RunText::table(const CourseId &course)
{
    QStringList parts;
    if (const std::optional<int> stage = course.stage()) {
        parts += tr("Tour, %1 of %2").arg(*stage + 1).arg(tourLength);
    } else if (course.day().isValid()) {
        //: The pattern of a date, as QDate reads it.
        parts += QLocale().toString(course.day(), tr("d MMMM yyyy"));
    } else if (!QLatin1StringView(course.info().letter).isEmpty()) {
        parts += course.info().name();
    }
    parts += levelName(course.level);
    if (course.rules < currentRules) {
        parts += tr("earlier rules");
    }
    return parts.join(u" · "_s);
}

QString RunText::boast(const SlalomGame &game, const Rating &rating, Medal medal)
{
    const CourseId &course = game.course().id();
    QString marks = QStringList{u"⛷"_s, u"🥉"_s, u"🥈"_s, u"🥇"_s}.at(static_cast<int>(medal)) + u' ';
    for (int gate = 0; game.gatesLeft() && gate < gatesPerRun; ++gate) {
        marks += QStringList{u"⬜"_s, u"🟩"_s, u"🟥"_s}.at(static_cast<int>(game.mark(gate)));
    }
    QStringList parts = {tr("Game Night slalom"), table(course), marks.trimmed(), result(rating.result)};
    if (medal != Medal::None) {
        parts += toNextMedal(rating);
    }
    return (parts << course.code()).join(u" · "_s);
}

} // namespace gamenight::slalom
