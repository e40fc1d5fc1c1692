#include "bowling/view/sheet/details_dialog.h"

#include "common/model/safe_text.h"
#include "common/model/strings.h"
#include "common/view/dialog_heading.h"
#include "common/view/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

#include <algorithm>

namespace gamenight::bowling {

namespace {

constexpr int lettersInDetail = 18;
constexpr int detailsWidthInText = 40;
constexpr int bowlerWidthInText = 9;

QComboBox *detailBox(const QString &name, const QStringList &used, const QString &shown)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(lettersInDetail);
    box->addItems(used);
    box->setEditText(shown);
    return box;
}

/// As it was spelt before, so that "zen" and "Zen" are compared as one ball.
QString typedDetail(const QComboBox *box)
{
    const QString typed = oneLine(box->currentText());
    const int known = box->findText(typed, Qt::MatchFixedString);
    return known < 0 ? typed : box->itemText(known);
}

QString firstGiven(const std::vector<GameDetails> &lines, QString GameDetails::*field)
{
    const auto found = std::ranges::find_if_not(lines, &QString::isEmpty, field);
    return found == lines.end() ? QString() : (*found).*field;
}

std::vector<GameDetails> detailsOfLines(const Sheet &sheet)
{
    std::vector<GameDetails> lines(sheet.lines.size());
    std::ranges::transform(sheet.lines, lines.begin(), &SheetLine::details);
    return lines;
}

} // namespace

DetailsDialog::DetailsDialog(const Sheet &sheet, const DetailChoices &choices, QWidget *parent)
    : QDialog(parent)
{
    setObjectName(u"detailsDialog"_s);
    setWindowTitle(tr("Ball, centre and note"));
    const std::vector<GameDetails> shown = summaryOfDetails(sheet).isEmpty() ? choices.last : detailsOfLines(sheet);
    m_centre = detailBox(u"centreBox"_s, choices.centres, firstGiven(shown, &GameDetails::centre));
    m_pattern = detailBox(u"patternBox"_s, choices.patterns, firstGiven(shown, &GameDetails::pattern));

    auto *hint = new QLabel(tr("All of this is optional. The Statistics page compares games by it."));
    hint->setWordWrap(true);
    makeMuted(hint);
    auto *place = new QFormLayout;
    place->addRow(tr("&Centre"), m_centre);
    place->addRow(tr("&Oil pattern"), m_pattern);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *rows = new QScrollArea;
    rows->setFrameShape(QFrame::NoFrame);
    rows->setFocusPolicy(Qt::NoFocus);
    rows->setWidgetResizable(true);
    rows->setWidget(bowlerRows(sheet, choices.balls, shown));

    auto *column = new QVBoxLayout(this);
    column->setSpacing(12);
    column->addWidget(hint);
    column->addLayout(place);
    column->addWidget(rows, 1);
    column->addWidget(buttons);
    addHeading(*this, "ball");
    rows->setMinimumSize(fontMetrics().height() * detailsWidthInText,
                         std::min(rows->widget()->sizeHint().height(), screen()->availableSize().height() / 2));
}

QWidget *DetailsDialog::bowlerRows(const Sheet &sheet, const QStringList &balls, const std::vector<GameDetails> &shown)
{
    auto *rows = new QWidget;
    auto *grid = new QGridLayout(rows);
    grid->setContentsMargins({});
    grid->setColumnStretch(2, 1);
    int column = 0;
    for (const QString &heading : {tr("Bowler"), tr("Ball"), tr("Note")}) {
        auto *label = new QLabel(heading);
        makeMuted(label);
        grid->addWidget(label, 0, column++);
    }
    for (int line = 0; line < sheet.lineCount(); ++line) {
        const GameDetails &given = shown.at(static_cast<size_t>(line));
        const QString name = sheet.displayName(line);
        auto *label =
            new QLabel(fontMetrics().elidedText(name, Qt::ElideRight, fontMetrics().height() * bowlerWidthInText));
        label->setTextFormat(Qt::PlainText);
        m_balls << detailBox(u"ballBox%1"_s.arg(line), balls, given.ball);
        m_balls.back()->setAccessibleName(tr("%1’s ball").arg(name));
        m_notes << new QLineEdit(given.note);
        m_notes.back()->setObjectName(u"noteEdit%1"_s.arg(line));
        m_notes.back()->setAccessibleName(tr("Note on %1’s game").arg(name));
        column = 0;
        for (QWidget *cell : std::initializer_list<QWidget *>{label, m_balls.back(), m_notes.back()}) {
            grid->addWidget(cell, line + 1, column++);
            cell->setHidden(sheet.line(line).standIn);
        }
    }
    grid->setRowStretch(sheet.lineCount() + 1, 1);
    return rows;
}

std::vector<GameDetails> DetailsDialog::details() const
{
    std::vector<GameDetails> lines;
    lines.reserve(static_cast<size_t>(m_balls.size()));
    for (qsizetype line = 0; line < m_balls.size(); ++line) {
        lines.push_back({typedDetail(m_balls.at(line)), typedDetail(m_centre), typedDetail(m_pattern),
                         m_notes.at(line)->text().trimmed()});
    }
    return lines;
}

QString summaryOfDetails(const Sheet &sheet)
{
    const std::vector<GameDetails> lines = detailsOfLines(sheet);
    QStringList facts;
    for (const auto field : {&GameDetails::centre, &GameDetails::pattern, &GameDetails::ball, &GameDetails::note}) {
        facts << firstGiven(lines, field).simplified();
    }
    facts.removeAll(QString());
    return facts.join(u" · "_s);
}

} // namespace gamenight::bowling
