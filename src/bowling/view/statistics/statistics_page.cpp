#include "bowling/view/statistics/statistics_page.h"

#include "bowling/report/statistics_report.h"
#include "bowling/report/statistics_text.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/page_switcher.h"
#include "bowling/view/statistics/statistics_filters.h"
#include "common/model/strings.h"
#include "common/view/data_table.h"
#include "common/view/elided_label.h"
#include "common/view/empty_state.h"
#include "common/view/printing.h"
#include "common/view/rows_model.h"
#include "common/view/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollArea>

#include <algorithm>

namespace gamenight::bowling {

namespace {

constexpr int bowlerListInText = 15;
constexpr auto lookedAtSetting = "bowling/statisticsBowler"_L1;
/// The latest sheet that the page has counted.
constexpr auto seenSheetSetting = "bowling/statisticsSheet"_L1;

constexpr std::array sectionMakers{newOverviewSection, newTrendsSection, newCompareSection, newBestsSection};

} // namespace

StatisticsPage::StatisticsPage(ClubDocument &club, QWidget *parent)
    : ClubPage(club, parent)
    , m_filters(new StatisticsFilters(club.context().today(), this))
    , m_count(new QLabel(this))
    , m_results(new QWidget(this))
    , m_bowlers(new DataTable(m_results))
    , m_rows(new RowsModel(m_bowlers))
    , m_name(new ElidedLabel(m_results))
    , m_sections(new PageSwitcher(PageSwitcher::Level::Section, m_results))
    , m_area(new QScrollArea(m_results))
    , m_empty(new EmptyState(this))
    , m_showAll(m_empty->addButton(tr("Count all games")))
    , m_print(new QAction(tr("&Print the averages…"), this))
    , m_pdf(new QAction(tr("&Save the averages as PDF…"), this))
{
    setObjectName(u"StatisticsPage"_s);
    m_bowlers->setObjectName(u"bowlerTable"_s);
    m_bowlers->setAccessibleName(tr("Bowlers"));
    m_bowlers->setSourceModel(m_rows);
    m_bowlers->setSelectionMode(QAbstractItemView::SingleSelection);
    m_bowlers->sortByColumn(0, Qt::AscendingOrder);
    m_name->setObjectName(u"bowlerLabel"_s);
    m_name->setTextFormat(Qt::PlainText);
    m_sections->setObjectName(u"sectionSwitcher"_s);
    m_sections->setAccessibleName(tr("Sections of the statistics"));
    for (const QString &title : {tr("Overview"), tr("Trends"), tr("Compare"), tr("Bests")}) {
        m_sections->addTab(title);
    }
    m_empty->setObjectName(u"noStatistics"_s);
    m_print->setObjectName(u"printAveragesAction"_s);
    m_print->setShortcut(Qt::CTRL | Qt::Key_P);
    m_print->setEnabled(false);
    m_pdf->setObjectName(u"averagesPdfAction"_s);
    m_pdf->setEnabled(false);
    layOut();

    connect(m_filters, &StatisticsFilters::changed, this, &StatisticsPage::reload);
    connect(m_showAll, &QPushButton::clicked, m_filters, &StatisticsFilters::reset);
    connect(m_sections, &QTabBar::currentChanged, this, &StatisticsPage::showBowler);
    connect(m_bowlers->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        if (!m_filling) {
            this->club().context().settings()->setValue(lookedAtSetting, m_bowlers->currentId());
            showBowler();
        }
    });
    connect(&club, &ClubDocument::troubleChanged, m_count, &QLabel::clear);
    connect(m_print, &QAction::triggered, this, [this] { printReport(this, report()); });
    connect(m_pdf, &QAction::triggered, this, [this] { saveReportAsPdf(this, report()); });
}

StatisticsPage::~StatisticsPage()
{
    m_bowlers->selectionModel()->disconnect(this);
}

