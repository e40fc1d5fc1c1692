#include "bowling/store/league/export_words.h"

#include "bowling/store/table/cells.h"
#include "common/model/safe_text.h"
#include "common/model/strings.h"

#include <QUrl>

#include <algorithm>
#include <array>
#include <numeric>

namespace gamenight::bowling {

namespace {

constexpr std::array numberWords{std::pair("position="_L1, &SeatDetails::position),
                                 std::pair("regular="_L1, &SeatDetails::regular),
                                 std::pair("team="_L1, &SeatDetails::team), std::pair("lane="_L1, &SeatDetails::lane)};
constexpr std::array flagWords{std::pair("away"_L1, &SeatDetails::away),
                               std::pair("forfeit"_L1, &SeatDetails::forfeits),
                               std::pair("bowler_in_advance"_L1, &SeatDetails::bowlsInAdvance)};
constexpr auto nightWord = "night="_L1;
constexpr auto matchAheadWord = "match_in_advance"_L1;
constexpr auto postponedWord = "postponed"_L1;
constexpr auto handicapWord = "handicap="_L1;
constexpr auto adjustWord = "adjust="_L1;

/// A setting of the season that is one number.
struct SizeWord
{
    QLatin1StringView key;
    int LeaguePlan::*value;
    int lowest;
    int highest;
};

constexpr std::array sizeWords{SizeWord{"team_size"_L1, &LeaguePlan::teamSize, 1, maxTeamSize},
                               SizeWord{"games"_L1, &LeaguePlan::gamesPerNight, 1, maxGamesPerNight},
                               SizeWord{"weeks"_L1, &LeaguePlan::weekCount, 1, maxWeeks},
                               SizeWord{"first_lane"_L1, &LeaguePlan::firstLane, 1, maxFirstLane},
                               SizeWord{"rounds"_L1, &LeaguePlan::rounds, 1, maxGamesPerNight},
                               SizeWord{"play_off_teams"_L1, &LeaguePlan::playOffTeams, minTeams, maxPlayOffTeams}};
constexpr std::array weekListWords{std::pair("segments"_L1, &LeagueSetup::partLengths),
                                   std::pair("position_rounds"_L1, &LeagueSetup::positionRounds),
                                   std::pair("no_points"_L1, &LeagueSetup::weeksWithoutPoints)};
constexpr auto playOffKey = "play_off"_L1;
/// In the order of PlayOff.
constexpr std::array playOffWords{"none"_L1, "part_winners"_L1, "top_teams"_L1};

/// Nothing if one is no week.
std::optional<QList<int>> weeksIn(const QString &text)
{
    QList<int> weeks;
    for (const QString &number : text.split(u',', Qt::SkipEmptyParts)) {
        weeks << number.toInt();
        if (weeks.last() < 1 || weeks.last() > maxWeeks || weeks.size() > maxWeeks) {
            return std::nullopt;
        }
    }
    return weeks;
}

/// False if there is no such setting, or it cannot have that value.
bool applyWord(const QString &key, const QString &value, LeaguePlan &plan)
{
    if (const RuleField *field = findRule(key)) {
        return field->setWord(plan.rules, value);
    }
    for (const SizeWord &size : sizeWords) {
        if (key == size.key && value.toInt() >= size.lowest && value.toInt() <= size.highest) {
            plan.*size.value = value.toInt();
            return true;
        }
    }
    for (const auto &[name, list] : weekListWords) {
        if (const std::optional<QList<int>> weeks = weeksIn(value); key == name && weeks) {
            plan.*list = *weeks;
            return true;
        }
    }
    const auto *kind = std::ranges::find(playOffWords, value);
    if (key == playOffKey && kind != playOffWords.end()) {
        plan.playOff = static_cast<PlayOff>(kind - playOffWords.begin());
        return true;
    }
    return false;
}

bool applyEarlierWord(const QString &key, const QString &value, int lastWeek, LeaguePlan &plan)
{
    const RuleField *field = findRule(key);
    if (field == nullptr || lastWeek < 1 || lastWeek > maxWeeks) {
        return false;
    }
    plan.earlierRules.insert(lastWeek, plan.earlierRules.value(lastWeek, plan.rules));
    return field->setWord(plan.earlierRules[lastWeek], value);
}

Adjustment adjustmentIn(const QString &text)
{
    const auto part = [&](int index) { return text.section(u':', index, index); };
    return {qBound(0, part(0).toInt(), maxGamesPerNight) - 1,
            qBound(-Adjustment::mostPins, part(1).toInt(), Adjustment::mostPins),
            qBound(-2 * Adjustment::mostPoints, part(2).toInt(), 2 * Adjustment::mostPoints) / 2.0,
            oneLine(QUrl::fromPercentEncoding(part(3).toUtf8()))};
}

} // namespace

SeatDetails SeatDetails::fromText(const QString &text)
{
    SeatDetails details;
    for (const QStringView word : QStringView(text).split(u' ', Qt::SkipEmptyParts)) {
        for (const auto &[key, number] : numberWords) {
            if (word.startsWith(key)) {
                details.*number = qMax(0, word.sliced(key.size()).toInt());
            }
        }
        for (const auto &[key, flag] : flagWords) {
            details.*flag = details.*flag || word == key;
        }
        if (word.startsWith(nightWord)) {
            details.night = QDate::fromString(word.sliced(nightWord.size()), Qt::ISODate);
        } else if (word == matchAheadWord) {
            details.timing = Match::Timing::InAdvance;
        } else if (word == postponedWord) {
            details.timing = Match::Timing::Postponed;
        } else if (word.startsWith(handicapWord)) {
            details.handicap = qBound(-perfectScore, word.sliced(handicapWord.size()).toInt(), perfectScore);
        } else if (word.startsWith(adjustWord)) {
            details.adjustments << adjustmentIn(word.sliced(adjustWord.size()).toString());
        }
    }
    return details;
}

QString SeatDetails::toText() const
{
    QStringList words;
    for (const auto &[key, number] : numberWords) {
        if (this->*number > 0) {
            words.append(key + QString::number(this->*number));
        }
    }
    for (const auto &[key, flag] : flagWords) {
        if (this->*flag) {
            words.append(key);
        }
    }
    if (timing != Match::Timing::AsScheduled) {
        words.append(timing == Match::Timing::InAdvance ? matchAheadWord : postponedWord);
    }
    if (night.isValid()) {
        words.append(nightWord + night.toString(Qt::ISODate));
    }
    if (handicap) {
        words.append(handicapWord + QString::number(*handicap));
    }
    for (const Adjustment &each : adjustments) {
        words.append(adjustWord + u"%1:%2:%3:"_s.arg(each.game + 1).arg(each.pins).arg(qRound(2 * each.points)) +
                     QString::fromLatin1(QUrl::toPercentEncoding(each.reason)));
    }
    return words.join(u' ');
}

QString toRulesText(const League &league)
{
    const LeaguePlan plan = LeaguePlan::of(league);
    const LeaguePlan usual;
    QStringList words;
    for (const SizeWord &size : sizeWords) {
        if (plan.*size.value != usual.*size.value ||
            (size.value != &LeaguePlan::rounds && size.value != &LeaguePlan::playOffTeams)) {
            words << size.key + u'=' + QString::number(plan.*size.value);
        }
    }
    QStringList rules;
    for (const RuleField &field : ruleFields()) {
        // An export that names no forfeit rule is an old one, whose default was another.
        if (field.get(league.rules) != field.get(usual.rules) || field.key == "on_forfeit"_L1) {
            rules << field.key + u'=' + field.word(league.rules);
        }
        for (const auto &[last, earlier] : league.earlierRules.asKeyValueRange()) {
            if (field.get(earlier) != field.get(league.rules)) {
                rules << field.key + u'=' + field.word(earlier) + u'@' + QString::number(last);
            }
        }
    }
    words = words.first(2) + rules + words.sliced(2);
    for (const auto &[key, list] : weekListWords) {
        QStringList numbers;
        for (const int number : league.*list) {
            numbers << QString::number(number);
        }
        words += numbers.isEmpty() ? QStringList() : QStringList{key + u'=' + numbers.join(u',')};
    }
    if (league.playOff != PlayOff::None) {
        words << playOffKey + u'=' + playOffWords.at(static_cast<size_t>(league.playOff));
    }
    return words.join(u' ');
}

void applyRulesText(const QString &text, LeaguePlan &plan)
{
    const QStringList words = text.simplified().split(u' ', Qt::SkipEmptyParts);
    // The earlier rules are told as differences from the latest, so they come last.
    for (const bool earlier : {false, true}) {
        for (const QString &word : words) {
            const QString key = word.section(u'=', 0, 0);
            const QString value = word.section(u'=', 1).section(u'@', 0, 0);
            if (word.contains(u'@') == earlier &&
                !(earlier ? applyEarlierWord(key, value, word.section(u'@', 1).toInt(), plan)
                          : applyWord(key, value, plan))) {
                throw Error(QCoreApplication::translate("ExportWords", "“%1” is not a rule that a league can have.")
                                .arg(quotable(word)));
            }
        }
    }
    for (const int week : plan.positionRounds + plan.weeksWithoutPoints +
                              QList{std::accumulate(plan.partLengths.cbegin(), plan.partLengths.cend(), 0)}) {
        plan.weekCount = qMax(plan.weekCount, week);
    }
}

} // namespace gamenight::bowling
