#include "bowling/view/club/bowler_names.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/league/entry_grid.h"
#include "bowling/view/league/form_parts.h"
#include "bowling/view/league/league_document.h"
#include "bowling/view/league/setup/roster_model.h"
#include "bowling/view/league/setup/setup_step.h"
#include "common/view/chip.h"
#include "common/view/wrapped_label.h"

#include <QBoxLayout>
#include <QCompleter>
#include <QHeaderView>
#include <QLineEdit>
#include <QSpinBox>

#include <algorithm>

namespace gamenight::bowling {

namespace {

class RosterStep : public SetupStep
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::RosterStep)

public:
    RosterStep(LeagueDocument &document, const QString &note)
        : m_document(document)
        , m_model(new RosterModel([&document](const QString &name) { return document.spelling(name); }, this))
    {
        m_grid->setModel(m_model);
        m_grid->setAccessibleName(tr("Teams and bowlers"));
        m_grid->setEditorSetUp([this](QLineEdit &editor, const QModelIndex &index) { complete(editor, index); });
        setFocusProxy(m_grid);

        auto *tools = new QHBoxLayout;
        for (QWidget *button : pasteButtons(tr("Paste the roster"), [this](const TextRows &rows) { paste(rows); })) {
            tools->addWidget(button);
        }
        tools->addStretch();
        auto *label = new QLabel(tr("&Reserves a team:"));
        label->setBuddy(m_reserves);
        m_reserves->setAccessibleName(tr("Reserves a team"));
        tools->addWidget(label);
        tools->addWidget(m_reserves);
        for (Chip *chip : {m_categories, m_divisions}) {
            chip->setCheckable(true);
            tools->addWidget(chip);
            connect(chip, &Chip::toggled, this, [this] { showColumns(); });
        }
        auto *column = new QVBoxLayout(this);
        column->addLayout(tools);
        column->addWidget(m_grid, 1);
        column->addWidget(plainTextLabel(note, "muted"));

        connect(m_reserves, &QSpinBox::valueChanged, this, [this] { load(LeaguePlan(m_model->plan())); });
        connect(m_model, &RosterModel::entryJudged, this, &SetupStep::judged);
        connect(m_grid, &EntryGrid::finished, this, &SetupStep::finished);
    }

    void load(const LeaguePlan &plan) override
    {
        m_model->setPlan(plan, m_reserves->value());
        m_categories->setChecked(m_categories->isChecked() || !plan.categories().isEmpty());
        m_divisions->setChecked(m_divisions->isChecked() || !plan.divisions().isEmpty());
        showColumns();
        m_grid->setCurrentIndex(m_grid->stops().value(0));
    }

    void store(LeaguePlan &plan) override
    {
        if (!m_grid->takeEntry()) {
            throw Error(tr("Mend the entry that is open, or press Escape."));
        }
        plan = m_model->plan();
    }

private:
    void complete(QLineEdit &editor, const QModelIndex &index) const
    {
        if (index.column() == RosterModel::BowlerColumn) {
            editor.setCompleter(nameCompleter(m_document.club(), &editor));
        } else if (index.column() == RosterModel::CategoryColumn || index.column() == RosterModel::DivisionColumn) {
            // A first letter is enough for one that the league has.
            const LeaguePlan &plan = m_model->plan();
            auto *known = new QCompleter(
                index.column() == RosterModel::CategoryColumn ? plan.categories() : plan.divisions(), &editor);
            known->setCaseSensitivity(Qt::CaseInsensitive);
            known->setCompletionMode(QCompleter::InlineCompletion);
            editor.setCompleter(known);
        }
    }

    void showColumns()
    {
        const bool midSeason = m_model->plan().weeksBefore > 0;
        m_grid->setColumnHidden(RosterModel::CategoryColumn, !m_categories->isChecked());
        m_grid->setColumnHidden(RosterModel::DivisionColumn, !m_divisions->isChecked());
        QHeaderView *header = m_grid->horizontalHeader();
        header->setSectionResizeMode(midSeason ? QHeaderView::Interactive : QHeaderView::Stretch);
        for (int column = 0; column < RosterModel::ColumnCount; ++column) {
            if (column >= RosterModel::WonColumn) {
                m_grid->setColumnHidden(column, !midSeason);
            }
            const int letters = column == RosterModel::TeamColumn || column == RosterModel::BowlerColumn ? 16 : 8;
            if (midSeason && !m_grid->isColumnHidden(column)) {
                header->resizeSection(
                    column, qMax(header->sectionSizeHint(column), letters * fontMetrics().averageCharWidth()));
            }
        }
    }

    void paste(const TextRows &rows)
    {
        LeaguePlan plan = m_model->plan();
        readRoster(rows, plan, [this](const QString &name) { return m_document.spelling(name); });
        load(plan);
    }

    static constexpr int mostReserves = 12;

    LeagueDocument &m_document;
    RosterModel *m_model;
    EntryGrid *m_grid = named("rosterGrid", new EntryGrid);
    QSpinBox *m_reserves = numberBox("reserves", 0, mostReserves);
    Chip *m_categories = named("categories", new Chip(tr("Award categories")));
    Chip *m_divisions = named("divisions", new Chip(tr("Divisions")));
};

} // namespace

SetupStep *makeRosterStep(LeagueDocument &document, const QString &note)
{
    return new RosterStep(document, note);
}

} // namespace gamenight::bowling