void StatisticsPage::layOut()
{
    makeMuted(m_count);
    setRole(m_name, "title");
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_bowlers->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    // Large text needs the room for its figures more than for the ends of names.
    m_bowlers->setFixedWidth(std::min(fontInfo().pixelSize() * bowlerListInText, fontInfo().pixelSize() * 9 + 90));
    m_area->setFrameShape(QFrame::NoFrame);
    m_area->setFocusPolicy(Qt::NoFocus);
    m_area->setWidgetResizable(true);
    m_results->hide();
    m_empty->hide();

    auto *header = new QHBoxLayout;
    header->addWidget(m_name, 1);
    header->addWidget(m_sections);
    auto *figures = new QVBoxLayout;
    figures->setSpacing(space::small);
    figures->addLayout(header);
    figures->addWidget(m_area, 1);
    auto *results = new QHBoxLayout(m_results);
    results->setContentsMargins({});
    results->setSpacing(space::medium);
    results->addWidget(m_bowlers);
    results->addLayout(figures, 1);

    auto *bar = new QHBoxLayout;
    bar->addWidget(m_filters, 1);
    bar->addWidget(m_count);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(space::medium, 0, space::medium, space::medium);
    column->setSpacing(space::small);
    column->addLayout(bar);
    column->addWidget(m_results, 1);
    column->addWidget(m_empty, 1);
    column->addStretch();
}

QList<QAction *> StatisticsPage::fileActions() const
{
    return {m_print, m_pdf};
}

QString StatisticsPage::guidePage() const
{
    return u"statistics"_s;
}

void StatisticsPage::takeFocus()
{
    // Until there are results the page holds the focus itself, and hands it on when they come.
    (m_results->isHidden() ? static_cast<QWidget *>(this) : m_bowlers)->setFocus();
}

Report StatisticsPage::report() const
{
    const QDate today = club().context().today();
    return averagesReport(m_counted.statistics, m_filters->scope(today), today);
}

void StatisticsPage::reload()
{
    m_count->setText(tr("Counting…"));
    club().read(
        this,
        [games = m_filters->filter(club().context().today())](ClubStore &store) {
            return CountedClub{readWithSchedules(store, games), readStatisticsChoices(store)};
        },
        [this](CountedClub read) { showClub(std::move(read)); });
}

void StatisticsPage::showClub(CountedClub read)
{
    const QScopedValueRollback filling(m_filling, true);
    m_counted = std::move(read);
    m_filters->setChoices(m_counted.choices);
    QList<RowsModel::Row> rows;
    int games = 0;
    for (const BowlerStatistics &bowler : m_counted.statistics.bowlers()) {
        rows.append({{{bowler.name}, {countText(bowler.average()), bowler.average()}}, bowler.name});
        games += bowler.games();
    }
    m_rows->setRows({tr("Bowler"), tr("Average")}, rows);
    m_print->setEnabled(games > 0);
    m_pdf->setEnabled(games > 0);
    m_count->setText(games > 0 ? tr("%Ln game(s)", nullptr, games) : QString());
    m_empty->setContent(u":/art/app/bowling.svg"_s,
                        m_filters->narrows() ? tr("No game matches these choices") : tr("No statistics yet"),
                        m_filters->narrows() ? QString()
                                             : tr("Name the bowlers on the scoresheet and finish a game, or import a "
                                                  "spreadsheet from the File menu."));
    m_showAll->setVisible(m_filters->narrows());
    m_empty->setVisible(games == 0);
    m_results->setVisible(games > 0);
    if (games > 0) {
        m_bowlers->selectId(bowlerToOpenOn());
        showBowler();
    }
    if (hasFocus()) {
        takeFocus();
    }
    emit counted();
}

/// The one last looked at, unless others have bowled without them since.
QString StatisticsPage::bowlerToOpenOn()
{
    const auto settings = club().context().settings();
    const LastBowling last = m_counted.statistics.lastBowling();
    if (last.sheet > settings->value(seenSheetSetting).toLongLong()) {
        settings->setValue(seenSheetSetting, last.sheet);
        if (!last.bowlers.contains(settings->value(lookedAtSetting).toString())) {
            settings->setValue(lookedAtSetting, last.bowlers.front());
        }
    }
    const QString lookedAt = settings->value(lookedAtSetting).toString();
    return m_counted.statistics.find(lookedAt) != nullptr ? lookedAt : last.bowlers.front();
}

void StatisticsPage::showBowler()
{
    const BowlerStatistics *bowler = m_counted.statistics.find(m_bowlers->currentId().toString());
    if (bowler == nullptr) {
        return;
    }
    if (const int section = m_sections->currentIndex(); std::exchange(m_sectionShown, section) != section) {
        m_area->setWidget(sectionMakers.at(static_cast<size_t>(section))());
    }
    m_name->setText(bowler->name);
    static_cast<BowlerSection *>(m_area->widget())->showBowler(*bowler, m_counted);
}

} // namespace gamenight::bowling
