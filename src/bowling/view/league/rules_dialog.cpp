#include "bowling/view/league/rules_dialog.h"

#include "bowling/report/league/league_text.h"
#include "bowling/view/league/form_parts.h"
#include "bowling/view/league/league_document.h"
#include "bowling/view/league/league_rules_form.h"
#include "bowling/view/league/league_table_view.h"
#include "common/model/strings.h"
#include "common/view/plain_text.h"
#include "common/view/toast.h"
#include "common/view/wrapped_label.h"

#include <QBoxLayout>
#include <QRadioButton>
#include <QScrollArea>
#include <QSpinBox>

#include <algorithm>

namespace gamenight::bowling {

namespace {

struct RuleDialogs
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::RuleDialogs)

public:
    static std::optional<LeagueRules> ask(QWidget *parent, const QString &leagueName, const LeagueRules &rules)
    {
        EditDialog dialog(
            "book", tr("The league’s rules"),
            tr("%1 will be worked out by these rules. They can be changed later.").arg(shortened(leagueName)), parent);
        auto *form = named("rulesForm", new LeagueRulesForm);
        form->setRules(rules);
        dialog.body().addWidget(scrolling(form));
        dialog.resize(140 * dialog.fontMetrics().averageCharWidth(), 44 * dialog.fontMetrics().height());
        return dialog.run([] {}) ? std::optional(form->rules()) : std::nullopt;
    }

    static LeagueTable comparison(const Season &before, const Season &after)
    {
        LeagueTable table{.title = tr("Standings"),
                          .columns = {{tr("Team"), LeagueTable::Content::Name},
                                      {tr("Rank now")},
                                      {tr("Rank then"), LeagueTable::Content::Number, true},
                                      {tr("Points now")},
                                      {tr("Points then"), LeagueTable::Content::Number, true}}};
        const QList<TeamStanding> now = before.teams();
        for (const TeamStanding &team : after.teams()) {
            const TeamStanding was = *std::ranges::find(now, team.team, &TeamStanding::team);
            table.rows.append({{after.league().teamName(team.team)},
                               {LeagueText::pins(was.rank), was.rank},
                               {LeagueText::pins(team.rank), team.rank},
                               {LeagueText::points(was.points), was.points},
                               {LeagueText::points(team.points), team.points}});
        }
        return table;
    }

    static std::optional<int> askWeek(QWidget *parent, const Season &season, const LeagueRules &rules)
    {
        EditDialog dialog("book", tr("Change of rules"), tr("Games have been bowled. From when do the new rules hold?"),
                          parent);
        auto *fromNow = named("fromNow", new QRadioButton(tr("&From this week on:")));
        QSpinBox *week = numberBox("fromWeek", 1, season.league().weekCount() + 1);
        week->setAccessibleName(tr("Week"));
        const bool over = season.weeksCounted() == season.league().weekCount();
        week->setValue(over ? season.weeksCounted() + 1 : season.weekDue());
        auto *whole = named("wholeSeason", new QRadioButton(tr("For the &whole season")));
        auto *effect = named("effect", new WrappedLabel);
        auto *table = named("comparison", new LeagueTableView);
        auto *row = new QHBoxLayout;
        row->addWidget(fromNow);
        row->addWidget(week);
        row->addStretch();
        dialog.body().addLayout(row);
        dialog.body().addWidget(whole);
        dialog.body().addWidget(effect);
        dialog.body().addWidget(table, 1);

        const auto chosen = [&] { return whole->isChecked() ? 1 : week->value(); };
        const auto preview = [&] {
            League changed = season.league();
            changed.changeRules(rules, chosen());
            const Season after(changed, season.weeksCounted());
            const QList<ChangedResult> changes = changedResults(season, after);
            effect->setText(changes.isEmpty() ? tr("No result so far would change.")
                                              : describeChanges(changed, changes, 2).join(u'\n'));
            table->showTable(comparison(season, after));
            week->setEnabled(!whole->isChecked());
        };
        fromNow->setChecked(true);
        QObject::connect(whole, &QRadioButton::toggled, &dialog, preview);
        QObject::connect(week, &QSpinBox::valueChanged, &dialog, preview);
        preview();
        dialog.resize(84 * dialog.fontMetrics().averageCharWidth(), 38 * dialog.fontMetrics().height());
        const bool taken = dialog.run([] {});
        QObject::disconnect(week, nullptr, &dialog, nullptr);
        return taken ? std::optional(chosen()) : std::nullopt;
    }

    static QStringList describe(const League &league, const QList<ChangedResult> &changes, int most)
    {
        const auto score = [](const QList<double> &sides) {
            QStringList points;
            for (const double won : sides) {
                points << LeagueText::points(won);
            }
            return points.join(u"–"_s);
        };
        constexpr int titleLetters = 60;
        QStringList sentences;
        for (const ChangedResult &change : changes.mid(0, most)) {
            sentences << tr("Week %1, %2: %3 instead of %4.")
                             .arg(QString::number(change.week),
                                  shortened(LeagueText::matchTitle(league, change.match), titleLetters),
                                  score(change.after), score(change.before));
        }
        if (const int more = static_cast<int>(changes.size()) - most; more > 0) {
            sentences << tr("And %n more result(s).", nullptr, more);
        }
        return sentences;
    }
};

} // namespace

std::optional<LeagueRules> askLeagueRules(QWidget *parent, const QString &leagueName, const LeagueRules &rules)
{
    return RuleDialogs::ask(parent, leagueName, rules);
}

std::optional<int> askFirstWeekOfRules(QWidget *parent, const Season &season, const LeagueRules &rules)
{
    return RuleDialogs::askWeek(parent, season, rules);
}

QStringList describeChanges(const League &league, const QList<ChangedResult> &changes, int most)
{
    return RuleDialogs::describe(league, changes, most);
}

void offerLeagueUndo(LeagueDocument &document, QWidget *source, const QString &text)
{
    QUndoStack *stack = &document.undoStack();
    showToast(source, text, [stack] { stack->undo(); });
    QObject::connect(
        stack, &QUndoStack::indexChanged, source, [source] { dismissToast(source); }, Qt::SingleShotConnection);
}

} // namespace gamenight::bowling
