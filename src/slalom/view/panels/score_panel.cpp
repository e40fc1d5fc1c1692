#include "slalom/view/panels/score_panel.h"

#include "slalom/view/field/slope_view.h"
#include "slalom/view/run_text.h"
#include "slalom/view/slalom_document.h"
#include "ui_slalom_scores.h"

namespace gamenight::slalom {

ScorePanel::ScorePanel(SlalomDocument &document, SlopeView &field, QWidget *parent)
    : QFrame(parent)
    , m_document(document)
    , m_field(field)
    , m_ui(std::make_unique<Ui::ScorePanel>())
{
    m_ui->setupUi(this);
    connect(m_ui->watchButton, &QToolButton::clicked, this, [this] { useSelected(&SlalomDocument::watch); });
    connect(m_ui->raceButton, &QToolButton::clicked, this, [this] { useSelected(&SlalomDocument::race); });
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
    const std::vector<ScoreTable::Row> shown = rows();
    if (!shown.empty() || m_table != nullptr) {
        table().showRows(shown);
        table().setVisible(!shown.empty());
    }
    if (const std::optional<int> row = m_document.earnedRow(); row && !party) {
        table().selectRow(*row);
    }
    m_ui->scoresTitle->setText(party ? tr("Party standings")
                                     : tr("High scores: %1").arg(RunText::level(m_document.course())));
    m_ui->note->setText(problem.isEmpty() ? tr("No scores on this level yet. Pass a gate, and yours will be the first.")
                                          : problem);
    m_ui->note->setVisible(shown.empty());
    const bool untouched = shown.empty() && problem.isEmpty();
    m_ui->snowman->setVisible(untouched);
    if (untouched && m_ui->snowman->pixmap().isNull()) {
        m_ui->snowman->setPixmap(m_field.spritePixmap(Sprite::Snowman));
    }
    m_ui->newTableButton->setVisible(!problem.isEmpty());
    m_ui->watchButton->setVisible(!party && !shown.empty());
    m_ui->raceButton->setVisible(!party && !shown.empty());
}

ScoreTable &ScorePanel::table()
{
    if (m_table == nullptr) {
        m_table = new ScoreTable(this);
        m_ui->rows->insertWidget(m_ui->rows->indexOf(m_ui->snowman), m_table, 1);
        // Made last, it would come last for the Tab key: this puts it before its buttons.
        setTabOrder(m_ui->watchButton, m_table);
        setTabOrder(m_table, m_ui->watchButton);
        connect(m_table, &QTableWidget::clicked, this, &ScorePanel::used);
    }
    return *m_table;
}

std::vector<ScoreTable::Row> ScorePanel::rows() const
{
    std::vector<ScoreTable::Row> rows;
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

void ScorePanel::useSelected(void (SlalomDocument::*use)(const Replay &))
{
    const auto row = static_cast<std::size_t>(std::max(0, table().currentRow()));
    // First, since leaving the name box stores the name and reads the table again.
    emit used();
    if (row < m_document.scores().size()) {
        (m_document.*use)(m_document.scores()[row].replay);
    }
}

} // namespace gamenight::slalom
