#include "slalom/view/cards/board_card.h"

#include "common/model/strings.h"
#include "common/view/data_table.h"
#include "common/view/theme.h"
#include "common/view/wrapped_label.h"
#include "slalom/view/cards/board_model.h"
#include "slalom/view/cards/card_art.h"
#include "slalom/view/field/sprites.h"
#include "slalom/view/run_text.h"
#include "slalom/view/slalom_document.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QToolButton>

namespace gamenight::slalom {
namespace {

/// Asks for the height of all its rows, so that the whole tour shows where there is room.
class WholeTable : public DataTable
{
public:
    using DataTable::DataTable;

    [[nodiscard]] QSize sizeHint() const override
    {
        const int rows = model() == nullptr ? 0 : model()->rowCount();
        const int whole = horizontalHeader()->sizeHint().height() + rows * verticalHeader()->defaultSectionSize();
        return DataTable::sizeHint().expandedTo({0, whole});
    }

protected:
    void resizeEvent(QResizeEvent *event) override
    {
        DataTable::resizeEvent(event);
        scrollToTop();
        scrollTo(currentIndex());
    }
};

} // namespace

BoardCard::BoardCard(SlalomDocument &document, QWidget &field)
    : Card({}, &field)
    , m_document(document)
    , m_field(field)
    , m_model(new BoardModel(this))
    , m_week(new MedalRow(Qt::Vertical, this))
    , m_note(new WrappedLabel(this))
    , m_wardrobe(makeWardrobe())
    , m_table(new WholeTable(this))
{
    setObjectName("boardCard");
    m_week->setObjectName("week");
    m_note->setObjectName("note");
    makeMuted(m_note);
    m_table->setObjectName("table");
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setSourceModel(m_model);
    m_table->setWideColumn(1);
    m_table->setTallestRow(1);
    m_table->setIconSize({22, 22});
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    for (const auto signal : {&DataTable::clicked, &DataTable::activated}) {
        connect(m_table, signal, this,
                [this](const QModelIndex &index) { chooseRow(m_table->sourceIndex(index).row()); });
    }
    m_watch = addButton("watchButton", tr("Watch"), [this] { useSelected(&SlalomDocument::watch); });
    m_race = addButton("raceGhostButton", tr("Race its ghost"), [this] { useSelected(&SlalomDocument::race); });
    m_newTable = addButton("newTableButton", tr("Start a new table"), [this] { m_document.setScoresAside(); });
    m_earlier = addButton("earlierButton", tr("Scores of the earlier rules"), [this] {
        m_document.chooseCourse(CourseId(m_document.records().earlierLeader().value().course));
    });

    for (QWidget *part : std::initializer_list<QWidget *>{m_week, m_note, m_wardrobe, m_table}) {
        body()->addWidget(part);
    }
    auto *row = new QHBoxLayout;
    row->addWidget(m_watch);
    row->addWidget(m_race);
    body()->addLayout(row);
    body()->addWidget(m_newTable);
    body()->addWidget(m_earlier);
}

QPushButton *BoardCard::addButton(const char *name, const QString &text, const std::function<void()> &work)
{
    auto *button = new QPushButton(text, this);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, [this, work] {
        // First, since leaving the name box stores the name and reads the table again.
        m_field.setFocus();
        work();
    });
    return button;
}

QWidget *BoardCard::makeWardrobe()
{
    auto *wardrobe = new QWidget(this);
    auto *row = new QHBoxLayout(wardrobe);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (int jacket = 0; jacket < jacketCount; ++jacket) {
        auto *button = new QToolButton(wardrobe);
        button->setObjectName(u"jacket%1"_s.arg(jacket));
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setIcon(jacketIcon(jacket));
        button->setIconSize({26, 26});
        setRole(button, "quiet");
        connect(button, &QToolButton::clicked, this, [this, jacket] {
            m_field.setFocus();
            m_document.changeSettings([jacket](SlalomSettings &settings) { settings.jacket = jacket; });
        });
        row->addWidget(button);
        m_jackets += button;
    }
    return wardrobe;
}

