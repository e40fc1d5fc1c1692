#include "bowling/model/bowling_game.h"
#include "bowling/store/import/column_study.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

using Role = Column::Role;

/// Whether one column is another plus a handicap. If a third column turns out to be that handicap, it is used so.
bool addsHandicap(ColumnStudy &study, int column, int scratch)
{
    Layout &layout = study.layout;
    if (layout.has(Role::Handicap) && study.figures.isSum(column, {scratch}, layout.find(Role::Handicap))) {
        return true;
    }
    if (!study.figures.isAtLeast(column, {scratch}, 1)) {
        return false;
    }
    for (const int third : study.unknown()) {
        // A second game is about as large as the first.
        const bool isSmaller = 3 * study.figures.mean(third) < 2 * study.figures.mean(scratch);
        if (isSmaller && !layout.has(Role::Handicap) && study.figures.isSum(column, {scratch}, third)) {
            layout.use(third, {Role::Handicap}, Basis::Arithmetic);
            return true;
        }
    }
    return study.figures.addsSteadyAmount(column, scratch, layout.find(Role::Bowler));
}

/// What is left once the score or the total is chosen. One that may hold scores is looked at again.
void setAside(ColumnStudy &study, const std::vector<int> &claims)
{
    for (const int column : claims) {
        const bool mayBeScores = study.layout.at(column).role == Role::Score && study.looksLikeScores(column);
        study.layout.passOver(column, mayBeScores ? Basis::Unknown : Basis::OtherFigure);
    }
}

/// Beside a night's games. A total that most rows do not bear out is kept to stop the import, unless it is plainly
/// something else, such as the season's pins.
void chooseTotal(ColumnStudy &study, const std::vector<int> &games)
{
    constexpr int enoughRows = 3;
    Layout &layout = study.layout;
    std::vector<int> claims = study.ranked({Role::Total, Role::Score});
    std::vector<int> candidates = claims;
    std::ranges::copy(study.unknown(), std::back_inserter(candidates));
    const int handicap = layout.find(Role::Handicap);
    const auto isExact = [&](int column) { return study.figures.isSum(column, games); };
    const auto hasHandicap = [&](int column) {
        return handicap >= 0 && (study.figures.isSum(column, games, handicap) ||
                                 study.figures.isSum(column, games, handicap, static_cast<int>(games.size())));
    };
    const auto isPlausible = [&](int column) {
        return study.isAnswered(column) || (std::ranges::count(claims, column) > 0 && !study.heading(column).isWeak &&
                                            (study.figures.isInScoreRange(column) || study.figures.holdsSums(column)) &&
                                            !study.figures.isAtLeast(column, games, enoughRows));
    };
    auto total = std::ranges::find_if(candidates, isExact);
    total = total != candidates.end() ? total : std::ranges::find_if(candidates, hasHandicap);
    const bool isProved = total != candidates.end();
    total = isProved ? total : std::ranges::find_if(candidates, isPlausible);
    if (total != candidates.end()) {
        layout.use(*total, {Role::Total}, isProved ? Basis::Arithmetic : Basis::Heading);
        std::erase(claims, *total);
    }
    for (const int column : candidates) {
        if (layout.at(column).role == Role::Ignored && (isExact(column) || hasHandicap(column))) {
            layout.passOver(column, isExact(column) ? Basis::Repeated : Basis::WithHandicap);
        }
    }
    setAside(study, claims);
}

/// A column of pins beside a count of games, or with more in it than a game scores.
bool isSumOfGames(const ColumnStudy &study, int column)
{
    const std::vector<int> counts = study.layout.findAll(Basis::GameCount);
    return !study.isAnswered(column) &&
           (study.figures.holdsSums(column) ||
            (study.layout.at(column).role == Role::Total && !counts.empty() && study.figures.mean(counts.front()) > 1));
}

/// Its "Score" is then a running one.
bool hasRowForEachFrame(const ColumnStudy &study)
{
    return std::ranges::any_of(study.unknown(), [&](int column) {
        const QStringList words = wordsOf(headingOf(study.table, study.layout.headerRow, column));
        return !words.isEmpty() && words.first().size() > 2 && isTerm(Term::Frame, words.first()) &&
               std::ranges::all_of(words.mid(1), [](const QString &word) { return isTerm(Term::Scratch, word); }) &&
               study.content(column) == Content::Ball && !study.layout.hasBalls();
    });
}

/// For a table with one game to a row.
void chooseScore(ColumnStudy &study)
{
    Layout &layout = study.layout;
    std::vector<int> claims = study.ranked({Role::Score, Role::Total});
    const bool hasSums = std::ranges::any_of(claims, [&](int column) { return isSumOfGames(study, column); });
    const auto chosen = std::ranges::find_if(claims, [&](int column) {
        // A lone "Score" is kept whatever it holds, so that its rows are named as bad.
        const bool isLoneScore =
            claims.size() == 1 && layout.at(column).role == Role::Score && layout.findAll(Basis::GameCount).empty();
        return layout.at(column).role == Role::Score ? isLoneScore || !isSumOfGames(study, column)
                                                     : !study.isAnswered(column) && !isSumOfGames(study, column) &&
                                                           study.content(column) != Content::Ball;
    });
    if (chosen == claims.end()) {
        layout.isSummary = hasSums && !layout.hasBalls();
        setAside(study, claims);
        return;
    }
    int score = *chosen;
    claims.erase(chosen);
    if (!study.isAnswered(score) && hasRowForEachFrame(study)) {
        layout.passOver(score, Basis::Doubt);
        setAside(study, claims);
        return;
    }
    layout.use(score, {Role::Score}, layout.basis(score));
    const bool isScratch = study.heading(score).rank <= readHeading(u"scratch").rank;
    for (const int column : claims) {
        // Beside the scratch score, a higher one has the handicap in it.
        if (isScratch && study.heading(column).rank > study.heading(score).rank && !layout.hasBalls() &&
            study.figures.isInScoreRange(column) && study.figures.isAtLeast(column, {score}, 1)) {
            layout.passOver(column, Basis::WithHandicap);
        }
    }
    std::erase_if(claims, [&](int column) { return layout.at(column).role == Role::Ignored; });
    setAside(study, claims);
    for (const int column : study.unknown()) {
        if (!study.isAnswered(score) && layout.basis(column) == Basis::Unknown && study.looksLikeScores(column) &&
            !study.figures.isSum(column, {score}) && addsHandicap(study, score, column)) {
            layout.passOver(score, Basis::WithHandicap);
            layout.use(score = column, {Role::Score}, Basis::Arithmetic);
        }
    }
}

