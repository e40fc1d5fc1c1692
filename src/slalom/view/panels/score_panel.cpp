#include "slalom/view/panels/score_panel.h"

#include "common/view/dialogs.h"
#include "slalom/view/field/sprites.h"
#include "slalom/view/run_text.h"
#include "slalom/view/slalom_document.h"
#include "ui_slalom_scores.h"

namespace gamenight::slalom {
namespace {

enum ScoreColumn { PlaceColumn, NameColumn, GatesColumn, TimeColumn };

} // namespace

ScorePanel::ScorePanel(SlalomDocument &document, QWidget *parent)
    : QFrame(parent)
    , m_document(document)
    , m_ui(std::make_unique<Ui::ScorePanel>())
{
    m_ui->setupUi(this);
    QHeaderView *header = m_ui->table->horizontalHeader();
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    header->setSectionsClickable(false);
    header->setMinimumSectionSize(3 * fontMetrics().height());
    m_ui->table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);

    connect(m_ui->watchButton, &QToolButton::clicked, this, [this] { useSelected(&SlalomDocument::watch); });
    connect(m_ui->raceButton, &QToolButton::clicked, this, [this] { useSelected(&SlalomDocument::race); });
    connect(m_ui->table, &QTableWidget::clicked, this, &ScorePanel::used);
    connect(m_ui->newTableButton, &QToolButton::clicked, this, [this] {
        emit used();
        m_document.setScoresAside();
    });
    connect(&document, &SlalomDocument::changed, this, &ScorePanel::refresh);
    refresh();
}

ScorePanel::~ScorePanel() = default;

void ScorePanel::refresh()
{
    const bool party = m_document.party().has_value();
    const QString problem = party ? QString() : m_document.scoresProblem();
    fill(rows());
    if (const std::optional<int> row = m_document.earnedRow(); row && !party) {
        m_ui->table->selectRow(*row);
    }
    m_ui->scoresTitle->setText(party ? tr("Party standings")
                                     : tr("High scores: %1").arg(RunText::level(m_document.course())));
    m_ui->note->setText(problem.isEmpty() ? tr("No scores on this level yet. Pass a gate, and yours will be the first.")
                                          : problem);
    m_ui->note->setVisible(m_shown.empty());
    const bool untouched = m_shown.empty() && problem.isEmpty();
    m_ui->snowman->setVisible(untouched);
    if (untouched) {
        m_ui->snowman->setPixmap(svgPixmap(spritePath(Sprite::Snowman), 100, devicePixelRatio()));
    }
    m_ui->table->setVisible(!m_shown.empty());
    m_ui->newTableButton->setVisible(!problem.isEmpty());
    m_ui->watchButton->setVisible(!party && !m_shown.empty());
    m_ui->raceButton->setVisible(!party && !m_shown.empty());
}

std::vector<ScorePanel::Row> ScorePanel::rows() const
{
    std::vector<Row> rows;
    if (const auto &party = m_document.party()) {
        for (const Party::Standing &standing : party->standings()) {
            rows.push_back({QString::number(standing.place), standing.replay.player, standing.result, {}});
        }
        for (const QString &name : party->waiting()) {
            rows.push_back({{}, name, std::nullopt, {}});
        }
        return rows;
    }
    for (const HighScore &score : m_document.scores()) {
        //: A course code and a date.
        const QString note = tr("Course %1, %2").arg(score.replay.course.code(), QLocale().toString(score.day));
        rows.push_back({QString::number(rows.size() + 1), RunText::player(score.replay), score.result, note});
    }
    return rows;
}

void ScorePanel::fill(const std::vector<Row> &rows)
{
    if (rows == m_shown) {
        return;
    }
    m_shown = rows;
    m_ui->table->setRowCount(0);
    for (const Row &row : rows) {
        const int index = m_ui->table->rowCount();
        m_ui->table->insertRow(index);
        const auto put = [&](ScoreColumn column, const QString &text) {
            auto *item = new QTableWidgetItem(text);
            item->setData(Qt::TextAlignmentRole,
                          m_ui->table->horizontalHeaderItem(column)->data(Qt::TextAlignmentRole));
            item->setToolTip(plainToolTip(column == NameColumn ? row.name : row.note));
            m_ui->table->setItem(index, column, item);
        };
        put(PlaceColumn, row.place);
        put(NameColumn, row.name);
        if (row.result) {
            const QString time = clockText(row.result->ticks);
            put(GatesColumn, QLocale().toString(row.result->score));
            //: The time of a run that ended in a fall. Keep it short.
            put(TimeColumn, row.result->outcome == Outcome::Fell ? tr("fell, %1").arg(time) : time);
        }
    }
}

void ScorePanel::useSelected(void (SlalomDocument::*use)(const Replay &))
{
    const auto row = static_cast<std::size_t>(std::max(0, m_ui->table->currentRow()));
    if (row < m_document.scores().size()) {
        emit used();
        (m_document.*use)(m_document.scores()[row].replay);
    }
}

} // namespace gamenight::slalom
