#include "bowling/model/bowling_game.h"
#include "bowling/store/import/layout.h"
#include "common/model/strings.h"

#include <algorithm>
#include <array>

// The names of roles and reasons, for people and for programs.
namespace gamenight::bowling {

namespace {

struct LayoutWord
{
    QLatin1StringView id;
    const char *text;
};

/// In the order of Column::Role.
constexpr std::array<LayoutWord, Column::roleCount> roleWords{{
    //: A column that the import passes over
    {"ignore"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Not used")},
    {"bowler"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Bowler")},
    {"first_name"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "First name")},
    {"date"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Date")},
    {"year"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Year")},
    {"month"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Month")},
    {"day"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Day of the month")},
    {"score"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Score")},
    {"total"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Total")},
    {"handicap"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Handicap")},
    {"game_number"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Game number")},
    {"scores"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Several scores")},
    {"frames"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "All frames")},
    {"pin_by_pin"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Pin by pin")},
    //: Standard, current-frame or no-tap
    {"rules"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Scoring")},
    {"absent"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Absent (yes or no)")},
    {"present"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Present (yes or no)")},
    {"status"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Absent or vacant")},
    {"league"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "League")},
    {"week"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Week")},
    {"team"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Team")},
    {"opponent"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Opponent")},
    {"entering_average"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Entering average")},
    {"league_rules"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "League rules")},
    {"league_details"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "League details")},
    //: The one that the bowler used
    {"ball"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Ball")},
    {"centre"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Centre")},
    {"pattern"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Oil pattern")},
    {"note"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Note")},
    //: The date or the week is the column's heading
    {"night_scores"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "This night's scores")},
    //: The bowler's name is the column's heading
    {"bowler_scores"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "This bowler's scores")},
    {"score"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Game %1")},
    {"frame"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Frame %1")},
    {"frame"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Frame %1, ball %2")},
    {"roll"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "Next ball")},
}};

/// In the order of Basis.
constexpr std::array<LayoutWord, static_cast<size_t>(Basis::Doubt) + 1> basisWords{{
    {"heading"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "by its heading")},
    {"arithmetic"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "by the file's sums")},
    {"shape"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "by what it holds")},
    {"answer"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "as you said")},
    {"empty"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "empty")},
    {"unknown"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "unknown, not scores")},
    {"average"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "an average")},
    {"game_count"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "a count of games")},
    {"best"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "a high or a low")},
    {"other"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "no game's score")},
    {"with_handicap"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "includes handicap")},
    {"repeated"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "another column has it")},
    {"unfit"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "not as headed")},
    {"doubt"_L1, QT_TRANSLATE_NOOP("gamenight::bowling::Column", "may hold scores")},
}};

} // namespace

QString Column::title() const
{
    const QString text = tr(roleWords[static_cast<size_t>(role)].text);
    if (role == Role::FrameBall) {
        return text.arg(number).arg(ball);
    }
    return role == Role::SeriesGame || role == Role::Frame ? text.arg(number) : text;
}

QString Column::roleId() const
{
    return roleWords[static_cast<size_t>(role)].id;
}

QStringList Column::roleIds()
{
    QStringList ids;
    for (const LayoutWord &word : roleWords) {
        ids.append(word.id);
    }
    ids.removeDuplicates();
    return ids;
}

QString Column::toText() const
{
    QString text = roleId();
    for (const int part : {number, ball}) {
        text += part > 0 ? u":%1"_s.arg(part) : QString();
    }
    return text;
}

std::optional<Column> Column::fromText(const QString &text)
{
    constexpr int highestNumber = 99;
    const QStringList parts = text.trimmed().toLower().replace(u'-', u'_').split(u':');
    // What a column that is passed over may be called is a way to say so.
    if (parts.size() == 1 && (parts[0] == "average"_L1 || parts[0] == "with_handicap"_L1)) {
        return Column();
    }
    const auto *word = std::ranges::find(roleWords, parts[0], &LayoutWord::id);
    Column column{static_cast<Role>(word - roleWords.begin()), parts.value(1).toInt(), parts.value(2).toInt()};
    if (word == roleWords.end() || column.number > highestNumber) {
        return std::nullopt;
    }
    bool fits = parts.size() == 1;
    if (column.role == Role::Frame) {
        column.role = column.ball > 0 ? Role::FrameBall : Role::Frame;
        fits = column.number >= 1 && column.number <= frameCount && column.ball >= 0 && column.ball <= maxBallsInFrame;
    } else if (parts.size() == 2 && column.number >= 1) {
        column.role = column.role == Role::Score ? Role::SeriesGame : column.role;
        fits = column.role == Role::SeriesGame || column.role == Role::Absence || column.role == Role::Roll;
    }
    return fits ? std::optional(column) : std::nullopt;
}

QString basisId(Basis basis)
{
    return basisWords[static_cast<size_t>(basis)].id;
}

QString describeBasis(Basis basis)
{
    return Column::tr(basisWords[static_cast<size_t>(basis)].text);
}

} // namespace gamenight::bowling
