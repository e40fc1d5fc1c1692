#include "bowling/model/league/league_rules.h"

#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

constexpr auto twoThirdsWord = "2/3"_L1;
constexpr int mostPointsAtStake = 20;
constexpr int mostGamesForAverage = 99;
constexpr int largestLineUp = 6;

template <typename Value>
Value &ruleValue(LeagueRules &rules, Value LeagueRules::*member)
{
    return rules.*member;
}

int &ruleValue(LeagueRules &rules, int Stakes::*member)
{
    return rules.stakes.*member;
}

template <typename Value, typename Owner>
RuleField ruleField(const QString &key, Value Owner::*member, RuleField::Kind kind, int lowest, int highest,
                    const QStringList &choices = {})
{
    return {key,
            kind,
            lowest,
            highest,
            choices,
            [member](LeagueRules rules) { return static_cast<int>(ruleValue(rules, member)); },
            [member](LeagueRules &rules, int value) { ruleValue(rules, member) = static_cast<Value>(value); }};
}

template <typename Owner>
RuleField numberRule(const QString &key, int Owner::*member, int highest = perfectScore, int lowest = 0)
{
    return ruleField(key, member, RuleField::Kind::Number, lowest, highest);
}

RuleField shareRule(const QString &key, int LeagueRules::*member)
{
    return ruleField(key, member, RuleField::Kind::Share, twoThirds, wholePercent);
}

RuleField flagRule(const QString &key, bool LeagueRules::*member)
{
    return ruleField(key, member, RuleField::Kind::Flag, 0, 1, {u"no"_s, u"yes"_s});
}

template <typename Choice>
RuleField choiceRule(const QString &key, Choice LeagueRules::*member, const QStringList &choices)
{
    return ruleField(key, member, RuleField::Kind::Choice, 0, static_cast<int>(choices.size()) - 1, choices);
}

} // namespace

int LeagueRules::handicapFor(int average) const
{
    const int handicap = handicapByDifference ? 0 : qMin(handicapMax, shareOf(handicapBase - average, handicapPercent));
    return negativeHandicaps ? handicap : qMax(0, handicap);
}

int LeagueRules::handicapForGap(int gap, int bowlers) const
{
    return handicapByDifference ? qBound(0, shareOf(gap, handicapPercent), handicapMax * bowlers) : 0;
}

int LeagueRules::absenteeScore(int average) const
{
    switch (absentee) {
    case AbsenteeScore::LessPercent:
        return shareOf(average, wholePercent - absencePercent);
    case AbsenteeScore::Fixed:
        return absenceScore;
    case AbsenteeScore::LessPins:
        break;
    }
    return qMax(0, average - absencePenalty);
}

QString RuleField::word(const LeagueRules &rules) const
{
    const int value = get(rules);
    if (!choices.isEmpty()) {
        return choices[value];
    }
    return kind == Kind::Share && value == twoThirds ? twoThirdsWord : QString::number(value);
}

bool RuleField::setWord(LeagueRules &rules, const QString &text) const
{
    if (kind == Kind::Share && text == twoThirdsWord) {
        set(rules, twoThirds);
        return true;
    }
    bool known = true;
    const int value = choices.isEmpty() ? text.toInt(&known) : static_cast<int>(choices.indexOf(text));
    if (!known || value < qMax(0, lowest) || value > highest) {
        return false;
    }
    set(rules, value);
    return true;
}

const QList<RuleField> &ruleFields()
{
    static const QStringList unopposed{u"earns"_s, u"wins"_s, u"nothing"_s};
    static const QList<RuleField> fields{
        shareRule(u"handicap_percent"_s, &LeagueRules::handicapPercent),
        numberRule(u"handicap_base"_s, &LeagueRules::handicapBase),
        numberRule(u"handicap_max"_s, &LeagueRules::handicapMax),
        flagRule(u"negative_handicaps"_s, &LeagueRules::negativeHandicaps),
        flagRule(u"handicap_fixed_for_night"_s, &LeagueRules::handicapFixedForNight),
        flagRule(u"handicap_by_difference"_s, &LeagueRules::handicapByDifference),
        numberRule(u"games_for_average"_s, &LeagueRules::gamesForAverage, mostGamesForAverage),
        flagRule(u"nights_own_average"_s, &LeagueRules::nightsOwnAverage),
        numberRule(u"average_drop_max"_s, &LeagueRules::averageDropMax),
        choiceRule(u"absentee"_s, &LeagueRules::absentee, {u"pins"_s, u"percent"_s, u"fixed"_s}),
        numberRule(u"absence_penalty"_s, &LeagueRules::absencePenalty),
        numberRule(u"absence_percent"_s, &LeagueRules::absencePercent, wholePercent),
        numberRule(u"absence_score"_s, &LeagueRules::absenceScore),
        flagRule(u"absentee_keeps_handicap"_s, &LeagueRules::absenteeKeepsHandicap),
        numberRule(u"vacancy_score"_s, &LeagueRules::vacancyScore),
        flagRule(u"vacancy_has_handicap"_s, &LeagueRules::vacancyHasHandicap),
        numberRule(u"min_lineup"_s, &LeagueRules::minLineUp, largestLineUp, 1),
        numberRule(u"game_points"_s, &Stakes::game, mostPointsAtStake),
        numberRule(u"total_points"_s, &Stakes::total, mostPointsAtStake),
        numberRule(u"bowler_game_points"_s, &Stakes::bowlerGame, mostPointsAtStake),
        numberRule(u"bowler_series_points"_s, &Stakes::bowlerSeries, mostPointsAtStake),
        flagRule(u"points_with_handicap"_s, &LeagueRules::pointsWithHandicap),
        flagRule(u"tie_splits_points"_s, &LeagueRules::tieSplitsPoints),
        flagRule(u"present_face_each_other"_s, &LeagueRules::presentFaceEachOther),
        flagRule(u"rank_by_handicap_pins"_s, &LeagueRules::rankByHandicapPins),
        flagRule(u"rank_by_share"_s, &LeagueRules::rankByShare),
        choiceRule(u"on_bye"_s, &LeagueRules::onBye, unopposed),
        choiceRule(u"on_forfeit"_s, &LeagueRules::onForfeit, unopposed),
        numberRule(u"earning_margin"_s, &LeagueRules::earningMargin),
        shareRule(u"award_percent"_s, &LeagueRules::awardPercent),
        flagRule(u"advance_sets_highs"_s, &LeagueRules::advanceSetsHighs)};
    return fields;
}

const RuleField *findRule(const QString &key)
{
    const auto found = std::ranges::find(ruleFields(), key, &RuleField::key);
    return found == ruleFields().end() ? nullptr : &*found;
}

} // namespace gamenight::bowling
