#include "bowling/model/lead.h"

#include "bowling/model/marks.h"

#include <algorithm>
#include <tuple>

namespace gamenight::bowling {

namespace {

constexpr int firstLateFrame = 7;

class LeadText
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::LeadText)
};

struct Contender
{
    QString name;
    int soFar = 0;
    int best = 0;
    /// The games of its bowlers who have balls left.
    std::vector<BowlingGame> unfinished = {};
};

int sideOf(const Sheet &sheet, int line)
{
    return sheet.teams.isEmpty() ? line : sheet.line(line).team;
}

std::vector<Contender> contenders(const Sheet &sheet)
{
    std::vector<Contender> sides(sheet.teams.isEmpty() ? sheet.lines.size() : static_cast<size_t>(sheet.teams.size()));
    for (int index = 0; index < sheet.lineCount(); ++index) {
        const SheetLine &line = sheet.line(index);
        Contender &side = sides.at(static_cast<size_t>(sideOf(sheet, index)));
        side.name = sheet.teams.value(line.team, sheet.displayName(index));
        side.soFar += line.scoreSoFar() + line.handicap;
        side.best += line.maxPossible() + line.handicap;
        if (!line.score()) {
            side.unfinished.push_back(line.game);
        }
    }
    return sides;
}

int nextFrame(const BowlingGame &game)
{
    return game.nextPosition().value_or(BallPosition{lastFrame, 0}).frame;
}

/// Every way to bowl the rest of the tenth, the highest first balls first.
std::vector<BowlingGame> finishes(const BowlingGame &start)
{
    std::vector<BowlingGame> finished;
    std::vector<BowlingGame> open{start};
    while (!open.empty()) {
        const BowlingGame game = open.back();
        open.pop_back();
        const auto rack = game.rack({lastFrame, game.ballCount(lastFrame)});
        if (!rack) {
            finished.push_back(game);
        }
        for (int pins = 0; rack && pins <= rack->standing; ++pins) {
            open.emplace_back(game).roll(pins);
        }
    }
    return finished;
}

QString tenthMarks(const BowlingGame &game)
{
    QStringList marks;
    for (int ball = 0; ball < game.ballCount(lastFrame); ++ball) {
        marks << markAt(game, {lastFrame, ball});
    }
    return marks.join(QChar::Nbsp);
}

/// The fewest strikes, then the fewest spares, then the fewest pins.
QString easiestTenth(const BowlingGame &game, int pinsNeeded)
{
    const int target = game.scoreSoFar() + pinsNeeded;
    QString easiest;
    std::tuple<qsizetype, qsizetype, int> least;
    for (const BowlingGame &finish : finishes(game)) {
        const int score = finish.score();
        if (score < target) {
            continue;
        }
        const QString marks = tenthMarks(finish);
        const std::tuple effort{marks.count(u'X'), marks.count(u'/'), score};
        if (easiest.isEmpty() || effort < least) {
            easiest = marks;
            least = effort;
        }
    }
    return easiest;
}

} // namespace

std::optional<Chase> chase(const Sheet &sheet, int line)
{
    std::vector<Contender> rivals = contenders(sheet);
    const auto own = rivals.begin() + sideOf(sheet, line);
    const Contender side = std::move(*own);
    rivals.erase(own);
    const auto isEarly = [](const BowlingGame &game) { return nextFrame(game) < firstLateFrame; };
    if (rivals.empty() || side.unfinished.empty() || std::ranges::any_of(side.unfinished, isEarly)) {
        return std::nullopt;
    }

    using enum Chase::State;
    const Contender &leader = *std::ranges::max_element(rivals, {}, &Contender::soFar);
    Chase result{.side = side.name,
                 .rival = leader.name,
                 .rivalTotal = leader.soFar,
                 .rivalHasFinished = leader.unfinished.empty()};
    if (side.soFar > leader.soFar) {
        const bool safe = side.soFar > std::ranges::max_element(rivals, {}, &Contender::best)->best;
        result.state = safe ? CannotBeCaught : Ahead;
        result.pins = side.soFar - leader.soFar;
        return result;
    }
    result.pins = leader.soFar + 1 - side.soFar;
    if (side.best <= leader.soFar) {
        result.state = side.best == leader.soFar ? CanOnlyTie : CannotCatchUp;
        return result;
    }
    result.state = CanLead;
    if (result.rivalHasFinished && side.unfinished.size() == 1 && nextFrame(side.unfinished.front()) == lastFrame) {
        result.example = easiestTenth(side.unfinished.front(), result.pins);
    }
    return result;
}

QString describe(const Chase &chase, const QLocale &locale)
{
    const QString total = locale.toString(chase.rivalTotal);
    QStringList sentences{chase.rivalHasFinished ? LeadText::tr("%1 finished on %2.").arg(chase.rival, total)
                                                 : LeadText::tr("%1 has %2 so far.").arg(chase.rival, total)};
    switch (chase.state) {
    case Chase::State::CannotBeCaught:
        return LeadText::tr("%1 can no longer be caught.").arg(chase.side);
    case Chase::State::Ahead:
        return LeadText::tr("%1 leads %2 by %n pin(s).", nullptr, chase.pins).arg(chase.side, chase.rival);
    case Chase::State::CannotCatchUp:
        return LeadText::tr("%1 can no longer catch %2.").arg(chase.side, chase.rival);
    case Chase::State::CanOnlyTie:
        sentences << LeadText::tr("%1 needs every pin to match that.").arg(chase.side);
        break;
    case Chase::State::CanLead:
        //: %2 is a score, in which the bonus of a strike or spare counts: not a number of pins to knock down.
        sentences << LeadText::tr("%1 needs %2 more to take the lead.").arg(chase.side, locale.toString(chase.pins));
        break;
    }
    if (!chase.example.isEmpty()) {
        //: %1 is the marks of a tenth frame, such as "9 / 7".
        sentences << LeadText::tr("A tenth of “%1” would do it.").arg(chase.example);
    }
    return sentences.join(u' ');
}

std::vector<int> winners(const Sheet &sheet)
{
    if (!sheet.isComplete()) {
        return {};
    }
    const std::vector<Contender> sides = contenders(sheet);
    const int top = std::ranges::max_element(sides, {}, &Contender::soFar)->soFar;
    std::vector<int> best;
    for (size_t index = 0; sides.size() > 1 && index < sides.size(); ++index) {
        if (sides[index].soFar == top) {
            best.push_back(static_cast<int>(index));
        }
    }
    return best;
}

QList<std::pair<QString, int>> ranking(const Sheet &sheet)
{
    QList<std::pair<QString, int>> sides;
    for (const Contender &side : contenders(sheet)) {
        sides.append({side.name, side.soFar});
    }
    std::ranges::stable_sort(sides, std::greater(), &std::pair<QString, int>::second);
    return sides;
}

QString describeResult(const Sheet &sheet, const QLocale &locale)
{
    const std::vector<Contender> sides = contenders(sheet);
    const QString top = locale.toString(std::ranges::max_element(sides, {}, &Contender::soFar)->soFar);
    QStringList names;
    for (const int side : winners(sheet)) {
        names << sides.at(static_cast<size_t>(side)).name;
    }
    if (names.isEmpty()) {
        return LeadText::tr("Final score: %1.").arg(top);
    }
    if (names.size() == 1) {
        return LeadText::tr("%1 wins with %2.").arg(names.front(), top);
    }
    return LeadText::tr("A tie at %1 between %2.").arg(top, locale.createSeparatedList(names));
}

} // namespace gamenight::bowling
