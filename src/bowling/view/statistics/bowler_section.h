#pragma once

#include "bowling/store/read_statistics.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace gamenight {
class Card;
class DataTable;
class FigureTile;
class RowsModel;
} // namespace gamenight

namespace gamenight::bowling {

struct CountedClub
{
    ClubStatistics statistics;
    StatisticsChoices choices;
};

/// One side of a bowler's statistics: a row of tiles, if it has any, over a row of cards.
class BowlerSection : public QWidget
{
public:
    BowlerSection();

    virtual void showBowler(const BowlerStatistics &bowler, const CountedClub &club) = 0;
    /// The least that will do: its charts shrink before it scrolls.
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    FigureTile *addTile(const QString &name, const QString &caption);
    /// Beside the other cards, or else into this layout.
    Card *addCard(const QString &title, int stretch, QBoxLayout *into = nullptr);
    [[nodiscard]] QBoxLayout *cards() const { return m_cards; }

    static QLabel *addSentence(Card *card, const QString &name, const char *role);
    /// Gives the rows that it shows.
    static RowsModel *addTable(Card *card, const QString &name, const QString &whenEmpty);
    static void showRate(FigureTile *tile, const Rate &rate);

private:
    QBoxLayout *m_tiles;
    QBoxLayout *m_cards;
};

/// The main figures, what to practise, and form.
[[nodiscard]] BowlerSection *newOverviewSection();
/// Marks over time, the spread of scores, and the games of a night.
[[nodiscard]] BowlerSection *newTrendsSection();
/// By ball, centre, pattern or league.
[[nodiscard]] BowlerSection *newCompareSection();
/// Personal bests, and head to head.
[[nodiscard]] BowlerSection *newBestsSection();

} // namespace gamenight::bowling
