#include "bowling/store/league/export_words.h"

#include "bowling/store/league/rule_fields.h"
#include "bowling/store/table/cells.h"
#include "common/model/error.h"

#include <array>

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

/// The settings of an export, each as a word like "handicap_base=200".
struct RuleWords
{
    QStringList words;

    void number(QLatin1StringView key, int value, int) { words << key + u'=' + QString::number(value); }
    void flag(QLatin1StringView key, bool value) { words << key + (value ? "=yes"_L1 : "=no"_L1); }
    void unopposed(QLatin1StringView key, Unopposed value)
    {
        words << key + u'=' + unopposedIds()[static_cast<int>(value)];
    }
};

/// Sets the rule that one such word names, if its value is allowed.
struct RuleWordReader
{
    QString name;
    QString text;
    bool taken = false;

    void number(QLatin1StringView key, int &value, int highest, int lowest = 0)
    {
        bool isNumber = false;
        const int given = text.toInt(&isNumber);
        take(key, value, given, isNumber && given >= lowest && given <= highest);
    }
    void flag(QLatin1StringView key, bool &value)
    {
        take(key, value, text == "yes"_L1, text == "yes"_L1 || text == "no"_L1);
    }
    void unopposed(QLatin1StringView key, Unopposed &value)
    {
        const qsizetype index = unopposedIds().indexOf(text);
        take(key, value, static_cast<Unopposed>(index), index >= 0);
    }

    template <typename Value>
    void take(QLatin1StringView key, Value &value, Value given, bool allowed)
    {
        if (key == name && allowed) {
            value = given;
            taken = true;
        }
    }
};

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
    return words.join(u' ');
}

QString toRulesText(const League &league)
{
    const LeagueRules defaultRules;
    RuleWords defaults;
    visitRules(defaultRules, defaults);
    RuleWords own;
    own.number("team_size"_L1, league.teamSize, maxTeamSize);
    own.number("games"_L1, league.gamesPerNight, maxGamesPerNight);
    visitRules(league.rules, own);
    own.number("weeks"_L1, league.weekCount(), maxWeeks);
    own.number("first_lane"_L1, league.firstLane, maxFirstLane);
    own.words.removeIf([&](const QString &word) { return defaults.words.contains(word); });
    return own.words.join(u' ');
}

void applyRulesText(const QString &text, LeaguePlan &plan)
{
    for (const QString &word : text.split(u' ', Qt::SkipEmptyParts)) {
        RuleWordReader reader{word.section(u'=', 0, 0), word.section(u'=', 1)};
        reader.number("team_size"_L1, plan.teamSize, maxTeamSize, 1);
        reader.number("games"_L1, plan.gamesPerNight, maxGamesPerNight, 1);
        reader.number("weeks"_L1, plan.weekCount, maxWeeks, 1);
        reader.number("first_lane"_L1, plan.firstLane, maxFirstLane, 1);
        visitRules(plan.rules, reader);
        if (!reader.taken) {
            throw Error(QCoreApplication::translate("ExportWords", "“%1” is not a rule that a league can have.")
                            .arg(quotable(word)));
        }
    }
}

} // namespace gamenight::bowling
