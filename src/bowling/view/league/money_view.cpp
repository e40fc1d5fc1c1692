#include "bowling/model/league/night_edits.h"
#include "bowling/report/league/league_reports.h"
#include "bowling/report/league/league_text.h"
#include "bowling/report/league/money_tables.h"
#include "bowling/view/league/form_parts.h"
#include "bowling/view/league/league_document.h"
#include "bowling/view/league/league_table_view.h"
#include "bowling/view/league/night_dialogs.h"
#include "bowling/view/league/rules_dialog.h"
#include "bowling/view/league/season_views.h"
#include "common/view/card.h"
#include "common/view/dialogs.h"
#include "common/view/printing.h"
#include "common/view/theme.h"

#include <QBoxLayout>
#include <QPushButton>

namespace gamenight::bowling {

namespace {

class MoneyView : public SeasonView
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::MoneyView)

public:
    explicit MoneyView(LeagueDocument &document)
        : m_document(document)
    {
        m_owed->setProminent(true);
        auto *tiles = new QHBoxLayout;
        for (FigureTile *tile : {m_owed, m_paid, m_lanes, m_fund}) {
            tile->setFocusPolicy(Qt::TabFocus);
            tiles->addWidget(tile, 1);
        }
        QPushButton *pay = pushButton("payButton", tr("Record a payment…"));
        makePrimary(pay);
        Card *dues = tableCard(tr("Dues"), m_dues, "printDuesButton", duesReport);
        auto *buttons = new QHBoxLayout;
        buttons->addWidget(pay);
        buttons->addWidget(m_settle);
        buttons->addStretch();
        dues->body()->addLayout(buttons);
        auto *tables = new QHBoxLayout;
        tables->addWidget(dues, 2);
        tables->addWidget(tableCard(tr("Prize list"), m_prizes, "printPrizesButton", prizeListReport), 3);
        auto *column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(space::medium);
        column->addLayout(tiles);
        column->addLayout(tables, 1);
        m_dues->setEmptyText(tr("Fees fall due with the first scores."));
        setFocusProxy(m_dues);

        connect(m_settle, &QPushButton::clicked, this, [this] { attempt(this, [this] { settle(); }); });
        connect(m_dues, &QTableView::activated, pay, &QPushButton::click);
        connect(pay, &QPushButton::clicked, this, [this] {
            if (!m_accounts.isEmpty()) {
                const Account account = m_accounts.value(m_dues->currentId().toInt());
                recordPayment(m_document, qMax(1, m_document.league().weeksBowled()), account.bowler,
                              qMax(Cents{0}, account.owes()), this);
            }
        });
    }

    void showSeason(const Season &season) override
    {
        const League &league = season.league();
        const Treasury treasury(season);
        m_accounts = treasury.accounts();
        const LeagueTable dues = MoneyTables::dues(league, m_accounts);
        Cents owed = 0;
        Cents paid = 0;
        int weeks = 0;
        QMap<std::pair<int, int>, Tone> tones;
        for (int row = 0; row < m_accounts.size(); ++row) {
            const Account &account = m_accounts.at(row);
            paid += account.paid;
            weeks += account.weeks;
            if (account.owes() > 0) {
                owed += account.owes();
                tones.insert({row, static_cast<int>(dues.columns.size()) - 1}, Tone::Bad);
            }
        }
        m_dues->showTable(dues, tones);
        m_settle->setEnabled(owed > 0);
        m_prizes->markTeamsOf(league);
        m_prizes->showTable(MoneyTables::prizes(treasury.prizes()));
        m_prizes->setWideColumn(0);
        const MoneyRules &money = league.money;
        m_owed->setFigure(LeagueText::money(owed), tr("By %n bowler(s)", nullptr, static_cast<int>(tones.size())));
        m_paid->setFigure(LeagueText::money(paid), tr("At %1 a week").arg(LeagueText::money(money.fee)));
        m_lanes->setFigure(LeagueText::money(weeks * money.lanes),
                           tr("%1 of each fee").arg(LeagueText::money(money.lanes)));
        m_fund->setFigure(LeagueText::money(treasury.prizeFund()),
                          tr("%1 of each fee").arg(LeagueText::money(money.fee - money.lanes)));
    }

private:
    void settle()
    {
        const int week = m_document.season().weeksCounted();
        m_document.edit(tr("Payment"), std::nullopt, [week](League &league) { NightEditor(league).settleDues(week); });
        offerLeagueUndo(m_document, this, tr("Everyone has paid up to week %1.").arg(week));
    }

    Card *tableCard(const QString &title, LeagueTableView *view, const char *buttonName,
                    Report (*report)(const Season &))
    {
        auto *card = new Card(title);
        view->setFrameShape(QFrame::NoFrame);
        card->body()->addWidget(view, 1);
        QPushButton *print = pushButton(buttonName, tr("Print…"), "print");
        card->addToHeader(print);
        connect(print, &QPushButton::clicked, this, [this, report] { printReport(this, report(m_document.season())); });
        return card;
    }

    LeagueDocument &m_document;
    QList<Account> m_accounts;
    QPushButton *m_settle = pushButton("settleButton", tr("Everyone has paid up"), "check");
    FigureTile *m_owed = named("owedTile", new FigureTile(tr("Owed")));
    FigureTile *m_paid = named("paidTile", new FigureTile(tr("Collected")));
    FigureTile *m_lanes = named("lanesTile", new FigureTile(tr("For the lanes, so far")));
    FigureTile *m_fund = named("fundTile", new FigureTile(tr("Prize fund, for the season")));
    LeagueTableView *m_dues = named("duesTable", new LeagueTableView);
    LeagueTableView *m_prizes = named("prizeTable", new LeagueTableView(LeagueTableView::Order::Fixed));
};

} // namespace

SeasonView *makeMoneyView(LeagueDocument &document)
{
    return new MoneyView(document);
}

} // namespace gamenight::bowling
