#include "bowling/view/club/bowlers_page.h"

#include "bowling/report/date_text.h"
#include "bowling/view/club/bowler_name_dialog.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/club/club_widgets.h"
#include "bowling/view/club/merge_dialog.h"
#include "common/model/search_key.h"
#include "common/view/dialogs.h"
#include "ui_bowlers_page.h"

#include <QShortcut>
#include <QStandardItemModel>

#include <algorithm>

namespace gamenight::bowling {

BowlersPage::BowlersPage(ClubDocument &club, QWidget *parent)
    : ClubPage(club, parent)
    , m_ui(std::make_unique<Ui::BowlersPage>())
    , m_model(new QStandardItemModel(this))
{
    m_ui->setupUi(this);
    m_ui->emptyLabel->hide();
    QTableView &table = *m_ui->bowlerTable;
    m_model->setHorizontalHeaderLabels({tr("Name"), tr("Games"), tr("First game"), tr("Last game"), tr("Status")});
    table.setModel(m_model);
    styleAsList(table);
    int column = 0;
    for (const int digits : {40, 12, 18, 18}) {
        setColumnDigits(table, column++, digits);
    }
    updateButtons();

    connect(m_ui->bowlerSearch, &QLineEdit::textChanged, this, &BowlersPage::showBowlers);
    connect(table.selectionModel(), &QItemSelectionModel::selectionChanged, this, &BowlersPage::updateButtons);
    connect(&table, &QTableView::activated, this, &BowlersPage::renameSelected);
    connect(m_ui->addBowler, &QPushButton::clicked, this, &BowlersPage::addBowler);
    connect(m_ui->renameBowler, &QPushButton::clicked, this, &BowlersPage::renameSelected);
    connect(m_ui->mergeBowlers, &QPushButton::clicked, this, &BowlersPage::mergeSelected);
    connect(m_ui->retireBowler, &QPushButton::clicked, this, &BowlersPage::retireSelected);
    new QShortcut(QKeySequence::Find, this, this, &BowlersPage::takeFocus);
    new QShortcut(Qt::Key_F2, &table, this, &BowlersPage::renameSelected, Qt::WidgetShortcut);
}

BowlersPage::~BowlersPage() = default;

QString BowlersPage::helpText() const
{
    return tr(
        "## Bowlers\n\n"
        "A name typed on the scoresheet or found in an import joins this list by itself, and is then suggested as "
        "you type.\n\n"
        "- **Rename** (**F2**) changes a name in all of its games.\n"
        "- **Merge** joins two spellings of one person. Later imports recognise both.\n"
        "- **Retire** stops suggesting a name. The games are kept.\n");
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
    m_model->setRowCount(0);
    m_shown.clear();

    const QString wanted = searchKey(m_ui->bowlerSearch->text().simplified());
    int selectedRow = 0;
    for (const BowlerActivity &entry : m_bowlers) {
        if (!searchKey(entry.bowler.name).contains(wanted)) {
            continue;
        }
        selectedRow = entry.bowler.id == toSelect ? m_model->rowCount() : selectedRow;
        m_shown.push_back(entry);
        QList<QStandardItem *> cells;
        for (const QString &text : {entry.bowler.name, QLocale().toString(entry.finishedGames), dateText(entry.first),
                                    dateText(entry.last), entry.bowler.retired ? tr("Retired") : tr("Active")}) {
            cells.append(new QStandardItem(text));
        }
        m_model->appendRow(cells);
    }
    m_ui->bowlerTable->selectionModel()->setCurrentIndex(
        m_model->index(selectedRow, 0), QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_ui->bowlerCount->setText(tr("%Ln bowler(s)", nullptr, m_model->rowCount()));
    m_ui->emptyLabel->setText(m_bowlers.empty() ? tr("No bowlers yet.\nAdd one here, or type a name on the scoresheet.")
                                                : tr("No bowler has such a name."));
    m_ui->emptyLabel->setVisible(m_shown.empty());
    m_ui->bowlerTable->setVisible(!m_shown.empty());
    updateButtons();
}

std::vector<BowlerActivity> BowlersPage::selectedBowlers() const
{
    std::vector<BowlerActivity> selected;
    for (const QModelIndex &row : m_ui->bowlerTable->selectionModel()->selectedRows()) {
        selected.push_back(m_shown[static_cast<size_t>(row.row())]);
    }
    return selected;
}

void BowlersPage::updateButtons()
{
    const std::vector<BowlerActivity> selected = selectedBowlers();
    m_ui->renameBowler->setEnabled(selected.size() == 1);
    m_ui->mergeBowlers->setEnabled(m_bowlers.size() > 1 && selected.size() <= 2);
    m_ui->retireBowler->setEnabled(!selected.empty());
    m_ui->retireBowler->setText(!selected.empty() && selected.front().bowler.retired ? tr("Bring back") : tr("Retire"));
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
        club().edit(m_ui->retireBowler->text(), [&](ClubStore &store) {
            for (const BowlerActivity &entry : selected) {
                store.setRetired(entry.bowler.id, !selected.front().bowler.retired);
            }
        });
    });
}

} // namespace gamenight::bowling
