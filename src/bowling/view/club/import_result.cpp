#include "bowling/view/club/import_result.h"

#include "bowling/store/table/cells.h"
#include "bowling/view/charts/bar_chart.h"
#include "common/model/strings.h"
#include "common/view/card.h"
#include "common/view/data_table.h"
#include "common/view/rows_model.h"
#include "common/view/spare_room.h"
#include "common/view/theme.h"

#include <QBoxLayout>
#include <QHeaderView>

#include <span>

namespace gamenight::bowling {

ImportResult::ImportResult(QWidget *parent)
    : QWidget(parent)
    , m_new(new FigureTile(tr("New games")))
    , m_known(new FigureTile(tr("Already in the club")))
    , m_changed(new FigureTile(tr("Changed")))
    , m_bowlers(new RowsModel(this))
    , m_averages(new BarChart)
    , m_notes(new RowsModel(this))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(space::medium);
    auto *tiles = new QHBoxLayout;
    m_new->setObjectName(u"newGames"_s);
    m_new->setProminent(true);
    for (FigureTile *tile : {m_new, m_known, m_changed}) {
        tiles->addWidget(tile, 1);
    }
    m_changed->hide();
    column->addLayout(tiles);

    auto *table = new DataTable;
    table->setObjectName(u"bowlers"_s);
    table->setAccessibleName(tr("Each bowler's games in the file"));
    table->setSourceModel(m_bowlers);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTallestRow(3.4);
    table->setEmptyText(tr("No games yet."));
    auto *chartCard = new Card(tr("Averages in the file"));
    m_averages->setAccessibleName(chartCard->accessibleName());
    m_averages->setMinimumHeight(8 * fontMetrics().height());
    chartCard->body()->addWidget(m_averages, 1);
    column->addWidget(new SpareRoom(table, table, chartCard), 3);

    auto *card = new Card(tr("Worth a look"));
    m_notesCard = card;
    auto *notes = new DataTable;
    notes->setObjectName(u"notes"_s);
    notes->setAccessibleName(tr("Worth a look"));
    notes->setModel(m_notes);
    notes->setFrameShape(QFrame::NoFrame);
    notes->setWrapsText();
    notes->horizontalHeader()->hide();
    notes->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    card->body()->addWidget(notes, 1);
    card->hide();
    column->addWidget(card, 2);
}

void ImportResult::showOutcome(const ImportOutcome &outcome)
{
    const QLocale numbers;
    m_new->setFigure(numbers.toString(outcome.imported));
    m_known->setFigure(numbers.toString(outcome.duplicates));
    m_changed->setFigure(numbers.toString(std::ssize(outcome.changes)));
    m_changed->setVisible(!outcome.changes.empty());

    QList<RowsModel::Row> rows;
    std::vector<BarChart::Bar> bars;
    for (const ImportedBowler &bowler : outcome.bowlers) {
        const auto figure = [&numbers](qint64 value) { return RowsModel::Cell{numbers.toString(value), value}; };
        const QString name = bowler.name.isEmpty() ? ImportOutcome::tr("Guest") : quotable(bowler.name);
        // A newcomer among old hands may be a misspelt name.
        const bool standsOut = bowler.isNewToClub && outcome.duplicates > 0;
        rows.append({{{standsOut ? tr("%1 (new)").arg(name) : name, {}, standsOut ? Tone::Accent : Tone::Plain},
                      figure(bowler.games),
                      figure(bowler.pins),
                      figure(bowler.pins / bowler.games),
                      figure(bowler.newGames)},
                     bowler.name});
        bars.push_back({.label = name, .value = static_cast<int>(bowler.pins / bowler.games)});
    }
    m_averages->setBars(std::move(bars));
    //: Games that the club does not have yet
    m_bowlers->setRows({tr("Bowler"), tr("Games"), tr("Pins"), tr("Average"), tr("To add")}, rows);
    showNotes(outcome);
}

void ImportResult::showNotes(const ImportOutcome &outcome)
{
    QList<RowsModel::Row> rows;
    const auto add = [&rows](const QStringList &texts, Tone tone) {
        for (const QString &text : texts) {
            rows.append({{{text, {}, tone}}, text});
        }
    };
    const auto addAt = [&](RowPlace place, const QString &text, Tone tone) {
        add({tr("%1: %2").arg(outcome.reading.place(place.sheet, place.line), text)}, tone);
    };
    const auto first = [](const auto &items) {
        constexpr size_t mostListed = 200;
        return std::span(items).first(std::min(items.size(), mostListed));
    };
    const bool fallsBack = outcome.obstacle != ImportOutcome::Obstacle::League;
    for (const QString &problem : outcome.leagueProblems) {
        add({fallsBack ? QString(problem + u' ' + ImportOutcome::tr("Its scores come in as plain games.")) : problem},
            fallsBack ? Tone::Warning : Tone::Bad);
    }
    for (const ImportProblem &problem : first(outcome.problems)) {
        addAt({problem.sheet, problem.line}, problem.message, Tone::Bad);
    }
    add(outcome.describeTwinLeagues(), Tone::Warning);
    for (const GameChange &change : first(outcome.changes)) {
        addAt(change.place, change.describe(), Tone::Plain);
    }
    if (outcome.reading.findChosen([](const Layout &layout) { return layout.has(Column::Role::ScoreOfBowler); }) >= 0) {
        add({tr("The headings are taken for bowlers' names: check that each is one.")}, Tone::Warning);
    }
    if (!outcome.reading.encoding.isEmpty()) {
        add({tr("The file does not say its encoding: check that the names read rightly.")}, Tone::Warning);
    }
    add(outcome.cautions(), Tone::Plain);
    for (const ImportedAbsence &absence : first(outcome.absences)) {
        addAt(absence.place, absence.describe(), Tone::Muted);
    }
    for (const RowPlace &place : first(outcome.figureRows)) {
        addAt(place, tr("Totals, averages or handicaps, which are nobody's games."), Tone::Muted);
    }
    m_notes->setRows({tr("Worth a look")}, rows);
    m_notesCard->setVisible(!rows.isEmpty());
}

} // namespace gamenight::bowling
