#include "dice/view/saved_rolls.h"

#include "common/model/strings.h"
#include "common/view/dialogs.h"
#include "common/view/icons.h"
#include "dice/model/wording.h"
#include "dice/view/tray_document.h"
#include "ui_saved_rolls.h"

#include <QMenu>
#include <QTabBar>

namespace gamenight::dice {

SavedRolls::SavedRolls(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::SavedRolls>())
{
    m_ui->setupUi(this);
    m_ui->editListButton->setIcon(icon("more"));
    m_ui->savedTabs->setExpanding(false);
    // In the order of Page.
    m_ui->savedTabs->addTab(tr("History"));
    m_ui->savedTabs->addTab(tr("Favourites"));
    m_ui->rollList->addActions({m_ui->clearHistoryAction, m_ui->renameFavouriteAction, m_ui->removeFavouriteAction});

    connect(m_ui->savedTabs, &QTabBar::currentChanged, this, [this](int index) {
        finishRenaming();
        m_page = static_cast<Page>(index);
        m_ui->rollList->reset();
        m_ui->rollList->scrollToTop();
        showPage();
    });
    connect(m_ui->rollList, &RollList::chosen, this, &SavedRolls::choose);
    connect(m_ui->rollList, &RollList::renamed, this, [this](int row, const QString &name) {
        const NamedRoll roll = favouriteAt(row);
        m_document->editStore([&](TrayStore &store) { store.renameFavourite(roll, name); });
    });
    connect(m_ui->rollList->selectionModel(), &QItemSelectionModel::currentChanged, this, &SavedRolls::updateActions);
    connect(m_ui->renameFavouriteAction, &QAction::triggered, this, &SavedRolls::startRenaming);
    connect(m_ui->removeFavouriteAction, &QAction::triggered, this, &SavedRolls::removeFavourite);
    connect(m_ui->clearHistoryAction, &QAction::triggered, this,
            [this] { m_document->editStore(&TrayStore::clearHistory); });
    connect(m_ui->editListButton, &QAbstractButton::clicked, this, [this] {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(m_ui->rollList->actions());
        menu->popup(m_ui->editListButton->mapToGlobal(m_ui->editListButton->rect().bottomLeft()));
    });
}

SavedRolls::~SavedRolls() = default;

void SavedRolls::setDocument(TrayDocument *document)
{
    m_document = document;
    connect(document, &TrayDocument::storeChanged, this, &SavedRolls::showContents);
    showContents();
}

void SavedRolls::addFavourite(const NamedRoll &roll)
{
    int row = 0;
    const bool added =
        attempt(this, [&] { m_document->editStore([&](TrayStore &store) { row = store.addFavourite(roll); }); });
    if (added) {
        m_ui->savedTabs->setCurrentIndex(Favourites);
        m_ui->rollList->setCurrentRow(row);
        startRenaming();
    }
}

void SavedRolls::finishRenaming()
{
    m_ui->rollList->setCurrentRow(-1);
}

NamedRoll SavedRolls::favouriteAt(int row) const
{
    return m_document->store().contents().favourites[static_cast<std::size_t>(row)];
}

void SavedRolls::showContents()
{
    const QString problem =
        m_document->store().problem().isEmpty()
            ? QString()
            : tr("History and favourites are not being kept. %1").arg(m_document->store().problem());
    // A screen reader is alerted once, and not over the result of every roll.
    if (problem != m_ui->storeLabel->text()) {
        m_ui->storeLabel->showProblem(problem);
    }

    showPage();
}

void SavedRolls::showPage()
{
    const TrayContents &contents = m_document->store().contents();
    QList<RowsModel::Row> rows;
    if (m_page == Favourites) {
        m_ui->rollList->setHint(tr("Click the star to keep a roll here under a name."));
        for (const NamedRoll &roll : contents.favourites) {
            constexpr qsizetype mostLetters = 20;
            const QString dice =
                roll.text.size() > mostLetters ? QString(roll.text.left(mostLetters) + u'…') : roll.text;
            rows.append(RowsModel::Row{{{.text = roll.name, .toolTip = roll.name},
                                        {.text = dice, .tone = Tone::Muted, .toolTip = roll.text}}});
        }
    } else {
        m_ui->rollList->setHint(tr("Your rolls are listed here. Click one to roll it again."));
        constexpr qsizetype mostNumbers = 6;
        for (const auto &[roll, total, who] : contents.history) {
            const bool isNamed = !roll.name.isEmpty() && roll.name != roll.text;
            //: A roll's name and its dice.
            const QString what = isNamed ? tr("%1: %2").arg(roll.name, roll.text) : roll.text;
            const QString title = who.isEmpty() ? what : u"%1 · %2"_s.arg(who, what);
            rows.append(RowsModel::Row{{{.text = title, .toolTip = title},
                                        {.text = resultText(total, locale(), mostNumbers),
                                         .sortKey = total.size() == 1 ? QVariant(total.front()) : QVariant(),
                                         .strong = true}}});
        }
    }
    m_ui->rollList->setAccessibleName(m_ui->savedTabs->tabText(m_page));
    m_ui->rollList->setRows({tr("Name"), m_page == Favourites ? tr("Dice") : tr("Result")}, rows);
    updateActions();
}

void SavedRolls::choose(int row)
{
    if (m_page == Favourites) {
        m_document->roll({favouriteAt(row)});
        return;
    }
    // A copy, since rolling it changes the list.
    const PastRoll past = m_document->store().contents().history[static_cast<std::size_t>(row)];
    m_ui->rollList->setCurrentRow(0);
    m_document->roll({past.roll, past.who});
}

void SavedRolls::startRenaming()
{
    m_ui->rollList->setFocus();
    m_ui->rollList->edit(m_ui->rollList->currentIndex().siblingAtColumn(0));
}

void SavedRolls::removeFavourite()
{
    const NamedRoll roll = favouriteAt(m_ui->rollList->currentRow());
    if (confirm(this, tr("Remove “%1” from the favourites?").arg(roll.name), tr("Remove"))) {
        m_document->editStore([&](TrayStore &store) { store.removeFavourite(roll); });
    }
}

void SavedRolls::updateActions()
{
    m_ui->clearHistoryAction->setVisible(m_page == History);
    m_ui->clearHistoryAction->setEnabled(!m_document->store().contents().history.empty());
    for (QAction *action : {m_ui->renameFavouriteAction, m_ui->removeFavouriteAction}) {
        action->setVisible(m_page == Favourites);
        action->setEnabled(m_page == Favourites && m_ui->rollList->currentRow() >= 0);
    }
}

} // namespace gamenight::dice
