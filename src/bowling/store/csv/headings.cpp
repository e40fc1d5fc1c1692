#include "bowling/store/csv/headings.h"

#include "bowling/model/bowling_game.h"
#include "bowling/store/table/cells.h"
#include "common/model/strings.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// Keywords, the surest first.
QHash<QString, Heading> namedHeadings()
{
    using enum Column::Role;
    const std::initializer_list<std::pair<Column::Role, const char *>> table = {
        {Bowler,
         "bowler bowlername player playername joueur joueuse joueure joueureuse nomdujoueur nomjoueur quilleur "
         "quilleuse fullname nomcomplet nomprenom nometprenom prenomnom name nom lastname surname familyname "
         "nomdefamille bowlers players joueurs names noms member membre licencie athlete participant person who"},
        {FirstName, "firstname givenname forename prenom"},
        {Date, "date gamedate dateplayed datebowled playedon playedat matchdate sessiondate datedujeu datedelapartie "
               "datedumatch datetime dateheure timestamp dates day jour night soiree when dayofmonth dd jj"},
        {Year, "year annee yr yyyy aaaa"},
        {Month, "month mois mm"},
        {Score, "score scratch scratchscore scorescratch finalscore scorefinal gamescore totalscratch scratchtotal "
                "scratchseries totalscore scoretotal gametotal total totalpins totalquilles seriestotal totalserie "
                "series serie pins pinfall quilles scores result resultat final tot points"},
        {GameNumber,
         "gamenumber gamenum gameno gamenr game numerodeligne numerodepartie noligne nopartie nligne npartie "
         "ligne partie gm"},
        {Marks, "frames marks marques carreaux framebyframe scoresheet scorecard linescore notation rolls balls throws "
                "lancers boules detail"},
        {PinByPin, "pinbypin"},
        {Rules, "rules regles scoring"},
        {League, "league leaguename ligue championnat"},
        {Week, "week weeknumber weeknum weekno wk semaine nosemaine nsemaine sem journee round"},
        {Team, "team teamname equipe nomequipe nomdelequipe"},
        {Opponent, "opponent opponents opponentteam opposingteam opp versus vs against adversaire adversaires "
                   "equipeadverse contre"},
        {EnteringAverage, "enteringaverage enteringavg entavg entryaverage bookaverage bookavg startingaverage "
                          "startingavg moyennedentree moyenneentree moyenneinitiale moyennededepart moyennedepart "
                          "moyennelisting"},
        {LeagueSettings, "leaguerules"},
        {LeagueDetails, "leaguedetails"},
        {Handicap, "handicap hdcp hcp hdc hand"},
    };
    QHash<QString, Heading> headings;
    for (const auto &[role, words] : table) {
        int rank = 0;
        for (const QString &word : QString::fromLatin1(words).split(u' ')) {
            headings.insert(word, {{role}, rank++});
        }
    }
    return headings;
}

Column numberedHeading(const QString &word)
{
    static const QString frame = u"(?:frame|frm|fr|f|carreau|c)"_s;
    static const QString ball = u"(?:ball|boule|throw|roll|shot|bowl|lancer|b|t|r)"_s;
    static const QString ordinal = u"(?:st|nd|rd|th|er|ere|re|e|eme)"_s;
    static const QString game = u"(?:game|gm|g|ligne|l|partie|p|jeu|manche|score|scoreligne|scorepartie|gamescore)"_s;
    static const QRegularExpression frameBall(uR"(^%1?(\d\d?)(?:(?:%2|l|_)([1-3])|([a-c]))$)"_s.arg(frame, ball));
    static const QRegularExpression wholeFrame(uR"(^(?|%1(\d\d?)|(\d\d?)%2%1)$)"_s.arg(frame, ordinal));
    static const QRegularExpression roll(uR"(^%1(\d\d?)$)"_s.arg(ball));
    static const QRegularExpression series(
        uR"(^(?|%1n?o?(\d\d?)(?:score|scratch)?|(\d\d?)%2%1)$)"_s.arg(game, ordinal));

    using enum Column::Role;
    const auto numberIn = [&word](const QRegularExpression &pattern) {
        return pattern.match(word).captured(1).toInt();
    };
    if (const int number = numberIn(frameBall); number >= 1 && number <= frameCount) {
        const auto match = frameBall.match(word);
        const QString letter = match.captured(3);
        return {FrameBall, number, letter.isEmpty() ? match.captured(2).toInt() : letter[0].unicode() - u'a' + 1};
    }
    if (const int number = numberIn(wholeFrame); number >= 1 && number <= frameCount) {
        return {Frame, number};
    }
    if (const int number = numberIn(roll); number >= 1) {
        return {Roll, number};
    }
    if (const int number = numberIn(series); number >= 1) {
        return {SeriesGame, number};
    }
    return {};
}

/// Columns headed 1, 2, 3... are the games of a night, ten frames, or a game's balls.
void nameBareNumbers(std::vector<Heading> &headings)
{
    std::vector<int> numbers;
    for (const Heading &heading : headings) {
        if (heading.bareNumber) {
            numbers.push_back(heading.column.number);
        }
    }
    std::sort(numbers.begin(), numbers.end());
    const auto count = std::ssize(numbers);
    const bool counting = count > 1 && numbers.back() - numbers.front() < count + 1 && numbers.front() <= 2 &&
                          std::adjacent_find(numbers.begin(), numbers.end()) == numbers.end();
    const int highest = counting ? numbers.back() : 0;
    const Column::Role role = highest < frameCount    ? Column::Role::SeriesGame
                              : highest == frameCount ? Column::Role::Frame
                                                      : Column::Role::Roll;
    for (Heading &heading : headings) {
        if (heading.bareNumber) {
            heading.column = counting ? Column{role, heading.column.number} : Column();
        }
    }
}

} // namespace

Heading readHeading(QStringView name)
{
    static const QHash<QString, Heading> named = namedHeadings();
    constexpr int afterAllOthers = 100;

    if (const int number = wholeNumber(name).value_or(0); number >= 1) {
        return {{Column::Role::Ignored, number}, 0, true};
    }
    const QString word = keyword(name);
    if (named.contains(word)) {
        return named.value(word);
    }
    if (const Column column = numberedHeading(word); column.role != Column::Role::Ignored) {
        return {column};
    }
    // "Date (dd/mm/yyyy)", "Score [pins]".
    for (const QChar bracket : {u'(', u'['}) {
        if (const qsizetype at = name.indexOf(bracket); at > 0) {
            Heading heading = readHeading(name.first(at));
            heading.rank += afterAllOthers;
            return heading;
        }
    }
    return {};
}

Layout layoutFromHeader(const CellTable &table, int row)
{
    std::vector<Heading> headings;
    headings.reserve(static_cast<size_t>(table.columnCount()));
    for (int column = 0; column < table.columnCount(); ++column) {
        headings.push_back(readHeading(table.cell(row, column)));
    }
    nameBareNumbers(headings);

    Layout layout{row, {}};
    for (const Heading &heading : headings) {
        const bool outranked = std::any_of(headings.begin(), headings.end(), [&](const Heading &other) {
            return other.column == heading.column && std::pair(other.rank, &other) < std::pair(heading.rank, &heading);
        });
        layout.columns.push_back(outranked ? Column() : heading.column);
    }
    return layout;
}

} // namespace gamenight::bowling
