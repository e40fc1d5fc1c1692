#include "slalom/model/course_picker.h"

#include "slalom/model/tour.h"

#include <algorithm>

namespace gamenight::slalom {

CoursePicker::CoursePicker(std::optional<quint64> askedSeed, quint64 chanceSeed)
    : m_askedSeed(askedSeed)
    , m_random(chanceSeed)
{
}

CourseId CoursePicker::first(Level level)
{
    return m_askedSeed ? CourseId{level, *m_askedSeed} : random(level, Mode::Classic);
}

CourseId CoursePicker::inMode(Mode mode, Level level, QDate today, int stage)
{
    switch (modeInfo(mode).seed) {
    case SeedKind::Date:
        return CourseId::ofDay(today, level);
    case SeedKind::Stage:
        return CourseId::ofStage(stage);
    case SeedKind::Chance:
        break;
    }
    return random(level, mode);
}

CourseId CoursePicker::onLevel(const CourseId &current, Level level)
{
    if (current.seed == m_askedSeed && current.info().seed == SeedKind::Chance) {
        return {level, current.seed, current.mode};
    }
    const int firstStage = static_cast<int>(level) * tourLength / static_cast<int>(allLevels.size());
    return inMode(current.mode, level, current.day(), firstStage);
}

CourseId CoursePicker::after(const CourseId &current)
{
    if (const std::optional<int> stage = current.stage()) {
        return CourseId::ofStage((*stage + 1) % tourLength);
    }
    return random(current.level, current.day().isValid() ? Mode::Classic : current.mode);
}

std::vector<quint64> CoursePicker::seeds(int count)
{
    std::vector<quint64> drawn(static_cast<std::size_t>(count));
    std::ranges::generate(drawn, [this] { return m_random.below(CourseId::shortSeeds); });
    return drawn;
}

CourseId CoursePicker::random(Level level, Mode mode)
{
    return {level, m_random.below(CourseId::shortSeeds), mode};
}

} // namespace gamenight::slalom
