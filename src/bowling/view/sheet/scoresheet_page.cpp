#include "bowling/view/sheet/scoresheet_page.h"

#include "bowling/report/result_picture.h"
#include "bowling/report/sheet_report.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/date_field.h"
#include "bowling/view/sheet/details_dialog.h"
#include "bowling/view/sheet/entry_card.h"
#include "bowling/view/sheet/line_editor.h"
#include "bowling/view/sheet/night_switcher.h"
#include "bowling/view/sheet/scoreboard.h"
#include "bowling/view/sheet/scoresheet.h"
#include "bowling/view/sheet/sheet_document.h"
#include "bowling/view/sheet/sheet_keys.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"
#include "common/view/icons.h"
#include "common/view/printing.h"
#include "common/view/theme.h"
#include "ui_scoresheet_page.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>

#include <algorithm>

namespace gamenight::bowling {

namespace {

// In heights of a line of text.
constexpr int narrowestPageInText = 40;
constexpr int shortestPageInText = 17;
constexpr int widestDetailsInText = 12;
constexpr qreal shortestSheetInText = 2.5;

} // namespace

ScoresheetPage::ScoresheetPage(SheetDocument &document, QWidget *parent)
    : Tab(parent)
    , m_ui(std::make_unique<Ui::ScoresheetPage>())
    , m_document(document)
    , m_sheet(new Scoresheet(document, Scoresheet::Use::Desk, this))
    , m_lineEditor(new LineEditor(document, *m_sheet))
    , m_entry(new EntryCard(document, this))
    , m_menu(new QMenu(tr("&Game"), this))
    , m_scorings(new QActionGroup(this))
{
    m_ui->setupUi(this);
    m_ui->sheetArea->setWidget(m_sheet);
    // In the smallest window the sheet, which scrolls, gives way to the pad, which does not.
    m_ui->sheetArea->setMinimumHeight(qRound(shortestSheetInText * fontMetrics().height()));
    // The card takes all that it is allowed, and the sheet the rest.
    m_ui->bodyLayout->addWidget(m_entry, 100);
    setUpControls();
    setUpActions();
    connect(&m_document, &SheetDocument::changed, this, &ScoresheetPage::showSheet);
    showSheet();
}

ScoresheetPage::~ScoresheetPage() = default;

void ScoresheetPage::setUpControls()
{
    m_ui->addBowlerButton->setIcon(icon("add"));
    m_ui->detailsButton->setIcon(icon("ball"));
    m_ui->scoreboardButton->setIcon(icon("screen"));
    auto *night = new NightSwitcher(m_document, this);
    m_ui->barLayout->insertWidget(m_ui->barLayout->indexOf(m_ui->nextGameButton), night);
    setTabOrder(m_ui->scoreboardButton, night);
    connect(night, &NightSwitcher::gameChosen, this, [this, night](RecordId game) {
        m_lineEditor->commit();
        attempt(this, [&] { m_document.openGame(game); });
        if (!night->hasFocus()) {
            takeFocus();
        }
    });
    connect(m_ui->dateEdit, &DateField::dateEntered, &m_document, &SheetDocument::setDate);
    connect(m_ui->dateEdit, &DateField::returnPressed, this, &ScoresheetPage::takeFocus);

    connect(m_ui->addBowlerButton, &QPushButton::clicked, m_ui->addBowlerAction, &QAction::trigger);
    connect(m_sheet, &Scoresheet::newLineClicked, m_ui->addBowlerAction, &QAction::trigger);
    connect(m_ui->scoreboardButton, &QPushButton::clicked, m_ui->scoreboardAction, &QAction::trigger);
    connect(m_ui->nextGameButton, &QPushButton::clicked, m_ui->nextGameAction, &QAction::trigger);
    connect(m_ui->detailsButton, &QPushButton::clicked, m_ui->detailsAction, &QAction::trigger);
    connect(m_entry, &EntryCard::copyRequested, m_ui->copyPictureAction, &QAction::trigger);
    connect(m_entry, &EntryCard::focusReleased, this, &ScoresheetPage::takeFocus);
}

void ScoresheetPage::setUpActions()
{
    const auto on = [this](QAction *action, const std::function<void()> &work) {
        connect(action, &QAction::triggered, this, [this, work] {
            m_lineEditor->commit();
            attempt(this, work);
        });
    };
    on(m_ui->newGameAction, [this] { startGame(false); });
    on(m_ui->nextGameAction, [this] { startGame(true); });
    on(m_ui->printAction, [this] { printReport(this, sheetReport(m_document.sheet())); });
    on(m_ui->pdfAction, [this] {
        if (const QString path = saveReportAsPdf(this, sheetReport(m_document.sheet())); !path.isEmpty()) {
            emit statusMessage(tr("The scoresheet was saved as %1.").arg(path));
        }
    });
    on(m_ui->addBowlerAction, [this] { addBowler(); });
    on(m_ui->nameAction, [this] { m_lineEditor->editName(currentLine()); });
    on(m_ui->totalAction, [this] { m_lineEditor->editTotal(currentLine()); });
    on(m_ui->removeBowlerAction, [this] { m_document.removeLine(currentLine()); });
    on(m_ui->pinDeckAction, [this] { m_entry->focusPinDeck(); });
    on(m_ui->otherTeamAction, [this] { m_document.selectTurn(1); });
    on(m_ui->byLineAction,
       [this] { m_document.setEntryOrder(m_ui->byLineAction->isChecked() ? EntryOrder::ByLine : EntryOrder::ByTurn); });
    on(m_ui->scoreboardAction, [this] { toggleScoreboard(); });
    on(m_ui->detailsAction, [this] { editDetails(); });
    on(m_ui->copyPictureAction, [this] { copyPicture(); });

    m_menu->addActions({m_ui->addBowlerAction, m_ui->nameAction, m_ui->removeBowlerAction});
    m_menu->addSeparator();
    m_menu->addActions({m_ui->pinDeckAction, m_ui->totalAction, m_ui->otherTeamAction, m_ui->byLineAction});
    m_menu->addSeparator();
    addScoringMenu();
    m_menu->addActions({m_ui->detailsAction, m_ui->copyPictureAction});
    m_ui->printSeparator->setSeparator(true);
}

void ScoresheetPage::addScoringMenu()
{
    for (const Rules rules : allRules) {
        QAction *action = m_scorings->addAction(rulesName(rules));
        action->setObjectName(rulesId(rules));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, rules] {
            m_lineEditor->commit();
            m_document.setRules(rules);
        });
    }
    m_menu->addMenu(tr("&Scoring"))->addActions(m_scorings->actions());
}

