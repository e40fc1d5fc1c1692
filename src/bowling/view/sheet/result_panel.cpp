#include "bowling/view/sheet/result_panel.h"

#include "bowling/model/ball_statistics.h"
#include "bowling/model/lead.h"
#include "bowling/view/charts/bar_chart.h"
#include "bowling/view/sheet/sheet_document.h"
#include "common/model/strings.h"
#include "common/view/icons.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace gamenight::bowling {

namespace {

constexpr int placesOnPodium = 3;

/// The winner stands in the middle of three.
std::vector<BarChart::Bar> podium(const QList<std::pair<QString, int>> &sides)
{
    std::vector<BarChart::Bar> bars;
    for (const auto &[name, total] : sides.mid(0, placesOnPodium)) {
        bars.push_back({name, total, total == sides.front().second});
    }
    if (bars.size() == placesOnPodium) {
        std::swap(bars[0], bars[1]);
    }
    return bars;
}

/// A lone bowler is measured against their own past or, with none, told their marks.
std::vector<BarChart::Bar> loneResult(const SheetLine &line, const LineHistory &history)
{
    std::vector<BarChart::Bar> bars;
    if (history.usualAverage) {
        bars.push_back({ResultPanel::tr("Average"), *history.usualAverage});
    }
    if (!history.earlier.empty()) {
        bars.push_back({ResultPanel::tr("Game before"), history.earlier.back()});
    }
    if (!bars.empty() || line.total) {
        bars.push_back({ResultPanel::tr("This game"), line.scoreSoFar(), true});
        if (history.highGame) {
            bars.push_back({ResultPanel::tr("Best before"), *history.highGame});
        }
        return bars;
    }
    const MarkRates marks = BallStatistics().add(line.game);
    return {{ResultPanel::tr("Strikes"), marks.strikes.made, true},
            {ResultPanel::tr("Spares"), marks.spares.made},
            {ResultPanel::tr("Open frames"), marks.opens.made}};
}

} // namespace

ResultPanel::ResultPanel(SheetDocument &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_chart(new BarChart(this))
{
    setObjectName(u"resultPanel"_s);
    m_chart->setObjectName(u"resultChart"_s);
    m_chart->setAccessibleName(tr("Result"));
    auto *copy = new QPushButton(icon("picture"), tr("Copy as a picture"), this);
    copy->setObjectName(u"copyResultButton"_s);
    copy->setToolTip(tr("Copies the result and the sheet, to paste into a chat."));
    copy->setFocusPolicy(Qt::TabFocus);
    connect(copy, &QPushButton::clicked, this, &ResultPanel::copyRequested);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_chart, 1);
    column->addWidget(copy, 0, Qt::AlignHCenter);
    connect(&m_document, &SheetDocument::changed, this, &ResultPanel::showResult);
    connect(&m_document, &SheetDocument::eveningChanged, this, &ResultPanel::showResult);
    showResult();
}

void ResultPanel::showResult()
{
    const Sheet &sheet = m_document.sheet();
    if (sheet.isComplete()) {
        m_chart->setBars(sheet.lineCount() > 1
                             ? podium(ranking(sheet))
                             : loneResult(sheet.line(0), m_document.evening().lines.value(sheet.line(0).id)));
    }
}

} // namespace gamenight::bowling
