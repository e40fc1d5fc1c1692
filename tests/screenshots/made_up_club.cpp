#include "screenshots/made_up_club.h"

#include "common/model/random.h"

#include <QRegularExpression>

namespace gamenight::test {
namespace {

struct Leave
{
    const char *firstBall;
    int percentMade;
};

int averageOf(int bowler)
{
    return 128 + (bowler * 23) % 58;
}

QString madeUpGame(Random &random, int strikePercent)
{
    static const std::vector<Leave> leaves = {{"9[10]", 55},    {"9[10]", 55},   {"9[10]", 55},  {"9[7]", 80},
                                              {"9[5]", 90},     {"8[6-10]", 65}, {"8[2-8]", 50}, {"7[3-6-10]", 55},
                                              {"7[1-2-4]", 60}, {"8[3-10]", 20}, {"9[4]", 85}};
    const auto strikes = [&] { return random.between(1, 100) <= strikePercent; };
    QStringList marks;
    for (int frame = 1; frame <= 10; ++frame) {
        if (strikes()) {
            marks += frame < 10 ? "X" : "X 9/";
            continue;
        }
        const Leave &leave = random.pick(leaves);
        const bool made = random.between(1, 100) <= leave.percentMade;
        marks += leave.firstBall + QString(made ? "/" : "-") + (made && frame == 10 ? " 9" : "");
    }
    return marks.join(' ');
}

} // namespace

MadeUpClub MadeUpClub::in(Language language)
{
    if (language == Language::French) {
        return {{"Léa", "Papi", "Malik"},
                "Ligue du mardi",
                {"Les Hiboux", "Quilles d’or", "Les Renards", "Boules de feu", "Les Gouttières", "Triple X"},
                {"Anne Roy", "Bruno Petit", "Chloé Marin", "David Lopez", "Élise Faure", "Farid Amrani", "Gaëlle Morel",
                 "Hugo Blanc", "Inès Garnier", "Jean Perrin", "Karine Vidal", "Luc Renaud", "Maëlle Colin",
                 "Noé Masson", "Odile Brun", "Paul Nguyen", "Rose Lemaire", "Samir Diallo"},
                "Ysolde Valombre",
                "Date,Joueur,Moyenne,Partie 1,Partie 2,Partie 3,Total"};
    }
    return {{"Maya", "Grandpa", "Oscar"},
            "Tuesday Trios",
            {"Night Owls", "Pin Pals", "Alley Cats", "Split Ends", "Spare Parts", "Lane Rangers"},
            {"Ann Baker", "Bob Singh", "Chloe Meyer", "Dev Patel", "Ellen Ross", "Femi Adams", "Grace Lee",
             "Hugh Price", "Iris Novak", "Jon Ortiz", "Kate Walsh", "Luis Vega", "Mia Frost", "Ned Clarke", "Olga Berg",
             "Pete Young", "Rosa Diaz", "Sam Okafor"},
            "Ysolde Marrowind",
            "Date,Bowler,Average,Game 1,Game 2,Game 3,Total"};
}

QString MadeUpClub::roster() const
{
    QString cells;
    for (int bowler = 0; bowler < bowlers.size(); ++bowler) {
        cells += QString("%1\t%2\t%3\n").arg(teams[bowler / 3], bowlers[bowler]).arg(averageOf(bowler));
    }
    return cells;
}

int MadeUpClub::score(int bowler, int game) const
{
    return averageOf(bowler) + Random(bowlers.size() * game + bowler).between(-28, 32);
}

QString MadeUpClub::practice(QDate lastNight) const
{
    constexpr int weeks = 26;
    static const QRegularExpression pinsLeft(R"(\[[^]]*\])");
    Random random(3);
    QString rows = "Bowler,Date,Game,frames,pin_by_pin\n";
    for (int week = 1; week <= weeks; ++week) {
        const QString date = lastNight.addDays(7 * qint64{week - weeks}).toString(Qt::ISODate);
        for (int bowler = 0; bowler < 8; ++bowler) {
            for (int game = 1; game <= 3; ++game) {
                const QString marks = madeUpGame(random, averageOf(bowler) / 3 - 28 + week / 2);
                rows += QString("%1,%2,%3,%4,%5\n")
                            .arg(bowlers[bowler], date, QString::number(game), QString(marks).remove(pinsLeft), marks);
            }
        }
    }
    return rows;
}

QString MadeUpClub::nightSheet(QDate night) const
{
    QString rows = sheetHeadings + '\n';
    for (int bowler = 0; bowler < 6; ++bowler) {
        const QString &name = bowlers[bowler];
        QStringList cells = {night.toString(Qt::ISODate),
                             bowler == 2 ? name.section(' ', 1).toUpper() + ' ' + name.section(' ', 0, 0) : name,
                             QString::number(averageOf(bowler))};
        int total = 0;
        for (int game = 0; game < 3; ++game) {
            total += score(bowler, game);
            cells += bowler == 4 ? "absent" : QString::number(score(bowler, game));
        }
        rows += cells.join(',') + ',' + (bowler == 4 ? "" : QString::number(total)) + '\n';
    }
    return rows;
}

} // namespace gamenight::test