QList<QAction *> ScoresheetPage::fileActions() const
{
    return {m_ui->nextGameAction, m_ui->newGameAction, m_ui->printSeparator, m_ui->printAction, m_ui->pdfAction};
}

QList<QAction *> ScoresheetPage::viewActions() const
{
    return {m_ui->scoreboardAction};
}

QList<QMenu *> ScoresheetPage::menus() const
{
    return {m_menu};
}

QUndoStack *ScoresheetPage::undoStack() const
{
    return m_document.undoStack();
}

QString ScoresheetPage::guidePage() const
{
    return u"family-game"_s;
}

void ScoresheetPage::takeFocus()
{
    m_sheet->setFocus();
}

bool ScoresheetPage::canClose()
{
    m_lineEditor->commit();
    return true;
}

void ScoresheetPage::showSheet()
{
    const Sheet &sheet = m_document.sheet();
    const bool casual = sheet.canChangeLineUp();
    m_scorings->actions().at(static_cast<int>(sheet.rules()))->setChecked(true);
    m_scorings->setEnabled(casual);
    m_ui->copyPictureAction->setEnabled(sheet.isComplete());
    m_ui->addBowlerAction->setEnabled(sheet.canAddLine());
    // Once the game is over no line is marked, so nothing would tell which bowler goes.
    m_ui->removeBowlerAction->setEnabled(sheet.canRemoveLine() && m_document.cursor());
    m_ui->nameAction->setEnabled(casual);
    m_ui->otherTeamAction->setEnabled(sheet.teams.size() > 1);
    m_ui->nextGameAction->setEnabled(sheet.isStarted() || sheet.isComplete() || !casual);
    showBar();
    arrange();
    // Queued, since the scroll area has yet to take in a change of size.
    QMetaObject::invokeMethod(this, &ScoresheetPage::revealCursor, Qt::QueuedConnection);
}

void ScoresheetPage::showBar()
{
    const Sheet &sheet = m_document.sheet();
    m_ui->titleLabel->setText(sheet.title.isEmpty() && sheet.rules() != Rules::Standard ? rulesName(sheet.rules())
                                                                                        : sheet.title);
    m_ui->dateEdit->setToday(m_document.club().context().today());
    m_ui->dateEdit->setDate(sheet.date);
    m_ui->dateEdit->setVisible(sheet.canChangeLineUp());
    m_ui->addBowlerButton->setVisible(sheet.canChangeLineUp());
    m_ui->addBowlerButton->setEnabled(sheet.canAddLine());
    const QString details =
        fontMetrics().elidedText(summaryOfDetails(sheet), Qt::ElideRight, fontMetrics().height() * widestDetailsInText);
    m_ui->detailsButton->setText(details.isEmpty() ? tr("Ball, centre…") : QString(details).replace(u'&', "&&"_L1));
    m_ui->nextGameButton->setEnabled(m_ui->nextGameAction->isEnabled());
    setRole(m_ui->nextGameButton, sheet.isComplete() ? "primary" : "");
}

