#include "bowling/view/club/games_page.h"

#include "bowling/model/names.h"
#include "bowling/view/club/bowler_name_dialog.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/club/club_widgets.h"
#include "bowling/view/club/frames_delegate.h"
#include "bowling/view/club/game_dialog.h"
#include "bowling/view/club/games_model.h"
#include "common/view/dialogs.h"
#include "ui_games_page.h"

#include <QShortcut>
#include <QTimer>

#include <algorithm>

namespace gamenight::bowling {

GamesPage::GamesPage(ClubDocument &club, QWidget *parent)
    : ClubPage(club, parent)
    , m_ui(std::make_unique<Ui::GamesPage>())
    , m_model(new GamesModel(this))
{
    m_ui->setupUi(this);
    m_ui->emptyLabel->hide();
    setUpTable();
    updateButtons();

    constexpr int typingPauseMs = 150;
    auto *pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(typingPauseMs);
    connect(m_ui->gameSearch, &QLineEdit::textChanged, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, &GamesPage::reload);
    connect(m_ui->gameKind, &QComboBox::currentIndexChanged, this, &GamesPage::reload);

    connect(m_ui->addScores, &QPushButton::clicked, this, [this] { GameDialog(this->club(), {}, this).exec(); });
    connect(m_ui->openGame, &QPushButton::clicked, this, &GamesPage::openCurrent);
    connect(m_ui->correctGame, &QPushButton::clicked, this, &GamesPage::correctCurrent);
    connect(m_ui->assignGames, &QPushButton::clicked, this, &GamesPage::assignSelected);
    connect(m_ui->deleteGames, &QPushButton::clicked, this, &GamesPage::deleteSelected);
    new QShortcut(QKeySequence::Find, this, this, &GamesPage::takeFocus);
    new QShortcut(QKeySequence::Delete, m_ui->gameTable, this, &GamesPage::deleteSelected, Qt::WidgetShortcut);
    new QShortcut(Qt::Key_F2, this, m_ui->correctGame, &QPushButton::click, Qt::WidgetWithChildrenShortcut);
    new QShortcut(Qt::Key_Down, m_ui->gameSearch, m_ui->gameTable, qOverload<>(&QWidget::setFocus), Qt::WidgetShortcut);
}

GamesPage::~GamesPage() = default;

void GamesPage::setUpTable()
{
    QTableView &table = *m_ui->gameTable;
    table.setModel(m_model);
    table.setItemDelegateForColumn(GamesModel::FramesColumn, new FramesDelegate(this));
    styleAsList(table);
    QHeaderView *header = table.horizontalHeader();
    header->setSortIndicatorShown(true);
    header->setSortIndicator(GamesModel::DateColumn, Qt::DescendingOrder);
    int column = 0;
    for (const int digits : {14, 22, 7, 11, 44}) {
        setColumnDigits(table, column++, digits);
    }
    connect(header, &QHeaderView::sortIndicatorChanged, this, &GamesPage::sortBy);
    connect(table.selectionModel(), &QItemSelectionModel::selectionChanged, this, &GamesPage::updateButtons);
    connect(&table, &QTableView::activated, this, [this](const QModelIndex &index) {
        // A total alone has nothing to show on a scoresheet.
        if (m_model->game(index.row()).balls.isEmpty()) {
            correctCurrent();
        } else {
            openCurrent();
        }
    });
}

QString GamesPage::helpText() const
{
    return tr(
        "## Games\n\n"
        "Every game is here, from its first ball. Search by bowler, league, date or score (**Ctrl+F**), and click "
        "a heading to sort.\n\n"
        "- **Add scores** records games of which only the total is known.\n"
        "- **Enter** reopens a game on the scoresheet, **F2** corrects it, and **Delete** removes it.\n"
        "- A game without a name is a guest's, and stays out of the statistics. Select one or several, then "
        "**Assign to a bowler**.\n");
}

void GamesPage::takeFocus()
{
    m_ui->gameSearch->setFocus();
    m_ui->gameSearch->selectAll();
}

void GamesPage::sortBy(int column, Qt::SortOrder order)
{
    if (column > GamesModel::ScoreColumn) {
        m_ui->gameTable->horizontalHeader()->setSortIndicator(
            static_cast<int>(m_search.order), m_search.descending ? Qt::DescendingOrder : Qt::AscendingOrder);
        return;
    }
    m_search.order = static_cast<GameSearch::Order>(column);
    m_search.descending = order == Qt::DescendingOrder;
    reload();
}

void GamesPage::reload()
{
    m_search.text = m_ui->gameSearch->text();
    m_search.kind = static_cast<GameSearch::Kind>(m_ui->gameKind->currentIndex());
    club().read(
        this, [search = m_search](ClubStore &store) { return searchGames(store, search); },
        [this](FoundGames found) { showFound(std::move(found)); });
}

void GamesPage::showFound(FoundGames found)
{
    QTableView &table = *m_ui->gameTable;
    const int count = static_cast<int>(found.games.size());
    m_ui->gameCount->setText(tr("%Ln game(s)", nullptr, count));
    m_ui->emptyLabel->setText(found.clubIsEmpty
                                  ? tr("No games yet.\nBowl one on the scoresheet, add scores here, or drop a CSV file "
                                       "on this window.")
                                  : tr("No game matches. Try fewer words, or show all games."));
    m_ui->emptyLabel->setVisible(count == 0);
    if (count == 0 && (table.hasFocus() || m_ui->deleteGames->hasFocus())) {
        takeFocus();
    }
    table.setVisible(count > 0);

    // The cursor stays on its game or, if that is gone, in its place.
    const int formerRow = table.selectionModel()->hasSelection() ? table.currentIndex().row() : -1;
    const RecordId formerGame = formerRow >= 0 ? m_model->game(formerRow).id : 0;
    const auto same = std::find_if(found.games.begin(), found.games.end(),
                                   [formerGame](const GameRecord &game) { return game.id == formerGame; });
    const int row = same != found.games.end()      ? static_cast<int>(same - found.games.begin())
                    : m_ui->gameSearch->hasFocus() ? 0
                                                   : std::min(std::max(formerRow, 0), count - 1);
    m_model->setFound(std::move(found));
    table.selectionModel()->setCurrentIndex(m_model->index(row, 0),
                                            QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    updateButtons();
}

std::vector<GameRecord> GamesPage::selectedGames() const
{
    std::vector<GameRecord> games;
    for (const QItemSelectionRange &range : m_ui->gameTable->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            games.push_back(m_model->game(row));
        }
    }
    return games;
}

void GamesPage::updateButtons()
{
    const std::vector<GameRecord> games = selectedGames();
    m_ui->openGame->setEnabled(games.size() == 1);
    m_ui->correctGame->setEnabled(games.size() == 1);
    m_ui->assignGames->setEnabled(!games.empty() && std::all_of(games.begin(), games.end(), [](const GameRecord &game) {
        return game.slot.league == 0;
    }));
    m_ui->deleteGames->setEnabled(!games.empty());
}

std::optional<GameRecord> GamesPage::currentGame()
{
    std::optional<GameRecord> game;
    if (const std::vector<GameRecord> games = selectedGames(); games.size() == 1) {
        attempt(this, [&] { game = club().game(games.front().id); });
    }
    return game;
}

void GamesPage::openCurrent()
{
    if (const auto game = currentGame()) {
        emit openRequested(*game);
    }
}

void GamesPage::correctCurrent()
{
    if (const auto game = currentGame()) {
        GameDialog(club(), game, this).exec();
    }
}

void GamesPage::assignSelected()
{
    const std::vector<GameRecord> games = selectedGames();
    const int count = static_cast<int>(games.size());
    const auto assign = [&](const QString &name) {
        const QString bowler = club().recognise(name);
        club().edit(tr("Assign games"), [&](ClubStore &store) { store.assignGames(games, bowler); });
        emit statusMessage(tr("%Ln game(s) assigned to %1.", nullptr, count).arg(bowler));
    };
    BowlerNameDialog dialog(tr("Assign to a bowler"), tr("Who bowled the %Ln selected game(s)?", nullptr, count),
                            assign, this);
    dialog.nameField().setCompleter(club().nameCompleter(&dialog));
    dialog.exec();
}

void GamesPage::deleteSelected()
{
    const std::vector<GameRecord> games = selectedGames();
    const int count = static_cast<int>(games.size());
    if (count == 0) {
        return;
    }
    attempt(this, [&] {
        club().remove(tr("Delete %Ln game(s)", nullptr, count), tr("%Ln game(s) deleted.", nullptr, count),
                      [&](ClubStore &store) { store.deleteAndRemember(games); });
    });
}

} // namespace gamenight::bowling
