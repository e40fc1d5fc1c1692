#include "dice/view/saved_rolls.h"

#include "common/view/dialogs.h"
#include "dice/model/wording.h"
#include "ui_saved_rolls.h"

#include <QMenu>
#include <QTabBar>

namespace gamenight::dice {

SavedRolls::SavedRolls(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::SavedRolls>())
{
    m_ui->setupUi(this);
    m_ui->historyList->setHint(tr("Your rolls are listed here. Click one to roll it again."));
    m_ui->favouriteList->setHint(tr("Click the star to keep a roll here under a name."));
    m_ui->historyList->addAction(m_ui->clearHistoryAction);
    m_ui->favouriteList->addActions({m_ui->renameFavouriteAction, m_ui->removeFavouriteAction});
    // A corner widget sits on the tabs' foot. In this frame, the button is as tall as they are.
    auto *corner = new QWidget(this);
    (new QHBoxLayout(corner))->setContentsMargins({});
    corner->layout()->addWidget(m_ui->editListButton);
    m_ui->editListButton->setMinimumHeight(m_ui->savedTabs->tabBar()->sizeHint().height());
    m_ui->savedTabs->setCornerWidget(corner);

    connect(m_ui->historyList, &RollList::chosen, this, [this](int row) {
        // A copy, since rolling it changes the list.
        const NamedRoll roll = m_store.contents().history[static_cast<std::size_t>(row)].roll;
        m_ui->historyList->setCurrentItem(m_ui->historyList->topLevelItem(0));
        emit chosen(roll);
    });
    connect(m_ui->favouriteList, &RollList::chosen, this, [this](int row) { emit chosen(favouriteAt(row)); });
    connect(m_ui->favouriteList, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem *item) {
        m_store.renameFavourite(favouriteAt(m_ui->favouriteList->indexOfTopLevelItem(item)), item->text(0));
        showContents();
    });
    connect(m_ui->favouriteList, &QTreeWidget::currentItemChanged, this, &SavedRolls::updateActions);
    connect(m_ui->renameFavouriteAction, &QAction::triggered, this, &SavedRolls::startRenaming);
    connect(m_ui->removeFavouriteAction, &QAction::triggered, this, &SavedRolls::removeFavourite);
    connect(m_ui->clearHistoryAction, &QAction::triggered, this, [this] {
        m_store.clearHistory();
        showContents();
    });
    connect(m_ui->editListButton, &QAbstractButton::clicked, this, [this] {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(m_ui->savedTabs->currentWidget()->findChild<RollList *>()->actions());
        menu->popup(m_ui->editListButton->mapToGlobal(m_ui->editListButton->rect().bottomLeft()));
    });
}

SavedRolls::~SavedRolls() = default;

void SavedRolls::open(const QString &path)
{
    m_store.open(path);
    showContents();
}

void SavedRolls::remember(const PastRoll &past)
{
    m_store.remember(past);
    showContents();
}

void SavedRolls::addFavourite(const NamedRoll &roll)
{
    int row = 0;
    const bool added = attempt(this, [&] { row = m_store.addFavourite(roll); });
    showContents();
    if (added) {
        m_ui->savedTabs->setCurrentWidget(m_ui->favouritesPage);
        m_ui->favouriteList->setCurrentItem(m_ui->favouriteList->topLevelItem(row));
        startRenaming();
    }
}

NamedRoll SavedRolls::favouriteAt(int row) const
{
    return m_store.contents().favourites[static_cast<std::size_t>(row)];
}

void SavedRolls::showContents()
{
    const QString problem = m_store.problem().isEmpty()
                                ? QString()
                                : tr("History and favourites are not being kept. %1").arg(m_store.problem());
    // A screen reader is alerted once, and not over the result of every roll.
    if (problem != m_ui->storeLabel->text()) {
        m_ui->storeLabel->showProblem(problem);
    }

    constexpr qsizetype mostNumbers = 10;
    std::vector<std::pair<QString, QString>> rows;
    for (const auto &[roll, total] : m_store.contents().history) {
        const bool isNamed = !roll.name.isEmpty() && roll.name != roll.text;
        //: A roll's name and its dice.
        rows.emplace_back(isNamed ? tr("%1: %2").arg(roll.name, roll.text) : roll.text, resultText(total, mostNumbers));
    }
    m_ui->historyList->setRows(rows);
    rows.clear();
    for (const NamedRoll &roll : m_store.contents().favourites) {
        rows.emplace_back(roll.name, roll.text);
    }
    m_ui->favouriteList->setRows(rows);
    updateActions();
    emit changed();
}

void SavedRolls::startRenaming()
{
    m_ui->favouriteList->setFocus();
    m_ui->favouriteList->editItem(m_ui->favouriteList->currentItem(), 0);
}

void SavedRolls::removeFavourite()
{
    const NamedRoll roll = favouriteAt(m_ui->favouriteList->currentRow());
    if (confirm(this, tr("Remove “%1” from the favourites?").arg(roll.name), tr("Remove"))) {
        m_store.removeFavourite(roll);
        showContents();
    }
}

void SavedRolls::updateActions()
{
    m_ui->clearHistoryAction->setEnabled(!m_store.contents().history.empty());
    m_ui->renameFavouriteAction->setEnabled(m_ui->favouriteList->currentRow() >= 0);
    m_ui->removeFavouriteAction->setEnabled(m_ui->favouriteList->currentRow() >= 0);
}

} // namespace gamenight::dice
