#include "slalom/view/cards/board_model.h"

#include "slalom/model/party.h"
#include "slalom/store/records.h"
#include "slalom/view/field/sprites.h"
#include "slalom/view/run_text.h"

#include <QGuiApplication>

namespace gamenight::slalom {
namespace {

constexpr int boardNameColumn = 1;
constexpr int boardIconSide = 24;

RowsModel::Cell numberCell(qsizetype number)
{
    return {QLocale().toString(number), number};
}

/// How a run stands to gold, or why it does not.
RowsModel::Cell gapCell(const Rating &rating)
{
    if (rating.result.outcome == Outcome::Fell) {
        return {QCoreApplication::translate("SlalomMedal", "fell"), SlalomGame::longestRun, Tone::Muted};
    }
    if (!rating.times || rating.medal() == Medal::None) {
        return {{}, SlalomGame::longestRun};
    }
    const int gap = rating.result.ticks - rating.times->gold;
    return {RunText::gap(gap), gap, gap > 0 ? Tone::Plain : Tone::Good, false, medalName(rating.medal())};
}

std::pair<QIcon, QString> medalPicture(Medal medal)
{
    return {medalPixmap(medal, boardIconSide, qApp->devicePixelRatio()), medalName(medal)};
}

} // namespace

void BoardModel::showScores(const Records &records)
{
    QList<Row> rows;
    m_pictures.clear();
    bool timed = true;
    for (const HighScore &score : records.table()) {
        const Result &result = score.rating.result;
        timed = !score.replay.course.info().endless;
        //: A name, a course code and a date.
        const QString note = tr("%1, course %2, %3")
                                 .arg(RunText::player(score.replay), score.replay.course.code(),
                                      QLocale().toString(score.day, QLocale::ShortFormat));
        Row row = {{numberCell(rows.size() + 1),
                    {.text = RunText::player(score.replay), .toolTip = note},
                    numberCell(result.score),
                    {RunText::clock(result.ticks), result.ticks}},
                   static_cast<int>(rows.size())};
        if (timed) {
            row.cells += gapCell(score.rating);
            m_pictures += medalPicture(score.rating.medal());
        }
        rows += row;
    }
    QStringList headings = {tr("No."), tr("Name"), tr("Gates"), tr("Time")};
    if (timed) {
        headings += tr("To gold");
    }
    setRows(headings, rows);
}

void BoardModel::showTour(const Records &records)
{
    QList<Row> rows;
    m_pictures.clear();
    for (int number = 0; number < tourLength; ++number) {
        const Stage &stage = tourStage(number);
        const Medal medal = records.tour().medals.at(static_cast<std::size_t>(number));
        m_pictures += medalPicture(medal);
        rows += {{numberCell(number + 1),
                  {.text = stage.name(), .toolTip = stage.lesson()},
                  {.text = levelName(stage.level), .tone = Tone::Muted}},
                 number};
    }
    setRows({tr("No."), tr("Course"), tr("Level")}, rows);
}

void BoardModel::showParty(const Party &party)
{
    QList<Row> rows;
    m_pictures.clear();
    for (const Party::Standing &standing : party.standings()) {
        const Party::Player &player = standing.player;
        m_pictures += {jacketIcon(player.jacket), allJackets().at(static_cast<std::size_t>(player.jacket)).name()};
        Cell last = {{}, 0};
        if (standing.last) {
            last = standing.last->medal() != Medal::None
                       ? gapCell(*standing.last)
                       : Cell{tr("%n gate(s)", nullptr, standing.last->result.score), 0, Tone::Muted};
        }
        rows += {{numberCell(standing.place),
                  {.text = player.name, .toolTip = player.name},
                  {.text = levelName(player.level), .tone = Tone::Muted},
                  last,
                  {QLocale().toString(standing.points), standing.points, Tone::Plain, true}},
                 player.name};
    }
    setRows({tr("No."), tr("Name"), tr("Level"), tr("Last run"), tr("Points")}, rows);
}

QVariant BoardModel::data(const QModelIndex &index, int role) const
{
    const bool pictured = index.column() == boardNameColumn && index.row() < m_pictures.size();
    if (pictured && role == Qt::DecorationRole) {
        return m_pictures.at(index.row()).first;
    }
    if (pictured && role == Qt::AccessibleDescriptionRole) {
        return m_pictures.at(index.row()).second;
    }
    return RowsModel::data(index, role);
}

} // namespace gamenight::slalom
