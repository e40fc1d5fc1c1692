#include "bowling/view/club/bowlers_page.h"

#include "bowling/model/date_text.h"
#include "bowling/view/club/bowler_name_dialog.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/club/club_widgets.h"
#include "bowling/view/club/merge_dialog.h"
#include "bowling/view/club/score_bars.h"
#include "common/model/search_key.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"
#include "common/view/icons.h"
#include "common/view/rows_model.h"
#include "ui_bowlers_page.h"

#include <QMenu>
#include <QShortcut>

#include <algorithm>

namespace gamenight::bowling {

namespace {

QList<RowsModel::Cell> bowlerCells(const BowlerActivity &entry, const QString &status)
{
    const auto figure = [](std::optional<int> value, bool strong = false) {
        return value ? RowsModel::Cell{.text = QLocale().toString(*value), .sortKey = *value, .strong = strong}
                     : RowsModel::Cell();
    };
    const auto day = [](QDate date) {
        return date.isValid() ? RowsModel::Cell{dateText(date), date} : RowsModel::Cell();
    };
    return {{.text = entry.bowler.name, .strong = !entry.bowler.retired},
            figure(entry.finishedGames),
            figure(entry.average, true),
            figure(entry.highGame),
            day(entry.first),
            day(entry.last),
            {.text = status, .tone = entry.bowler.retired ? Tone::Warning : Tone::Muted}};
}

} // namespace

BowlersPage::BowlersPage(ClubDocument &club, QWidget *parent)
    : ClubPage(club, parent)
    , m_ui(std::make_unique<Ui::BowlersPage>())
    , m_model(new RowsModel(this))
    , m_rename(newAction("renameAction", tr("Re&name…"), [this] { renameSelected(); }))
    , m_merge(newAction("mergeBowlers", tr("&Merge with another…"), [this] { mergeSelected(); }))
    , m_retire(newAction("retireBowler", {}, [this] { retireSelected(); }))
{
    m_ui->setupUi(this);
    m_ui->empty->hide();
    m_ui->hint->hide();
    m_ui->bowlerSearch->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_ui->addBowler->setIcon(icon("add"));
    m_ui->hint->setContent(u"people"_s, {},
                           tr("A name typed on the scoresheet or found in an import joins this list by itself."));
    steadyCard(*m_ui->card);
    DataTable &table = *m_ui->bowlerTable;
    table.setSourceModel(m_model);
    table.addActions({m_rename, m_merge, m_retire});
    m_rename->setShortcut(Qt::Key_F2);
    standFor(*m_ui->renameBowler, *m_rename);
    auto *more = new QMenu(this);
    more->addActions({m_merge, m_retire});
    m_ui->more->setMenu(more);
    showSelection();

    connect(m_ui->bowlerSearch, &QLineEdit::textChanged, this, &BowlersPage::showBowlers);
    connect(table.selectionModel(), &QItemSelectionModel::selectionChanged, this, &BowlersPage::showSelection);
    connect(&table, &QTableView::activated, this, &BowlersPage::renameSelected);
    connect(m_ui->addBowler, &QPushButton::clicked, this, &BowlersPage::addBowler);
    new QShortcut(QKeySequence::Find, this, this, &BowlersPage::takeFocus);
    new QShortcut(Qt::Key_Down, m_ui->bowlerSearch, &table, qOverload<>(&QWidget::setFocus), Qt::WidgetShortcut);
}

BowlersPage::~BowlersPage() = default;

QString BowlersPage::guidePage() const
{
    return u"games"_s;
}

void BowlersPage::takeFocus()
{
    m_ui->bowlerSearch->setFocus();
    m_ui->bowlerSearch->selectAll();
}

void BowlersPage::reload()
{
    club().read(this, &bowlerActivity, [this](std::vector<BowlerActivity> bowlers) {
        m_bowlers = std::move(bowlers);
        showBowlers();
    });
}

void BowlersPage::showBowlers()
{
    const std::vector<BowlerActivity> selected = selectedBowlers();
    const RecordId toSelect = m_added != 0 || selected.empty() ? std::exchange(m_added, 0) : selected.front().bowler.id;
    const QString wanted = searchKey(m_ui->bowlerSearch->text().simplified());
    QList<RowsModel::Row> rows;
    for (const BowlerActivity &entry : m_bowlers) {
        if (searchKey(entry.bowler.name).contains(wanted)) {
            rows.append({bowlerCells(entry, entry.bowler.retired ? tr("Retired") : tr("Active")), entry.bowler.id});
        }
    }
    m_model->setRows(
        {tr("Name"), tr("Games"), tr("Average"), tr("High game"), tr("First game"), tr("Last game"), tr("Status")},
        rows);
    DataTable &table = *m_ui->bowlerTable;
    const QAbstractItemModel &sorted = *table.model();
    const QModelIndex first = sorted.index(0, 0);
    table.selectionModel()->setCurrentIndex(
        sorted.match(first, RowIdRole, toSelect, 1, Qt::MatchExactly).value(0, first),
        QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_ui->bowlerCount->setText(tr("%Ln bowler(s)", nullptr, m_model->rowCount()));
    if (m_bowlers.empty()) {
        m_ui->empty->setContent(u":/art/bowling/ball-and-pins.svg"_s, tr("No bowlers yet"),
                                tr("Add one here, or type a name on the scoresheet."));
    } else {
        m_ui->empty->setContent(u"search"_s, tr("No bowler has such a name"));
    }
    m_ui->empty->setVisible(rows.isEmpty());
    fillBelow(table, *m_ui->hint);
    m_ui->list->setVisible(!rows.isEmpty());
    showSelection();
}

std::vector<BowlerActivity> BowlersPage::selectedBowlers() const
{
    std::vector<BowlerActivity> selected;
    for (const QModelIndex &row : m_ui->bowlerTable->selectionModel()->selectedRows()) {
        const auto found = std::ranges::find(m_bowlers, row.data(RowIdRole).toLongLong(),
                                             [](const BowlerActivity &entry) { return entry.bowler.id; });
        if (found != m_bowlers.end()) {
            selected.push_back(*found);
        }
    }
    return selected;
}

void BowlersPage::showSelection()
{
    const std::vector<BowlerActivity> selected = selectedBowlers();
    m_rename->setEnabled(selected.size() == 1);
    m_merge->setEnabled(m_bowlers.size() > 1 && selected.size() <= 2);
    m_retire->setEnabled(!selected.empty());
    m_retire->setText(!selected.empty() && selected.front().bowler.retired ? tr("Bring back") : tr("Retire"));
    m_ui->summary->showBowlers(selected);
    club().read(
        m_ui->summary,
        [bowler = selected.size() == 1 ? selected.front().bowler.id : 0](ClubStore &store) {
            return lastScores(store, bowler, ScoreBars::mostScores);
        },
        [this](const QList<int> &scores) { m_ui->summary->showLastScores(scores); });
}

void BowlersPage::addBowler()
{
    const auto add = [this](const QString &name) {
        RecordId added = 0;
        club().edit(tr("Add a bowler"), [&](ClubStore &store) { added = store.addBowler(name); });
        m_ui->bowlerSearch->clear();
        m_added = added;
    };
    BowlerNameDialog(tr("Add a bowler"), tr("&Name:"), add, this).exec();
}

void BowlersPage::renameSelected()
{
    const std::vector<BowlerActivity> selected = selectedBowlers();
    if (selected.size() != 1) {
        return;
    }
    const auto rename = [&](const QString &name) {
        club().edit(tr("Rename a bowler"),
                    [&](ClubStore &store) { store.renameBowler(selected.front().bowler.id, name); });
    };
    BowlerNameDialog dialog(tr("Rename a bowler"), tr("&Name:"), rename, this);
    dialog.nameField().setText(selected.front().bowler.name);
    dialog.nameField().selectAll();
    dialog.exec();
}

void BowlersPage::mergeSelected()
{
    // The spelling with fewer games is the likelier slip.
    std::vector<BowlerActivity> pair = selectedBowlers();
    std::sort(pair.begin(), pair.end(),
              [](const BowlerActivity &a, const BowlerActivity &b) { return a.finishedGames < b.finishedGames; });
    pair.resize(2);
    MergeDialog(club(), m_bowlers, pair[0].bowler.id, pair[1].bowler.id, this).exec();
}

void BowlersPage::retireSelected()
{
    const std::vector<BowlerActivity> selected = selectedBowlers();
    attempt(this, [&] {
        club().edit(m_retire->text(), [&](ClubStore &store) {
            for (const BowlerActivity &entry : selected) {
                store.setRetired(entry.bowler.id, !selected.front().bowler.retired);
            }
        });
    });
}

} // namespace gamenight::bowling