QSize ScoresheetPage::minimumSizeHint() const
{
    return QSize(narrowestPageInText, shortestPageInText) * fontMetrics().height();
}

/// The entry card goes under the sheet, or beside one that needs the height if the card fits there.
void ScoresheetPage::arrange()
{
    // Until it is shown the page has a made-up size, and each type size tried for that would slow the start.
    if (!isVisible()) {
        return;
    }
    const int room =
        height() - layout()->contentsMargins().bottom() - m_ui->barLayout->sizeHint().height() - layout()->spacing();
    const int forBoth = room - m_ui->bodyLayout->spacing();
    const bool beside =
        m_entry->fitInto(room, forBoth - m_sheet->sizeHint().height(),
                         forBoth - m_sheet->fullHeight(rect().marginsRemoved(layout()->contentsMargins()).width()));
    m_ui->bodyLayout->setDirection(beside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void ScoresheetPage::revealCursor()
{
    if (const Cursor &cursor = m_document.cursor(); cursor && !m_lineEditor->isEditing()) {
        const SheetLayout layout = m_sheet->sheetLayout();
        const QRect cell = layout.frameCell(layout.row(cursor->line), cursor->box.frame).toRect();
        const int margin = std::min(cell.height() * 5 / 4, m_ui->sheetArea->viewport()->height() / 2);
        m_ui->sheetArea->ensureVisible(cell.center().x(), cell.center().y(), cell.width(), margin);
    } else if (const QWidget *editor = m_sheet->focusWidget(); editor != nullptr && editor != m_sheet) {
        m_ui->sheetArea->ensureVisible(editor->x(), editor->y());
    }
}

void ScoresheetPage::addBowler()
{
    m_document.addLine();
    m_lineEditor->editName(m_document.sheet().lineCount() - 1);
}

void ScoresheetPage::startGame(bool sameLineUp)
{
    const bool keeps = m_document.sheet().isStarted() && !sameLineUp;
    if (!sameLineUp) {
        m_document.newGame();
    } else if (!m_document.nextGame()) {
        emit matchFinished();
        return;
    }
    if (keeps) {
        emit statusMessage(tr("The last game is kept under Games. Undo returns to it."));
    }
    takeFocus();
}

void ScoresheetPage::toggleScoreboard()
{
    if (m_scoreboard) {
        m_scoreboard->close();
        return;
    }
    m_scoreboard = new Scoreboard(m_document, this);
    m_scoreboard->addActions({m_ui->nextGameAction, m_ui->scoreboardAction});
    m_scoreboard->open();
}

void ScoresheetPage::editDetails()
{
    const Sheet sheet = m_document.sheet(); // NOLINT(performance-unnecessary-copy-initialization): a snapshot.
    DetailsDialog dialog(sheet, m_document.detailChoices(), this);
    // Another window may have changed the line-up meanwhile.
    if (dialog.exec() == QDialog::Accepted &&
        std::ranges::equal(sheet.lines, m_document.sheet().lines, {}, &SheetLine::id, &SheetLine::id)) {
        m_document.setDetails(dialog.details());
    }
    takeFocus();
}

void ScoresheetPage::copyPicture()
{
    QGuiApplication::clipboard()->setImage(resultPicture(m_document.sheet(), m_document.evening()));
    emit statusMessage(tr("The result is copied. Paste it into a chat."));
}

int ScoresheetPage::currentLine() const
{
    return m_document.cursor().value_or(SheetPosition{}).line;
}

/// Takes the keys that the sheet, or a button with the focus, left unused.
void ScoresheetPage::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && m_sheet->hasFocus() && m_document.cursor() && m_document.sheet().line(currentLine()).total) {
        m_lineEditor->editTotal(currentLine());
    } else if (!m_ui->dateEdit->hasFocus() && handleSheetKey(m_document, *event)) {
        takeFocus();
    } else {
        event->ignore();
    }
}

void ScoresheetPage::showEvent(QShowEvent *)
{
    m_document.setWatched(true);
    arrange();
}

void ScoresheetPage::hideEvent(QHideEvent *)
{
    m_document.setWatched(!m_scoreboard.isNull());
}

void ScoresheetPage::resizeEvent(QResizeEvent *)
{
    arrange();
}

} // namespace gamenight::bowling
