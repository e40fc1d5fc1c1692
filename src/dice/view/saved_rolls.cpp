#include "dice/view/saved_rolls.h"

#include "common/model/error.h"
#include "common/view/dialogs.h"
#include "dice/model/wording.h"
#include "ui_saved_rolls.h"

#include <QMenu>

#include <algorithm>

namespace gamenight::dice {

SavedRolls::SavedRolls(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::SavedRolls>())
{
    m_ui->setupUi(this);
    m_ui->storeLabel->hide();
    m_ui->historyList->setHint(tr("Your rolls are listed here. Click one to roll it again."));
    m_ui->favouriteList->setHint(tr("Click the star to keep a roll here under a name."));
    m_ui->historyList->addAction(m_ui->clearHistoryAction);
    m_ui->favouriteList->addActions({m_ui->renameFavouriteAction, m_ui->removeFavouriteAction});
    m_ui->savedTabs->setCornerWidget(m_ui->editListButton);

    // The roll is copied, since rolling it changes the lists.
    connect(m_ui->historyList, &RollList::chosen, this, [this](int row) {
        const NamedRoll roll = m_contents.history[static_cast<std::size_t>(row)].roll;
        m_ui->historyList->setCurrentItem(m_ui->historyList->topLevelItem(0));
        emit chosen(roll);
    });
    connect(m_ui->favouriteList, &RollList::chosen, this,
            [this](int row) { emit chosen(NamedRoll(m_contents.favourites[static_cast<std::size_t>(row)])); });
    connect(m_ui->favouriteList, &QTreeWidget::itemChanged, this,
            [this](QTreeWidgetItem *item) { rename(m_ui->favouriteList->indexOfTopLevelItem(item), item->text(0)); });
    connect(m_ui->favouriteList, &QTreeWidget::currentItemChanged, this, &SavedRolls::updateActions);
    connect(m_ui->renameFavouriteAction, &QAction::triggered, this, &SavedRolls::startRenaming);
    connect(m_ui->removeFavouriteAction, &QAction::triggered, this, &SavedRolls::removeFavourite);
    connect(m_ui->clearHistoryAction, &QAction::triggered, this,
            [this] { change([](TrayContents &contents) { contents.history.clear(); }); });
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
    m_path = path;
    change([](TrayContents &) {});
}

void SavedRolls::remember(const PastRoll &past)
{
    change([&](TrayContents &contents) { contents.remember(past); });
}

std::optional<NamedRoll> SavedRolls::favouriteLike(const NamedRoll &roll) const
{
    const auto found = std::ranges::find_if(m_contents.favourites, [&](const NamedRoll &kept) {
        return kept == NamedRoll{roll.name.isEmpty() ? kept.name : roll.name, roll.text, roll.notation};
    });
    return found == m_contents.favourites.end() ? std::nullopt : std::optional(*found);
}

void SavedRolls::addFavourite(NamedRoll roll)
{
    roll = favouriteLike(roll).value_or(roll);
    if (roll.name.isEmpty()) {
        roll.name = roll.text;
    }
    if (attempt(this, [&] { change([&](TrayContents &contents) { contents.addFavourite(roll); }); })) {
        const auto row = std::ranges::find(m_contents.favourites, roll) - m_contents.favourites.begin();
        m_ui->savedTabs->setCurrentWidget(m_ui->favouritesPage);
        m_ui->favouriteList->setCurrentItem(m_ui->favouriteList->topLevelItem(static_cast<int>(row)));
        startRenaming();
    }
}

void SavedRolls::change(const std::function<void(TrayContents &)> &edit)
{
    QString problem;
    try {
        TrayContents stored = readTray(m_path);
        if (!m_unsaved) {
            m_contents = std::move(stored);
        }
    } catch (const Error &error) {
        problem = error.message();
    }
    const TrayContents before = m_contents;
    edit(m_contents);
    if (problem.isEmpty() && (m_unsaved || m_contents != before)) {
        try {
            writeTray(m_path, m_contents);
        } catch (const Error &error) {
            problem = error.message();
        }
        m_unsaved = !problem.isEmpty();
    }
    m_ui->storeLabel->showProblem(problem.isEmpty() ? problem
                                                    : tr("History and favourites are not being kept. %1").arg(problem));
    showContents();
}

void SavedRolls::showContents()
{
    constexpr qsizetype mostNumbers = 10;
    std::vector<std::pair<QString, QString>> rows;
    for (const auto &[roll, total] : m_contents.history) {
        const bool isNamed = !roll.name.isEmpty() && roll.name != roll.text;
        //: A roll's name and its dice.
        rows.emplace_back(isNamed ? tr("%1: %2").arg(roll.name, roll.text) : roll.text, resultText(total, mostNumbers));
    }
    m_ui->historyList->setRows(rows);
    rows.clear();
    for (const NamedRoll &roll : m_contents.favourites) {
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

void SavedRolls::rename(int row, const QString &name)
{
    const NamedRoll old = m_contents.favourites[static_cast<std::size_t>(row)];
    change([&](TrayContents &contents) {
        const auto found = std::ranges::find(contents.favourites, old);
        if (found != contents.favourites.end() && !name.trimmed().isEmpty()) {
            found->name = name.trimmed().left(limits::length);
        }
    });
}

void SavedRolls::removeFavourite()
{
    const NamedRoll roll = m_contents.favourites[static_cast<std::size_t>(m_ui->favouriteList->currentRow())];
    if (confirm(this, tr("Remove “%1” from the favourites?").arg(roll.name), tr("Remove"))) {
        change([&](TrayContents &contents) {
            if (const auto found = std::ranges::find(contents.favourites, roll); found != contents.favourites.end()) {
                contents.favourites.erase(found);
            }
        });
    }
}

void SavedRolls::updateActions()
{
    m_ui->clearHistoryAction->setEnabled(!m_contents.history.empty());
    m_ui->renameFavouriteAction->setEnabled(m_ui->favouriteList->currentRow() >= 0);
    m_ui->removeFavouriteAction->setEnabled(m_ui->favouriteList->currentRow() >= 0);
}

} // namespace gamenight::dice
