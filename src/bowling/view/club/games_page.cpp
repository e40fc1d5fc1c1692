#include "bowling/view/club/games_page.h"

#include "bowling/model/names.h"
#include "bowling/view/club/bowler_name_dialog.h"
#include "bowling/view/club/bowler_names.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/club/club_widgets.h"
#include "bowling/view/club/frames_delegate.h"
#include "bowling/view/club/game_dialog.h"
#include "bowling/view/club/games_model.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"
#include "common/view/icons.h"
#include "ui_games_page.h"

#include <QMenu>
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
    m_ui->empty->hide();
    m_ui->hint->hide();
    m_ui->gameSearch->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_ui->addScores->setIcon(icon("add"));
    m_ui->hint->setContent(u":/art/bowling/ball-and-pins.svg"_s, {},
                           tr("Every game is kept here, from its first ball."));
    steadyCard(*m_ui->card);
    setUpActions();
    setUpTable();
    showSelection();

    constexpr int typingPauseMs = 150;
    auto *pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(typingPauseMs);
    connect(m_ui->gameSearch, &QLineEdit::textChanged, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, &GamesPage::reload);
    connect(m_ui->gameKind, &QComboBox::currentIndexChanged, this, &GamesPage::reload);

    connect(m_ui->addScores, &QPushButton::clicked, this, [this] { GameDialog(this->club(), {}, this).exec(); });
    new QShortcut(QKeySequence::Find, this, this, &GamesPage::takeFocus);
    new QShortcut(Qt::Key_Down, m_ui->gameSearch, m_ui->gameTable, qOverload<>(&QWidget::setFocus), Qt::WidgetShortcut);
}

GamesPage::~GamesPage() = default;

void GamesPage::setUpActions()
{
    m_open = newAction("openAction", tr("&Open on the scoresheet"), [this] { openCurrent(); });
    m_correct = newAction("correctAction", tr("&Correct the game…"), [this] { correctCurrent(); });
    m_assign = newAction("assignGames", tr("&Assign to a bowler…"), [this] { assignSelected(); });
    m_delete = newAction("deleteGames", tr("&Delete"), [this] { deleteSelected(); });
    m_export = newAction("exportShown", tr("Export the games &shown…"), [this] { emit exportRequested(m_search); });
    m_correct->setShortcut(Qt::Key_F2);
    m_delete->setShortcut(QKeySequence::Delete);
    m_delete->setShortcutContext(Qt::WidgetShortcut);
    m_assign->setIcon(icon("person"));
    m_delete->setIcon(icon("delete"));
    m_export->setIcon(icon("export"));
    m_ui->gameTable->addActions({m_open, m_correct, m_assign, m_delete});
    standFor(*m_ui->openGame, *m_open);
    standFor(*m_ui->correctGame, *m_correct);
    auto *more = new QMenu(this);
    more->addActions({m_assign, m_export, m_delete});
    m_ui->more->setMenu(more);
}

void GamesPage::setUpTable()
{
    DataTable &table = *m_ui->gameTable;
    table.setModel(m_model);
    table.setItemDelegateForColumn(GamesModel::FramesColumn, new FramesDelegate(this));
    table.setWideColumn(GamesModel::KindColumn);
    QHeaderView *header = table.horizontalHeader();
    header->setSortIndicator(GamesModel::DateColumn, Qt::DescendingOrder);
    table.setSortingEnabled(true);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &GamesPage::sortBy);
    connect(table.selectionModel(), &QItemSelectionModel::selectionChanged, this, &GamesPage::showSelection);
    connect(&table, &QTableView::activated, this, [this](const QModelIndex &index) {
        // A total alone has nothing to show on a scoresheet.
        if (m_model->game(index.row()).balls.isEmpty()) {
            correctCurrent();
        } else {
            openCurrent();
        }
    });
}

QString GamesPage::guidePage() const
{
    return u"games"_s;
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
    if (found.clubIsEmpty) {
        m_ui->empty->setContent(
            u":/art/bowling/ball-and-pins.svg"_s, tr("No games yet"),
            tr("Bowl one on the scoresheet, add scores here, or drop a spreadsheet on this window."));
    } else {
        m_ui->empty->setContent(u"search"_s, tr("No game matches"), tr("Try fewer words, or show all games."));
    }
    m_ui->empty->setVisible(count == 0);
    if (count == 0 && m_ui->list->isAncestorOf(focusWidget())) {
        takeFocus();
    }
    m_ui->list->setVisible(count > 0);
    m_export->setEnabled(count > 0);
    // A club that only keeps totals has no use for a wide, blank column.
    table.setColumnHidden(GamesModel::FramesColumn,
                          std::ranges::all_of(found.games, &QString::isEmpty, &GameRecord::balls));

    // The cursor stays on its game or, if that is gone, in its place.
    const int formerRow = table.selectionModel()->hasSelection() ? table.currentIndex().row() : -1;
    const RecordId formerGame = formerRow >= 0 ? m_model->game(formerRow).id : 0;
    const auto same = std::find_if(found.games.begin(), found.games.end(),
                                   [formerGame](const GameRecord &game) { return game.id == formerGame; });
    const int row = same != found.games.end()      ? static_cast<int>(same - found.games.begin())
                    : m_ui->gameSearch->hasFocus() ? 0
                                                   : std::min(std::max(formerRow, 0), count - 1);
    m_model->setFound(std::move(found));
    fillBelow(table, *m_ui->hint);
    table.selectionModel()->setCurrentIndex(m_model->index(row, 0),
                                            QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    showSelection();
}

std::vector<GameRecord> GamesPage::selectedGames() const
{
    std::vector<GameRecord> games;
    for (const QItemSelectionRange &range : m_ui->gameTable->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            // A hidden column cuts each row's range in two.
            if (range.left() == 0) {
                games.push_back(m_model->game(row));
            }
        }
    }
    return games;
}

void GamesPage::showSelection()
{
    const std::vector<GameRecord> games = selectedGames();
    const auto isPractice = [](const GameRecord &game) { return game.slot.league == 0; };
    m_open->setEnabled(games.size() == 1);
    m_correct->setEnabled(games.size() == 1);
    m_assign->setEnabled(!games.empty() && std::ranges::all_of(games, isPractice));
    m_delete->setEnabled(!games.empty());
    if (games.size() == 1) {
        m_ui->summary->showGame(games.front(), m_model->kindText(games.front()));
    } else {
        m_ui->summary->showGames(games);
    }
    const GameRecord game = games.size() == 1 ? games.front() : GameRecord();
    club().read(
        m_ui->summary, [game](ClubStore &store) { return gamesOfNight(store, game); },
        [this, id = game.id](const std::vector<GameRecord> &night) { m_ui->summary->showNight(night, id); });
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
    dialog.nameField().setCompleter(nameCompleter(club(), &dialog));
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