bool BoardCard::listsScores() const
{
    return !m_document.party() && !m_document.course().stage();
}

bool BoardCard::hasContent() const
{
    const Records &records = m_document.records();
    return m_document.party() || m_document.course().info().hasTablePerCourse() || !records.table().empty() ||
           !records.problem().isEmpty() || records.earlierLeader();
}

void BoardCard::refresh()
{
    const Records &records = m_document.records();
    const CourseId &course = m_document.course();
    const QString problem = m_document.party() ? QString() : records.problem();
    m_note->clear();
    if (const std::optional<Party> &party = m_document.party()) {
        setTitle(tr("The cup"));
        m_model->showParty(*party);
        m_note->setText(tr("Each run is measured against gold on its own level."));
    } else if (course.stage()) {
        showTour();
    } else {
        setTitle(course.day().isValid() ? RunText::table(course) : tr("High scores: %1").arg(RunText::table(course)));
        m_model->showScores(records);
        m_table->selectId(m_document.earnedRow().value_or(m_table->currentId().toInt()));
        m_note->setText(records.table().empty() ? tr("No scores yet. Pass a gate, and yours will be the first.")
                                                : QString());
        showWeek();
    }
    if (!problem.isEmpty()) {
        m_note->setText(problem);
    }
    m_table->setAccessibleName(accessibleName());
    m_table->setVisible(m_model->rowCount() > 0);
    m_table->updateGeometry();
    m_note->setHidden(m_note->text().isEmpty());
    m_week->setVisible(course.day().isValid());
    m_wardrobe->setVisible(course.stage().has_value());
    m_watch->setVisible(listsScores() && !records.table().empty());
    m_race->setVisible(listsScores() && !records.table().empty());
    m_newTable->setVisible(!problem.isEmpty());
    m_earlier->setVisible(listsScores() && records.earlierLeader());
}

void BoardCard::showWeek()
{
    std::vector<MedalRow::Entry> days;
    for (const Medal medal : m_document.records().week()) {
        const int weekday = static_cast<int>(days.size()) + 1;
        days.push_back({medal, QLocale().standaloneDayName(weekday, QLocale::ShortFormat),
                        weekday == m_document.course().day().dayOfWeek()});
    }
    m_week->showEntries(days);
}

void BoardCard::showTour()
{
    const TourProgress &tour = m_document.records().tour();
    setTitle(tr("The tour: %1 of %2 stars").arg(tour.stars()).arg(allJackets().back().stars));
    m_model->showTour(m_document.records());
    m_table->selectId(m_document.course().stage().value_or(0));
    m_note->setText(tr("Every jacket is yours."));
    for (int number = jacketCount - 1; number >= 0; --number) {
        const Jacket &jacket = allJackets().at(static_cast<std::size_t>(number));
        const bool earned = number <= tour.bestJacket();
        const QString name = earned ? jacket.name() : tr("%1 at %n star(s)", nullptr, jacket.stars).arg(jacket.name());
        QToolButton *button = m_jackets.at(number);
        button->setEnabled(earned);
        button->setChecked(number == m_document.settings().jacket);
        button->setToolTip(name);
        button->setAccessibleName(name);
        if (!earned) {
            //: %1 is such as "Green jacket at 8 stars".
            m_note->setText(tr("Bronze is one star, silver two, gold three. %1.").arg(name));
        }
    }
}

void BoardCard::chooseRow(int row)
{
    m_field.setFocus();
    if (m_document.course().stage()) {
        m_document.chooseCourse(CourseId::ofStage(row));
    }
}

void BoardCard::useSelected(void (SlalomDocument::*use)(const Replay &))
{
    const auto row = static_cast<std::size_t>(m_table->currentId().toInt());
    if (row < m_document.records().table().size()) {
        (m_document.*use)(m_document.records().table()[row].replay);
    }
}

} // namespace gamenight::slalom