/// A column that the user calls a score joins the others as a game of the night, unless they are the same scores.
void joinAnsweredScores(ColumnStudy &study)
{
    Layout &layout = study.layout;
    std::vector<int> scores = layout.findAll(Role::Score);
    const auto answered = std::ranges::find_if(scores, [&](int column) { return study.isAnswered(column); });
    if (answered == scores.end() || layout.hasBalls()) {
        return;
    }
    const int named = *answered;
    std::erase_if(scores, [&](int column) {
        const bool isOther =
            !study.isAnswered(column) && (study.heading(column).isWeak || !study.figures.isInScoreRange(column) ||
                                          study.figures.isSum(column, {named}) || addsHandicap(study, column, named) ||
                                          addsHandicap(study, named, column));
        if (isOther) {
            layout.passOver(column, Basis::Repeated);
        }
        return isOther;
    });
    const std::vector<int> games = layout.findAll(Role::SeriesGame);
    int number = games.empty() ? 0 : layout.at(games.back()).number;
    for (const int column : scores) {
        if (layout.has(Role::ScoreOfDate) || layout.has(Role::ScoreOfBowler)) {
            layout.use(column, {layout.has(Role::ScoreOfDate) ? Role::ScoreOfDate : Role::ScoreOfBowler},
                       Basis::Answer);
        } else if (scores.size() + games.size() > 1 && (games.empty() || study.isAnswered(column))) {
            layout.use(column, {Role::SeriesGame, ++number}, layout.basis(column));
        }
    }
}

std::vector<int> scoreColumns(const Layout &layout)
{
    std::vector<int> columns;
    for (const Role role : {Role::Score, Role::SeriesGame, Role::ScoreOfDate, Role::ScoreOfBowler}) {
        std::ranges::copy(layout.findAll(role), std::back_inserter(columns));
    }
    return columns;
}

/// Nothing that could be a second set of scores is left out unasked, unless it is the first again.
void markSecondSets(ColumnStudy &study)
{
    constexpr size_t mostCompared = 12;
    Layout &layout = study.layout;
    std::vector<int> scores = scoreColumns(layout);
    scores.resize(std::min(scores.size(), mostCompared));
    const int usual = scores.empty() ? 0 : study.figures.mean(scores.front());
    for (const int column : study.unknown()) {
        const auto repeats = [&](int score) { return study.figures.isSum(column, {score}); };
        const auto includes = [&](int score) { return addsHandicap(study, column, score); };
        const Content content = study.content(column);
        // Running totals beside balls are no games, nor is a figure far below the scores.
        const bool isScores =
            study.looksLikeScores(column) && 5 * study.figures.mean(column) >= 3 * usual &&
            !(layout.hasBalls() && !scores.empty() && study.figures.isAtLeast(scores.front(), {column}, 2));
        const bool isPlay = isScores || (content == Content::Marks && !layout.hasBalls() && scores.empty()) ||
                            (content == Content::Scores && study.figures.sumsSeveralScores(column));
        if (layout.basis(column) != Basis::Unknown || !isPlay) {
            continue;
        }
        if (std::ranges::any_of(scores, repeats)) {
            layout.passOver(column, Basis::Repeated);
        } else {
            layout.passOver(column, std::ranges::any_of(scores, includes) ? Basis::WithHandicap : Basis::Doubt);
        }
    }
}

} // namespace

void settleScores(ColumnStudy &study)
{
    Layout &layout = study.layout;
    joinAnsweredScores(study);
    if (layout.has(Role::ScoreOfDate) || layout.has(Role::ScoreOfBowler)) {
        setAside(study, study.ranked({Role::Score, Role::Total}));
    } else if (layout.has(Role::SeriesGame)) {
        layout.passOver(Role::Scores, Basis::Repeated);
        chooseTotal(study, layout.findAll(Role::SeriesGame));
    } else if (layout.has(Role::Scores)) {
        chooseTotal(study, {layout.find(Role::Scores)});
    } else {
        chooseScore(study);
    }
    markSecondSets(study);
    const auto hasAside = [&](Basis basis) { return !layout.findAll(basis).empty(); };
    if (layout.hasScores()) {
        layout.isSummary = false;
    } else if (hasAside(Basis::GameCount) && !layout.has(Role::Date)) {
        layout.isSummary = layout.isSummary || hasAside(Basis::Average) || hasAside(Basis::Best);
    } else {
        layout.isSummary =
            !layout.hasDoubts() && (layout.isSummary || hasAside(Basis::Average) || hasAside(Basis::Best));
    }
}

} // namespace gamenight::bowling
