#include "bowling/view/statistics/statistics_page.h"

#include "bowling/report/date_text.h"
#include "bowling/report/statistics_report.h"
#include "bowling/report/statistics_text.h"
#include "bowling/store/read_statistics.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/date_field.h"
#include "bowling/view/statistics/average_chart.h"
#include "common/model/strings.h"
#include "common/view/plain_text.h"
#include "common/view/printing.h"
#include "common/view/theme.h"
#include "ui_statistics_page.h"

namespace gamenight::bowling {

namespace {

constexpr int leavesShown = 10;
constexpr int rivalsShown = 200;
constexpr int mostChartPoints = 150;
constexpr int figuresInRow = 5;
/// The least room for the first column of a table, in heights of a line of text.
constexpr int nameWidthInText = 8;
constexpr int figureAlignment = (Qt::AlignRight | Qt::AlignVCenter).toInt();

// The form's list of periods has each RecentPeriod between these two.
constexpr int allTimeItem = 0;
constexpr int chosenDatesItem = 4;

struct FigureTile
{
    QString id;
    QString caption;
    QString value;
    /// A rate keeps the room for one even when it is unknown, to stay level with its neighbours.
    std::optional<QString> note = std::nullopt;
};

FigureTile rateTile(const QString &id, const QString &caption, const Rate &rate)
{
    //: How many times out of how many chances.
    const QString note = StatisticsPage::tr("%1 of %2").arg(countText(rate.made), countText(rate.chances));
    return {id, caption, percentText(rate), rate.chances > 0 ? note : QString()};
}

std::vector<FigureTile> figureTiles(const BowlerStatistics &bowler)
{
    const BallStatistics &balls = bowler.balls;
    return {{u"average"_s, StatisticsPage::tr("Average"), countText(bowler.average())},
            {u"games"_s, StatisticsPage::tr("Games"), countText(bowler.games())},
            {u"highGame"_s, StatisticsPage::tr("High game"), countText(bowler.highGame)},
            {u"highSeries"_s, StatisticsPage::tr("High series"), countText(bowler.highSeries())},
            {u"firstBall"_s, StatisticsPage::tr("First-ball average"), meanText(balls.firstBallAverage())},
            rateTile(u"strikes"_s, StatisticsPage::tr("Strikes"), balls.strikes),
            rateTile(u"spares"_s, StatisticsPage::tr("Spares"), balls.spares),
            rateTile(u"singlePins"_s, StatisticsPage::tr("Single-pin spares"), balls.singlePins),
            rateTile(u"splits"_s, StatisticsPage::tr("Splits left"), balls.knownSplits()),
            rateTile(u"splitsConverted"_s, StatisticsPage::tr("Splits converted"), balls.splitsConverted)};
}

QWidget *tileWidget(const FigureTile &tile, const QFont &font)
{
    auto *widget = new QWidget;
    auto *caption = new QLabel(tile.caption);
    auto *value = new QLabel(tile.value);
    auto *note = new QLabel(tile.note.value_or(QString()), widget);
    makeMuted(caption);
    makeMuted(note);
    caption->setWordWrap(true);
    caption->setAlignment(Qt::AlignLeft | Qt::AlignBottom);
    value->setObjectName(tile.id + "Figure"_L1);
    value->setFont(scaledFont(font, 1.7, QFont::Bold));
    note->setVisible(tile.note.has_value());

    auto *column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(caption, 1);
    column->addWidget(value);
    column->addWidget(note);
    return widget;
}

/// A name, then figures.
QTreeWidgetItem *figuresRow(const QString &name, const QVariantList &figures)
{
    auto *row = new QTreeWidgetItem({name});
    row->setToolTip(0, plainToolTip(name));
    for (int column = 1; column <= figures.size(); ++column) {
        row->setData(column, Qt::DisplayRole, figures.at(column - 1));
        row->setData(column, Qt::TextAlignmentRole, figureAlignment);
    }
    return row;
}

void fillOrExplain(QTreeWidget *table, QLabel *explanation, const QList<QTreeWidgetItem *> &rows)
{
    table->clear();
    table->addTopLevelItems(rows);
    table->setVisible(!rows.isEmpty());
    explanation->setVisible(rows.isEmpty());
}

} // namespace

StatisticsPage::StatisticsPage(ClubDocument &club, QWidget *parent)
    : ClubPage(club, parent)
    , m_ui(std::make_unique<Ui::StatisticsPage>())
    , m_chart(new AverageChart(this))
{
    m_ui->setupUi(this);
    m_ui->chartLayout->addWidget(m_chart);
    setTabOrder(m_ui->bowlerTable, m_chart);
    m_ui->results->hide();
    for (QTreeWidget *table : {m_ui->bowlerTable, m_ui->leaveTable, m_ui->rivalTable}) {
        table->header()->setStretchLastSection(false);
        table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        QSize least = QSize(nameWidthInText, 4) * fontMetrics().height();
        for (int column = 1; column < table->columnCount(); ++column) {
            table->headerItem()->setData(column, Qt::TextAlignmentRole, figureAlignment);
            least.rwidth() += table->header()->sectionSizeHint(column);
        }
        table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        table->setMinimumSize(least);
    }
    m_ui->bowlerTable->sortByColumn(0, Qt::AscendingOrder);
    setUpFilters();
    connect(m_ui->bowlerTable, &QTreeWidget::currentItemChanged, this, &StatisticsPage::showBowler);
    connect(&club, &ClubDocument::troubleChanged, m_ui->countLabel, &QLabel::clear);
    connect(m_ui->printAveragesAction, &QAction::triggered, this, [this] { printReport(this, report()); });
    connect(m_ui->averagesPdfAction, &QAction::triggered, this, [this] { saveReportAsPdf(this, report()); });
}

StatisticsPage::~StatisticsPage()
{
    m_ui->bowlerTable->disconnect(this);
}

QList<QAction *> StatisticsPage::fileActions() const
{
    return {m_ui->printAveragesAction, m_ui->averagesPdfAction};
}

QString StatisticsPage::helpText() const
{
    return tr("## Statistics\n\n"
              "Choose a bowler on the left, and a period and a kind of game above. Only finished games count, and a "
              "guest’s games count once they are given a name under Games.\n\n"
              "A series is three games of one night. Rates come from the games entered ball by ball, and each rack of "
              "the tenth frame counts. On the chart, the dots are each night’s average and the line is the average "
              "so far.\n");
}

void StatisticsPage::takeFocus()
{
    // Until there are results the page holds the focus itself, and hands it on when they come.
    (m_ui->results->isHidden() ? static_cast<QWidget *>(this) : m_ui->bowlerTable)->setFocus();
}

void StatisticsPage::setUpFilters()
{
    for (const Rules rules : allRules) {
        m_ui->statisticsRulesBox->addItem(rulesName(rules));
    }
    m_ui->fromEdit->setDate(QDate::currentDate().addYears(-1));
    m_ui->toEdit->setDate(QDate::currentDate());
    for (DateField *field : {m_ui->fromEdit, m_ui->toEdit}) {
        field->hide();
        connect(field, &DateField::dateEntered, this, &StatisticsPage::reload);
        connect(m_ui->periodBox, &QComboBox::currentIndexChanged, field,
                [field](int period) { field->setVisible(period == chosenDatesItem); });
    }
    for (const QComboBox *box : {m_ui->periodBox, m_ui->kindBox, m_ui->statisticsRulesBox}) {
        connect(box, &QComboBox::currentIndexChanged, this, &StatisticsPage::reload);
    }
}

GameFilter StatisticsPage::filter() const
{
    GameFilter chosen{.kind = static_cast<GameFilter::Kind>(m_ui->kindBox->currentIndex()),
                      .rules = allRules.at(static_cast<size_t>(m_ui->statisticsRulesBox->currentIndex()))};
    const int period = m_ui->periodBox->currentIndex();
    if (period == chosenDatesItem) {
        chosen.from = m_ui->fromEdit->date();
        chosen.to = m_ui->toEdit->date();
    } else if (period != allTimeItem) {
        chosen.to = QDate::currentDate();
        chosen.from = firstDayOf(static_cast<RecentPeriod>(period - 1), chosen.to);
    }
    return chosen;
}

Report StatisticsPage::report() const
{
    const GameFilter chosen = filter();
    const QString period = chosen.from.isValid() ? tr("From %1 to %2").arg(dateText(chosen.from), dateText(chosen.to))
                                                 : m_ui->periodBox->currentText();
    return averagesReport(
        m_statistics,
        QStringList{period, m_ui->kindBox->currentText(), m_ui->statisticsRulesBox->currentText()}.join(u" · "_s));
}

void StatisticsPage::reload()
{
    m_ui->countLabel->setText(tr("Counting…"));
    club().read(
        this, [chosen = filter()](ClubStore &store) { return readWithSchedules(store, chosen); },
        [this](ClubStatistics statistics) { showClub(std::move(statistics)); });
}

void StatisticsPage::showClub(ClubStatistics statistics)
{
    QTreeWidget *table = m_ui->bowlerTable;
    QSignalBlocker blocker(table);
    table->clear();
    m_statistics = std::move(statistics);
    QList<QTreeWidgetItem *> rows;
    QTreeWidgetItem *chosen = nullptr;
    int games = 0;
    for (const BowlerStatistics &bowler : m_statistics.bowlers()) {
        QTreeWidgetItem *row = figuresRow(bowler.name, {bowler.games(), bowler.average()});
        row->setData(0, Qt::UserRole, rows.size());
        chosen = bowler.name == m_chosenName ? row : chosen;
        games += bowler.games();
        rows << row;
    }
    table->addTopLevelItems(rows);
    blocker.unblock();
    table->setCurrentItem(chosen != nullptr ? chosen : table->topLevelItem(0));

    for (QAction *action : fileActions()) {
        action->setEnabled(!rows.isEmpty());
    }
    m_ui->countLabel->setText(rows.isEmpty() ? QString() : tr("%Ln game(s)", nullptr, games));
    m_ui->emptyLabel->setText(
        tr("No finished game by a named bowler matches these choices.\n"
           "Name the bowlers on the scoresheet and finish a game, or import a spreadsheet from the File menu."));
    m_ui->emptyLabel->setVisible(rows.isEmpty());
    m_ui->results->setVisible(!rows.isEmpty());
    if (hasFocus()) {
        takeFocus();
    }
    emit counted();
}

void StatisticsPage::showBowler()
{
    const QTreeWidgetItem *row = m_ui->bowlerTable->currentItem();
    if (row == nullptr) {
        return;
    }
    const BowlerStatistics &bowler = m_statistics.bowlers().at(row->data(0, Qt::UserRole).toUInt());
    m_chosenName = bowler.name;
    m_ui->bowlerLabel->setText(bowler.name);
    m_chart->setPoints(bowler.averageOverTime(mostChartPoints));
    showFigures(bowler);
    showLeaves(bowler);
    showRivals(bowler);
}

void StatisticsPage::showFigures(const BowlerStatistics &bowler)
{
    while (m_ui->figuresGrid->count() > 0) {
        delete m_ui->figuresGrid->itemAt(0)->widget();
    }
    int index = 0;
    for (const FigureTile &tile : figureTiles(bowler)) {
        QWidget *widget = tileWidget(tile, font());
        m_ui->figuresGrid->addWidget(widget, index / figuresInRow, index % figuresInRow);
        m_ui->figuresGrid->setColumnStretch(index++ % figuresInRow, 1);
        widget->show();
    }
}

void StatisticsPage::showLeaves(const BowlerStatistics &bowler)
{
    QList<QTreeWidgetItem *> rows;
    for (const LeaveRecord &leave : bowler.balls.commonestLeaves(leavesShown)) {
        const QString pins = leave.pins.toText();
        rows << figuresRow(leave.pins.isSplit() ? tr("%1 (split)").arg(pins) : pins,
                           {leave.times, percentText(leave.converted)});
    }
    fillOrExplain(m_ui->leaveTable, m_ui->noLeavesLabel, rows);
}

void StatisticsPage::showRivals(const BowlerStatistics &bowler)
{
    QList<QTreeWidgetItem *> rows;
    for (const HeadToHead &record : m_statistics.headToHead(bowler)) {
        if (rows.size() < rivalsShown) {
            rows << figuresRow(record.opponent, {record.won, record.lost, record.tied});
        }
    }
    fillOrExplain(m_ui->rivalTable, m_ui->noRivalsLabel, rows);
}

} // namespace gamenight::bowling
