#pragma once

#include "bowling/model/league/season.h"

namespace gamenight::bowling {

/// One bowler's dues.
struct Account
{
    BowlerId bowler = BowlerId::None;
    /// The weeks charged so far.
    int weeks = 0;
    Cents due = 0;
    Cents paid = 0;

    /// Below zero for someone who has paid ahead.
    [[nodiscard]] Cents owes() const { return due - paid; }
};

struct Prize
{
    /// What it is for.
    QString title = {};
    /// Zero where it is not for a place.
    int rank = 0;
    /// Empty while nobody has won it.
    QString winner = {};
    Cents byPlace = 0;
    Cents byPoints = 0;

    [[nodiscard]] Cents amount() const { return byPlace + byPoints; }
};

/// A league's dues and prizes.
class Treasury
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::Treasury)

public:
    explicit Treasury(Season season);

    /// Who owes a week's fee: whoever has the first game of a position, absent or not. The play-off is free.
    [[nodiscard]] static QList<BowlerId> payers(const League &league, int week);

    /// For the weeks counted, by name. Payments count whatever their week.
    [[nodiscard]] QList<Account> accounts() const { return accounts(m_season.league(), m_season.weeksCounted()); }
    [[nodiscard]] static QList<Account> accounts(const League &league, int lastWeek);
    /// What the whole season's fees bring, if its line-ups stay as they are.
    [[nodiscard]] Cents prizeFund() const;
    /// As the standings are now. It adds up to prizeFund(), to the cent.
    [[nodiscard]] QList<Prize> prizes() const;

private:
    [[nodiscard]] QList<Prize> teamPrizes(const QString &title, const QList<TeamStanding> &table, Cents amount) const;
    [[nodiscard]] QList<Prize> awardPrizes(Cents amount) const;

    Season m_season;
};

/// As it is typed, with a point or a comma and at most two decimals. A blank is zero.
[[nodiscard]] std::optional<Cents> readAmount(const QString &text);

/// Shares out an amount by weight, and loses no cent: the odd ones go to the largest remainders, then to the first.
/// With no weight at all, the shares are equal.
[[nodiscard]] QList<Cents> apportion(Cents amount, QList<qint64> weights);

} // namespace gamenight::bowling
