#include "bowling/model/league/night_edits.h"
#include "bowling/model/names.h"
#include "bowling/report/league/league_text.h"
#include "bowling/view/league/form_parts.h"
#include "bowling/view/league/league_document.h"
#include "bowling/view/league/night_dialogs.h"
#include "common/view/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace gamenight::bowling {

namespace {

struct LedgerDialogs
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::LedgerDialogs)

public:
    static void adjust(LeagueDocument &document, const SeatId &at, QWidget *parent)
    {
        const League league = document.league();
        EditDialog dialog("edit", tr("Adjust pins or points"),
                          tr("Give or take pins or points of %1 in week %2. The results show the reason.")
                              .arg(shortened(league.teamName(at.team)), QString::number(at.week)),
                          parent);
        QFormLayout *form = addForm(dialog.body());
        auto *points = moneyBox("points");
        points->setRange(-Adjustment::mostPoints, Adjustment::mostPoints);
        points->setDecimals(1);
        points->setSingleStep(0.5);
        QSpinBox *pins = numberBox("pins", -Adjustment::mostPins, Adjustment::mostPins);
        QComboBox *game = choiceBox("game", {tr("The standings alone")});
        for (int number = 1; number <= league.gamesPerNight; ++number) {
            game->addItem(tr("Game %1, and who wins it").arg(number));
        }
        auto *reason = named("reason", new QLineEdit);
        addField(*form, tr("&Points:"), points);
        addField(*form, tr("P&ins:"), pins);
        addField(*form, tr("The pins &count in:"), game);
        addField(*form, tr("&Reason:"), reason);

        const Side side = league.night(at.week).sides[at.team];
        QList<QCheckBox *> kept;
        for (const QString &earlier : LeagueText::adjustments(side)) {
            kept << new QCheckBox(plainLabel(tr("Keep: %1").arg(shortened(earlier))));
            kept.last()->setChecked(true);
            dialog.body().addWidget(kept.last());
        }
        dialog.run([&] {
            QList<Adjustment> adjustments;
            for (qsizetype index = 0; index < kept.size(); ++index) {
                adjustments += kept[index]->isChecked() ? QList{side.adjustments[index]} : QList<Adjustment>();
            }
            if (points->value() != 0 || pins->value() != 0) {
                adjustments.append(
                    {game->currentIndex() - 1, pins->value(), points->value(), tidyName(reason->text())});
            }
            document.edit(tr("Adjustment"), at,
                          [&](League &edited) { NightEditor(edited).adjust(at.week, at.team, adjustments); });
        });
    }

    static void pay(LeagueDocument &document, int week, BowlerId bowler, Cents suggested, QWidget *parent)
    {
        EditDialog dialog("coins", tr("Record a payment"),
                          tr("How much does %1 hand in? It is noted under week %2.")
                              .arg(shortened(document.league().nameOf(bowler)), QString::number(week)),
                          parent);
        QDoubleSpinBox *amount = moneyBox("amount");
        setCents(*amount, suggested);
        addField(*addForm(dialog.body()), tr("&Amount:"), amount);
        dialog.run([&] {
            document.edit(tr("Payment"), std::nullopt, [&](League &edited) {
                const Cents earlier = edited.weeks.value(week - 1).payments.value(bowler);
                NightEditor(edited).pay(week, bowler, earlier + centsIn(*amount));
            });
        });
    }
};

} // namespace

void adjustTeam(LeagueDocument &document, const SeatId &at, QWidget *parent)
{
    LedgerDialogs::adjust(document, at, parent);
}

void recordPayment(LeagueDocument &document, int week, BowlerId bowler, Cents suggested, QWidget *parent)
{
    LedgerDialogs::pay(document, week, bowler, suggested, parent);
}

} // namespace gamenight::bowling
